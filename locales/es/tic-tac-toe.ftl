noughts_to_move = Juega { $player }.
noughts_your_turn = Te toca, con { $player }.
noughts_drawn = Empate.
noughts_wins = ¡Gana { $player }!
noughts_computer_wins = Gana la máquina, con { $player }.
noughts_you_win = ¡Ganas, con { $player }!
noughts_played = { $player } ha jugado en la fila { $row }, columna { $column }.
noughts_goal = Gana quien alinee tres.

noughts_first_turns = Se marca una casilla por turno. Empieza X.
noughts_first_lines = Gana quien haga tres en fila, columna o diagonal.

noughts_result_draw = Empate
noughts_result_winner = Gana { $player }
noughts_result_won = Ganas
noughts_result_lost = Pierdes
noughts_result_moves = Tras { $moves } jugadas
noughts_review = Repasar
noughts_result_title = Parlour Tres en raya · { $opponent }

noughts_board = Tablero de tres en raya
noughts_square_empty = Fila { $row }, columna { $column }, vacía
noughts_square_held = Fila { $row }, columna { $column }, { $player }
noughts_square_remarked = { $name }. { $remark }
noughts_your_move = Tu jugada
noughts_placeholder = fila columna
noughts_play = Jugar
noughts_undo = Deshacer
noughts_undo_brings_back = Deshacer recupera la ronda anterior.
noughts_score = Marcador
noughts_score_you = Tú
noughts_score_computer = Máquina
noughts_score_draws = Empates

noughts_unreadable = Elige una casilla, o escribe su fila y su columna, de 0 0 a 2 2.
noughts_missing = No existe la casilla { $row } { $column }. Las filas y las columnas van de 0 a 2.
noughts_taken = La casilla { $square } está ocupada. Elige una libre.
noughts_over = Esta ronda ha terminado. Empieza otra o deshaz una jugada.

noughts_opponent = Rival
noughts_friend = Un amigo
noughts_easy = Fácil
noughts_medium = Medio
noughts_perfect = Perfecto
noughts_you_play = Juegas con
noughts_side_x = X, primero
noughts_side_o = O, segundo
noughts_copy = Copiar como texto
noughts_reset_score = Reiniciar marcador
noughts_reset_title = ¿Reiniciar el marcador?
noughts_reset_text = Las victorias, derrotas y empates contra este rival vuelven a 0.
noughts_reset = Reiniciar
noughts_help_rules = Empieza X. Gana quien haga tres en una fila, columna o diagonal, y si el tablero se llena sin ello, hay empate.
noughts_help_moves = Pulsa una casilla, o llega a ella con las flechas y pulsa Intro. También puedes escribir su fila y su columna: 0 0 es la de arriba a la izquierda.
noughts_help_opponents = Fácil juega en cualquier sitio. Medio gana y bloquea cuando puede. Perfecto nunca pierde.

noughts_forecast_win = Gana en { $moves }
noughts_forecast_draw = Empate
noughts_forecast_loss = Pierde en { $moves }
noughts_wins_now = gana ya
noughts_fails_to_block = no bloquea
noughts_blocks_and_forks = bloqueo y doble amenaza
noughts_blocks = bloquea
noughts_forks = doble amenaza
noughts_misses_a_win = podía ganar
noughts_allows_a_fork = cede doble amenaza
noughts_threatens = amenaza
noughts_move_number = Jugada { $number }
noughts_the_mistake = el error

noughts_coach_key = Cada casilla libre muestra adónde lleva con el mejor juego, contado en jugadas del ganador. Una doble amenaza abre dos líneas a la vez.
noughts_no_mistake = Nadie ha cometido errores.
noughts_slip_drew = La jugada { $number }, { $player } en { $square }, dejó escapar la victoria.
noughts_slip_lost = La jugada { $number }, { $player } en { $square }, perdió la ronda.
noughts_slip_block = La jugada { $number }, { $player } en { $square }, perdió la ronda: no bloquea.
noughts_slip_fork = La jugada { $number }, { $player } en { $square }, perdió la ronda: permite una doble amenaza.
noughts_better_draw = Jugar en { $squares } habría mantenido el empate.
noughts_better_win = Con { $squares } habría ganado.
