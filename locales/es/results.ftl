solved_headline =
    { $hints ->
        [0] Resuelto sin pistas
        [one] Resuelto con 1 pista
       *[other] Resuelto con { $hints } pistas
    }
solved_no_solve = El tablero está lleno
solved_already = Este sudoku ya está completo.
solved_finish =
    { $hints ->
        [0] Terminado en { $time }, sin pistas.
        [one] Terminado en { $time }, con 1 pista.
       *[other] Terminado en { $time }, con { $hints } pistas.
    }
solved_streak =
    { $count ->
        [one] ¡1 día de racha!
       *[other] ¡{ $count } días seguidos!
    }
solved_best = Es tu mejor tiempo en { $level }.
solved_not_best = Tu récord en { $level } es { $best }.
solved_new_best = ¡Nuevo récord en { $level }, por { $by }!
solved_under_average = { $by } menos que tu media en { $level }.
solved_next_daily = El { $name } de hoy
solved_share_title = Parlour Sudoku
solved_share_about = Parlour Sudoku · { $subject }
solved_share_daily = Parlour Sudoku · { $day } · { $level }

challenge_send = Retar a un amigo
challenge_reply = Enviar respuesta
challenge_copied = Enlace copiado. Envíaselo a tu amigo.
challenge_link_title = Tu enlace
challenge_text = He resuelto este sudoku en { $time }. ¿Puedes superarlo?
challenge_reply_text = Tú tardaste { $theirs }, y yo, { $time }.
challenge_damaged = Este enlace de reto está dañado: se ha cortado o alterado. Pide que te lo envíen otra vez.
challenge_friend = Tu rival
challenge_you = Tú
challenge_with_help = con ayuda
challenge_their_time =
    { $helped ->
        [true] { $name } tardó { $time }, con ayuda.
       *[false] { $name } tardó { $time }.
    }
challenge_to_beat = A batir: { $time }
challenge_from =
    { $helped ->
        [true] { $name }, con ayuda
       *[false] { $name }
    }
challenge_reply_from = { $name }, en respuesta a { $time }
challenge_ahead =
    { $count ->
        [one] 1 casilla más
       *[other] { $count } casillas más
    }
challenge_behind =
    { $count ->
        [one] 1 casilla menos
       *[other] { $count } casillas menos
    }
challenge_level = A la par
challenge_they_finished = Terminó antes
challenge_faster = ¡Has tardado { $by } menos!
challenge_slower = Has tardado { $by } más
challenge_tie = ¡Empate exacto!

unranked_hints = Un tiempo con pistas se guarda aparte de tu récord.
unranked_too_short =
    { $count ->
        [one] Un sudoku sin casillas libres no marca récord.
       *[other] Un sudoku con menos de { $count } casillas libres no marca récord.
    }
unranked_untimed = Esta partida no marca récord, pues una parte no se jugó con este reloj.
unranked_played_before = Esta partida no marca récord, pues ya trabajaste en este sudoku en otra.
unranked_square_revealed = Esta partida no marca récord, pues se reveló una casilla.
unranked_counted_earlier = Esta partida ya la contó una versión anterior de Parlour.
unranked_replay = Ya habías terminado este sudoku, así que no marca récord.
unranked_practice = La práctica no marca récord ni entra en tus estadísticas.
unranked_solution_revealed = Se reveló la solución, así que esta partida no marca récord ni cuenta como resuelta.

statistics_category = { $kind } { $level }
statistics_other_kinds = Otros
statistics_unrated = Sin nivel
statistics_played = Jugados
statistics_solved = Hechos
statistics_best = Récord
statistics_average = Media
statistics_unaided = { $level }, sin pistas
statistics_hinted = { $level }, con pistas
statistics_figures = récord { $best }, media { $average }
statistics_chart = Gráfico de tiempos, desde el más antiguo: { $times }
statistics_this_game = Ahora en el tablero: { $reason }
statistics_reset = Borrar estadísticas
statistics_reset_question = ¿Borrar las estadísticas?
statistics_reset_text = Se borran los recuentos y tiempos de todos los tipos y niveles. Tus partidas y los días resueltos se conservan.
statistics_reset_action = Borrar
