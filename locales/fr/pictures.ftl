picture_too_many_bytes = L’image dépasse la limite de { $mib } Mio.
picture_too_many_pixels = L’image dépasse la limite de { $megapixels } mégapixels.
picture_undecodable = L’image est endommagée, ou dans un format que ce navigateur ne sait pas décoder.
picture_no_grid = Aucune grille de sudoku n’a été trouvée dans l’image.
picture_other_size = La grille de l’image est coupée, ou n’est pas un sudoku d’une taille lisible.
picture_no_digits = Aucun sudoku n’a été trouvé dans l’image : la grille contient trop peu de chiffres.
picture_illegible = Aucun sudoku n’a été trouvé dans l’image : la grille n’a aucun chiffre lisible.
picture_nothing_within = Rien n’a pu être lu entre ces coins. { $reason }

picture_yours = Votre image
picture_find_doubt = Aller au « ? »
picture_compare = Comparer
picture_corners = Coins
picture_doubts =
    { $count ->
        [0] Aucune case n’est incertaine.
        [one] Vérifiez la case marquée « ? ».
       *[other] Vérifiez les { $count } cases marquées « ? ».
    }
picture_other_rules = L’image montre d’autres règles, qui n’ont pas été lues. Ajoutez-les avec « Modifier les règles ».
picture_perhaps_other_rules = Il manque peut-être un chiffre, ou la grille a d’autres règles. « Modifier les règles » permet de les ajouter.

picture_others = Autres grilles
picture_how_to_choose = Cette image contient plusieurs grilles. Choisissez-en une.
picture_puzzle = Grille { $number }

picture_mark_corners = Indiquer les coins
picture_how_to_mark = Glissez chaque anneau sur un coin de la grille, ou déplacez-le avec les flèches.
picture_top_left = Coin supérieur gauche
picture_top_right = Coin supérieur droit
picture_bottom_right = Coin inférieur droit
picture_bottom_left = Coin inférieur gauche
picture_read_grid = Lire la grille
