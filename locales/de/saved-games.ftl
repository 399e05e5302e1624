storage_not_kept = Der Speicher des Browsers ist gesperrt oder voll. Was du jetzt spielst, geht beim Schließen der Seite vielleicht verloren. Spielen kannst du trotzdem alles, und in den Einstellungen lässt sich eine Sicherung herunterladen.
storage_damaged = Einige gespeicherte Daten sind beschädigt oder stammen aus einer neueren Version von Parlour. Sie ließen sich nicht öffnen und wurden unverändert beiseitegelegt.
storage_newer = Eine neuere Version von Parlour hat in diesem Browser Spiele gespeichert. Diese Version kann sie nicht öffnen und lässt sie, wie sie sind.
storage_waiting = Parlour wartet auf den Speicher des Browsers. Vielleicht belegt ihn ein anderer Tab: Wenn es dabei bleibt, schließe die anderen Tabs von Parlour. Verloren geht inzwischen nichts.
storage_lost_game = Ein gespeichertes Spiel ist unrettbar beschädigt und fehlt unter „Letzte Spiele“. Was davon übrig ist, wurde unverändert beiseitegelegt.
storage_lost_result = Das Ergebnis eines gelöschten Spiels ist beschädigt und fehlt in deiner Statistik. Es wurde unverändert beiseitegelegt.

game_followed_tab = Mit einem anderen Tab abgeglichen.
game_diverged = Ein anderer Tab hat dieses Spiel im selben Moment geändert. Beide Fassungen stehen unter „Letzte Spiele“.
game_gone = Dieses Spiel ließ sich nicht öffnen: Es ist beschädigt, oder ein anderer Tab hat es gelöscht.
game_title_needing = Rätsel zu „{ $technique }“
game_title_in_collection = Rätsel { $number }/{ $count }
replace_title = Dieses Gitter ersetzen?
replace_stays = Du hast es seit dem letzten Laden oder Herunterladen geändert. Es bleibt unter „Letzte Spiele“.
replace_may_be_lost = Du hast es seit dem letzten Laden oder Herunterladen geändert. Der Browser hat es nicht gespeichert, es kann also verloren gehen.
replace_action = Ersetzen
earlier_offer = Dieses Rätsel hast du schon begonnen ({ $percent } % gefüllt).
earlier_continue = Weitermachen
earlier_decline = Nein, danke

start_empty = Das Gitter ist leer. Gib zuerst die Ziffern des Rätsels ein.
start_only_entries = Jede Ziffer hier ist ein Eintrag. Ein Rätsel braucht auch Vorgaben.
start_duplicate = Ein Rätsel kann nicht mit einer doppelten Ziffer beginnen. Berichtige zuerst die roten Felder.

reveal_question = Die Lösung aufdecken?
reveal_question_text = Dieses Spiel zählt dann nicht als gelöst, auch wenn du es zurücknimmst.
reveal_question_action = Aufdecken

recent_show = Anzeigen
recent_all = Alle
recent_unfinished = Offen
recent_solved = Gelöst
recent_deleted = Papierkorb
recent_list = Letzte Spiele
recent_deleted_list = Gelöschte Spiele
recent_none = Hier gibt es noch keine Spiele. Jedes Spiel bleibt erhalten, bis du es löschst.
recent_deleted_note =
    Ein gelöschtes Spiel lässt sich { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } lang zurückholen.
recent_more = Mehr anzeigen
recent_delete = { $title } löschen
recent_bring_back = Zurückholen
recent_was_deleted = Das Spiel wurde gelöscht.
recent_undo = Doch behalten
recent_review = Zurückblicken
recent_daily = Tagesrätsel, { $day }
recent_daily_variant = Tages-{ $kind }, { $day }
recent_untitled = Sudoku, { $kind }
recent_untitled_variant = { $side }×{ $side }-Variante
recent_being_set_up = In der Eingabe
recent_pair = { $first } · { $second }
recent_is_solved = gelöst
recent_filled = { $percent } % gefüllt
recent_not_begun = nicht begonnen
recent_on_board = geöffnet
recent_just_now = gerade eben
recent_undated = Datum unbekannt
recent_minutes_ago = vor { $count } Min.
recent_hours_ago = vor { $count } Std.
recent_days_ago =
    { $count ->
        [one] vor einem Tag
       *[other] vor { $count } Tagen
    }

collections_title = Sammlungen
collections_size = { $count } Rätsel
collections_remove = Entfernen
collections_removed = Die Sammlung wurde entfernt.
collections_undo = Sammlung zurückholen
collection_title = Sammlung
collection_untitled = Eingefügte Rätsel
collection_list = Rätsel in dieser Datei
collection_about = { $count } Rätsel · { $title }
collection_being_rated = { $rated } von { $count } bewertet… · { $title }
collection_enlarge = Liste vergrößern
collection_earlier = Vorige Rätsel
collection_later = Nächste Rätsel
collection_go_to = Zu Nummer
collection_sort = Leichteste zuerst
collection_puzzle = Rätsel { $number }
collection_titled_puzzle = { $number }. { $title }
collection_rating = { $level } { $rating }
collection_unrated = Unbewertet
collection_solved = gelöst
collection_percent = { $percent } %
collection_next = Nächstes Rätsel
collection_none_left = In dieser Sammlung ist kein ungelöstes Rätsel mehr.

backup_make = Alles sichern
backup_note = Eine Datei mit allen vier Spielen, deinen Sammlungen, der Statistik und den Einstellungen. Lade sie wie ein Rätsel, hier oder auf einem anderen Gerät.
backup_downloaded = Die Sicherung wurde heruntergeladen.
backup_not_made = Es wurde keine Sicherung erstellt: Der Browser ließ seinen Speicher nicht lesen.
backup_left_out =
    Die Sicherung wurde heruntergeladen, ohne { $count ->
        [one] einen beschädigten Eintrag
       *[other] { $count } beschädigte Einträge
    }.
backup_too_large = „{ $name }“ wurde nicht geladen. Die Datei ist größer als die erlaubten { $limit } MiB.
backup_unreadable = „{ $name }“ wurde nicht geladen. Der Browser konnte die Datei nicht lesen. Vielleicht wurde sie verschoben oder geändert.
backup_newer = Diese Sicherung stammt aus einer neueren Version von Parlour. Es wurde nichts geändert.
backup_damaged = Diese Sicherung ist beschädigt: Sie wurde gekürzt oder verändert. Es wurde nichts geändert.
backup_question = Diese Sicherung hinzufügen?
backup_holds =
    Sie enthält { $games ->
        [one] 1 Sudoku-Spiel
       *[other] { $games } Sudoku-Spiele
    } und { $collections ->
        [one] 1 Sammlung
       *[other] { $collections } Sammlungen
    }, dazu Statistik, Einstellungen und die anderen Spiele. Alles kommt zum Vorhandenen hinzu, und nichts geht verloren.
backup_restore = Wiederherstellen
backup_restoring = Wird wiederhergestellt…
backup_restored = Die Sicherung wurde wiederhergestellt.
backup_partly_restored = Die Sicherung wurde nur teilweise wiederhergestellt. Was schon hier war, ist nicht verloren. { $reasons }
backup_cut_short = Falls der Speicher des Browsers voll ist, schaffe Platz und lade die Sicherung noch einmal.
backup_lost_games =
    { $count ->
        [one] 1 Spiel darin ist beschädigt und ließ sich nicht lesen.
       *[other] { $count } Spiele darin sind beschädigt und ließen sich nicht lesen.
    }
backup_lost_logs =
    { $count ->
        [one] 1 Spiel darin ist beschädigt und hat sein Gitter, aber keinen Zugverlauf.
       *[other] { $count } Spiele darin sind beschädigt und haben ihr Gitter, aber keinen Zugverlauf.
    }
backup_lost_others =
    { $count ->
        [one] 1 Einstellung, Ergebnis oder sonstiger Eintrag darin ließ sich nicht lesen.
       *[other] { $count } Einstellungen, Ergebnisse oder sonstige Einträge darin ließen sich nicht lesen.
    }
tabs_caught_up = Mit einem anderen Tab abgeglichen.
