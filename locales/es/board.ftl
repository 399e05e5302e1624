board_name = Tablero de sudoku
square_name = Fila { $row }, columna { $column }, { $details }
square_empty = vacía
square_given = cifra inicial
square_repeated_in_row = repetida en su fila
square_repeated_in_column = repetida en su columna
square_repeated_in_box = repetida en su caja
square_repeated_in_region = repetida en su región
square_repeated_in_diagonal = repetida en su diagonal
square_repeated_in_extra_region = repetida en su región sombreada
square_breaks_clue = incumple una regla
square_wrong = no es la solución
square_doubtful = dudosa
square_corner_marks = notas de esquina { $marks }
square_centre_marks = notas centrales { $marks }
square_tinted_mark = { $digit } en { $colour }
square_coloured = de color { $colour }
square_in_region = en la región { $number }
square_in_extra_region = en la región sombreada { $number }
square_on_falling_diagonal = en la diagonal que baja desde la izquierda
square_on_rising_diagonal = en la diagonal que sube desde la izquierda
square_in_cage = en una jaula de { $squares }
square_in_cage_with_total = en una jaula de { $squares } que suma { $total }
square_colour_blue = azul
square_colour_green = verde
square_colour_orange = naranja
square_colour_purple = morado
square_colour_pink = rosa
square_colour_teal = turquesa
square_colour_lime = lima
square_colour_brown = marrón
square_colour_grey = gris

command_write_a_digit = Escribir una cifra
command_write_the_digit_chosen_first = Escribir la cifra elegida antes
command_digit = Cifra
command_corner = Esquina
command_centre = Centro
command_colour = Color
command_tint = Tinte
command_erase = Borrar
command_skip = Saltar
command_step_back = Retroceder, al escribir por filas
command_undo = Deshacer
command_redo = Rehacer
command_select_every_square = Seleccionar todas las casillas
command_clear_the_selection = Quitar la selección
command_fill_marks = Anotar todo
command_set_bookmark = Poner marcador
command_return_to_bookmark = Volver al marcador
command_restart = Reiniciar
command_hint = Pista
command_another_hint = Otra pista
command_analyse = Analizar
command_steps_here = Pasos aquí
command_apply = Aplicar
command_fill_in_singles = Colocar los únicos
command_draw_links = Trazar enlaces
command_copy_position = Copiar posición
command_check = Comprobar
command_rewind_to_the_first_mistake = Volver al primer error
command_reveal_square = Revelar casilla
command_reveal_solution = Revelar solución
command_pause = Pausar
command_resume = Reanudar
command_read_the_row = Leer la fila
command_read_the_column = Leer la columna
command_read_the_box = Leer la caja
command_new_puzzle = Nuevo
command_play_another = Jugar otro
command_daily_puzzle = Sudoku del día
command_load_puzzle = Abrir sudoku
command_save_puzzle = Guardar sudoku
command_save_game = Guardar partida
command_blank_board = En blanco
command_start = Empezar
command_edit_puzzle = Editar sudoku
command_learn = Aprender
command_review = Repasar

setting_show_candidates = Mostrar candidatos
setting_mark_wrong = Señalar los errores al instante
setting_tidy_marks = Limpiar las notas automáticamente
setting_highlight_digit = Resaltar cifras iguales
setting_digit_first = Primero la cifra
setting_show_timer = Mostrar el reloj
setting_large_text = Texto más grande
setting_left_handed = Teclado para zurdos
setting_expert_tools = Herramientas de experto
setting_marks_in_place = Notas en cuadrícula
setting_letter_keys = Atajos de una sola letra
setting_haptics = Vibración
setting_keep_awake = Mantener la pantalla encendida

dialog_more = Más
dialog_how_to_play = Cómo se juega
dialog_rules = Reglas
dialog_paste_a_puzzle = Pegar un sudoku
dialog_share_and_print = Compartir e imprimir
dialog_print_a_booklet = Imprimir un cuadernillo
dialog_recent_games = Partidas recientes
dialog_rating = Dificultad
dialog_settings = Ajustes
dialog_keyboard = Teclado

board_undone = Deshecho.
board_redone = Rehecho.
board_marks_filled = Candidatos anotados.
board_bookmark_set = Marcador puesto.
board_at_bookmark = De vuelta en el marcador.
board_house_digits = En { $house }: { $digits }.
board_blank = vacía

pad_notes = Notas
pad_result = Resultado
pad_zoom = Zoom
pad_to_go =
    { $count ->
        [one] Falta { $count } casilla
       *[other] Faltan { $count } casillas
    }
pad_modes = Escribir como
pad_palette = Paleta
pad_candidates = Candidatos
pad_keypad = Teclado numérico
pad_digits = Cifras
pad_locked = Las cifras iniciales en rojo chocan, así que este sudoku está bloqueado. Edítalo o abre otro.
pad_paused = El tablero queda tapado hasta que reanudes.
pad_covered = Un paso del camino tapa tu tablero. Pulsa el tablero para volver.
pad_finished = Todas las casillas están llenas.
pad_select = Elige una casilla para escribir.
pad_key = { $digit }, por colocar: { $left }
pad_key_candidate = { $digit }, candidato, por colocar: { $left }
pad_key_eliminated = { $digit }, descartado, por colocar: { $left }
pad_key_duplicate = { $digit }, repetido, por colocar: { $left }
pad_key_colour = { $digit }, { $colour }
board_paused = El reloj está parado.

title_daily = Del día
title_daily_variant = { $kind } del día
title_x = Sudoku X
title_variant = Variante
status_solved = ¡Resuelto!
status_paused = En pausa
status_invalid = No válido
status_playing = En juego
status_blank = Listo
status_setting_up = Edición
status_time = Tiempo
status_check_picture = Compara con tu imagen.
status_type_givens = Escribe las cifras.
status_rate = Evaluarlo
status_repeat = Se repite una cifra.
status_broken_rule = Se incumple una regla.
status_rating = Evaluando… { $percent } %
status_level_and_rating = { $level } · { $rating }

menu_this_puzzle = Este sudoku
menu_another_puzzle = Otro sudoku
menu_help_and_settings = Ayuda y ajustes
menu_level = Nivel
welcome_today = Los sudokus de hoy
welcome_learn = ¿Nunca has jugado? Empieza aquí
welcome_type = Toca una casilla para escribir tu propio sudoku.
set_up_section = Preparación
set_up_own = O escribe el tuyo y pulsa Empezar.
board_fetching = Preparando el sudoku…

set_up_givens =
    { $count ->
        [one] { $count } cifra
       *[other] { $count } cifras
    }
set_up_no_solution = sin solución
set_up_one_solution = una solución
set_up_rated = una solución: { $level }
set_up_several_solutions = varias soluciones
set_up_in_rows = Por filas
set_up_show_where = Ver dónde
set_up_make_entry = Pasar a jugada
set_up_make_given = Pasar a inicial
set_up_undecided = Las soluciones difieren en { $cells }

rules_boxes = Rellena el tablero de modo que cada fila, cada columna y cada caja de { $height }×{ $width } tenga una vez cada cifra del 1 al { $last }.
rules_regions = Rellena el tablero de modo que cada fila, cada columna y cada región de borde grueso tenga una vez cada cifra del 1 al { $last }.
rules_lines = Rellena el tablero de modo que cada fila y cada columna tenga una vez cada cifra del 1 al { $last }.
rules_letters = Las cifras que siguen al 9 son letras: A es 10, B es 11, y así sucesivamente.
rules_both_diagonals = Las dos diagonales sombreadas también tienen cada cifra una vez.
rules_falling_diagonal = La diagonal sombreada que baja desde la izquierda también tiene cada cifra una vez.
rules_rising_diagonal = La diagonal sombreada que sube desde la izquierda también tiene cada cifra una vez.
rules_extra_regions = Cada región sombreada también tiene cada cifra una vez.
rules_anti_knight = Dos casillas a un salto de caballo nunca tienen la misma cifra.
rules_cages = En una jaula de borde discontinuo no se repite ninguna cifra, y sus cifras suman el número de la esquina, si lo hay.

help_givens = Las cifras oscuras vienen dadas, y nunca hace falta adivinar.
help_digits = Cifras
help_digits_use = Selecciona una casilla y luego una cifra. Si se repite, se pone roja.
help_notes_use = Actívalas para apuntar lo que podría ir en una casilla.
help_undo_use = Deshace tantas jugadas como quieras.
help_hint_use = Te dice dónde mirar, luego por qué, y luego hace la jugada.
help_kept = Tu partida se guarda mientras juegas.
help_course = Para mejorar, sigue el curso.

keys_group_moving = Por el tablero
keys_group_writing = Escribir
keys_group_help = Pedir ayuda
keys_group_puzzles = Sudokus y archivos
keys_group_page = Todo lo demás
keys_mode_digit = Pasar a cifras
keys_mode_centre = Pasar a notas
keys_mode_corner = Pasar a notas de esquina
keys_mode_colour = Pasar a colorear casillas
keys_mode_tint = Pasar a teñir notas
keys_skip = Saltar una casilla, al escribir por filas
keys_move = Moverse
keys_move_to_edge = Ir a un borde
keys_select_several = Seleccionar varias casillas
keys_write_corner_mark = Escribir una nota de esquina
keys_arrows = Flechas
keys_edges = Inicio, Fin, Re Pág, Av Pág
keys_shift_arrows = Mayús o Ctrl con flechas
keys_digits = Del 1 al { $last }
keys_shift_digits = Mayús con 1 a { $last }
keys_enter_or_space = Intro, Espacio
keys_escape = Esc
keys_control = Ctrl
keys_shift = Mayús
keys_backspace = Retroceso
keys_delete = Supr

more_reveal_note = Una partida en la que se revela algo no marca récord.
settings_help = Ayuda al jugar
settings_controls = Controles
settings_screen = Pantalla
settings_experts = Para expertos
about_mark_wrong = Rodea la cifra que no coincide con la solución.
about_highlight_digit = Selecciona una cifra para ver todos los sitios donde está.
about_tidy_marks = Al colocar una cifra se borran las notas que descarta.
about_digit_first = Elige una cifra y toca cada casilla en la que va.
about_left_handed = Pone las teclas y las herramientas al revés.
about_haptics = Un toque leve con cada cifra, si el dispositivo puede.
about_letter_keys = Como H para una pista y U para deshacer.
about_show_timer = Tu tiempo cuenta aunque esté oculto.
about_large_text = Cifras, notas y palabras más grandes.
about_keep_awake = La pantalla sigue encendida mientras corre el reloj.
about_expert_tools = Notas de esquina, colores, tintes, coordenadas y dificultad exacta.
about_marks_in_place = Cada nota conserva su sitio, también con las herramientas de experto y en tableros grandes.
rating_summary = { $level }: su paso más difícil tiene un { $rating } en la escala de Sudoku Explainer. Dando siempre el paso más fácil, requiere:
rating_steps =
    { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
board_mistakes =
    { $count ->
        [one] { $count } cifra no coincide con la solución: { $cells }.
       *[other] { $count } cifras no coinciden con la solución: { $cells }.
    }
