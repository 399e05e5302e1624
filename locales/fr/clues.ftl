rules_digits = Remplissez la grille avec les chiffres de 1 à { $last }.
rules_disjoint_groups = Les cases qui ont la même position dans des blocs différents n’ont jamais le même chiffre.
rules_anti_king = Deux cases qui se touchent, même par un coin, n’ont jamais le même chiffre.
rules_not_consecutive = Deux cases côte à côte ne diffèrent jamais de 1, sauf si un point les sépare.
rules_not_double = De deux cases côte à côte, aucune n’est le double de l’autre, sauf si un point les sépare.
rules_not_xv = Deux cases côte à côte ne totalisent jamais 10 ni 5, sauf si un X ou un V les sépare.
rules_thermometer = Les chiffres croissent le long d’un thermomètre, du bulbe à la pointe.
rules_whisper = Sur un tracé en zigzag (un murmure), deux voisins diffèrent d’au moins { $gap }.
rules_numbered_whisper = Sur un tracé en zigzag marqué { $gap }, deux voisins diffèrent d’au moins { $gap }.
rules_renban = Un tracé large (un renban) porte des chiffres consécutifs, dans n’importe quel ordre et sans répétition.
rules_palindrome = Un tracé en tirets (un palindrome) se lit de la même façon dans les deux sens.
rules_between = Les chiffres d’un tracé qui relie deux cercles sont compris entre ceux de ces cercles.
rules_region_sum = Les bords épais coupent un tracé perlé en tronçons, qui ont tous la même somme.
rules_arrow = La somme des chiffres d’une flèche est le chiffre de son cercle. Ils peuvent se répéter.
rules_pill_arrow = La somme des chiffres d’une flèche est le nombre de son ovale, lu vers la droite ou vers le bas.
rules_white_dot = Deux chiffres séparés par un point blanc diffèrent de 1.
rules_numbered_white_dot = Deux chiffres séparés par un point blanc numéroté diffèrent de ce nombre.
rules_black_dot = De deux chiffres séparés par un point noir, l’un est le double de l’autre.
rules_numbered_black_dot = De deux chiffres séparés par un point noir numéroté, l’un est égal à l’autre multiplié par ce nombre.
rules_x = Deux chiffres séparés par un X totalisent 10.
rules_v = Deux chiffres séparés par un V totalisent 5.
rules_little_killer = Hors de la grille, un nombre muni d’une petite flèche est la somme de la diagonale qu’elle désigne. Ces chiffres peuvent se répéter.
rules_sandwich = Un nombre à côté d’une ligne ou d’une colonne est la somme des chiffres situés entre son 1 et son { $last }.
rules_quadruple = Chaque chiffre d’un cercle posé sur un coin figure dans l’une des quatre cases qui l’entourent.
rules_even = Un carré gris contient un chiffre pair.
rules_odd = Un disque gris contient un chiffre impair.
rules_only = Une case qui porte de petits chiffres en bas contient l’un d’eux.

rules_author = Par { $name }
rules_partly_known = Cette grille a des règles que Parlour ne connaît pas : le coach ne peut pas vous aider.
rules_unknown_names = Parlour ne connaît pas ces types de contrainte : { $names }.
rules_stated_solution = La vérification suit la solution de l’auteur.
rules_no_stated_solution = Cette grille est arrivée sans solution pour la vérifier.
rules_every_clue = Toutes les contraintes, case par case

clue_cage =
    { $squares ->
        [one] Cette cage contient { $total }.
       *[other] { $squares } chiffres différents totalisent { $total }.
    }
clue_plain_cage = Aucun chiffre ne se répète dans cette cage.
clue_thermometer = Les chiffres croissent depuis le bulbe du thermomètre.
clue_whisper = Sur le zigzag, deux voisins diffèrent d’au moins { $gap }.
clue_renban = Le tracé large porte des chiffres consécutifs, dans un ordre libre.
clue_palindrome = Le tracé en tirets se lit pareil dans les deux sens.
clue_between = Les chiffres du tracé sont entre ceux de ses deux cercles.
clue_region_sum = Le tracé perlé a la même somme dans chaque région.
clue_arrow = La flèche totalise le chiffre de son cercle.
clue_pill_arrow = La flèche totalise le nombre de son ovale.
clue_white_dot = Autour du point blanc, les chiffres diffèrent de { $difference }.
clue_black_dot =
    { $ratio ->
        [2] Autour du point noir, un chiffre est le double de l’autre.
       *[other] Autour du point noir, un chiffre vaut { $ratio } fois l’autre.
    }
clue_x = Autour du X, les chiffres totalisent 10.
clue_v = Autour du V, les chiffres totalisent 5.
clue_little_killer = La diagonale totalise { $total }.
clue_sandwich = Dans { $house }, les chiffres entre 1 et { $last } totalisent { $total }.
clue_quadruple = Les quatre cases autour du cercle comprennent { $digits }.
clue_even = Ce chiffre est pair.
clue_odd = Ce chiffre est impair.
clue_only = Ce chiffre est { $digits }.
clue_diagonal = La diagonale contient chaque chiffre une fois.
clue_extra_region = La région grisée contient chaque chiffre une fois.
clue_at_squares = { $cells } : { $sentence }

clue_line = Contraintes des cases sélectionnées
clue_line_select = Sélectionnez une case pour lire ses contraintes.
clue_line_none = Cette case n’a pas de contrainte propre.
clue_line_total = Les { $squares } cases sélectionnées totalisent { $total }.
clue_line_total_so_far =
    { $open ->
        [one] La sélection totalise { $total }, plus { $open } case vide.
       *[other] La sélection totalise { $total }, plus { $open } cases vides.
    }
clue_line_combinations = Combinaisons pour { $total }
clue_line_many = { $count } combinaisons
clue_line_strike = Barrer { $digits }
clue_line_impossible = { $digits }, exclu par les chiffres de la grille
clue_full_and_unchecked = La grille est pleine mais non vérifiée : elle est arrivée sans solution.
clue_full_and_wrong = La grille est pleine, mais ce n’est pas la solution de l’auteur.

square_on_thermometer = case { $place } sur { $length } d’un thermomètre partant de { $first }
square_on_whisper = case { $place } sur { $length } d’un murmure de { $gap } partant de { $first }
square_on_renban = case { $place } sur { $length } d’un renban partant de { $first }
square_on_palindrome = case { $place } sur { $length } d’un palindrome partant de { $first }
square_on_between = case { $place } sur { $length } d’un entre-deux partant de { $first }
square_on_region_sum = case { $place } sur { $length } d’un tracé à sommes égales partant de { $first }
square_in_arrow_bulb = dans le cercle d’une flèche passant par { $cells }
square_on_arrow = sur une flèche partant de { $cells }
square_white_dot =
    { $difference ->
        [1] point blanc vers { $other }
       *[other] point blanc de { $difference } vers { $other }
    }
square_black_dot =
    { $ratio ->
        [2] point noir vers { $other }
       *[other] point noir de { $ratio } vers { $other }
    }
square_x = X vers { $other }
square_v = V vers { $other }
square_on_little_killer = sur une diagonale partant de { $first }, de somme { $total }
square_in_sandwich = sandwich de { $total } dans { $house }
square_at_quadruple = l’une des quatre cases depuis { $corner } qui comprennent { $digits }
square_even = pair
square_odd = impair
square_only = seulement { $digits }
square_drawn_line = sur un trait dessiné
square_drawn_arrow = sur une flèche dessinée
square_drawn_shape =
    { $round ->
        [true] près d’un cercle dessiné
       *[false] près d’un carré dessiné
    }
square_drawn_text = marquée « { $text } »
square_drawn_cage = dans une cage de { $squares } marquée « { $label } »
