peg_red = Rot
peg_yellow = Gelb
peg_green = Grün
peg_blue = Blau
peg_orange = Orange
peg_purple = Lila
peg_cyan = Türkis
peg_pink = Rosa
peg_brown = Braun
peg_white = Weiß
guessing_mark_bull = richtig
guessing_mark_cow = woanders
guessing_mark_miss = kein Treffer
guessing_legend_bull = A, Bulle: richtige Stelle
guessing_legend_cow = B, Kuh: woanders
guessing_marked_peg = { $colour } { $mark }
guessing_counted_digits =
    { $bulls ->
        [one] { $bulls } Bulle
       *[other] { $bulls } Bullen
    }, { $cows ->
        [one] { $cows } Kuh
       *[other] { $cows } Kühe
    }
guessing_counted_pegs = { $bulls } an der richtigen Stelle, { $cows } woanders

guessing_shape_digits =
    { $repeats ->
        [true] { $length } Ziffern
       *[false] { $length } verschiedene Ziffern
    }
guessing_shape_few_digits =
    { $repeats ->
        [true] { $length } Ziffern von 1 bis { $symbols }
       *[false] { $length } verschiedene Ziffern von 1 bis { $symbols }
    }
guessing_shape_pegs =
    { $repeats ->
        [true] { $length } Stifte aus { $symbols } Farben
       *[false] { $length } verschiedene von { $symbols } Farben
    }

meaning_digit = ‚{ $digit }‘
meaning_digits = { $others } und { $last }
meaning_bulls =
    { $count ->
        [one] { $digits } stimmt
       *[other] { $digits } stimmen
    }
meaning_cows =
    { $count ->
        [one] { $digits } gehört woandershin
       *[other] { $digits } gehören woandershin
    }
meaning_all_wrong = alles falsch
meaning_all_bulls = alles richtig
meaning_all_cows = alle an der falschen Stelle

guessing_think_of_one = Denk dir einen Code aus.
guessing_set_one = Lege einen Code für jemanden fest.
guessing_enter_next = Gib Versuch { $number } ein.
guessing_left =
    { $left ->
        [one] Noch { $left } Versuch.
       *[other] Noch { $left } Versuche.
    }
guessing_computer_thinks = Der Computer überlegt…
guessing_what_did_it_get = Was hat { $guess } ergeben?
guessing_is_it = Ist es { $guess }?
guessing_contradiction = Die Antworten widersprechen sich.
guessing_computer_won =
    { $taken ->
        [one] Der Computer hat mit { $taken } Versuch gewonnen!
       *[other] Der Computer hat mit { $taken } Versuchen gewonnen!
    }
guessing_you_won =
    { $taken ->
        [one] Du hast mit { $taken } Versuch gewonnen!
       *[other] Du hast mit { $taken } Versuchen gewonnen!
    }
guessing_computer_lost = Der Computer hat verloren.
guessing_you_lost = Keine Versuche mehr: verloren.
guessing_you_gave_up = Du hast aufgegeben.

guessing_enter_or_keep = Gib ihn ein oder merk ihn dir.
guessing_hand_over = Dann weitergeben oder den Link senden.
guessing_play_it_too = Stecke ihn auch auf deinem Brett.
guessing_find = Finde { $shape }.
guessing_copy_answer = Übernimm die Antwort von deinem Brett.
guessing_answer_next = Versuch { $number } von { $allowed }.
guessing_nothing_fits = Kein Code passt zu allen.
guessing_secret_was = Der Code war { $secret }.
guessing_secret_safe = Dein Code bleibt geheim.
guessing_daily_of = Tagesrunde, { $date }
guessing_challenge = Herausforderung
guessing_own_challenge = Eigene Herausforderung, zählt nicht
guessing_real_board = Echtes Brett
guessing_beside = { $first } · { $second }

guessing_board = Brett
guessing_history = Bisherige Versuche
guessing_place_empty = Stelle { $number }: leer
guessing_place_digit = Stelle { $number }: Ziffer { $symbol }
guessing_place_colour = Stelle { $number }: Farbe { $symbol }, { $colour }
guessing_key_digit = Ziffer { $symbol }
guessing_key_colour = Farbe { $symbol }, { $colour }
guessing_told_bull = Stelle gefunden
guessing_told_cow = im Code
guessing_told_miss = nicht im Code
guessing_note_on = Notiz zu { $name }: { $note }
guessing_note_open = offen
guessing_note_struck = gestrichen
guessing_note_pinned = vorgemerkt
guessing_pad_bulls =
    { $game ->
        [digits] Bullen (A)
       *[pegs] Richtig
    }
guessing_pad_cows =
    { $game ->
        [digits] Kühe (B)
       *[pegs] Woanders
    }
guessing_pad_count = { $name }: { $count }
guessing_pad_mark = Stift { $number }: { $mark }

guessing_field_secret = Code
guessing_field_guess = Dein Versuch
guessing_field_answer = Deine Antwort
guessing_submit_secret = Start
guessing_submit_proof = Prüfen
guessing_submit_guess = Raten
guessing_submit_answer = Antworten
guessing_placeholder_code =
    { $game ->
        [digits] { $length } Ziffern
       *[pegs] { $length } Stifte
    }
guessing_placeholder_counts = z. B. 1A2B
guessing_placeholder_marks = z. B. +-..
guessing_withhold = Ich merke ihn mir
guessing_notes = Notizen
guessing_delete = Löschen
guessing_hint = Tipp
guessing_give_up = Aufgeben
guessing_take_back = Zurück

guessing_first_digits = Finde die geheimen Ziffern. Keine ist doppelt.
guessing_first_bulls = Ein Bulle steht richtig, eine Kuh woanders.
guessing_first_pegs = Finde die geheime Reihe farbiger Stifte.
guessing_first_marks = Jede Antwort zeigt, was stimmt oder falsch steht.

guessing_found_in =
    { $taken ->
        [one] Beim ersten Versuch gefunden
       *[other] In { $taken } Versuchen gefunden
    }
guessing_not_found = Nicht gefunden
guessing_first_win = Dein erster Sieg mit diesen Regeln.
guessing_under_average = Besser als dein Schnitt von { $average }.
guessing_your_average = Dein Schnitt liegt bei { $average }.
guessing_won_so_far = Du hast { $won } von { $played } Runden gewonnen.
guessing_days_in_a_row = { $days } Tage in Folge.
guessing_wins_in_a_row = { $wins } Siege in Folge.
guessing_challenge_a_friend = Herausfordern
guessing_review = Rückblick

guessing_bad_guess =
    { $game ->
        [digits] Falsche Eingabe, versuch es noch einmal: { $cause }.
       *[pegs] Dieser Versuch geht nicht: { $cause }.
    }
guessing_bad_secret =
    { $game ->
        [digits] Falsche Eingabe, versuch es noch einmal: Es müssen { $shape } sein.
       *[pegs] Dieser Code geht nicht: Es müssen { $shape } sein.
    }
guessing_out_of_turn = Dieser Zug ist gerade nicht dran
code_not_a_digit =
    { $game ->
        [digits] „{ $written }“ ist keine Ziffer
       *[pegs] „{ $written }“ ist keine Farbnummer
    }
code_gap = Eine Stelle ist noch leer
code_no_such_colour = Die Farbe { $number } gibt es nicht, sie reichen von 1 bis { $colours }
code_length =
    { $game ->
        [digits] Nötig sind { $needed } Ziffern, nicht { $found }
       *[pegs] Nötig sind { $needed } Stifte, nicht { $found }
    }
code_repeated = { $symbol } ist doppelt, es müssen aber alle verschieden sein
answer_not_counts = Gib zwei Zahlen an, etwa 1A2B: erst die Treffer an der richtigen Stelle, dann die an der falschen.
answer_not_marks = Gib { $length } Zeichen an, eines pro Stift: + für die richtige Stelle, - für woanders und . für keinen Treffer.
answer_too_many = { $answer } ist unmöglich: Das sind mehr als die { $length } Stellen eines Versuchs.
answer_lone_cow = { $answer } ist unmöglich: Wenn alle anderen richtig stehen, bleibt für den letzten Treffer keine andere Stelle.
answer_out_of_order = { $answer } ist unmöglich: Stifte einer Farbe werden von links nach rechts bewertet, also folgt bei einer Farbe auf einen Punkt kein Minus.
answer_no_secret = { $answer } ist unmöglich: Bei keinem Code bekommt dieser Versuch diese Antwort.
guessing_link_damaged = Der Link zu dieser Herausforderung ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken.
guessing_link_unknown = Diesen Link kann diese Version von Parlour nicht als Herausforderung öffnen.

guessing_find_wrong_answer = Gib den Code ein, um zu sehen, welche Antwort falsch war, oder nimm eine Antwort zurück.
guessing_wrong_answer = Antwort { $number } war falsch: { $guess } bekam „{ $answer }“, richtig wäre „{ $right }“.
guessing_correct_it = Berichtigen

leave_give_up_title = Diese Runde aufgeben?
leave_give_up = Du verlierst sie und siehst den Code.
leave_round_title = Diese Runde ersetzen?
leave_loss = Sie ist nicht beendet und zählt deshalb als Niederlage.
leave_guesses = Sie ist nicht beendet, und ihre Versuche werden gelöscht.
leave_daily_title = Die Tagesrunde verlassen?
leave_daily = Sie bleibt unverändert im Kalender, und eine andere Runde tritt an ihre Stelle.
leave_challenge_title = Diese Herausforderung verlassen?
leave_challenge = Ihr Link öffnet sie unverändert wieder, und eine andere Runde tritt an ihre Stelle.
leave_challenge_for_good =
    { $is_rated ->
        [true] Damit endet sie endgültig: Sie zählt als Niederlage, und ihr Link zeigt nur noch den Code.
       *[false] Damit endet sie endgültig: Ihr Link zeigt nur noch den Code.
    }
leave_for_ended_day = Die Runde dieses Tages hast du schon gespielt, du kannst sie nur noch ansehen.
leave_for_ended_challenge = Die Herausforderung, die du öffnest, hast du schon gespielt, du kannst sie nur noch ansehen.
leave_replace = Ersetzen

guessing_daily = Tagesrunde
guessing_daily_is_open = Das ist die heutige Runde.
guessing_calendar_note = Alle bekommen jeden Tag denselben Code und eine Runde dafür. Wähle einen Tag, um ihn zu spielen oder noch einmal anzusehen.

guessing_mode = Modus
guessing_mode_solo = Ich rate
guessing_mode_friend = Jemand legt den Code fest
guessing_mode_computer = Der Computer rät
guessing_mode_real_board = Hilfe am echten Brett
guessing_setting_digits = Ziffern
guessing_setting_pegs = Stifte
guessing_setting_colours = Farben
guessing_setting_guesses = Versuche
guessing_setting_meanings = Klartext
guessing_setting_repeats = Doppelte
guessing_repeats_on = Ja
guessing_repeats_off = Nein
guessing_setting_feedback = Antwort
guessing_feedback_marks = Zeichen
guessing_feedback_counts = Anzahl
guessing_progress = Kalender und Statistik
guessing_copy_link = Link zur Runde kopieren
guessing_no_link_yet = Lege zuerst unter „Modus“ einen Code für jemanden fest oder beende diese Runde.
guessing_download = Verlauf speichern
guessing_help_digits = Finde einen Code aus verschiedenen Ziffern, bevor dir die Versuche ausgehen. Er kann mit 0 beginnen.
guessing_help_answers = Jeder Versuch wird mit xAyB beantwortet. A zählt die Bullen: Ziffern an der richtigen Stelle. B zählt die Kühe: Ziffern, die woandershin gehören.
guessing_help_meanings = Der Klartext nennt diese Ziffern und färbt ihre Tasten. Schalte ihn für das klassische Spiel aus, das auch bei bestem Spiel nicht immer in sechs Versuchen zu gewinnen ist.
guessing_help_pegs = Finde die verdeckte Reihe von Stiften. Drücke Farben, ziehe sie an ihren Platz oder tippe ihre Ziffern. Ziehe einen Stift, um ihn zu versetzen, oder aus der Reihe, um ihn zu entfernen.
guessing_help_marks = „Zeichen“ bewertet jeden Stift: + ist die richtige Farbe an der richtigen Stelle, - gehört woandershin, und . ist kein Treffer.
guessing_help_counts = „Anzahl“ sagt nur, wie viele Treffer es gibt, aber nicht, welche Stifte es sind: A für die richtige Stelle, B für woanders.
guessing_help_notes =
    { $game ->
        [digits] Sind die Notizen an, streicht ein Druck eine Taste durch, und der nächste merkt sie vor.
       *[pegs] Sind die Notizen an, streicht ein Druck eine Farbe durch, und der nächste merkt sie vor.
    }

guessing_rules_standard =
    { $meanings ->
        [true] mit Klartext
       *[false] ohne Klartext
    }
guessing_rules_digits =
    { $meanings ->
        [true] { $length } Ziffern, mit Klartext
       *[false] { $length } Ziffern, ohne Klartext
    }
guessing_rules_pegs =
    { $repeats ->
        [true] { $length } Stifte, { $colours } Farben
       *[false] { $length } Stifte, { $colours } Farben, keine doppelt
    }, { $marks ->
        [true] Antwort als Zeichen
       *[false] Antwort als Anzahl
    }

guessing_title =
    { $game ->
        [digits] Parlour Bullen und Kühe
       *[pegs] Parlour Mastermind
    }
guessing_daily_numbered = Tagesrunde { $date }
guessing_result_won = { $taken }/{ $allowed }
guessing_result_lost = X/{ $allowed }
guessing_result_computer = Der Computer brauchte { $taken }/{ $allowed }
guessing_result_found = Mit Versuch { $taken } gefunden
guessing_line = { $number }. { $guess }  { $answer }
guessing_line_with_meaning = { $number }. { $guess }  { $answer }  { $meaning }
guessing_history_won = Gewonnen.
guessing_history_lost = Verloren.
guessing_history_unfinished = Nicht beendet.

guessing_statistics_none = Bisher hat keine Runde gezählt.
guessing_statistics_note = Es zählen Runden im Modus „Ich rate“, auch Tagesrunden und Herausforderungen anderer. Aufgeben ist eine Niederlage, ebenso das Verlassen einer begonnenen Runde, außer der Tagesrunde.
guessing_tally_title =
    { $allowed ->
        [one] { $allowed } Versuch, { $rules }
       *[other] { $allowed } Versuche, { $rules }
    }
guessing_played = Gespielt
guessing_won = Gewonnen
guessing_won_value = { $percent } %
guessing_average = Schnitt
guessing_decimal = { $whole },{ $fraction }
guessing_run = Siege in Folge
guessing_best_run = Beste Serie
guessing_bar_won =
    { $taken ->
        [one] { $taken } Versuch
       *[other] { $taken } Versuche
    }
guessing_bar_lost = Verloren
