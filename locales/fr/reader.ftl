read_too_large = Le fichier dépasse { $mib } Mio.
read_links_too_large = Une fois décompressés, les liens dépassent ensemble la limite de { $mib } Mio. Chargez-en moins à la fois.
read_empty = Le fichier est vide : la ligne 1 devrait être la première de neuf rangées.
read_more =
    { $count ->
        [one] { $count } autre partie du fichier n’a pas pu être lue.
       *[other] { $count } autres parties du fichier n’ont pas pu être lues.
    }
read_saved_game_newer = La ligne 1 indique que cette partie vient d’une version plus récente de Parlour (format { $format }).
read_saved_game_malformed = Cette partie enregistrée est endommagée : la ligne { $line } n’est pas un nom, un deux-points et une valeur.
read_saved_game_missing = Cette partie enregistrée est endommagée : il manque « { $name } ».
read_saved_game_invalid = Cette partie enregistrée est endommagée : la valeur de « { $name } » n’a pas de sens.

read_binary = La ligne { $line } contient des données binaires : ce n’est pas un fichier texte. Enregistrez la grille en texte ou en CSV.
read_encoding = La ligne { $line } a des caractères dans un ancien encodage. Enregistrez le fichier en UTF-8.
read_archive = À la ligne { $line } commence un classeur, un document ou une archive ZIP, que Parlour ne sait pas lire. Enregistrez la grille en texte ou en CSV, ou chargez-en une capture d’écran.
read_pdf = À la ligne { $line } commence un document PDF, que Parlour ne sait pas lire. Faites une capture d’écran de la grille et chargez-la.
read_rtf = À la ligne { $line } commence un document RTF, que Parlour ne sait pas lire. Enregistrez la grille en texte brut, ou chargez-en une capture d’écran.
read_web_page = À la ligne { $line } commence une page web, que Parlour ne sait pas lire. Faites une capture d’écran de la grille et chargez-la.
read_latex = À la ligne { $line } commence un tableau LaTeX, que Parlour ne sait pas lire. Enregistrez la grille en texte ou en CSV, ou chargez-en une capture d’écran.
read_other_xml = À la ligne { $line } commence du XML sans partie OpenSudoku, que Parlour ne sait pas lire. Enregistrez la grille en texte ou en CSV, ou chargez-en une capture d’écran.
read_triples = À la ligne { $line } commence une liste de rangées, de colonnes et de chiffres, que Parlour ne sait pas lire. Écrivez la grille en neuf rangées, avec X dans les cases vides.
read_no_puzzle = La ligne { $line } ne contient pas de grille : il faut neuf rangées de 9 cases, ou 81 cases sur une ligne.
read_unknown_layout = De la ligne { $line } à la ligne { $last }, il y a peut-être une grille, dans une disposition que Parlour ne sait pas lire.
read_unknown_code = La ligne { $line } contient peut-être une grille, tronquée ou dans un code que Parlour ne sait pas lire.
read_word_too_long = La ligne { $line } dépasse la limite de { $mib } Mio de texte sans coupure.
read_lone_solution = La ligne { $line } contient une solution dont la grille manque ou n’a pas pu être lue.
read_disagrees = À la ligne { $line } commence une position qui contredit la grille en { $cell } : impossible de savoir laquelle est la bonne.
read_several_in_string = La ligne { $line } contient plusieurs grilles dans une même chaîne. Donnez à chacune la sienne.

read_other_size = La ligne { $line } contient une grille de { $side }×{ $side }, que Parlour ne peut pas ouvrir dans ce format.
read_not_classic = La ligne { $line } contient un sudoku aux règles différentes, alors qu’il en faut un classique.
read_not_nine_by_nine = La ligne { $line } contient une grille de { $side }×{ $side }, alors qu’il faut un sudoku classique de 9×9.
read_killer = La ligne { $line } contient un sudoku killer, que Parlour ne peut pas ouvrir dans ce format.
read_samurai = La ligne { $line } contient un sudoku samouraï, auquel Parlour ne sait pas jouer.
read_jigsaw = La ligne { $line } contient un sudoku irrégulier, que Parlour ne peut pas ouvrir dans ce format.
read_diagonal = La ligne { $line } contient un sudoku X, dont les diagonales comptent. Parlour ne peut pas l’ouvrir dans ce format.
read_latin_square = La ligne { $line } contient un carré latin, sans blocs. Parlour ne peut pas l’ouvrir dans ce format.
read_extra_regions = La ligne { $line } contient une grille à régions supplémentaires, que Parlour ne peut pas ouvrir dans ce format.
read_fog = La ligne { $line } contient une grille à brouillard, à laquelle Parlour ne sait pas jouer.
read_other_rule = La ligne { $line } contient une grille aux règles différentes (« { $name } »), que Parlour ne peut pas ouvrir dans ce format.

read_stray = La ligne { $line } contient « { $text } », qui n’est ni un chiffre de 1 à 9 ni un blanc comme X.
read_row_length =
    La ligne { $line } a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, alors qu’une rangée en demande 9.
read_length =
    La ligne { $line } a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, alors qu’une grille en demande 81.
read_missing_rows =
    La ligne { $line } termine la grille après { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    }, alors qu’il en faut 9.
read_not_a_row =
    La ligne { $line } n’est pas une rangée, ce qui laisse { $count ->
        [one] { $count } rangée
       *[other] { $count } rangées
    } à la grille, alors qu’il en faut 9.
read_extra_rows = La ligne { $line } est une dixième rangée : la grille en a { $count }, alors qu’il en faut 9.
read_uneven_rows = La ligne { $line } a 81 cases, mais pas en rangées de 9.
read_margin_rows = À la ligne { $line } commence un tableau dont les rangées vides peuvent être des blancs ou une marge. Écrivez X dans les blancs.
read_margin_columns = À la ligne { $line } commence un tableau dont les colonnes vides peuvent être des blancs ou une marge. Écrivez X dans les blancs.
read_spaces_as_blanks = À la ligne { $line } commence une grille dont les blancs semblent être des espaces. Écrivez X dans les cases vides.
read_rounded = La ligne { $line } contient une grille qu’un tableur a changée en nombre arrondi : ses chiffres sont perdus. Prenez le fichier d’origine, ou importez la colonne comme texte.
read_short_number = La ligne { $line } a { $count } cases, et non 81. Si un tableur a supprimé ses zéros initiaux, remettez-les.

read_link = La ligne { $line } contient un lien impossible à ouvrir. { $reason }
read_link_too_large = La ligne { $line } contient un lien qui, décompressé, dépasse la limite de { $mib } Mio.
read_on_site = La ligne { $line } contient un lien réduit à un identifiant, ou un code que Parlour ne connaît pas : la grille est sur { $site }. Ouvrez-la là-bas et exportez-la.
read_solo_seed = La ligne { $line } ne contient que la graine d’une partie de Solo. Copiez plutôt son identifiant.
read_damaged = La ligne { $line } contient une grille ({ $program }) endommagée, ou d’une version que Parlour ne connaît pas.

read_rules = La ligne { $line } contient une grille aux règles inutilisables. { $reason }
read_clue_text = La ligne { $line } contient une grille avec « { $text } » sur une contrainte qui demande un nombre.
read_not_square = La ligne { $line } contient une grille de { $columns }×{ $rows }, alors qu’un sudoku est carré.
read_puzzle_too_large = La ligne { $line } contient une grille qui dépasse la limite de { $mib } Mio.

read_too_deep = La ligne { $line } dépasse la limite de { $levels } niveaux d’imbrication.
read_bad_json = La ligne { $line } n’est pas du JSON valide : l’erreur est au caractère { $column }.
read_bad_xml = La ligne { $line } n’est pas du XML valide : une balise y est endommagée ou mal refermée.
read_cut_short = La ligne { $line } n’est pas du { $language } valide : le fichier est tronqué.
read_unknown_json = La ligne { $line } contient du JSON sans grille connue de Parlour : 81 valeurs, neuf rangées ou une chaîne.
read_unknown_marks = La ligne { $line } contient des notes sous une forme que Parlour ne connaît pas.
