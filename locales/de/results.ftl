solved_headline =
    { $hints ->
        [0] Gelöst, ohne Tipps
        [one] Gelöst, mit 1 Tipp
       *[other] Gelöst, mit { $hints } Tipps
    }
solved_no_solve = Das Gitter ist voll
solved_already = Dieses Rätsel ist schon vollständig.
solved_finish =
    { $hints ->
        [0] Gelöst in { $time }, ohne Tipps.
        [one] Gelöst in { $time }, mit 1 Tipp.
       *[other] Gelöst in { $time }, mit { $hints } Tipps.
    }
solved_streak =
    { $count ->
        [one] 1 Tag in Folge!
       *[other] { $count } Tage in Folge!
    }
solved_best = Das ist deine Bestzeit bei „{ $level }“.
solved_not_best = Deine Bestzeit bei „{ $level }“ ist { $best }.
solved_new_best = Neue Bestzeit bei „{ $level }“: { $by } schneller!
solved_under_average = { $by } unter deinem Schnitt bei „{ $level }“.
solved_next_daily = Tagesrätsel: { $name }
solved_share_title = Parlour Sudoku
solved_share_about = Parlour Sudoku · { $subject }
solved_share_daily = Parlour Sudoku · { $day } · { $level }

challenge_send = Herausfordern
challenge_reply = Antworten
challenge_copied = Link kopiert. Füge ihn in eine Nachricht ein.
challenge_link_title = Dein Link
challenge_text = Ich habe dieses Sudoku in { $time } gelöst. Schaffst du es schneller?
challenge_reply_text = Du hast { $theirs } gebraucht, ich { $time }.
challenge_damaged = Der Link zu dieser Herausforderung ist beschädigt: Er wurde gekürzt oder verändert. Lass ihn dir noch einmal schicken.
challenge_friend = Dein Gegenüber
challenge_you = Du
challenge_with_help = mit Hilfe
challenge_their_time =
    { $helped ->
        [true] { $name } brauchte { $time }, mit Hilfe.
       *[false] { $name } brauchte { $time }.
    }
challenge_to_beat = { $time } zu schlagen
challenge_from =
    { $helped ->
        [true] { $name }, mit Hilfe
       *[false] { $name }
    }
challenge_reply_from = { $name }, als Antwort auf { $time }
challenge_ahead =
    { $count ->
        [one] 1 Feld voraus
       *[other] { $count } Felder voraus
    }
challenge_behind =
    { $count ->
        [one] 1 Feld zurück
       *[other] { $count } Felder zurück
    }
challenge_level = Kopf an Kopf
challenge_they_finished = Die Zeit ist überschritten
challenge_faster = Du warst { $by } schneller!
challenge_slower = Du warst { $by } langsamer
challenge_tie = Gleichstand!

unranked_hints = Eine Zeit mit Tipps wird getrennt von deiner Bestzeit geführt.
unranked_too_short =
    { $count ->
        [one] Ein Rätsel ohne freies Feld zählt nicht als Bestzeit.
       *[other] Ein Rätsel mit weniger als { $count } freien Feldern zählt nicht als Bestzeit.
    }
unranked_untimed = Dieses Spiel zählt nicht als Bestzeit, weil ein Teil davon ohne diese Uhr gespielt wurde.
unranked_played_before = Dieses Spiel zählt nicht als Bestzeit, weil du schon in einem anderen an dem Rätsel gearbeitet hast.
unranked_square_revealed = Dieses Spiel zählt nicht als Bestzeit, weil ein Feld aufgedeckt wurde.
unranked_counted_earlier = Dieses Spiel hat schon eine frühere Version von Parlour gezählt.
unranked_replay = Du hast dieses Rätsel schon einmal gelöst, darum zählt es nicht als Bestzeit.
unranked_practice = Übungsspiele zählen weder als Bestzeit noch für deine Statistik.
unranked_solution_revealed = Die Lösung wurde aufgedeckt, darum zählt dieses Spiel weder als Bestzeit noch als gelöst.

statistics_category = { $kind }, { $level }
statistics_other_kinds = Sonstige
statistics_unrated = Unbewertet
statistics_played = Gespielt
statistics_solved = Gelöst
statistics_best = Bestzeit
statistics_average = Schnitt
statistics_unaided = { $level }, ohne Tipps
statistics_hinted = { $level }, mit Tipps
statistics_figures = Bestzeit { $best }, Schnitt { $average }
statistics_chart = Diagramm der Zeiten, die älteste zuerst: { $times }
statistics_this_game = Zum laufenden Spiel: { $reason }
statistics_reset = Statistik zurücksetzen
statistics_reset_question = Die Statistik zurücksetzen?
statistics_reset_text = Die Zähler und Zeiten aller Arten und Stufen werden gelöscht. Deine Spiele und gelösten Tage bleiben.
statistics_reset_action = Zurücksetzen
