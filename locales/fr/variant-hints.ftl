variant_look_last = Regardez la contrainte surlignée : une seule de ses cases est vide.
variant_look_allowed = Regardez quels chiffres les cases surlignées peuvent contenir.
variant_look_ways = Cherchez les façons de remplir les cases surlignées.
variant_look_test_ways = Cherchez les façons de remplir les cases surlignées, et confrontez chacune aux cases voisines.
variant_look_bounds = Cherchez le maximum et le minimum de chaque case surlignée.
variant_look_partners = Regardez quels chiffres peuvent aller ensemble dans les cases surlignées.
variant_look_turns = Cherchez deux sortes de chiffres qui alternent le long des cases surlignées.
variant_look_equal_sums = Cherchez les sommes possibles de chaque tronçon du tracé surligné.
variant_look_ledger = Calculez la somme de la zone surlignée, et comparez-la aux sommes qui y sont données.
variant_look_leftovers = Comparez les rangées surlignées aux régions qui les recouvrent le plus.
variant_look_hidden_house = Cherchez quels chiffres les cases surlignées doivent contenir ensemble.
variant_look_common_sight = Cherchez dans { $house } un chiffre qui exclut la même chose où qu’il aille.
variant_look_killer_pair = Cherchez dans { $house } deux chiffres déjà réservés.

variant_cage = La cage ombrée totalise { $total }, sans chiffre répété.
variant_little_killer = La diagonale ombrée totalise { $total }, le nombre hors de la grille.
variant_sight_cage = Aucun chiffre ne se répète dans une cage.
variant_sight_diagonal = Comme une ligne, une diagonale marquée ne contient chaque chiffre qu’une fois.
variant_sight_extra_region = Comme une ligne, une région grisée ne contient chaque chiffre qu’une fois.

variant_unused =
    Quel que soit le remplissage, { $count ->
        [one] la note rouge ne sert
       *[other] aucune note rouge ne sert
    }.
variant_no_complement =
    { $count ->
        [one] Le
       *[other] Par exemple, un
    } { $digit } dans une case demanderait un { $needed } dans l’autre, qui ne peut pas le contenir.
variant_one_left = Des candidats de la case verte, il ne reste que le { $digit }.
variant_required =
    { COUNT($digits) ->
        [one] L’un des « { $digits } » bleus est donc vrai.
       *[other] Les chiffres { $digits } vont donc chacun à l’une de leurs places bleues.
    }
variant_required_outcome = Une case qui voit toutes les places bleues d’un chiffre ne peut pas le contenir aussi.

variant_wider =
    C’est ainsi qu’un { $digit } entouré bloque { $count ->
        [one] la case hachurée
       *[other] les cases hachurées
    }.
variant_wider_by_digits = Une seule case { CASE($house, "de") } n’est pas bloquée.
variant_wider_by_marks = Une seule case { CASE($house, "de") } n’est pas bloquée et a le { $digit } dans ses notes.
variant_common_sight = Dans { $house }, le { $digit } ne peut aller que là où il est bleu.
variant_common_sight_outcome =
    Quelle que soit sa place, il exclut ce qui est { $is_placed ->
        [true] orange
       *[false] rouge
    }.
variant_twins = Les deux cases ombrées doivent différer : elles épuisent donc { $digits }. Une case qui voit les deux ne peut contenir ni l’un ni l’autre.

variant_last_of_sum = Une seule case est vide, et seul le { $digit } complète la somme : { $equation }.
variant_rest =
    Ôtez { $ringed ->
        [one] le chiffre entouré
       *[other] les chiffres entourés
    } : il reste { $rest }.
variant_combinations = En { $count } cases, ce ne peut être que { $ways }.
variant_no_combination = Aucune combinaison de { $count } chiffres qui donne cette somme ne contient { $digits }.
variant_sandwich_empty = Ces deux chiffres sont donc voisins, sans rien entre eux.
variant_sandwich_fillings = Entre ces deux chiffres, il y a { $ways }, dans un ordre quelconque.
variant_sandwich_lengths = Il faut pour cela { $lengths } cases entre ces deux chiffres.
variant_ways = Les candidats n’y permettent que { $ways }.
variant_ways_counted = Les candidats y permettent { $count } façons de remplir les cases.
variant_ways_left = Il reste { $ways }.
variant_ways_left_counted = Il reste { $count } façons.
variant_claimed = Or { $house } n’a pas d’autre place pour { $digits }, que les cases ombrées doivent donc contenir.
variant_conflict =
    Or avec { $ways }, { $is_square ->
        [true] la case hachurée n’aurait plus de candidat
       *[false] on ne pourrait plus remplir la contrainte des cases hachurées
    }.
variant_conflict_counted =
    Or avec { $count } d’entre elles, { $is_square ->
        [true] la case hachurée n’aurait plus de candidat
       *[false] on ne pourrait plus remplir la contrainte des cases hachurées
    }.
variant_quadruple_full = Ces chiffres ont si peu de places qu’il les leur faut toutes.
variant_killer_pair =
    Chaque façon de la remplir contient { $pair }, { $count ->
        [one] et la case hachurée vaut aussi l’un des deux
       *[other] tout comme chaque façon de remplir les cases hachurées
    }.
variant_killer_pair_outcome = Ensemble, elles épuisent { $pair }, et n’en laissent aucun au reste { CASE($house, "de") }.
variant_equal_sums = Chaque tronçon doit pouvoir atteindre cette somme : ce ne peut être que { $totals }.
variant_equal_sums_range = Chaque tronçon doit pouvoir atteindre cette somme : elle va donc de { $least } à { $most }.

variant_rising = Chaque case doit laisser de la place à des chiffres plus petits avant elle, et plus grands après.
variant_rising_ranges = Depuis le bulbe, il reste { $ranges }.
variant_between_range = Aucun cercle ne peut valoir moins de { $low } ni plus de { $high } : les chiffres du tracé sont donc strictement entre les deux.
variant_between_ends = Le chiffre d’un cercle est plus petit qu’eux tous, et celui de l’autre plus grand.
variant_bound_others =
    { $count ->
        [one] Ses autres cases totalisent
       *[other] Quelle que soit la case hachurée omise, les autres totalisent
    } { $is_ceiling ->
        [true] au moins
       *[false] au plus
    } { $others }.
variant_bound_circle =
    { $is_ceiling ->
        [true] Ses chiffres totalisent au plus { $limit } : le cercle ne peut pas valoir plus.
       *[false] Ses chiffres totalisent au moins { $limit } : le cercle ne peut pas valoir moins.
    }
variant_bound_arrow =
    Le cercle vaut { $is_ceiling ->
        [true] au plus
       *[false] au moins
    } { $circle }. { $count ->
        [one] Le reste de la flèche
       *[other] Quelle que soit la case hachurée omise, la flèche
    } totalise { $is_ceiling ->
        [true] au moins
       *[false] au plus
    } { $others }.
variant_bound_extremes = Prenez ses autres cases au plus haut, puis au plus bas.
variant_bound =
    { $count ->
        [one] La case hachurée ne peut pas
       *[other] Aucune case hachurée ne peut
    } valoir { $is_ceiling ->
        [true] plus
       *[false] moins
    } de { $limit }.

variant_no_partner = Aucun chiffre ne peut s’associer ainsi à { $digits }.
variant_partner_of_digit = Le { $digit } entouré ne peut s’associer qu’à { $allowed }.
variant_partner_of_square = La case ombrée vaut { $digits } : elle ne peut s’associer qu’à { $allowed }.
variant_neighbour_of_digit = Aucune voisine hachurée du { $digit } entouré ne peut valoir { $banned }.
variant_neighbour_of_square = La case ombrée vaut { $digits }. Dans tous les cas, aucune voisine hachurée ne peut valoir { $banned }.
variant_parity = Le long d’une suite de tels points, impairs et pairs alternent.
variant_polarity = Les petits chiffres ({ $low }) et les grands ({ $high }) y alternent donc.
variant_turns_known =
    { $has_digit ->
        [true] Un chiffre entouré montre dans quel ordre.
       *[false] La case aux notes bleues ne peut être que d’une sorte, ce qui montre dans quel ordre.
    }
variant_turns_counted = Dans un sens, { $house } aurait besoin de plus de chiffres d’une sorte qu’il n’en existe.
variant_turns =
    { $is_parity ->
        [true] Les cases ombrées sont impaires, et les hachurées paires.
       *[false] Les cases ombrées ont de petits chiffres, et les hachurées de grands.
    }

variant_area_house = Les chiffres { CASE($house, "de") } totalisent { $total }, puisque chacun y figure une fois.
variant_area = Ensemble, { $houses } totalisent { $total }, à raison de { $each } par unité.
variant_area_board = La grille entière totalise { $total }, à raison de { $each } par ligne.
variant_pieces =
    { $count ->
        [one] La cage ombrée totalise { $total }.
       *[other] Les cages ombrées totalisent { $total }.
    }
variant_pieces_mixed = Les contraintes des cases ombrées donnent un total de { $total }.
variant_ringed_outside =
    { $count ->
        [one] Ôtez le { $total } entouré qui est dehors.
       *[other] Ôtez les chiffres entourés qui sont dehors, soit { $total }.
    }
variant_ringed_inside =
    { $count ->
        [one] Ajoutez le { $total } entouré qui est dedans.
       *[other] Ajoutez les chiffres entourés qui sont dedans, soit { $total }.
    }
variant_innies =
    Il reste { $total } pour { $count ->
        [one] la case hachurée
       *[other] les { $count } cases hachurées
    }.
variant_outies =
    C’est { $total } de trop : { $count ->
        [one] la case hachurée qui dépasse vaut
       *[other] les { $count } cases hachurées qui dépassent totalisent
    } donc { $total }.
variant_innies_equal = La partie hachurée intérieure a donc la même somme que celle qui dépasse.
variant_innies_differ =
    La partie hachurée intérieure vaut donc { $difference } de { $is_more ->
        [true] plus
       *[false] moins
    } que celle qui dépasse.

variant_rows = les lignes { $numbers }
variant_columns = les colonnes { $numbers }
variant_boxes = les blocs { $numbers }
variant_regions = les régions { $numbers }

variant_same_digits = Ensemble, { $lines } contiennent les mêmes chiffres que { $regions }.
variant_leftovers = Mettez de côté leurs cases communes : les cases hachurées contiennent les mêmes chiffres que les ombrées.
variant_absent =
    { $in_striped ->
        [true] Aucune case hachurée ne peut valoir { $digits }, donc aucune case ombrée non plus.
       *[false] Aucune case ombrée ne peut valoir { $digits }, donc aucune case hachurée non plus.
    }
variant_matched_needed = Un { $digit } entouré dans un groupe demande son pendant dans l’autre, qui n’a pour lui aucune place de trop.
variant_matched_full = Un groupe a déjà autant de { $digit } que l’autre peut en loger : il ne peut pas en avoir plus.
variant_hidden_lines = Ensemble, { $lines } contiennent chaque chiffre { $count } fois. Les régions grisées qui s’y trouvent les prennent tous, sauf un de chaque.
variant_hidden_last = Les régions grisées, et celles cachées entre elles, prennent tous les chiffres de la grille, sauf un de chaque.
variant_hidden_house = Les cases hachurées forment donc une unité cachée : elles contiennent chaque chiffre une fois.
variant_hidden_place = Une seule d’entre elles peut accueillir le { $digit }.
variant_hidden_repeat = Elles ont déjà leur { $digit }.

variant_contradiction = Supposez que la case ombrée vaut { $digits }, et suivez ce que cela impose : on aboutit à une contradiction.
variant_cases_digits = La case ombrée doit valoir { $digits }.
variant_cases_halves = La case ombrée a soit un petit chiffre ({ $low }), soit un grand ({ $high }).
variant_cases_places = Le { $digit } { CASE($house, "de") } doit être dans l’une des cases ombrées.
variant_cases_agree = Essayez chaque cas et suivez ce qu’il impose : à chaque fois, les notes rouges sont exclues.
variant_link_suppose = Supposez que { $cell } vaut { $digits }.
variant_link_left = Dès lors, { $squares }.
variant_link_partner = Comme { $cell } vaut { $digits }, { $squares }.
variant_link_square = { $cell } vaut { $digits }
variant_link_required = Ces cases doivent donc contenir { $digits }.
variant_link_broken = Or les candidats qui y restent ne le permettent pas : contradiction.
variant_link_locked = Maintenant, le { $digit } { CASE($house, "de") } doit être en { $cells }.
variant_link_twins = Maintenant, { $cells } épuisent ensemble { $digits }.

variant_key_ring = un chiffre qui compte
variant_key_ruled_out = exclu

variant_legend_highlighted = Surligné : { $squares }.
variant_legend_outlined = Encadré : { $houses }.
variant_legend_shaded = Ombré : { $squares }.
variant_legend_striped = Hachuré : { $squares }.
variant_legend_ringed = Entouré : { $squares }.
variant_legend_blue = { $digit } bleu : { $squares }.
variant_legend_row =
    { $count ->
        [one] ligne { $row }, colonne { $columns }
       *[other] ligne { $row }, colonnes { $columns }
    }
