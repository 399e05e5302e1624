course_title = Aprende sudoku
course_your_game = Tu partida
course_ticks = { $ticked } de { $total }
course_start = Empieza aquí
course_all_done = Has completado todo el curso. Puedes repetir cualquier ejercicio.
course_no_such_lesson = No hay ninguna lección con ese nombre. Aquí están todas.
course_chapters = Capítulos
course_variants = Otros tipos de sudoku
course_variants_note = Hazlos cuando quieras, una vez dados los primeros pasos.
course_ticked = , superada
course_shaky = floja, { $found } de { $tries }
course_learning = en progreso, { $found } de { $tries }
course_known = dominada, { $found } de { $tries }
course_suggestion = Qué practicar ahora
course_next_up = Lo siguiente: { $technique }
course_found =
    { $tries ->
        [one] Se te escapó en tu único intento hasta ahora.
       *[other] La has visto { $found } de { $tries } veces en tus ejercicios y partidas.
    }
course_read_lesson = Leer la lección
course_next_lesson = Siguiente lección

course_topic_rules = Reglas
course_topic_candidates = Candidatos
course_all_lessons = Todas las lecciones
course_example = Ejemplo resuelto
course_example_of = Ejemplo resuelto: { $technique }
course_terms = Palabras que se usan aquí
course_lessons = Lecciones
course_previous = Antes
course_next = Después
course_relatives = Técnicas de esta lección
course_practise = Practicar
course_play = Jugar un sudoku que la requiera
course_play_kind = Jugar un sudoku de este tipo
course_no_puzzle = Parlour no conoce ningún sudoku cuyo paso más difícil sea esta técnica.

first_title = Tus primeras jugadas
first_summary = ¿Nunca has jugado? Aprende las reglas terminando un sudoku de verdad, en dos minutos.
first_goal = Cada fila, columna y caja lleva del 1 al 9, sin repetir.
first_row = La fila recuadrada tiene un hueco. Selecciónalo y pulsa la cifra que le falta a la fila.
first_column = Las columnas funcionan igual. ¿Qué cifra le falta a la columna recuadrada?
first_box = Y también las cajas, los bloques de nueve casillas. Rellena el hueco de la caja recuadrada.
first_blocked = Esta caja tiene dos huecos y le falta el { $digit }. El { $digit } rodeado bloquea la línea sombreada, así que ponlo en el otro hueco.
first_blocked_twice = Ahora dos «{ $digit }» rodeados bloquean sus líneas. Pon el { $digit } en el único hueco que dejan en esta caja.
first_alone =
    { $count ->
        [one] Falta una casilla.
       *[other] Termina tú las { $count } últimas: busca una fila, columna o caja con un solo hueco.
    }
first_place = El recuadro rodea { $house }.
first_out_of_turn = Correcto, pero vamos jugada a jugada.
first_clash = Así se repite una cifra, y por eso los «{ $digit }» están en rojo.
first_wrong = El { $digit } va en otro sitio.
first_solved = ¡Resuelto!
first_solved_next = Un sudoku fácil no pide más, y si te atascas siempre tienes el botón Pista.
first_play = Jugar un sudoku

drill_title = Ejercicio: { $technique }
drill_lesson = La lección
drill_keypad = Teclado numérico
drill_remove = Quitar
drill_show = Enséñamelo
drill_next = Siguiente
drill_dealing = Buscando una posición…
drill_progress = { $number } de { $total }
drill_score = Aciertos: { $right } de { $total }
drill_perfect = Todas a la primera.
drill_passed = Ya tienes la idea.
drill_failed = Vuelve a leer la lección o prueba con cinco más.
drill_again = Cinco más
drill_ticked = Lección superada.
drill_to_tick = Llevas { $right } de { $needed } aciertos para superarla.
drill_find = Encuentra el paso.
drill_task_enter = Selecciona una casilla que esta técnica resuelva y escribe su cifra.
drill_task_remove = Selecciona una casilla y pulsa la cifra de una nota que esta técnica elimine.
drill_task_either = Selecciona una casilla y pulsa la cifra de una nota que esta técnica elimine. Para escribir una cifra, desactiva Quitar.
drill_nothing_to_enter = No hay cifra que escribir.
drill_switch_remove_on = En esta posición la técnica no resuelve ninguna casilla. Activa Quitar para responder.
drill_shown = Aquí tienes uno.
drill_right = Correcto.
drill_wrong = No del todo.

drill_already_there = Ya hay un { $digit } en esta { $kind }.
drill_no_such_mark = Esta casilla no tiene ninguna nota { $digit } que quitar.
drill_ruled_out = La técnica descarta el { $digit } en esta casilla. Para dar esa respuesta, activa Quitar.
drill_false_digit = Esta casilla no es { $digit }.
drill_true_mark = Ese { $digit } debe quedarse: es la cifra de esta casilla.
drill_other_technique = Es cierto, pero se halla con otra técnica: { $technique }.
drill_not_shown = Es cierto, pero esta técnica no lo demuestra.

drill_open_squares = Su fila tiene { $row } casillas libres; su columna, { $column }, y su caja, { $block }.
drill_places_left = El { $digit } aún podría ir en { $block } casillas de esa caja, { $row } de esa fila y { $column } de esa columna. Un único oculto solo deja una.
drill_candidates_left = La casilla aún tiene más de un candidato: { $digits }.
drill_same_digit = Sigue con el { $digit }, pero mira otras casillas.
drill_other_digit = La respuesta que buscas no trata del { $digit }.
