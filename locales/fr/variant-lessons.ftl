lesson_variant =
    { $slug ->
        [killer] Killer
        [jigsaw] Irrégulier
        [x-sudoku] Sudoku X
        [windoku] Windoku
        [disjoint-groups] Groupes disjoints
        [anti-knight] Anti-cavalier
        [anti-king] Anti-roi
        [non-consecutive] Non consécutif
        [thermometer] Thermomètre
        [arrow] Flèche
        [kropki] Kropki
        [xv] XV
        [whisper] Murmure
        [renban] Renban
        [palindrome] Palindrome
        [between-line] Entre-deux
        [region-sum] Tracé à sommes égales
        [little-killer] Petit killer
        [sandwich] Sandwich
        [quadruple] Quadruple
       *[even-and-odd] Pair et impair
    }

chapter_killer = Sudoku killer
chapter_killer_summary = Des cages avec leur somme, et presque aucun chiffre de départ.
lesson_killer_idea = Les règles habituelles s’appliquent. En plus, les chiffres de chaque cage en pointillés ont pour somme le petit nombre de son coin, et aucun ne s’y répète. Beaucoup de killers commencent sans le moindre chiffre.
lesson_killer_tip = Commencez par les plus petites et les plus grandes sommes, que peu de combinaisons permettent. Sélectionnez une case pour lire ce que demande sa cage.
lesson_last_square_of_a_sum = Dernière case d’une somme
lesson_last_square_of_a_sum_idea = Quand toutes les cases d’une cage sauf une sont remplies, ôtez leurs chiffres de la somme. Le reste va dans la dernière case. Cela vaut aussi pour une flèche, ou toute autre somme.
lesson_last_square_of_a_sum_tip = Après chaque chiffre saisi, regardez sa cage. Une cage d’une seule case vous donne tout simplement son chiffre.
lesson_combinations = Combinaisons
lesson_combinations_idea = Seules certaines combinaisons de chiffres différents donnent une somme. Deux cases qui totalisent 3 valent 1 et 2, et deux qui totalisent 17 valent 8 et 9. Retirez d’une cage tout candidat absent de ses combinaisons.
lesson_combinations_tip = Retenez les sommes à combinaison unique : 3, 4, 16 et 17 en deux cases ; 6, 7, 23 et 24 en trois ; 10, 11, 29 et 30 en quatre.
lesson_rule_of_45 = La règle des 45
lesson_rule_of_45_idea = Les chiffres de 1 à 9 totalisent 45, et chaque unité aussi. Si les cages contenues dans une unité la couvrent à une case près, cette case fait la différence. Si les cages qui la couvrent dépassent d’une case, cette case est l’excédent. Deux unités totalisent 90, et trois 135.
lesson_rule_of_45_tip = Additionnez les cages le long des bords et dans les coins, où peu d’entre elles débordent. Comptez une case remplie comme une cage à part.
lesson_fitting = Ajustement
lesson_fitting_idea = Une combinaison peut donner la somme sans pouvoir se loger : il faut à chaque chiffre sa propre case, où il soit candidat. Écartez les combinaisons impossibles à disposer, et retirez tout candidat qu’aucun remplissage de la cage n’utilise.
lesson_fitting_tip = Dans une cage de deux cases, demandez-vous pour chaque note si son complément est encore dans l’autre case.
lesson_required_digit = Chiffre obligé
lesson_required_digit_idea = Si toutes les façons de remplir une cage utilisent un chiffre, la cage le contient quelque part. Retirez-le de toute case qui voit toutes ses places dans la cage.
lesson_required_digit_tip = Cherchez une cage contenue dans une unité, à laquelle il reste peu de combinaisons. Trois cases qui totalisent 8 ont toujours un 1, et trois qui totalisent 22 toujours un 9.
lesson_cage_claiming = Réduction de cage
lesson_cage_claiming_idea = Si toutes les places d’un chiffre dans une unité sont dans une même cage, celle-ci doit le contenir. Écartez ses combinaisons qui ne l’ont pas, et retirez les candidats qu’elles seules utilisaient.
lesson_cage_claiming_tip = Regardez d’abord les 1 et les 9 : ce sont souvent eux qui restreignent le plus une cage.
lesson_virtual_cage = Cage virtuelle
lesson_virtual_cage_idea = La règle des 45 peut laisser deux, trois ou quatre cases au lieu d’une. Leur somme est tout de même connue : elles agissent comme une cage non dessinée. Ses chiffres peuvent se répéter, sauf si ses cases se voient.
lesson_virtual_cage_tip = Le calcul en vaut la peine quand la somme est très basse ou très haute.
lesson_cages_that_compete = Cages en concurrence
lesson_cages_that_compete_idea = Les cages d’une même unité ne peuvent pas partager un chiffre. Écartez donc une combinaison qui ne laisserait rien à une autre cage, ou à une autre case. Et si deux cages ont chacune besoin de l’un des deux mêmes chiffres, elles épuisent les deux, et le reste de l’unité n’en a aucun : c’est une paire killer.
lesson_cages_that_compete_tip = Deux cases qui totalisent 5 ont besoin d’un 1 ou d’un 2, tout comme deux qui totalisent 6. Deux qui totalisent 15 ont besoin d’un 8 ou d’un 9, tout comme deux qui totalisent 14.
lesson_innie_outie_difference = Différence dedans-dehors
lesson_innie_outie_difference_idea = Quand des cages laissent des cases d’une unité à découvert et en dépassent aussi, la règle des 45 ne donne aucune des deux sommes, mais elle donne leur différence. Retirez tout candidat qui ne permettrait pas cette différence.
lesson_innie_outie_difference_tip = Cherchez une case dedans et une case dehors. Une différence de 6 ou plus leur laisse peu de chiffres.

chapter_jigsaw = Sudoku irrégulier
chapter_jigsaw_summary = Des régions de toutes formes, à la place des blocs.
lesson_jigsaw_idea = Chaque ligne et chaque colonne contient une fois les chiffres de 1 à 9, comme toujours. À la place des blocs, neuf régions d’autres formes, aux bords épais, les contiennent aussi une fois. Tout ce qui marche dans un bloc marche dans une région.
lesson_jigsaw_tip = Une région longue et fine tient sur peu de lignes ou de colonnes : quelques chiffres en bloquent l’essentiel. Cherchez-y d’abord un singleton caché.
lesson_law_of_leftovers = La loi des restes
lesson_law_of_leftovers_idea = Quelques lignes contiennent chaque chiffre autant de fois que le même nombre de régions. Là où elles coïncident presque, les cases qui ne sont que dans les lignes contiennent donc les mêmes chiffres que celles qui ne sont que dans les régions. Un chiffre impossible dans l’un des restes l’est aussi dans l’autre. Il en va de même des colonnes.
lesson_law_of_leftovers_tip = Tracez un trait imaginaire entre deux lignes, et cherchez une coupe où seules deux ou trois cases dépassent de chaque côté.

chapter_x = Sudoku X
chapter_x_summary = Deux diagonales qui contiennent aussi tous les chiffres.
lesson_x_idea = Les règles habituelles s’appliquent, et chacune des deux grandes diagonales contient aussi une fois les chiffres de 1 à 9. Une diagonale est donc une unité de plus où chercher un chiffre qui n’a plus qu’une case.
lesson_x_tip = La case centrale est sur les deux diagonales : son chiffre bloque plus que tout autre.
lesson_wider_sight = Vue élargie
lesson_wider_sight_idea = Un chiffre sur une diagonale la bloque tout entière, en plus de sa ligne, de sa colonne et de son bloc. Cela peut ne laisser qu’une case au chiffre dans une unité, là où les règles habituelles en laisseraient deux. Les fenêtres, les cages et les coups d’échecs bloquent de la même façon.
lesson_wider_sight_tip = Quand il reste deux places à un chiffre dans un bloc, voyez si l’une est sur une diagonale qui l’a déjà.
lesson_common_sight = Vue commune
lesson_common_sight_idea = Une unité doit avoir chaque chiffre quelque part. Une case qui voit toutes les places du chiffre dans cette unité ne peut pas l’avoir. Avec les diagonales, une telle case peut être lointaine, et voir chaque place d’une façon différente.
lesson_common_sight_tip = Trouvez un chiffre à deux places sur une diagonale. Suivez la ligne de l’une et la colonne de l’autre jusqu’à leur croisement.

chapter_other_clues = Autres contraintes
chapter_other_clues_summary = Thermomètres, flèches, points, tracés et le reste, un à un.
lesson_windoku_idea = Quatre fenêtres grisées de 3×3 cases contiennent chacune une fois les chiffres de 1 à 9, comme les blocs.
lesson_windoku_tip = Parcourez les fenêtres comme vous parcourez les blocs. Un chiffre dans une fenêtre bloque une partie de quatre blocs.
lesson_disjoint_groups_idea = Les cases qui ont la même position dans leur bloc ne répètent jamais un chiffre : les neuf coins supérieurs gauches sont tous différents, et ainsi de suite.
lesson_disjoint_groups_tip = Quand vous saisissez un chiffre, regardez le même emplacement dans chacun des huit autres blocs.
lesson_anti_knight_idea = Deux cases séparées par un saut de cavalier, deux cases dans un sens et une dans l’autre, ne peuvent pas avoir le même chiffre.
lesson_anti_knight_tip = Un chiffre proche du centre bloque jusqu’à huit cases de plus. Essayez d’abord le bloc central.
lesson_anti_king_idea = Deux cases qui se touchent, même par un coin, ne peuvent pas avoir le même chiffre.
lesson_anti_king_tip = La règle n’apporte quelque chose que là où un coin touche un autre bloc : surveillez les chiffres en bordure des blocs.
lesson_non_consecutive_idea = Deux cases qui ont un côté commun n’ont jamais des chiffres qui diffèrent de 1.
lesson_non_consecutive_tip = Chaque chiffre saisi retire jusqu’à deux candidats à chaque voisine. Une case qui vaut 4 ou 5 écarte les deux de ses voisines.
lesson_thermometer_idea = Les chiffres d’un thermomètre croissent de son bulbe rond à sa pointe, par pas quelconques.
lesson_thermometer_tip = Comptez depuis les deux bouts. La troisième case vaut au moins 3, et la troisième depuis la pointe au plus 7. Les plus longs laissent le moins de choix.
lesson_arrow_idea = La somme des chiffres d’une flèche est le chiffre de son cercle. Ils peuvent se répéter, sauf s’ils se voient.
lesson_arrow_tip = Trois chiffres différents totalisent au moins 6 : une longue flèche a un grand chiffre dans son cercle et de petits sur sa tige.
lesson_kropki_idea = Les chiffres de part et d’autre d’un point blanc diffèrent de 1. Autour d’un point noir, l’un est le double de l’autre. L’absence de point ne dit rien, sauf si les règles précisent que tous sont donnés.
lesson_kropki_tip = Un point noir, c’est 1 et 2, 2 et 4, 3 et 6, ou 4 et 8 : il ne touche jamais un 5, un 7 ni un 9.
lesson_xv_idea = Les chiffres de part et d’autre d’un X totalisent 10, et ceux d’un V totalisent 5.
lesson_xv_tip = Un V, c’est 1 et 4, ou 2 et 3. Un X ne touche jamais un 5.
lesson_whisper_idea = Le long d’un murmure (« German whisper »), un tracé vert en zigzag, deux voisins diffèrent d’au moins 5. Le murmure hollandais demande 4.
lesson_whisper_tip = Le 5 n’a pas de partenaire : il n’est jamais sur le tracé. Un 4 ne peut côtoyer qu’un 9, et un 6 qu’un 1.
lesson_renban_idea = Un renban, un large tracé violet, porte une suite de chiffres consécutifs, dans n’importe quel ordre et sans répétition, comme 5, 3 et 4.
lesson_renban_tip = Tout chiffre du tracé retient les autres près de lui. Un tracé de cinq cases ou plus a toujours un 5.
lesson_palindrome_idea = Un palindrome, un tracé en tirets, se lit de la même façon dans les deux sens.
lesson_palindrome_tip = Associez chaque case à sa jumelle. Elles ont le même chiffre, qui doit donc être candidat dans les deux.
lesson_between_idea = Les chiffres d’un entre-deux sont strictement compris entre ceux des cercles à ses extrémités. Le plus petit peut être à l’un ou l’autre bout.
lesson_between_tip = Le tracé n’a jamais de 1 ni de 9, et plus il lui faut de chiffres différents, plus ses extrémités sont écartées.
lesson_region_sum_idea = Les bords des blocs coupent un tracé à sommes égales, qui est perlé, en tronçons, et tous ont la même somme.
lesson_region_sum_tip = Comparez le plus court tronçon au plus long. Une case vaut au plus 9, et trois totalisent au moins 6.
lesson_little_killer_idea = Un nombre hors de la grille est la somme de la diagonale que désigne sa flèche. Les chiffres peuvent s’y répéter, sauf s’ils se voient.
lesson_little_killer_tip = Commencez par les courtes diagonales près des coins, et par les sommes proches du minimum ou du maximum.
lesson_sandwich_idea = Un nombre à côté d’une ligne ou d’une colonne est la somme des chiffres situés entre son 1 et son 9. Ainsi, 0 les met côte à côte, et 35 aux deux bouts.
lesson_sandwich_tip = Cherchez d’abord où peuvent aller le 1 et le 9, sans vous soucier de leur ordre. Une grande somme les écarte du milieu.
lesson_quadruple_idea = Chaque chiffre d’un petit cercle figure dans au moins une des quatre cases qui l’entourent. S’il est écrit deux fois, il y est deux fois.
lesson_quadruple_tip = Quatre chiffres remplissent les quatre cases. S’il y en a moins, voyez de quelles cases chacun est exclu.
lesson_even_and_odd_idea = Un carré gris contient un chiffre pair, et un disque gris un chiffre impair.
lesson_even_and_odd_tip = Une unité n’a que quatre chiffres pairs et cinq impairs. Dès qu’elle compte quatre carrés gris, tous ses autres chiffres sont impairs.

chapter_any_clue = Raisonner avec les contraintes
chapter_any_clue_summary = Les mêmes quelques idées servent pour presque toutes.
lesson_allowed_digits = Chiffres permis
lesson_allowed_digits_idea = Certaines contraintes disent simplement quels chiffres une case peut contenir. Retirez-lui tous les autres candidats.
lesson_allowed_digits_tip = Faites-le avant toute chose, car toutes les étapes suivantes en dépendent.
lesson_bounds = Bornes
lesson_bounds_idea = Cherchez le minimum et le maximum d’une case d’une contrainte, en poussant les autres au plus haut ou au plus bas. Retirez les candidats hors de cet intervalle. Cela sert pour les thermomètres, les flèches, les entre-deux et les petits killers.
lesson_bounds_tip = Reprenez une contrainte chaque fois qu’une de ses cases perd sa plus petite ou sa plus grande note.
lesson_pair_support = Partenaires
lesson_pair_support_idea = Un point, un X, un V ou un tracé lie deux cases. Un candidat de l’une a besoin d’un partenaire dans l’autre : retirez ceux qui n’en ont pas.
lesson_pair_support_tip = Commencez à côté d’une case remplie, puis propagez ce que vous apprenez de contrainte en contrainte.
lesson_polarity_and_parity = Polarité et parité
lesson_polarity_and_parity_idea = Le long d’un murmure, petits et grands chiffres alternent : c’est la polarité. Le long de points blancs, impairs et pairs alternent : c’est la parité. Une seule case fixe donc la sorte de toutes les autres. Un décompte peut aussi la fixer, car une unité n’a qu’un certain nombre de chiffres de chaque sorte.
lesson_polarity_and_parity_tip = Colorez les cases en deux couleurs alternées avant même de savoir laquelle est laquelle.
lesson_equal_sums = Sommes égales
lesson_equal_sums_idea = Les tronçons d’un tracé à sommes égales ont une même somme : chacun doit donc pouvoir l’atteindre. Retirez les candidats qui ne mènent qu’à d’autres sommes.
lesson_equal_sums_tip = Notez le minimum et le maximum de chaque tronçon, et gardez ce qu’ils ont en commun.
lesson_hidden_house = Unité cachée
lesson_hidden_house_idea = Les trois lignes qui traversent deux fenêtres contiennent chaque chiffre trois fois, et les fenêtres en prennent deux. Les neuf cases restantes de ces lignes contiennent donc chaque chiffre une fois. Le windoku a cinq de ces unités non dessinées.
lesson_hidden_house_tip = Les lignes 2 à 4, dans les colonnes 1, 5 et 9, en forment une. De même les neuf cases où les lignes 1, 5 et 9 croisent ces colonnes.
lesson_set_equivalence = Équivalence d’ensembles
lesson_set_equivalence_idea = Deux groupes d’un même nombre d’unités contiennent les mêmes chiffres. Ôtez leurs cases communes : ce qui reste de l’un contient toujours les mêmes chiffres que ce qui reste de l’autre. Dans l’anneau de Phistomefel, les 16 cases autour du bloc central correspondent aux quatre coins de 2×2.
lesson_set_equivalence_tip = Pensez-y quand un auteur a massé les contraintes dans les coins, ou en anneau.
lesson_supposing_with_clues = Hypothèses et contraintes
lesson_supposing_with_clues_idea = Supposez un candidat vrai, et suivez ce que les unités et les contraintes imposent alors. Si cela aboutit à une contradiction, retirez-le. Une chaîne suit un seul fil ; une contradiction peut en réunir plusieurs, et une contradiction imbriquée fait une seconde hypothèse dans la première.
lesson_supposing_with_clues_tip = Gardez cela pour la fin, car c’est le moins instructif. Choisissez une case à deux notes, sur une contrainte qui laisse peu de possibilités.
