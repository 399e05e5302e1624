course_title = Sudoku lernen
course_your_game = Dein Spiel
course_ticks = { $ticked } von { $total }
course_start = Hier anfangen
course_all_done = Du hast den ganzen Kurs geschafft. Jede Übung lässt sich wiederholen.
course_no_such_lesson = Eine Lektion dieses Namens gibt es nicht. Hier sind alle.
course_chapters = Kapitel
course_variants = Andere Sudoku-Arten
course_variants_note = Nach den ersten Schritten kannst du sie jederzeit angehen.
course_ticked = , abgehakt
course_shaky = wackelig, { $found } von { $tries }
course_learning = im Kommen, { $found } von { $tries }
course_known = sitzt, { $found } von { $tries }
course_suggestion = Als Nächstes üben
course_next_up = Als Nächstes: { $technique }
course_found =
    { $tries ->
        [one] Beim bisher einzigen Versuch übersehen.
       *[other] In Übungen und Spielen { $found } von { $tries } Mal gefunden.
    }
course_read_lesson = Lektion lesen
course_next_lesson = Nächste Lektion

course_topic_rules = Regeln
course_topic_candidates = Kandidaten
course_all_lessons = Alle Lektionen
course_example = Beispiel
course_example_of = Beispiel: { $technique }
course_terms = Begriffe
course_lessons = Lektionen
course_previous = Davor
course_next = Danach
course_relatives = Techniken dieser Lektion
course_practise = Üben
course_play = Ein Rätsel dazu spielen
course_play_kind = Ein Rätsel dieser Art spielen
course_no_puzzle = Parlour kennt kein Rätsel, dessen schwerster Schritt diese Technik ist.

first_title = Deine ersten Züge
first_summary = Noch nie gespielt? Lerne die Regeln in zwei Minuten an einem echten Rätsel.
first_goal = Jede Zeile, jede Spalte und jeder Block braucht 1 bis 9, je einmal.
first_row = Die umrandete Zeile hat eine Lücke. Wähle sie aus und drücke die Ziffer, die der Zeile fehlt.
first_column = Mit Spalten geht es genauso. Welche Ziffer fehlt der umrandeten Spalte?
first_box = Und ebenso mit den Blöcken aus neun Feldern. Fülle die Lücke im umrandeten Block.
first_blocked = Dieser Block hat zwei Lücken und braucht noch seine { $digit }. Die eingekreiste { $digit } sperrt die schattierte Linie, also gehört sie in die andere Lücke.
first_blocked_twice = Jetzt ist die { $digit } zweimal eingekreist und sperrt zwei Linien. Setze sie in die einzige Lücke, die in diesem Block noch bleibt.
first_alone =
    { $count ->
        [one] Nur noch ein Feld.
       *[other] Die letzten { $count } schaffst du allein: Suche eine Zeile, eine Spalte oder einen Block mit nur einer Lücke.
    }
first_place = Umrandet ist { $house }.
first_out_of_turn = Richtig, aber ein Zug nach dem anderen.
first_clash = Damit ist eine Ziffer doppelt, darum ist jede { $digit } rot.
first_wrong = Die { $digit } gehört woandershin.
first_solved = Gelöst!
first_solved_next = Mehr braucht ein leichtes Rätsel nicht, und wenn du feststeckst, hilft dir ein Tipp.
first_play = Ein Rätsel spielen

drill_title = Übung: { $technique }
drill_lesson = Zur Lektion
drill_keypad = Tastenfeld
drill_remove = Streichen
drill_show = Zeigen
drill_next = Weiter
drill_dealing = Eine Stellung wird gesucht…
drill_progress = { $number } von { $total }
drill_score = { $right } von { $total } richtig
drill_perfect = Alle auf Anhieb.
drill_passed = Du hast den Dreh raus.
drill_failed = Lies die Lektion noch einmal oder versuche fünf weitere.
drill_again = Noch fünf
drill_ticked = Diese Lektion ist abgehakt.
drill_to_tick = { $right } von { $needed } richtigen Antworten für einen Haken.
drill_find = Finde den Schritt.
drill_task_enter = Wähle ein Feld, das diese Technik entscheidet, und trage seine Ziffer ein.
drill_task_remove = Wähle ein Feld und drücke die Ziffer einer Notiz, die diese Technik streicht.
drill_task_either = Wähle ein Feld und drücke die Ziffer einer Notiz, die diese Technik streicht. Um stattdessen eine Ziffer einzutragen, schalte „Streichen“ aus.
drill_nothing_to_enter = Keine Ziffer einzutragen.
drill_switch_remove_on = In dieser Stellung entscheidet die Technik kein Feld. Schalte zum Antworten „Streichen“ ein.
drill_shown = Hier ist einer.
drill_right = Richtig.
drill_wrong = Nicht ganz.

drill_already_there = Es gibt { CASE($kind, "in-this") } schon eine { $digit }.
drill_no_such_mark = In diesem Feld gibt es keine Notiz { $digit } zu streichen.
drill_ruled_out = Die Technik schließt die { $digit } in diesem Feld aus. Um das als Antwort zu geben, schalte „Streichen“ ein.
drill_false_digit = Dieses Feld ist keine { $digit }.
drill_true_mark = Diese { $digit } muss bleiben: Sie gehört in dieses Feld.
drill_other_technique = Das stimmt, aber man findet es mit einer anderen Technik: { $technique }.
drill_not_shown = Das stimmt, aber diese Technik zeigt es nicht.

drill_open_squares = Seine Zeile hat { $row } freie Felder, seine Spalte { $column } und sein Block { $block }.
drill_places_left = Die { $digit } passt noch in { $block } Felder dieses Blocks, { $row } dieser Zeile und { $column } dieser Spalte. Bei einem versteckten Einer bleibt nur eines.
drill_candidates_left = Das Feld hat noch mehr als einen Kandidaten: { $digits }.
drill_same_digit = Bleib bei der { $digit }, aber sieh dir andere Felder an.
drill_other_digit = Bei der gesuchten Antwort geht es nicht um die { $digit }.
