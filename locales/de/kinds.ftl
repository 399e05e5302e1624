kind_name =
    { $id ->
        [classic] Klassisch
        [killer] Killer
        [jigsaw] Chaos
        [x] X
        [windoku] Windoku
        [anti-knight] Anti-Springer
        [thermo] Thermo
        [kropki] Kropki
       *[other] { $side }×{ $side }
    }

symmetry_none = Keine
symmetry_half_turn = Halbe Drehung
symmetry_quarter_turn = Vierteldrehung
symmetry_left_right = Links-rechts
symmetry_top_bottom = Oben-unten
symmetry_diagonal = Diagonal
