noughts_to_move = { $player } ist am Zug.
noughts_your_turn = Du bist dran, als { $player }.
noughts_drawn = Unentschieden.
noughts_wins = { $player } gewinnt!
noughts_computer_wins = Der Computer gewinnt, als { $player }.
noughts_you_win = Du gewinnst, als { $player }!
noughts_played = { $player } setzte auf Zeile { $row }, Spalte { $column }.
noughts_goal = Drei in einer Reihe gewinnen.

noughts_first_turns = Setzt abwechselnd euer Zeichen. X beginnt.
noughts_first_lines = Drei waagerecht, senkrecht oder schräg gewinnen.

noughts_result_draw = Unentschieden
noughts_result_winner = { $player } gewinnt
noughts_result_won = Gewonnen
noughts_result_lost = Verloren
noughts_result_moves = Nach { $moves } Zügen
noughts_review = Rückblick
noughts_result_title = Parlour Tic-Tac-Toe · { $opponent }

noughts_board = Tic-Tac-Toe-Brett
noughts_square_empty = Zeile { $row }, Spalte { $column }, leer
noughts_square_held = Zeile { $row }, Spalte { $column }, { $player }
noughts_square_remarked = { $name }. { $remark }
noughts_your_move = Dein Zug
noughts_placeholder = Zeile Spalte
noughts_play = Setzen
noughts_undo = Zurück
noughts_undo_brings_back = „Zurück“ holt die letzte Runde wieder.
noughts_score = Spielstand
noughts_score_you = Du
noughts_score_computer = Computer
noughts_score_draws = Remis

noughts_unreadable = Wähle ein Feld oder gib Zeile und Spalte ein, von 0 0 bis 2 2.
noughts_missing = Das Feld { $row } { $column } gibt es nicht. Zeilen und Spalten reichen von 0 bis 2.
noughts_taken = Das Feld { $square } ist besetzt. Wähle ein freies.
noughts_over = Diese Runde ist vorbei. Beginne eine neue oder nimm einen Zug zurück.

noughts_opponent = Gegner
noughts_friend = Zu zweit
noughts_easy = Leicht
noughts_medium = Mittel
noughts_perfect = Perfekt
noughts_you_play = Du spielst
noughts_side_x = X, zuerst
noughts_side_o = O, danach
noughts_copy = Als Text kopieren
noughts_reset_score = Spielstand löschen
noughts_reset_title = Den Spielstand löschen?
noughts_reset_text = Siege, Niederlagen und Remis gegen diesen Gegner gehen auf 0 zurück.
noughts_reset = Löschen
noughts_help_rules = X beginnt. Drei in einer Zeile, Spalte oder Diagonale gewinnen, und ein volles Brett ohne eine solche Reihe ist remis.
noughts_help_moves = Tippe auf ein Feld oder steuere es mit den Pfeiltasten an und drücke Eingabe. Du kannst auch erst seine Zeile und dann seine Spalte eingeben: 0 0 ist links oben.
noughts_help_opponents = „Leicht“ setzt irgendwohin. „Mittel“ gewinnt und blockt, wenn es geht. „Perfekt“ verliert nie.

noughts_forecast_win = Sieg in { $moves }
noughts_forecast_draw = Remis
noughts_forecast_loss = Verlust in { $moves }
noughts_wins_now = gewinnt sofort
noughts_fails_to_block = blockt nicht
noughts_blocks_and_forks = Block mit Zwickmühle
noughts_blocks = blockt
noughts_forks = Zwickmühle
noughts_misses_a_win = verpasst den Sieg
noughts_allows_a_fork = erlaubt Zwickmühle
noughts_threatens = droht
noughts_move_number = Zug { $number }
noughts_the_mistake = der Fehler

noughts_coach_key = Jedes freie Feld zeigt, wohin es bei bestem Spiel führt, gezählt in Zügen des Siegers. Eine Zwickmühle droht an zwei Stellen zugleich.
noughts_no_mistake = Keine Seite hat einen Fehler gemacht.
noughts_slip_drew = Zug { $number }, { $player } auf { $square }, vergab den Sieg.
noughts_slip_lost = Zug { $number }, { $player } auf { $square }, verlor die Runde.
noughts_slip_block = Zug { $number }, { $player } auf { $square }, verlor die Runde: Er blockt nicht.
noughts_slip_fork = Zug { $number }, { $player } auf { $square }, verlor die Runde: Er erlaubt eine Zwickmühle.
noughts_better_draw = Das Feld { $squares } hätte das Remis gehalten.
noughts_better_win = Das Feld { $squares } hätte gewonnen.
