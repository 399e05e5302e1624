review_title = Repaso
review_no_game = Aquí no hay ninguna partida resuelta. Una partida se puede repasar cuando está resuelta.
review_working = Repasando las jugadas…
review_again = Repasar las jugadas
review_several_solutions = Este sudoku tiene varias soluciones, así que sus cifras se juzgan según la tuya.
review_partly_known = Parlour no conoce todas las reglas de este sudoku, así que no puede decir cómo se hallaba cada cifra. Cuenta las correctas como saltos.
review_unrecorded_help = Esta partida tuvo pistas cuyos detalles no constan, así que algunas de estas cifras pueden haber tenido ayuda.

advice_stalled = Practica esta técnica: { $technique }. Estaba a la vista durante un atasco de { $time }.
advice_explained = Practica esta técnica: { $technique }, la más difícil que tuvo que enseñarte una pista.
advice_mistakes =
    { $count ->
        [one] Asegúrate antes de escribir una cifra: una estaba mal.
       *[other] Asegúrate antes de escribir una cifra: { $count } estaban mal.
    }
advice_told =
    { $count ->
        [one] Intenta terminar sin ayuda: una cifra la puso el entrenador.
       *[other] Intenta terminar sin ayuda: { $count } cifras las puso el entrenador.
    }
advice_leaps = Procura tener un motivo para cada cifra: { $count } aún no se deducían del tablero.
advice_nothing = Aquí no hay nada que corregir, así que prueba con un sudoku más difícil.

review_replay = Repetición
review_back = Una jugada atrás
review_on = Una jugada adelante
review_slider = Posición en la partida
review_start =
    { $total ->
        [one] El inicio, con una jugada por delante
       *[other] El inicio, con { $total } jugadas por delante
    }
review_move = Jugada { $number } de { $total }: { $what }
review_timed_move = Jugada { $number } de { $total } ({ $time }): { $what }
replay_entered = escribes { $digit } en { $cell }
replay_entered_several = escribes { $count } cifras
replay_hinted = una pista da { $digit } en { $cell }
replay_hinted_several = una pista da { $count } cifras
replay_hint_applied = se aplica una pista
replay_revealed = se revela { $digit } en { $cell }
replay_revealed_several = se revelan { $count } cifras
replay_marks = notas
replay_erase = borrar
replay_undo = deshacer
replay_redo = rehacer
replay_bookmark = vuelta al marcador
replay_editing = edición del sudoku
replay_shown = se muestra una pista
replay_shown_mistake = una pista señala un error
replay_shown_where = una pista dice dónde mirar
replay_shown_step = una pista explica un paso ({ $technique })
replay_shown_list = se enumeran las técnicas aplicables
replay_shown_listed = se enumeran los pasos de una técnica ({ $technique })
replay_shown_path = se muestra el camino de resolución

review_chart_by_time = Cifras correctas según el tiempo
review_chart_by_moves = Cifras correctas según las jugadas
review_chart_by_time_spoken =
    { $digits ->
        [one] Cifras correctas según el tiempo: una cifra en { $time }. Está en la lista de jugadas.
       *[other] Cifras correctas según el tiempo: { $digits } cifras en { $time }. Están todas en la lista de jugadas.
    }
review_chart_by_moves_spoken =
    { $digits ->
        [one] Cifras correctas según las jugadas: una cifra hasta la jugada { $moves }. Está en la lista de jugadas.
       *[other] Cifras correctas según las jugadas: { $digits } cifras hasta la jugada { $moves }. Están todas en la lista de jugadas.
    }
review_chart_start = inicio
review_chart_end = jugada { $moves }
review_chart_stalls = Los atascos más largos están sombreados.

review_count_deduced = Deducidas
review_count_hinted = Con pista
review_count_mistakes = Errores
review_count_leaps = Saltos
review_digits = Tus cifras
review_digits_note = Esto es lo que permitía cada posición, no lo que pensaste. Un salto es una cifra correcta que no sale de inmediato con ningún paso de hasta la dificultad del sudoku.
review_moves = Jugadas
review_entry = { $digit } en { $cell }
review_deduced = Deducida: { $technique }
review_hinted = Con pista
review_leap = Salto
review_mistake =
    { $moves ->
        [one] Error: duró 1 jugada
       *[other] Error: duró { $moves } jugadas
    }
review_timed_mistake =
    { $moves ->
        [one] Error: duró { $time }, 1 jugada
       *[other] Error: duró { $time }, { $moves } jugadas
    }

review_stalls_title = En qué se fue el tiempo
review_stalls = Atascos más largos
review_no_stall = Esta partida no tiene atascos que mostrar.
review_untimed = No se guardaron los tiempos de las cifras de esta partida, así que no muestra atascos.
review_stall = { $length } sin una cifra, a partir de { $time }
review_stall_step = Estaba a la vista: { $technique }
review_lesson_link = Lección: { $technique }
