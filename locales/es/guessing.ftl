peg_red = rojo
peg_yellow = amarillo
peg_green = verde
peg_blue = azul
peg_orange = naranja
peg_purple = morado
peg_cyan = cian
peg_pink = rosa
peg_brown = marrón
peg_white = blanco
guessing_mark_bull = en su sitio
guessing_mark_cow = en otro sitio
guessing_mark_miss = sin acierto
guessing_legend_bull = A, toro: en su sitio
guessing_legend_cow = B, vaca: en otro sitio
guessing_marked_peg = { $colour } { $mark }
guessing_counted_digits =
    { $bulls ->
        [one] { $bulls } toro
       *[other] { $bulls } toros
    }, { $cows ->
        [one] { $cows } vaca
       *[other] { $cows } vacas
    }
guessing_counted_pegs = { $bulls } en su sitio, { $cows } en otro sitio

guessing_shape_digits =
    { $repeats ->
        [true] { $length } cifras
       *[false] { $length } cifras distintas
    }
guessing_shape_few_digits =
    { $repeats ->
        [true] { $length } cifras del 1 al { $symbols }
       *[false] { $length } cifras distintas del 1 al { $symbols }
    }
guessing_shape_pegs =
    { $repeats ->
        [true] { $length } fichas de { $symbols } colores
       *[false] { $length } colores distintos de entre { $symbols }
    }

meaning_digit = el { $digit }
meaning_digits = { $others } y { $last }
meaning_bulls =
    { $count ->
        [one] { $digits } está en su sitio
       *[other] { $digits } están en su sitio
    }
meaning_cows =
    { $count ->
        [one] { $digits } va en otro sitio
       *[other] { $digits } van en otro sitio
    }
meaning_all_wrong = ningún acierto
meaning_all_bulls = todas en su sitio
meaning_all_cows = todas van en otro sitio

guessing_think_of_one = Piensa una clave.
guessing_set_one = Pon una clave para un amigo.
guessing_enter_next = Escribe el intento { $number }.
guessing_left =
    { $left ->
        [one] Queda { $left } intento.
       *[other] Quedan { $left } intentos.
    }
guessing_computer_thinks = La máquina está pensando…
guessing_what_did_it_get = ¿Qué respuesta tuvo { $guess }?
guessing_is_it = ¿Es { $guess }?
guessing_contradiction = Las respuestas se contradicen.
guessing_computer_won =
    { $taken ->
        [one] ¡La máquina gana en { $taken } intento!
       *[other] ¡La máquina gana en { $taken } intentos!
    }
guessing_you_won =
    { $taken ->
        [one] ¡Has ganado en { $taken } intento!
       *[other] ¡Has ganado en { $taken } intentos!
    }
guessing_computer_lost = La máquina ha perdido.
guessing_you_lost = Sin intentos: has perdido.
guessing_you_gave_up = Te has rendido.

guessing_enter_or_keep = Escríbela o guárdala en la cabeza.
guessing_hand_over = Luego cede el turno o envía un enlace de reto.
guessing_play_it_too = Juégalo también en tu tablero.
guessing_find = Encuentra { $shape }.
guessing_copy_answer = Copia la respuesta de tu tablero.
guessing_answer_next = Intento { $number } de { $allowed }.
guessing_nothing_fits = Ninguna clave encaja con todas.
guessing_secret_was = La clave era { $secret }.
guessing_secret_safe = Tu clave está a salvo.
guessing_daily_of = Del { $date }
guessing_challenge = Reto
guessing_own_challenge = Reto tuyo, no cuenta
guessing_real_board = Tablero real
guessing_beside = { $first } · { $second }

guessing_board = Tablero
guessing_history = Historial de intentos
guessing_place_empty = Posición { $number }: vacía
guessing_place_digit = Posición { $number }: cifra { $symbol }
guessing_place_colour = Posición { $number }: color { $symbol }, { $colour }
guessing_key_digit = Cifra { $symbol }
guessing_key_colour = Color { $symbol }, { $colour }
guessing_told_bull = en su sitio
guessing_told_cow = está en la clave
guessing_told_miss = no está en la clave
guessing_note_on = Nota sobre { $name }: { $note }
guessing_note_open = sin marcar
guessing_note_struck = tachado
guessing_note_pinned = fijado
guessing_pad_bulls =
    { $game ->
        [digits] Toros (A)
       *[pegs] En su sitio
    }
guessing_pad_cows =
    { $game ->
        [digits] Vacas (B)
       *[pegs] En otro sitio
    }
guessing_pad_count = { $name }: { $count }
guessing_pad_mark = Ficha { $number }: { $mark }

guessing_field_secret = Clave
guessing_field_guess = Tu intento
guessing_field_answer = Tu respuesta
guessing_submit_secret = Empezar
guessing_submit_proof = Comprobar
guessing_submit_guess = Probar
guessing_submit_answer = Responder
guessing_placeholder_code =
    { $game ->
        [digits] { $length } cifras
       *[pegs] { $length } fichas
    }
guessing_placeholder_counts = como 1A2B
guessing_placeholder_marks = como +-..
guessing_withhold = Me la guardo
guessing_notes = Notas
guessing_delete = Borrar
guessing_hint = Pista
guessing_give_up = Rendirse
guessing_take_back = Retirar

guessing_first_digits = Encuentra las cifras ocultas, todas distintas.
guessing_first_bulls = Un toro está en su sitio; una vaca, en otro.
guessing_first_pegs = Encuentra la fila oculta de fichas de colores.
guessing_first_marks = Cada respuesta dice qué aciertas, y si es su sitio.

guessing_found_in =
    { $taken ->
        [one] Hallada en un intento
       *[other] Hallada en { $taken } intentos
    }
guessing_not_found = Sin hallar
guessing_first_win = Tu primera victoria con estas reglas.
guessing_under_average = Mejor que tu media de { $average }.
guessing_your_average = Tu media es { $average }.
guessing_won_so_far = Has ganado { $won } de { $played } rondas.
guessing_days_in_a_row = { $days } días seguidos.
guessing_wins_in_a_row = { $wins } victorias seguidas.
guessing_challenge_a_friend = Retar a un amigo
guessing_review = Repasar

guessing_bad_guess =
    { $game ->
        [digits] Entrada incorrecta, prueba otra vez: { $cause }.
       *[pegs] Ese intento no se puede jugar: { $cause }.
    }
guessing_bad_secret =
    { $game ->
        [digits] Entrada incorrecta, prueba otra vez: deben ser { $shape }.
       *[pegs] Esa clave no sirve: deben ser { $shape }.
    }
guessing_out_of_turn = la ronda no espera esa jugada
code_not_a_digit =
    { $game ->
        [digits] «{ $written }» no es una cifra
       *[pegs] «{ $written }» no es el número de un color
    }
code_gap = aún queda una posición vacía
code_no_such_colour = no hay color { $number }, pues van del 1 al { $colours }
code_length =
    { $game ->
        [digits] hacen falta { $needed } cifras, y aquí hay { $found }
       *[pegs] hacen falta { $needed } fichas, y aquí hay { $found }
    }
code_repeated = se repite { $symbol }, y no puede haber repeticiones
answer_not_counts = Da dos números, como 1A2B: primero los aciertos en su sitio, y luego los que van en otro.
answer_not_marks = Da { $length } marcas, una por ficha: + si está en su sitio, - si va en otro, y . si no es ninguna de las dos cosas.
answer_too_many = { $answer } es imposible: cuenta más que las { $length } posiciones de un intento.
answer_lone_cow = { $answer } es imposible: si todo lo demás está en su sitio, lo último no tiene otro adonde ir.
answer_out_of_order = { $answer } es imposible: las fichas de un color se marcan de izquierda a derecha, así que en ese color no puede ir un - después de un punto.
answer_no_secret = { $answer } es imposible: sea cual sea la clave, este intento no puede tener esa respuesta.
guessing_link_damaged = Este enlace de reto está dañado o cortado. Pídelo otra vez.
guessing_link_unknown = Este enlace no es un reto que esta versión de Parlour pueda abrir.

guessing_find_wrong_answer = Escribe la clave para ver qué respuesta estaba mal, o retira una respuesta.
guessing_wrong_answer = La respuesta { $number } estaba mal: { $guess } recibió «{ $answer }», y debía recibir «{ $right }».
guessing_correct_it = Corregirla

leave_give_up_title = ¿Te rindes en esta ronda?
leave_give_up = La pierdes y ves la clave.
leave_round_title = ¿Sustituir esta ronda?
leave_loss = No está terminada, así que contará como derrota.
leave_guesses = No está terminada, y se borrarán sus intentos.
leave_daily_title = ¿Dejar la ronda del día?
leave_daily = Se queda en el calendario tal como está, y otra ronda ocupa su lugar.
leave_challenge_title = ¿Dejar este reto?
leave_challenge = Su enlace lo vuelve a abrir tal como está, y otra ronda ocupa su lugar.
leave_challenge_for_good =
    { $is_rated ->
        [true] Si lo dejas, se acaba para siempre: contará como derrota, y su enlace solo mostrará la clave.
       *[false] Si lo dejas, se acaba para siempre: su enlace solo mostrará la clave.
    }
leave_for_ended_day = Ya has jugado la ronda de ese día, así que solo podrás volver a verla.
leave_for_ended_challenge = Ya has jugado el reto que vas a abrir, así que solo podrás volver a verlo.
leave_replace = Sustituir

guessing_daily = Ronda del día
guessing_daily_is_open = Esta es la ronda de hoy.
guessing_calendar_note = Cada día todo el mundo tiene la misma clave, y una sola ronda para hallarla. Elige un día para jugarlo o volver a verlo.

guessing_mode = Modo
guessing_mode_solo = Adivino yo
guessing_mode_friend = Un amigo pone la clave
guessing_mode_computer = Adivina la máquina
guessing_mode_real_board = Ayuda para tablero real
guessing_setting_digits = Cifras
guessing_setting_pegs = Fichas
guessing_setting_colours = Colores
guessing_setting_guesses = Intentos
guessing_setting_meanings = Explicaciones
guessing_setting_repeats = Repeticiones
guessing_repeats_on = Sí
guessing_repeats_off = No
guessing_setting_feedback = Respuestas
guessing_feedback_marks = Marcas
guessing_feedback_counts = Clavijas
guessing_progress = Calendario y estadísticas
guessing_copy_link = Copiar enlace de reto
guessing_no_link_yet = Primero pon una clave para un amigo, en Modo, o termina esta ronda.
guessing_download = Descargar historial
guessing_help_digits = Encuentra una clave de cifras distintas antes de quedarte sin intentos. Puede empezar por 0.
guessing_help_answers = Cada intento se responde con xAyB. A cuenta los toros: las cifras que están en su sitio. B cuenta las vacas: las que van en otro.
guessing_help_meanings = Las explicaciones nombran esas cifras y colorean sus teclas. Desactívalas para el juego clásico, que ni el mejor jugador puede ganar siempre en seis intentos.
guessing_help_pegs = Encuentra la fila oculta de fichas. Pulsa los colores, arrástralos a su sitio o escribe sus números. Arrastra una ficha para moverla, o fuera de la fila para quitarla.
guessing_help_marks = Las marcas responden a cada ficha: + es el color correcto en su sitio, - va en otro sitio, y . no es ninguna de las dos cosas.
guessing_help_counts = Las clavijas solo dan el recuento, sin decir a qué fichas corresponde: A para las que están en su sitio y B para las que van en otro.
guessing_help_notes =
    { $game ->
        [digits] Con Notas activado, una pulsación tacha una tecla y la siguiente la fija.
       *[pegs] Con Notas activado, una pulsación tacha un color y la siguiente lo fija.
    }

guessing_rules_standard =
    { $meanings ->
        [true] con explicaciones
       *[false] sin explicaciones
    }
guessing_rules_digits =
    { $meanings ->
        [true] { $length } cifras, con explicaciones
       *[false] { $length } cifras, sin explicaciones
    }
guessing_rules_pegs =
    { $repeats ->
        [true] { $length } fichas, { $colours } colores
       *[false] { $length } fichas, { $colours } colores, sin repetir
    }, { $marks ->
        [true] con marcas
       *[false] con clavijas
    }

guessing_title =
    { $game ->
        [digits] Parlour Toros y vacas
       *[pegs] Parlour Mastermind
    }
guessing_daily_numbered = Ronda del { $date }
guessing_result_won = { $taken }/{ $allowed }
guessing_result_lost = X/{ $allowed }
guessing_result_computer = La máquina necesitó { $taken }/{ $allowed }
guessing_result_found = Hallada en el intento { $taken }
guessing_line = { $number }. { $guess }  { $answer }
guessing_line_with_meaning = { $number }. { $guess }  { $answer }  { $meaning }
guessing_history_won = Ganada.
guessing_history_lost = Perdida.
guessing_history_unfinished = Sin terminar.

guessing_statistics_none = Aún no ha contado ninguna ronda.
guessing_statistics_note = Cuentan las rondas de «Adivino yo», incluidas las del día y los retos de otras personas. Rendirse es una derrota, y también dejar una ronda tras un intento, salvo la del día.
guessing_tally_title =
    { $allowed ->
        [one] { $allowed } intento, { $rules }
       *[other] { $allowed } intentos, { $rules }
    }
guessing_played = Jugadas
guessing_won = Ganadas
guessing_won_value = { $percent } %
guessing_average = Media
guessing_decimal = { $whole },{ $fraction }
guessing_run = Victorias seguidas
guessing_best_run = Mejor racha
guessing_bar_won =
    { $taken ->
        [one] { $taken } intento
       *[other] { $taken } intentos
    }
guessing_bar_lost = Perdidas
