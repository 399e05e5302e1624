kind_name =
    { $id ->
        [classic] Classique
        [killer] Killer
        [jigsaw] Irrégulier
        [x] X
        [windoku] Windoku
        [anti-knight] Anti-cavalier
        [thermo] Thermo
        [kropki] Kropki
       *[other] { $side }×{ $side }
    }

symmetry_none = Aucune
symmetry_half_turn = Demi-tour
symmetry_quarter_turn = Quart de tour
symmetry_left_right = Gauche-droite
symmetry_top_bottom = Haut-bas
symmetry_diagonal = Diagonale
