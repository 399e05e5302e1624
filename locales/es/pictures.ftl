picture_too_many_bytes = La imagen ocupa más de { $mib } MiB, que es el límite.
picture_too_many_pixels = La imagen tiene más de { $megapixels } megapíxeles, que es el límite.
picture_undecodable = La imagen está dañada o en un formato que este navegador no puede leer.
picture_no_grid = No se ha encontrado ninguna cuadrícula de sudoku en la imagen.
picture_other_size = La cuadrícula de la imagen está cortada, o no es un sudoku de un tamaño que se pueda leer.
picture_no_digits = No se ha encontrado ningún sudoku en la imagen: la cuadrícula tiene muy pocas cifras.
picture_illegible = No se ha encontrado ningún sudoku en la imagen: la cuadrícula no tiene cifras legibles.
picture_nothing_within = No se ha podido leer nada entre esas esquinas. { $reason }

picture_yours = Tu imagen
picture_find_doubt = Buscar «?»
picture_compare = Comparar
picture_corners = Esquinas
picture_doubts =
    { $count ->
        [0] No hay ninguna casilla dudosa.
        [one] Revisa la casilla marcada con «?».
       *[other] Revisa las { $count } casillas marcadas con «?».
    }
picture_other_rules = La imagen muestra reglas adicionales que no se han leído. Añádelas con «Editar reglas».
picture_perhaps_other_rules = Puede que falte una cifra inicial o que el sudoku tenga reglas adicionales. Se añaden con «Editar reglas».

picture_others = Otros sudokus
picture_how_to_choose = Esta imagen tiene varios sudokus. Elige uno.
picture_puzzle = Sudoku { $number }

picture_mark_corners = Marcar las esquinas
picture_how_to_mark = Arrastra cada anillo a una esquina de la cuadrícula, o muévelo con las flechas.
picture_top_left = Esquina superior izquierda
picture_top_right = Esquina superior derecha
picture_bottom_right = Esquina inferior derecha
picture_bottom_left = Esquina inferior izquierda
picture_read_grid = Leer la cuadrícula
