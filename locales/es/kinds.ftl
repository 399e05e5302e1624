kind_name =
    { $id ->
        [classic] Clásico
        [killer] Killer
        [jigsaw] Irregular
        [x] X
        [windoku] Windoku
        [anti-knight] Anticaballo
        [thermo] Termo
        [kropki] Kropki
       *[other] { $side }×{ $side }
    }

symmetry_none = Ninguna
symmetry_half_turn = Giro de 180°
symmetry_quarter_turn = Giro de 90°
symmetry_left_right = Izq.-derecha
symmetry_top_bottom = Arriba-abajo
symmetry_diagonal = Diagonal
