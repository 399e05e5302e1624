review_title = Rückblick
review_no_game = Hier gibt es kein gelöstes Spiel. Einen Rückblick gibt es, sobald ein Spiel gelöst ist.
review_working = Die Züge werden ausgewertet…
review_again = Die Züge auswerten
review_several_solutions = Dieses Rätsel hat mehrere Lösungen, darum werden die Ziffern an deiner gemessen.
review_partly_known = Parlour kennt nicht alle Regeln dieses Rätsels und kann darum nicht sagen, wie eine Ziffer zu finden war. Die richtigen führt es als Sprünge auf.
review_unrecorded_help = In diesem Spiel gab es Tipps, deren Einzelheiten nicht festgehalten sind. Manche Ziffer kam also vielleicht mit Hilfe zustande.

advice_stalled = Übe diese Technik: { $technique }. Sie war zu sehen, während du { $time } lang festgesteckt hast.
advice_explained = Übe diese Technik: { $technique }. Sie war die schwerste, die ein Tipp dir zeigen musste.
advice_mistakes =
    Trage nur ein, was du sicher weißt: { $count ->
        [one] Ein Eintrag war falsch.
       *[other] { $count } Einträge waren falsch.
    }
advice_told =
    Übe, allein fertig zu werden: { $count ->
        [one] Eine Ziffer kam vom Coach.
       *[other] { $count } Ziffern kamen vom Coach.
    }
advice_leaps = Übe, für jede Ziffer einen Grund zu haben: Bei { $count } gab das Gitter noch keinen her.
advice_nothing = Hier gibt es nichts zu verbessern, also nimm dir als Nächstes ein schwereres Rätsel vor.

review_replay = Wiedergabe
review_back = Einen Zug zurück
review_on = Einen Zug vor
review_slider = Stelle im Spiel
review_start =
    { $total ->
        [one] Der Anfang, ein Zug folgt
       *[other] Der Anfang, { $total } Züge folgen
    }
review_move = Zug { $number } von { $total }: { $what }
review_timed_move = Zug { $number } von { $total }, bei { $time }: { $what }
replay_entered = { $digit } in { $cell } eingetragen
replay_entered_several = { $count } Ziffern eingetragen
replay_hinted = ein Tipp ergibt { $digit } in { $cell }
replay_hinted_several = ein Tipp ergibt { $count } Ziffern
replay_hint_applied = ein Tipp wird angewendet
replay_revealed = { $digit } in { $cell } aufgedeckt
replay_revealed_several = { $count } Ziffern aufgedeckt
replay_marks = Notizen
replay_erase = radiert
replay_undo = zurückgenommen
replay_redo = wiederhergestellt
replay_bookmark = zurück zum Lesezeichen
replay_editing = Rätsel bearbeitet
replay_shown = ein Tipp wird gezeigt
replay_shown_mistake = ein Tipp weist auf einen Fehler hin
replay_shown_where = ein Tipp sagt, wo zu suchen ist
replay_shown_step = ein Tipp erklärt einen Schritt ({ $technique })
replay_shown_list = die anwendbaren Techniken werden aufgelistet
replay_shown_listed = die Schritte einer Technik werden aufgelistet ({ $technique })
replay_shown_path = der Lösungsweg wird gezeigt

review_chart_by_time = Richtige Ziffern nach Zeit
review_chart_by_moves = Richtige Ziffern nach Zügen
review_chart_by_time_spoken =
    Richtige Ziffern nach Zeit: { $digits ->
        [one] eine Ziffer
       *[other] { $digits } Ziffern
    } bis { $time }. Die Einzelheiten stehen in der Liste der Züge.
review_chart_by_moves_spoken =
    Richtige Ziffern nach Zügen: { $digits ->
        [one] eine Ziffer
       *[other] { $digits } Ziffern
    } bis Zug { $moves }. Die Einzelheiten stehen in der Liste der Züge.
review_chart_start = Start
review_chart_end = Zug { $moves }
review_chart_stalls = Die längsten Denkpausen sind schattiert.

review_count_deduced = Gefolgert
review_count_hinted = Mit Tipp
review_count_mistakes = Fehler
review_count_leaps = Sprünge
review_digits = Deine Ziffern
review_digits_note = Hier steht, was jede Stellung hergab, nicht, was du gedacht hast. Ein Sprung ist eine richtige Ziffer, die kein Schritt bis zur Schwierigkeit des Rätsels unmittelbar liefert.
review_moves = Züge
review_entry = { $digit } in { $cell }
review_deduced = Gefolgert: { $technique }
review_hinted = Mit Tipp
review_leap = Sprung
review_mistake =
    Fehler: stand { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    } lang
review_timed_mistake =
    Fehler: stand { $time } lang, { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }

review_stalls_title = Wo die Zeit blieb
review_stalls = Längste Denkpausen
review_no_stall = In diesem Spiel gab es keine längere Denkpause.
review_untimed = Die Zeiten der Ziffern wurden in diesem Spiel nicht festgehalten, darum zeigt es keine Denkpausen.
review_stall = { $length } ohne Ziffer, ab { $time }
review_stall_step = Zu sehen war: { $technique }
review_lesson_link = Lektion: { $technique }
