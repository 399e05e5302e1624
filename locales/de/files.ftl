link_version = Dieser Link ist beschädigt oder stammt aus einer neueren Version von Parlour.
link_length =
    { $count ->
        [one] Dieser Link ist beschädigt: Er hat { $count } Feld, ein Rätsel braucht aber { $needed }.
       *[other] Dieser Link ist beschädigt: Er hat { $count } Felder, ein Rätsel braucht aber { $needed }.
    }
link_symbol = Dieser Link ist beschädigt: Eines seiner Felder ist weder eine Ziffer noch leer.
link_progress = Dieser Link ist beschädigt: Der Spielstand darin wurde gekürzt oder verändert.

load_puzzle = Rätsel laden
load_take_picture = Foto machen

save_will_lock = Gespeichert, aber eine Ziffer ist doppelt. Diese Dateiart unterscheidet Vorgaben nicht von Einträgen, darum wird das Rätsel beim Laden gesperrt sein. „Spielstand speichern“ hält sie auseinander.

share_heading = An jemanden senden
share_link_note = Verschickt wird nur das Rätsel, ohne deine Ziffern.
share_name = Dein Name, wenn du jemanden herausforderst
share_scan_me = Richte die Kamera eines anderen Handys hierauf, um das Rätsel dort zu öffnen.
share_elsewhere_heading = Woanders weiterspielen
share_what_is_kept = Beides bewahrt deine Ziffern, Notizen, Farben, das Lesezeichen und die Zeit.
share_paper_heading = Auf Papier spielen
share_paper_note = Dieses Rätsel, mit oder ohne deine Ziffern, oder ein ganzes Heft.
share_programs_heading = In einem anderen Programm öffnen
share_programs_note = Reiner Text, den die meisten Sudoku-Programme lesen.
share_send = Teilen…
share_copy_puzzle = Rätsel-Link kopieren
share_copy_progress = Spielstand-Link kopieren
share_copy_line = Als Zeile kopieren
share_copy_by_hand = Der Browser hat das nicht erlaubt. Kopiere es von hier:
share_save_game = Spielstand speichern
share_export_sdk = Als .sdk exportieren
share_export_ss = Als .ss exportieren
share_export_sdm = Sammlung als .sdm exportieren
share_print_puzzle = Rätsel drucken
share_print_progress = Mit Spielstand drucken
share_print_booklet = Rätselheft drucken
share_qr_code = QR-Code mit dem Link zum Rätsel

paste_field = Text des Rätsels
paste_placeholder = Neun Zeilen, eine Zeile mit 81 Zeichen oder ein Link
paste_note = Du kannst auch überall auf der Seite etwas einfügen oder eine Datei ablegen.
paste_open = Öffnen

print_title = Sudoku
print_answers = Lösungen
print_no_answer = Keine eindeutige Lösung
print_about_codes = Festgefahren? Der QR-Code führt zu Tipps.
booklet_caption = { $number }. { $name }

booklet_source = Quelle der Rätsel
booklet_fresh = Neue Rätsel
booklet_collection = { $title } ({ $count })
booklet_count = Anzahl der Rätsel
booklet_first = Ab Nummer
booklet_deal_others = Andere Rätsel
booklet_levels = Stufen
booklet_title = Titel
booklet_per_page = Rätsel pro Seite
booklet_paper = Papier
booklet_a4 = A4
booklet_letter = US Letter
booklet_large_print = Großdruck
booklet_answers = Lösungen am Ende
booklet_print = Drucken
booklet_preview = Vorschau
booklet_page = Seite { $page } von { $count }
booklet_earlier_page = Vorige Seite
booklet_later_page = Nächste Seite
booklet_gathering = Die Rätsel werden geladen…
booklet_making = Rätsel { $number } von { $count } entsteht…
booklet_choose_count = Wähle 1 bis { $most } Rätsel.
booklet_choose_level = Wähle eine Stufe.
booklet_choose_first = Wähle die Nummer des ersten Rätsels.
booklet_collection_size = Diese Sammlung hat { $count } Rätsel.

load_file_refused = „{ $name }“ wurde nicht geladen. { $reason }
load_text_refused = Der Text wurde nicht geladen. { $reason }
load_part_skipped = Ein Teil der Datei wurde übersprungen. { $fault }
load_part_of_file_skipped = Ein Teil von „{ $name }“ wurde übersprungen. { $fault }
load_more_faults = Es gibt weitere solche Fehler.
load_files_too_large = Die Dateien wurden nicht geladen. Zusammen sind sie größer als { $mib } MiB.
load_too_large = Die Datei ist größer als die erlaubten { $mib } MiB.
load_unreadable = Der Browser konnte die Datei nicht lesen. Vielleicht ist es ein Ordner, oder sie wurde verschoben.
load_opens_alone = Ein Bild oder eine Sicherung muss einzeln geladen werden.
