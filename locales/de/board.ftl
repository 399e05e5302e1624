board_name = Sudoku-Gitter
square_name = Zeile { $row }, Spalte { $column }, { $details }
square_empty = leer
square_given = vorgegeben
square_repeated_in_row = doppelt in der Zeile
square_repeated_in_column = doppelt in der Spalte
square_repeated_in_box = doppelt im Block
square_repeated_in_region = doppelt in der Region
square_repeated_in_diagonal = doppelt auf der Diagonale
square_repeated_in_extra_region = doppelt in der Zusatzregion
square_breaks_clue = verletzt eine Regel
square_wrong = nicht die Lösung
square_doubtful = unsicher
square_corner_marks = Ecknotizen { $marks }
square_centre_marks = Mittelnotizen { $marks }
square_tinted_mark = { $digit } in { $colour }
square_coloured = gefärbt in { $colour }
square_in_region = in Region { $number }
square_in_extra_region = in Zusatzregion { $number }
square_on_falling_diagonal = auf der Diagonale von links oben
square_on_rising_diagonal = auf der Diagonale von links unten
square_in_cage = in einem Käfig der Größe { $squares }
square_in_cage_with_total = in einem Käfig der Größe { $squares } mit der Summe { $total }
square_colour_blue = Blau
square_colour_green = Grün
square_colour_orange = Orange
square_colour_purple = Lila
square_colour_pink = Rosa
square_colour_teal = Türkis
square_colour_lime = Hellgrün
square_colour_brown = Braun
square_colour_grey = Grau

command_write_a_digit = Eine Ziffer eintragen
command_write_the_digit_chosen_first = Die zuvor gewählte Ziffer eintragen
command_digit = Ziffer
command_corner = Ecke
command_centre = Mitte
command_colour = Farbe
command_tint = Tönen
command_erase = Radieren
command_skip = Weiter
command_step_back = Ein Feld zurück, beim zeilenweisen Eingeben
command_undo = Zurück
command_redo = Vor
command_select_every_square = Alle Felder auswählen
command_clear_the_selection = Auswahl aufheben
command_fill_marks = Notizen füllen
command_set_bookmark = Lesezeichen setzen
command_return_to_bookmark = Zum Lesezeichen
command_restart = Von vorn
command_hint = Tipp
command_another_hint = Anderer Tipp
command_analyse = Analysieren
command_steps_here = Schritte hier
command_apply = Anwenden
command_fill_in_singles = Alle Einer eintragen
command_draw_links = Kette zeichnen
command_copy_position = Stellung kopieren
command_check = Prüfen
command_rewind_to_the_first_mistake = Zurück zum ersten Fehler
command_reveal_square = Feld aufdecken
command_reveal_solution = Lösung aufdecken
command_pause = Pause
command_resume = Fortsetzen
command_read_the_row = Zeile vorlesen
command_read_the_column = Spalte vorlesen
command_read_the_box = Block vorlesen
command_new_puzzle = Neues Rätsel
command_play_another = Noch eins
command_daily_puzzle = Tagesrätsel
command_load_puzzle = Laden
command_save_puzzle = Speichern
command_save_game = Spielstand speichern
command_blank_board = Leeres Gitter
command_start = Start
command_edit_puzzle = Bearbeiten
command_learn = Lernen
command_review = Rückblick

setting_show_candidates = Kandidaten anzeigen
setting_mark_wrong = Falsche Ziffern sofort markieren
setting_tidy_marks = Notizen automatisch aufräumen
setting_highlight_digit = Gleiche Ziffern hervorheben
setting_digit_first = Ziffer zuerst
setting_show_timer = Uhr anzeigen
setting_large_text = Größere Schrift
setting_left_handed = Tasten für Linkshänder
setting_expert_tools = Profi-Werkzeuge
setting_marks_in_place = Notizen im Raster
setting_letter_keys = Buchstaben als Tastenkürzel
setting_haptics = Vibration
setting_keep_awake = Bildschirm anlassen

dialog_more = Mehr
dialog_how_to_play = Anleitung
dialog_rules = Regeln
dialog_paste_a_puzzle = Rätsel einfügen
dialog_share_and_print = Teilen und drucken
dialog_print_a_booklet = Rätselheft drucken
dialog_recent_games = Letzte Spiele
dialog_rating = Bewertung
dialog_settings = Einstellungen
dialog_keyboard = Tastatur

board_undone = Zurückgenommen.
board_redone = Wiederhergestellt.
board_marks_filled = Kandidaten eingetragen.
board_bookmark_set = Lesezeichen gesetzt.
board_at_bookmark = Zurück beim Lesezeichen.
board_house_digits = Ziffern { CASE($house, "in") }: { $digits }.
board_blank = leer

pad_notes = Notizen
pad_result = Ergebnis
pad_zoom = Zoom
pad_to_go =
    { $count ->
        [one] Noch { $count } Feld
       *[other] Noch { $count } Felder
    }
pad_modes = Eintragen als
pad_palette = Palette
pad_candidates = Kandidaten
pad_keypad = Tastenfeld
pad_digits = Ziffern
pad_locked = Die roten Vorgaben widersprechen sich, darum ist das Rätsel gesperrt. Bearbeite es oder öffne ein anderes.
pad_paused = Das Gitter ist verdeckt, bis du fortsetzt.
pad_covered = Ein Schritt des Lösungswegs verdeckt dein Gitter. Tippe darauf, um zurückzukehren.
pad_finished = Alle Felder sind gefüllt.
pad_select = Wähle ein Feld für deine Ziffer.
pad_key = { $digit }, noch { $left }
pad_key_candidate = { $digit }, Kandidat, noch { $left }
pad_key_eliminated = { $digit }, ausgeschlossen, noch { $left }
pad_key_duplicate = { $digit }, doppelt, noch { $left }
pad_key_colour = { $digit }, { $colour }
board_paused = Die Uhr steht.

title_daily = Tagesrätsel
title_daily_variant = Tages-{ $kind }
title_x = X-Sudoku
title_variant = Variante
status_solved = Gelöst!
status_paused = Pausiert
status_invalid = Ungültig
status_playing = Läuft
status_blank = Bereit
status_setting_up = Eingabe
status_time = Zeit
status_check_picture = Mit dem Bild vergleichen.
status_type_givens = Vorgaben eingeben.
status_rate = Bewerten
status_repeat = Ziffer doppelt.
status_broken_rule = Regel verletzt.
status_rating = Bewertung… { $percent } %
status_level_and_rating = { $level } · { $rating }

menu_this_puzzle = Dieses Rätsel
menu_another_puzzle = Anderes Rätsel
menu_help_and_settings = Hilfe und Einstellungen
menu_level = Stufe
welcome_today = Die Rätsel von heute
welcome_learn = Noch nie gespielt? Fang hier an
welcome_type = Tippe auf ein Feld, um ein eigenes Rätsel einzugeben.
set_up_section = Rätsel eingeben
set_up_own = Oder gib ein eigenes ein und drücke Start.
board_fetching = Das Rätsel wird geladen…

set_up_givens =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
set_up_no_solution = keine Lösung
set_up_one_solution = eine Lösung
set_up_rated = eine Lösung: { $level }
set_up_several_solutions = mehrere Lösungen
set_up_in_rows = Zeilenweise
set_up_show_where = Zeigen, wo
set_up_make_entry = Als Eintrag
set_up_make_given = Als Vorgabe
set_up_undecided = Die Lösungen unterscheiden sich in { $cells }

rules_boxes = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder { $height }×{ $width }-Block jede Ziffer von 1 bis { $last } genau einmal enthält.
rules_regions = Fülle das Gitter so, dass jede Zeile, jede Spalte und jede dick umrandete Region jede Ziffer von 1 bis { $last } genau einmal enthält.
rules_lines = Fülle das Gitter so, dass jede Zeile und jede Spalte jede Ziffer von 1 bis { $last } genau einmal enthält.
rules_letters = Die Ziffern nach der 9 sind Buchstaben: A ist 10, B ist 11 und so weiter.
rules_both_diagonals = Auch die beiden schattierten Diagonalen enthalten jede Ziffer genau einmal.
rules_falling_diagonal = Auch die schattierte Diagonale von links oben enthält jede Ziffer genau einmal.
rules_rising_diagonal = Auch die schattierte Diagonale von links unten enthält jede Ziffer genau einmal.
rules_extra_regions = Auch jede schattierte Region enthält jede Ziffer genau einmal.
rules_anti_knight = Zwei Felder, die einen Springerzug auseinanderliegen, enthalten nie dieselbe Ziffer.
rules_cages = In einem gestrichelten Käfig kommt keine Ziffer doppelt vor. Steht in seiner Ecke eine Zahl, ist sie die Summe seiner Ziffern.

help_givens = Die dunklen Ziffern sind vorgegeben, und raten musst du nie.
help_digits = Ziffern
help_digits_use = Wähle ein Feld und dann eine Ziffer. Eine doppelte wird rot.
help_notes_use = Schalte sie ein, um festzuhalten, was in ein Feld passen könnte.
help_undo_use = Nimmt beliebig viele Züge zurück.
help_hint_use = Zeigt erst, wo du suchen solltest, dann warum, und macht dann den Zug.
help_kept = Dein Spiel wird laufend gespeichert.
help_course = Besser wirst du mit dem Kurs.

keys_group_moving = Im Gitter
keys_group_writing = Eintragen
keys_group_help = Hilfe holen
keys_group_puzzles = Rätsel und Dateien
keys_group_page = Alles andere
keys_mode_digit = Zu Ziffern wechseln
keys_mode_centre = Zu Notizen wechseln
keys_mode_corner = Zu Ecknotizen wechseln
keys_mode_colour = Zum Färben von Feldern wechseln
keys_mode_tint = Zum Tönen von Notizen wechseln
keys_skip = Ein Feld auslassen, beim zeilenweisen Eingeben
keys_move = Bewegen
keys_move_to_edge = Zum Rand springen
keys_select_several = Mehrere Felder auswählen
keys_write_corner_mark = Eine Ecknotiz eintragen
keys_arrows = Pfeiltasten
keys_edges = Pos1, Ende, Bild auf, Bild ab
keys_shift_arrows = Umschalt oder Strg mit Pfeiltasten
keys_digits = 1 bis { $last }
keys_shift_digits = Umschalt mit 1 bis { $last }
keys_enter_or_space = Eingabe, Leertaste
keys_escape = Esc
keys_control = Strg
keys_shift = Umschalt
keys_backspace = Rücktaste
keys_delete = Entf

more_reveal_note = Ein Spiel, in dem etwas aufgedeckt wird, zählt nicht als Bestzeit.
settings_help = Hilfe beim Spielen
settings_controls = Bedienung
settings_screen = Bildschirm
settings_experts = Für Profis
about_mark_wrong = Kreist eine Ziffer ein, die von der Lösung abweicht.
about_highlight_digit = Wähle eine Ziffer, um zu sehen, wo sie überall steht.
about_tidy_marks = Eine eingetragene Ziffer löscht die Notizen, die sie ausschließt.
about_digit_first = Wähle eine Ziffer und tippe dann auf jedes Feld, in das sie gehört.
about_left_handed = Spiegelt die Tasten und Werkzeuge.
about_haptics = Ein leichter Impuls bei jeder Ziffer, wenn das Gerät es kann.
about_letter_keys = Etwa H für einen Tipp und U zum Zurücknehmen.
about_show_timer = Deine Zeit läuft auch mit, wenn sie verborgen ist.
about_large_text = Größere Ziffern, Notizen und Texte.
about_keep_awake = Der Bildschirm bleibt an, solange die Uhr läuft.
about_expert_tools = Ecknotizen, Farben, Tönungen, Koordinaten und genaue Bewertungen.
about_marks_in_place = Jede Notiz behält ihren Platz, auch mit den Profi-Werkzeugen und in großen Gittern.
rating_summary = { $level }: Der schwerste Schritt hat auf der Skala des Sudoku Explainer den Wert { $rating }. Wer immer den leichtesten Schritt nimmt, braucht:
rating_steps =
    { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
board_mistakes =
    { $count ->
        [one] { $count } Eintrag weicht von der Lösung ab: { $cells }.
       *[other] { $count } Einträge weichen von der Lösung ab: { $cells }.
    }
