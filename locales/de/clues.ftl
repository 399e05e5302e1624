rules_digits = Fülle das Gitter mit den Ziffern von 1 bis { $last }.
rules_disjoint_groups = Felder an derselben Stelle verschiedener Blöcke enthalten nie dieselbe Ziffer.
rules_anti_king = Zwei Felder, die sich berühren, und sei es an einer Ecke, enthalten nie dieselbe Ziffer.
rules_not_consecutive = Benachbarte Felder unterscheiden sich nie um 1, außer es steht ein Punkt zwischen ihnen.
rules_not_double = Von zwei benachbarten Feldern ist keines das Doppelte des anderen, außer es steht ein Punkt zwischen ihnen.
rules_not_xv = Benachbarte Felder ergeben zusammen nie 10 oder 5, außer es steht ein X oder ein V zwischen ihnen.
rules_thermometer = Auf einem Thermometer steigen die Ziffern vom Kolben bis zur Spitze.
rules_whisper = Nachbarn auf einer Zickzacklinie (Flüsterlinie) unterscheiden sich um mindestens { $gap }.
rules_numbered_whisper = Nachbarn auf einer Zickzacklinie mit der Zahl { $gap } unterscheiden sich um mindestens { $gap }.
rules_renban = Eine breite Linie (Renban) enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge, keine davon doppelt.
rules_palindrome = Eine gestrichelte Linie (Palindrom) liest sich von beiden Enden gleich.
rules_between = Die Ziffern auf einer Linie, die zwei Kreise verbindet, liegen zwischen den Ziffern in diesen Kreisen.
rules_region_sum = Die dicken Ränder teilen eine Perlenlinie in Abschnitte, die alle dieselbe Summe haben.
rules_arrow = Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen.
rules_pill_arrow = Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Oval, die nach rechts oder nach unten gelesen wird.
rules_white_dot = Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1.
rules_numbered_white_dot = Steht in einem weißen Punkt eine Zahl, unterscheiden sich die Ziffern daneben um diese Zahl.
rules_black_dot = Von zwei Ziffern mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen.
rules_numbered_black_dot = Steht in einem schwarzen Punkt eine Zahl, ist eine Ziffer daneben die andere mal diese Zahl.
rules_x = Ziffern mit einem X dazwischen ergeben zusammen 10.
rules_v = Ziffern mit einem V dazwischen ergeben zusammen 5.
rules_little_killer = Eine Zahl mit kleinem Pfeil außerhalb des Gitters ist die Summe der Diagonale, auf die er zeigt. Diese Ziffern dürfen sich wiederholen.
rules_sandwich = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern, die dort zwischen der 1 und der { $last } stehen.
rules_quadruple = Jede Ziffer in einem Kreis auf einer Ecke steht in einem der vier Felder ringsum.
rules_even = Ein graues Quadrat enthält eine gerade Ziffer.
rules_odd = Ein grauer Kreis enthält eine ungerade Ziffer.
rules_only = Ein Feld mit kleinen Ziffern am unteren Rand enthält eine davon.

rules_author = Von { $name }
rules_partly_known = Dieses Rätsel hat Regeln, die Parlour nicht kennt, darum kann der Coach nicht helfen.
rules_unknown_names = Diese Arten von Hinweisen kennt Parlour nicht: { $names }.
rules_stated_solution = Geprüft wird anhand der mitgelieferten Lösung.
rules_no_stated_solution = Dieses Rätsel kam ohne eine Lösung zum Vergleichen.
rules_every_clue = Alle Hinweise, Feld für Feld

clue_cage =
    { $squares ->
        [one] Dieser Käfig enthält die { $total }.
       *[other] { $squares } verschiedene Ziffern ergeben { $total }.
    }
clue_plain_cage = In diesem Käfig ist keine Ziffer doppelt.
clue_thermometer = Die Ziffern steigen vom Kolben des Thermometers an.
clue_whisper = Nachbarn im Zickzack liegen mindestens { $gap } auseinander.
clue_renban = Die breite Linie enthält eine lückenlose Folge, beliebig angeordnet.
clue_palindrome = Die gestrichelte Linie liest sich von beiden Enden gleich.
clue_between = Die Ziffern der Linie liegen zwischen denen ihrer Kreise.
clue_region_sum = Die Perlenlinie hat in jeder Region dieselbe Summe.
clue_arrow = Der Pfeil ergibt die Ziffer in seinem Kreis.
clue_pill_arrow = Der Pfeil ergibt die Zahl in seinem Oval.
clue_white_dot = Am weißen Punkt unterscheiden sich die Ziffern um { $difference }.
clue_black_dot =
    { $ratio ->
        [2] Am schwarzen Punkt ist eine Ziffer das Doppelte der anderen.
       *[other] Am schwarzen Punkt ist eine Ziffer das { $ratio }-Fache der anderen.
    }
clue_x = Die Ziffern am X ergeben 10.
clue_v = Die Ziffern am V ergeben 5.
clue_little_killer = Die Diagonale ergibt { $total }.
clue_sandwich = Die Ziffern zwischen 1 und { $last } ergeben { CASE($house, "in") } zusammen { $total }.
clue_quadruple = Die vier Felder um den Kreis enthalten { $digits }.
clue_even = Diese Ziffer ist gerade.
clue_odd = Diese Ziffer ist ungerade.
clue_only = Diese Ziffer ist { $digits }.
clue_diagonal = Die Diagonale enthält jede Ziffer einmal.
clue_extra_region = Die schattierte Region enthält jede Ziffer einmal.
clue_at_squares = { $cells }: { $sentence }

clue_line = Hinweise der gewählten Felder
clue_line_select = Wähle ein Feld, um seine Hinweise zu lesen.
clue_line_none = Dieses Feld hat keinen eigenen Hinweis.
clue_line_total = Die { $squares } gewählten Felder ergeben { $total }.
clue_line_total_so_far =
    { $open ->
        [one] Die Auswahl ergibt { $total } plus ein freies Feld.
       *[other] Die Auswahl ergibt { $total } plus { $open } freie Felder.
    }
clue_line_combinations = Kombinationen für { $total }
clue_line_many = { $count } Kombinationen
clue_line_strike = { $digits } streichen
clue_line_impossible = { $digits }, durch die Ziffern im Gitter ausgeschlossen
clue_full_and_unchecked = Das Gitter ist voll, aber ungeprüft: Dieses Rätsel kam ohne Lösung.
clue_full_and_wrong = Das Gitter ist voll, entspricht aber nicht der mitgelieferten Lösung.

square_on_thermometer = Feld { $place } von { $length } auf einem Thermometer ab { $first }
square_on_whisper = Feld { $place } von { $length } auf einer Flüsterlinie mit Abstand { $gap } ab { $first }
square_on_renban = Feld { $place } von { $length } auf einer Renban-Linie ab { $first }
square_on_palindrome = Feld { $place } von { $length } auf einem Palindrom ab { $first }
square_on_between = Feld { $place } von { $length } auf einer Zwischenlinie ab { $first }
square_on_region_sum = Feld { $place } von { $length } auf einer Regionensummenlinie ab { $first }
square_in_arrow_bulb = im Kreis eines Pfeils über { $cells }
square_on_arrow = auf einem Pfeil ab { $cells }
square_white_dot =
    { $difference ->
        [1] weißer Punkt zu { $other }
       *[other] weißer Punkt mit { $difference } zu { $other }
    }
square_black_dot =
    { $ratio ->
        [2] schwarzer Punkt zu { $other }
       *[other] schwarzer Punkt mit { $ratio } zu { $other }
    }
square_x = X zu { $other }
square_v = V zu { $other }
square_on_little_killer = auf einer Diagonale ab { $first } mit der Summe { $total }
square_in_sandwich = Sandwich von { $total } { CASE($house, "in") }
square_at_quadruple = eines von vier Feldern ab { $corner }, die { $digits } enthalten
square_even = gerade
square_odd = ungerade
square_only = nur { $digits }
square_drawn_line = auf einer gezeichneten Linie
square_drawn_arrow = auf einem gezeichneten Pfeil
square_drawn_shape =
    { $round ->
        [true] an einem gezeichneten Kreis
       *[false] an einem gezeichneten Quadrat
    }
square_drawn_text = beschriftet mit „{ $text }“
square_drawn_cage = in einem Käfig der Größe { $squares } mit der Aufschrift „{ $label }“
