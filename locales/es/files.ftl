link_version = Este enlace está dañado o procede de una versión más reciente de Parlour.
link_length =
    { $count ->
        [one] Este enlace está dañado: tiene { $count } casilla, pero el sudoku necesita { $needed }.
       *[other] Este enlace está dañado: tiene { $count } casillas, pero el sudoku necesita { $needed }.
    }
link_symbol = Este enlace está dañado: una de sus casillas no es ni una cifra ni un hueco.
link_progress = Este enlace está dañado: el progreso que lleva está cortado o alterado.

load_puzzle = Abrir sudoku
load_take_picture = Hacer una foto

save_will_lock = Guardado, pero el tablero tiene una cifra repetida. Este tipo de archivo no distingue las cifras iniciales de las tuyas, así que se abrirá bloqueado. «Guardar partida» sí las distingue.

share_heading = Envíaselo a alguien
share_link_note = Recibirá solo el sudoku, sin ninguna de tus cifras.
share_name = Tu nombre, para cuando retes a alguien
share_scan_me = Apunta aquí la cámara de otro teléfono para abrir en él este sudoku.
share_elsewhere_heading = Sigue en otro sitio
share_what_is_kept = Ambos conservan tus cifras, notas, colores, marcador y tiempo.
share_paper_heading = Juega en papel
share_paper_note = Este sudoku, con tus cifras o sin ellas, o un cuadernillo con muchos.
share_programs_heading = Ábrelo en otro programa
share_programs_note = Texto simple que leen casi todos los programas de sudoku.
share_send = Compartir…
share_copy_puzzle = Copiar enlace al sudoku
share_copy_progress = Copiar enlace con progreso
share_copy_line = Copiar como una línea
share_copy_by_hand = El navegador no lo ha permitido. Cópialo de aquí:
share_save_game = Guardar partida
share_export_sdk = Exportar .sdk
share_export_ss = Exportar .ss
share_export_sdm = Exportar colección como .sdm
share_print_puzzle = Imprimir sudoku
share_print_progress = Imprimir con progreso
share_print_booklet = Imprimir un cuadernillo
share_qr_code = Código QR del enlace al sudoku

paste_field = Texto del sudoku
paste_placeholder = Nueve filas, una línea de 81 símbolos o un enlace
paste_note = También puedes pegar, o soltar un archivo, en cualquier parte de la página.
paste_open = Abrir

print_title = Sudoku
print_answers = Soluciones
print_no_answer = Sin solución única
print_about_codes = ¿Te has atascado? Escanea el código del sudoku para ver pistas.
booklet_caption = { $number }. { $name }

booklet_source = Origen
booklet_fresh = Pasatiempos nuevos
booklet_collection = { $title } ({ $count })
booklet_count = Cantidad
booklet_first = Desde el número
booklet_deal_others = Generar otros
booklet_levels = Niveles
booklet_title = Título
booklet_per_page = Por página
booklet_paper = Papel
booklet_a4 = A4
booklet_letter = Carta
booklet_large_print = Letra grande
booklet_answers = Soluciones al final
booklet_print = Imprimir
booklet_preview = Vista previa
booklet_page = Página { $page } de { $count }
booklet_earlier_page = Página anterior
booklet_later_page = Página siguiente
booklet_gathering = Reuniendo los pasatiempos…
booklet_making = Creando el { $number } de { $count }…
booklet_choose_count = Elige de 1 a { $most } pasatiempos.
booklet_choose_level = Elige un nivel.
booklet_choose_first = Elige el número del primer sudoku.
booklet_collection_size =
    { $count ->
        [one] Esta colección tiene { $count } sudoku.
       *[other] Esta colección tiene { $count } sudokus.
    }

load_file_refused = No se ha abierto «{ $name }». { $reason }
load_text_refused = No se ha abierto el texto. { $reason }
load_part_skipped = Se ha omitido parte del archivo. { $fault }
load_part_of_file_skipped = Se ha omitido parte de «{ $name }». { $fault }
load_more_faults = Hay más fallos como este.
load_files_too_large = No se han abierto los archivos. Juntos ocupan más de { $mib } MiB.
load_too_large = El archivo ocupa más de { $mib } MiB, que es el límite.
load_unreadable = El navegador no ha podido leerlo. Puede que sea una carpeta o que se haya movido.
load_opens_alone = Una imagen o una copia de seguridad debe abrirse por separado.
