hint_square_spelt_out = { $cell } (ligne { $row }, colonne { $column })
hint_candidates = { $digits } en { $cells }
hint_number =
    { $count ->
        [2] deux
        [3] trois
       *[4] quatre
    }

hint_place = Le { $digit } va donc dans { $cell }.
hint_remove = Retirez donc { $candidates }.
hint_one_of = Il y a donc au moins un { $digit } parmi { $cells }, et une case qui partage { CASE($kinds, "un") } avec chacune d’elles ne peut pas en avoir.
hint_one_of_seen = Il y a donc au moins un { $digit } parmi { $cells }, et une case qui voit chacune d’elles ne peut pas en avoir.

hint_wrong_entry_look = D’abord, une erreur : un chiffre { CASE($house, "de") } ne peut pas être juste.
hint_wrong_entry = Le chiffre saisi dans { $cell } est faux : aucune solution ne le contient.
hint_wrong_entry_remedy = Effacez-le.
hint_incomplete_look = Certaines de vos listes de notes sont incomplètes. C’est très bien pour griffonner, mais un indice les veut entières.
hint_incomplete = Dans { $cells }, les notes sont incomplètes : pour un indice, les notes d’une case sont tous ses chiffres possibles.
hint_incomplete_many = Dans les { $count } cases ombrées, les notes sont incomplètes : pour un indice, les notes d’une case sont tous ses chiffres possibles.
hint_incomplete_remedy = Ajoutez-y les autres candidats.

hint_look_digit = Regardez les places qui restent au { $digit }.
hint_look_last = Cherchez dans { $house } le seul chiffre qui manque.
hint_look_hidden = Cherchez dans { $house } un chiffre qui n’a plus qu’une place.
hint_look_naked = Cherchez dans { $houses } une case où un seul chiffre convient.
hint_look_in_line = Cherchez dans { $house } un chiffre dont toutes les places sont alignées.
hint_look_in_house = Cherchez dans { $house } un chiffre dont toutes les places tiennent dans { CASE($kind, "un") }.
hint_look_naked_set = Cherchez dans { $house } quelques cases qui se partagent autant de candidats.
hint_look_hidden_set = Cherchez dans { $house } quelques chiffres qui se partagent autant de places.
hint_look_wing = Cherchez dans { $houses } trois cases liées qui n’ont que trois chiffres à elles trois.
hint_look_w_wing = Cherchez dans { $houses } deux cases qui ont les deux mêmes candidats.
hint_look_swap = Cherchez dans { $houses } des cases où deux chiffres pourraient s’échanger.
hint_look_bug = Regardez combien de candidats a chaque case vide.
hint_look_aligned_pair = Cherchez dans { $houses } deux cases qui se limitent l’une l’autre.
hint_look_als = Cherchez dans { $houses } des ensembles de cases avec un chiffre de trop.
hint_look_chain = Cherchez dans { $houses } le début d’une chaîne.
hint_look_places = Cherchez dans { $house } un chiffre à essayer à chacune de ses places.
hint_look_square = Cherchez dans { $houses } une case à tester : supposez chaque candidat et suivez ce qu’il impose.

hint_last_square = Une seule case { CASE($house, "de") } est vide, et le { $digit } est le seul chiffre qui y manque.
hint_hidden_by_digits =
    { COUNT($ringed) ->
        [one] Le { $digit } entouré ({ $ringed }) bloque
       *[other] Les « { $digit } » entourés ({ $ringed }) bloquent
    } toutes les autres cases vides { CASE($house, "de") }.
hint_hidden_by_marks = Dans { $house }, les notes de { $unmarked } excluent le { $digit }, et il ne reste qu’une autre case vide.
hint_hidden_by_both =
    Dans { $house }, les notes de { $unmarked } excluent le { $digit }. { COUNT($ringed) ->
        [one] Le { $digit } entouré ({ $ringed }) bloque
       *[other] Les « { $digit } » entourés ({ $ringed }) bloquent
    } toutes les autres cases vides sauf une.
hint_naked_by_digits = Tous les chiffres sauf { $digit } sont entourés dans { CASE($kinds, "le") } de { $cell }, et ne peuvent pas s’y répéter.
hint_naked_by_sight = Tous les chiffres sauf { $digit } sont entourés dans une case que voit { $cell }, et ne peuvent pas s’y répéter.
hint_naked_by_marks = Les notes de { $cell } excluent tous les chiffres sauf { $digit }.
hint_naked_by_both = Dans { CASE($kinds, "le") } de { $cell }, il y a déjà { $seen } (chiffres entourés), et ses notes excluent { $gone }. Il ne reste que { $digit }.
hint_naked_by_sight_and_marks = Dans les cases que voit { $cell }, il y a déjà { $seen } (chiffres entourés), et ses notes excluent { $gone }. Il ne reste que { $digit }.
hint_direct_ringed =
    { COUNT($ringed) ->
        [one] Le { $digit } entouré ({ $ringed }) bloque
       *[other] Les « { $digit } » entourés ({ $ringed }) bloquent
    } les cases ombrées.
hint_direct_unmarked = Les notes de { $unmarked } excluent le { $digit }.
hint_direct_locked = Le { $digit } { CASE($base, "de") } ne peut aller qu’en { $places } : il est donc quelque part dans { $cover }. Cela bloque aussi { $lost }, et ne laisse qu’une place au { $digit } dans { $house }.
hint_direct_set = Cela écarte le { $digit } de { $lost }, et ne lui laisse qu’une place dans { $house }.

hint_locked = Le { $digit } { CASE($base, "de") } ne peut aller qu’en { $places }. Dans tous les cas, { $cover } y a son { $digit } et ne peut pas en avoir d’autre.
hint_naked_set = En { $cells }, il ne peut y avoir que { $digits }. Ces { $count } cases épuisent ces { $count } chiffres et n’en laissent aucun au reste { CASE($house, "de") }.
hint_hidden_set = Les chiffres { $digits } { CASE($house, "de") } ne peuvent aller qu’en { $cells }. Ces { $count } chiffres occupent ces { $count } cases, et n’y laissent de place à aucun autre.
hint_fish =
    Les « { $digit } » { CASE($base, "de") } ne peuvent aller que dans { $cover }. { $in_rows ->
        [true] Il faut un { $digit } à chacune des { $count } lignes, ce qui épuise les « { $digit } » de ces { $count } colonnes.
       *[false] Il faut un { $digit } à chacune des { $count } colonnes, ce qui épuise les « { $digit } » de ces { $count } lignes.
    }
hint_finned_fish =
    Hormis la nageoire ({ $fins }), { $base } n’ont leurs « { $digit } » que dans { $cover }. Si la nageoire n’a pas de { $digit }, { $in_rows ->
        [true] ces lignes épuisent les « { $digit } » de ces colonnes
       *[false] ces colonnes épuisent les « { $digit } » de ces lignes
    }. Si elle en a un, aucune autre case { CASE($house, "de") } ne vaut { $digit }. Une case exclue dans les deux cas ne peut pas valoir { $digit }.

hint_wing_pivot = Le pivot, { $pivot }, vaut { $digits }.
hint_wing_case = S’il vaut { $digit }, { $pincer } vaut { $z }.
hint_w_wing = { $first } et { $second } valent chacune { $x } ou { $z }. Le { $x } { CASE($house, "de") } est en { $near } ou en { $far }. Dans le premier cas, { $first } vaut { $z } ; dans le second, c’est { $second }.
hint_aligned_pair = Si { $tried } vaut { $digit }, { $partner } doit valoir { $choices }, et chaque choix vide une case qui les voit toutes deux : { $cases }.
hint_aligned_case = { $digit } et { $choice } ne laissent rien à { $cell }
hint_als = Prenez deux ensembles, chacun avec un chiffre de trop : { $sets }.
hint_als_square = { $cell } vaut { $digits }
hint_als_squares = { $cells } contiennent tous les chiffres { $digits } sauf un
hint_als_linked_once = Les « { $x } » de l’un voient tous les « { $x } » de l’autre : un des ensembles se passe donc de { $x }, et doit alors contenir { $all }. Une case ne peut pas valoir { $any } si elle en voit toutes les places dans les deux ensembles.
hint_als_linked_twice = Un seul ensemble peut contenir { $x }, et un seul peut contenir { $y }. Chacun se passe donc de l’un des deux, et contient tous ses autres chiffres. Une case ne peut pas prendre l’un de ces chiffres si elle voit toutes les places où les ensembles pourraient le mettre.

hint_unique_loop = Si { $cells } ne contenaient que { $pair }, les deux chiffres pourraient s’y échanger, et la grille aurait deux solutions.
hint_bug = Ôtez { $extras }, et chaque case vide aurait deux candidats, chacun présent deux fois dans { CASE($kinds, "son") }. Une telle grille a deux solutions ou aucune.
hint_escape = Celle-ci en a une seule, donc { $cells } doit valoir { $digits }.
hint_escape_one_digit = Une case qui voit chacune d’elles ne peut pas avoir ce chiffre.
hint_escape_naked_set = Avec { $cells }, cela épuise { $digits } dans { $house }.
hint_escape_hidden_set = Ces deux cases prennent alors au plus un chiffre parmi { $digits }. Dans { $house }, les autres ne peuvent aller qu’en { $cells }, et n’y laissent pas de place.
hint_escape_locked = L’autre des deux doit valoir { $digit }, qui n’a pas d’autre place dans { $house }.

hint_colouring =
    Quand { CASE($kinds, "un") } n’a que deux places pour le { $digit }, une seule est la bonne : donnez-leur des couleurs opposées. Soit { $first } { COUNT($first) ->
        [one] vaut
       *[other] valent
    } { $digit }, soit { $second } { COUNT($second) ->
        [one] vaut
       *[other] valent
    } { $digit }.
hint_colouring_clash = Or { $one } et { $other } ont la même couleur et se voient : cette couleur est donc fausse.
hint_colouring_trap = Une case qui voit les deux couleurs ne peut pas valoir { $digit }.
hint_chain =
    Si { $first } { COUNT($first) ->
        [one] ne vaut
       *[other] ne valent
    } pas { $x }, de lien en lien, { $last } vaut { $z }.
hint_chain_returns = Ce candidat ne peut donc pas être faux, et tout candidat qui le contredit l’est.
hint_chain_ends = Donc { $first } vaut { $x } ou { $last } vaut { $z }, et un candidat qui contredit les deux est faux.
hint_two_links =
    Si { $start } { COUNT($start) ->
        [one] ne vaut
       *[other] ne valent
    } pas { $digit }, le { $digit } { CASE($first_house, "de") } est en { $middle }. Alors { $blocked } { COUNT($blocked) ->
        [one] ne vaut
       *[other] ne valent
    } pas { $digit }, et le { $digit } { CASE($second_house, "de") } est en { $end }.
hint_cycle =
    Si { $first } { COUNT($first) ->
        [one] ne vaut
       *[other] ne valent
    } pas { $x }, de lien en lien, { $last } vaut { $z }, ce qui ramène au départ. Quel que soit le sens de cette boucle, chaque lien en tirets a une extrémité vraie : { $links }. Un candidat qui contredit les deux extrémités est faux.
hint_cycle_link = { $first } vaut { $x } ou { $last } vaut { $z }

hint_forcing_opposite =
    Supposez que { $target } { $truth ->
        [true] ne vaut pas
       *[false] vaut
    } { $z }, et suivez ce que cela impose : on aboutit à une contradiction.
hint_forcing_truths =
    Que { $tried } vaille { $digit } ou non, il s’ensuit que { $target } { $truth ->
        [true] vaut
       *[false] ne vaut pas
    } { $z }.
hint_forcing_digits =
    La case { $cell } doit valoir { $digits }. Essayez chaque cas : à chaque fois, il s’ensuit que { $target } { $truth ->
        [true] vaut
       *[false] ne vaut pas
    } { $z }.
hint_forcing_places =
    Le { $digit } { CASE($house, "de") } doit être en { $places }. Essayez chaque cas : à chaque fois, il s’ensuit que { $target } { $truth ->
        [true] vaut
       *[false] ne vaut pas
    } { $z }.

hint_link_suppose =
    { $truth ->
        [true] Supposez que { $cells } vaut { $digit }.
       *[false]
            { COUNT($cells) ->
                [one] Supposez que { $cells } ne vaut pas { $digit }.
               *[other] Supposez que { $cells } ne valent pas { $digit }.
            }
    }
hint_link_last_digit = Alors { $cells } vaut { $digit }, faute d’autre candidat.
hint_link_last_place = Alors { $cells } vaut { $digit }, car { $house } n’a plus d’autre place pour le { $digit }.
hint_link_same_square =
    Alors { $cells } { COUNT($cells) ->
        [one] ne vaut
       *[other] ne valent
    } pas { $digit }, puisqu’on y a { $winner }.
hint_link_same_house =
    Alors { $cells } { COUNT($cells) ->
        [one] ne vaut
       *[other] ne valent
    } pas { $digit }, car { $house } ne peut avoir qu’un { $digit }.
hint_link_rivals = Comme { $cells } vaut { $digit }, cela retire { $candidates }.
hint_link_removes = Cela retire { $candidates }.
hint_link_no_digit = Maintenant, { $cell } n’a plus aucun candidat, ce qui est impossible.
hint_link_no_place = Maintenant, { $house } n’a plus de place pour le { $digit }, ce qui est impossible.
hint_link_clash = Maintenant, { $cell } vaut et ne vaut pas { $digit }, ce qui est impossible.
hint_link_refuted = Cette hypothèse imbriquée a échoué, donc { $cell } ne vaut pas { $digit }.

hint_key_ring = un chiffre qui bloque
hint_key_gone = absent des notes
hint_key_pattern = le motif
hint_key_one_is_true = l’un d’eux est vrai
hint_key_fish = le poisson
hint_key_fin = la nageoire
hint_key_colour = une couleur
hint_key_other_colour = l’autre couleur
hint_key_extra = un candidat en plus
hint_key_choices = les choix
hint_key_emptied = une case qui serait vidée
hint_key_first_set = le premier ensemble
hint_key_second_set = le second ensemble
hint_key_true = vrai, par hypothèse
hint_key_group_true = vrai, lui ou un de son groupe
hint_key_false = faux, par hypothèse
hint_key_blocked = bloqué par le motif
hint_key_exactly_one = un seul des deux est vrai
hint_key_strong = si pas l’un, alors l’autre
hint_key_weak = si l’un, alors pas l’autre
hint_key_place = à placer
hint_key_remove = à retirer
