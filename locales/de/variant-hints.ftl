variant_look_last = Sieh dir den hervorgehobenen Hinweis an: Nur eines seiner Felder ist leer.
variant_look_allowed = Sieh dir an, welche Ziffern die hervorgehobenen Felder enthalten dürfen.
variant_look_ways = Überlege, wie sich die hervorgehobenen Felder füllen lassen.
variant_look_test_ways = Überlege, wie sich die hervorgehobenen Felder füllen lassen, und prüfe jede Möglichkeit an den Feldern ringsum.
variant_look_bounds = Überlege, wie hoch und wie niedrig jedes hervorgehobene Feld sein kann.
variant_look_partners = Sieh dir an, welche Ziffern in den hervorgehobenen Feldern zusammenpassen.
variant_look_turns = Suche zwei Sorten von Ziffern, die sich in den hervorgehobenen Feldern abwechseln.
variant_look_equal_sums = Überlege, welche Summen jeder Abschnitt der hervorgehobenen Linie haben kann.
variant_look_ledger = Berechne die Summe des hervorgehobenen Bereichs und vergleiche sie mit den Summen, die dort angegeben sind.
variant_look_leftovers = Vergleiche die hervorgehobenen Linien mit den Regionen, die sich am meisten mit ihnen decken.
variant_look_hidden_house = Überlege, welche Ziffern die hervorgehobenen Felder zusammen enthalten müssen.
variant_look_common_sight = Suche { CASE($house, "in") } eine Ziffer, die an jedem ihrer Plätze dasselbe ausschließt.
variant_look_killer_pair = Suche { CASE($house, "in") } zwei Ziffern, die schon vergeben sind.

variant_cage = Der schattierte Käfig ergibt { $total }, ohne doppelte Ziffer.
variant_little_killer = Die schattierte Diagonale ergibt { $total }, die Zahl außerhalb des Gitters.
variant_sight_cage = In einem Käfig ist keine Ziffer doppelt.
variant_sight_diagonal = Wie eine Zeile enthält eine markierte Diagonale jede Ziffer nur einmal.
variant_sight_extra_region = Wie eine Zeile enthält eine schattierte Region jede Ziffer nur einmal.

variant_unused =
    Wie man die Felder auch füllt, { $count ->
        [one] die rote Notiz kommt nie vor
       *[other] keine rote Notiz kommt je vor
    }.
variant_no_complement =
    { $count ->
        [one] Die { $digit }
       *[other] Zum Beispiel: Eine { $digit }
    } im einen Feld bräuchte im anderen die { $needed }, die dort nicht stehen kann.
variant_one_left = Von den Kandidaten des grünen Feldes bleibt nur die { $digit }.
variant_required =
    { COUNT($digits) ->
        [one] Die { $digits } muss daher an einem ihrer blauen Plätze stehen.
       *[other] Die Ziffern { $digits } müssen daher jeweils an einem ihrer blauen Plätze stehen.
    }
variant_required_outcome = Ein Feld, das alle blauen Plätze einer Ziffer sieht, kann sie nicht auch enthalten.

variant_wider =
    So sperrt eine eingekreiste { $digit } { $count ->
        [one] das gestreifte Feld
       *[other] die gestreiften Felder
    }.
variant_wider_by_digits = Nur ein Feld { CASE($house, "in") } ist nicht gesperrt.
variant_wider_by_marks = Nur ein Feld { CASE($house, "in") } ist nicht gesperrt und hat die { $digit } in seinen Notizen.
variant_common_sight = Die { $digit } kann { CASE($house, "in") } nur stehen, wo sie blau ist.
variant_common_sight_outcome =
    Welchen Platz sie auch nimmt, sie schließt aus, was { $is_placed ->
        [true] orange
       *[false] rot
    } ist.
variant_twins = Die beiden schattierten Felder müssen verschieden sein, also verbrauchen sie { $digits }. Ein Feld, das beide sieht, kann keine davon enthalten.

variant_last_of_sum = Ein Feld ist leer, und nur die { $digit } macht die Summe voll: { $equation }.
variant_rest =
    Ziehe { $ringed ->
        [one] die eingekreiste Ziffer
       *[other] die eingekreisten Ziffern
    } ab, dann ist der Rest { $rest }.
variant_combinations = Bei { $count } Feldern geht das nur mit { $ways }.
variant_no_combination = Keine passende Kombination aus { $count } Ziffern enthält { $digits }.
variant_sandwich_empty = Die beiden sind daher Nachbarn, und nichts steht dazwischen.
variant_sandwich_fillings = Zwischen den beiden steht { $ways }, in irgendeiner Reihenfolge.
variant_sandwich_lengths = Dafür braucht es { $lengths } Felder zwischen den beiden.
variant_ways = Die Kandidaten dort erlauben nur { $ways }.
variant_ways_counted = Die Kandidaten dort erlauben { $count } Möglichkeiten, die Felder zu füllen.
variant_ways_left = Es bleibt { $ways }.
variant_ways_left_counted = Es bleiben { $count } Möglichkeiten.
variant_claimed = Aber { CASE($house, "in") } gibt es keinen anderen Platz für die { $digits }, also müssen die schattierten Felder die { $digits } enthalten.
variant_conflict =
    Aber mit { $ways } { $is_square ->
        [true] bliebe dem gestreiften Feld kein Kandidat
       *[false] ließe sich der Hinweis in den gestreiften Feldern nicht mehr erfüllen
    }.
variant_conflict_counted =
    Aber bei { $count } davon { $is_square ->
        [true] bliebe dem gestreiften Feld kein Kandidat
       *[false] ließe sich der Hinweis in den gestreiften Feldern nicht mehr erfüllen
    }.
variant_quadruple_full = Diesen Ziffern bleiben so wenige Plätze, dass sie alle brauchen.
variant_killer_pair =
    Jede Möglichkeit dafür enthält { $pair }, { $count ->
        [one] und auch das gestreifte Feld ist eine der beiden
       *[other] ebenso jede Möglichkeit für die gestreiften Felder
    }.
variant_killer_pair_outcome = Zusammen verbrauchen sie { $pair }, und für die übrigen Felder { CASE($house, "in") } bleibt keine davon.
variant_equal_sums = Jeder Abschnitt muss diese Summe erreichen können, also kann sie nur { $totals } sein.
variant_equal_sums_range = Jeder Abschnitt muss diese Summe erreichen können, also reicht sie von { $least } bis { $most }.

variant_rising = Jedes Feld braucht davor Raum für niedrigere Ziffern und danach für höhere.
variant_rising_ranges = Vom Kolben an bleiben so { $ranges }.
variant_between_range = Kein Kreis kann unter { $low } oder über { $high } liegen, also liegen die Ziffern der Linie dazwischen, ohne diese Werte zu erreichen.
variant_between_ends = Ein Kreis ist niedriger als sie alle, der andere höher.
variant_bound_others =
    { $count ->
        [one] Die anderen Felder ergeben
       *[other] Lässt man ein beliebiges gestreiftes Feld weg, ergibt der Rest
    } { $is_ceiling ->
        [true] mindestens
       *[false] höchstens
    } { $others }.
variant_bound_circle =
    { $is_ceiling ->
        [true] Seine Ziffern ergeben höchstens { $limit }, also kann der Kreis nicht höher sein.
       *[false] Seine Ziffern ergeben mindestens { $limit }, also kann der Kreis nicht niedriger sein.
    }
variant_bound_arrow =
    Der Kreis ist { $is_ceiling ->
        [true] höchstens
       *[false] mindestens
    } { $circle }, und { $count ->
        [one] der Rest des Pfeils ergibt
       *[other] ohne ein beliebiges gestreiftes Feld ergibt der Pfeil
    } { $is_ceiling ->
        [true] mindestens
       *[false] höchstens
    } { $others }.
variant_bound_extremes = Setze die anderen Felder so hoch und so niedrig an, wie es geht.
variant_bound =
    { $count ->
        [one] Das gestreifte Feld kann nicht
       *[other] Kein gestreiftes Feld kann
    } { $is_ceiling ->
        [true] höher
       *[false] niedriger
    } als { $limit } sein.

variant_no_partner = Keine Ziffer passt auf diese Weise zu { $digits }.
variant_partner_of_digit = Zur eingekreisten { $digit } passt nur die { $allowed }.
variant_partner_of_square = Das schattierte Feld ist { $digits }, also passt dazu nur { $allowed }.
variant_neighbour_of_digit = Kein gestreifter Nachbar der eingekreisten { $digit } kann { $banned } sein.
variant_neighbour_of_square = Das schattierte Feld ist { $digits }. In keinem Fall kann ein gestreifter Nachbar { $banned } sein.
variant_parity = Entlang solcher Punkte wechseln sich ungerade und gerade Ziffern ab.
variant_polarity = Niedrige Ziffern ({ $low }) und hohe Ziffern ({ $high }) wechseln sich darauf also ab.
variant_turns_known =
    { $has_digit ->
        [true] Eine eingekreiste Ziffer zeigt, wie herum.
       *[false] Das Feld mit blauen Notizen kann nur von einer Sorte sein, und das zeigt, wie herum.
    }
variant_turns_counted = Andersherum bräuchte man { CASE($house, "in") } mehr Ziffern einer Sorte, als es gibt.
variant_turns =
    { $is_parity ->
        [true] Die schattierten Felder sind ungerade, die gestreiften gerade.
       *[false] Die schattierten Felder sind niedrig, die gestreiften hoch.
    }

variant_area_house = Die Ziffern { CASE($house, "in") } ergeben { $total }, denn jede kommt einmal vor.
variant_area = Zusammen haben { $houses } die Summe { $total }, nämlich je { $each }.
variant_area_board = Das ganze Gitter ergibt { $total }, denn jede Zeile ergibt { $each }.
variant_pieces =
    { $count ->
        [one] Der schattierte Käfig ergibt { $total }.
       *[other] Die schattierten Käfige ergeben { $total }.
    }
variant_pieces_mixed = Die Hinweise in den schattierten Feldern ergeben zusammen { $total }.
variant_ringed_outside =
    { $count ->
        [one] Ziehe die eingekreiste { $total } ab, die außerhalb liegt.
       *[other] Ziehe die eingekreisten Ziffern ab, die außerhalb liegen, zusammen { $total }.
    }
variant_ringed_inside =
    { $count ->
        [one] Zähle die eingekreiste { $total } dazu, die innerhalb liegt.
       *[other] Zähle die eingekreisten Ziffern dazu, die innerhalb liegen, zusammen { $total }.
    }
variant_innies =
    { $count ->
        [one] Für das gestreifte Feld bleibt { $total }.
       *[other] Für die { $count } gestreiften Felder bleiben { $total }.
    }
variant_outies =
    Das ist um { $total } zu viel, also { $count ->
        [one] ist das gestreifte Feld, das herausragt, eine { $total }
       *[other] ergeben die { $count } gestreiften Felder, die herausragen, { $total }
    }.
variant_innies_equal = Also hat der gestreifte Teil innen dieselbe Summe wie der gestreifte Teil, der herausragt.
variant_innies_differ =
    Also ist der gestreifte Teil innen um { $difference } { $is_more ->
        [true] größer
       *[false] kleiner
    } als der gestreifte Teil, der herausragt.

variant_rows =
    { $case ->
        [in] in den Zeilen { $numbers }
       *[nominative] die Zeilen { $numbers }
    }
variant_columns =
    { $case ->
        [in] in den Spalten { $numbers }
       *[nominative] die Spalten { $numbers }
    }
variant_boxes =
    { $case ->
        [in] in den Blöcken { $numbers }
       *[nominative] die Blöcke { $numbers }
    }
variant_regions =
    { $case ->
        [in] in den Regionen { $numbers }
       *[nominative] die Regionen { $numbers }
    }

variant_same_digits = Zusammen stehen { CASE($lines, "in") } dieselben Ziffern wie { CASE($regions, "in") }.
variant_leftovers = Lässt man die gemeinsamen Felder beiseite, enthalten die gestreiften Felder dieselben Ziffern wie die schattierten.
variant_absent =
    { $in_striped ->
        [true] Kein gestreiftes Feld kann { $digits } sein, also auch kein schattiertes.
       *[false] Kein schattiertes Feld kann { $digits } sein, also auch kein gestreiftes.
    }
variant_matched_needed = Eine eingekreiste { $digit } in der einen Gruppe braucht ein Gegenstück in der anderen, die dafür keinen Platz entbehren kann.
variant_matched_full = Die eine Gruppe enthält die { $digit } schon so oft, wie sie in die andere passt, und kann keine weitere haben.
variant_hidden_lines = Zusammen steht { CASE($lines, "in") } jede Ziffer { $count }-mal. Die schattierten Regionen darin belegen davon alle bis auf je eine.
variant_hidden_last = Die schattierten Regionen und die versteckten dazwischen nehmen von jeder Ziffer des Gitters alle bis auf eine.
variant_hidden_house = Die gestreiften Felder sind also ein verstecktes Haus: Sie enthalten jede Ziffer einmal.
variant_hidden_place = Nur eines davon hat Platz für die { $digit }.
variant_hidden_repeat = Ihre { $digit } haben sie schon.

variant_contradiction = Nimm an, das schattierte Feld sei eine { $digits }, und verfolge, was das erzwingt: Es endet in einem Widerspruch.
variant_cases_digits = Das schattierte Feld muss { $digits } sein.
variant_cases_halves = Das schattierte Feld ist entweder niedrig ({ $low }) oder hoch ({ $high }).
variant_cases_places = Die { $digit } muss { CASE($house, "in") } in einem der schattierten Felder stehen.
variant_cases_agree = Spiele jeden Fall durch und verfolge, was er erzwingt: Jedes Mal scheidet aus, was rot ist.
variant_link_suppose = Angenommen, { $cell } ist { $digits }.
variant_link_left = Jetzt gilt also: { $squares }.
variant_link_partner = Weil { $cell } eine { $digits } ist, gilt: { $squares }.
variant_link_square = { $cell } ist { $digits }
variant_link_required = Also müssen diese Felder die { $digits } enthalten.
variant_link_broken = Aber mit den übrigen Kandidaten geht das nicht: ein Widerspruch.
variant_link_locked = Jetzt muss die { $digit } { CASE($house, "in") } in { CASE($cells, "dative") } stehen.
variant_link_twins = Jetzt verbrauchen { $cells } zusammen { $digits }.

variant_key_ring = eine Ziffer, die zählt
variant_key_ruled_out = ausgeschlossen

variant_legend_highlighted = Hervorgehoben: { $squares }.
variant_legend_outlined = Umrandet: { $houses }.
variant_legend_shaded = Schattiert: { $squares }.
variant_legend_striped = Gestreift: { $squares }.
variant_legend_ringed = Eingekreist: { $squares }.
variant_legend_blue = Blaue { $digit }: { $squares }.
variant_legend_row =
    { $count ->
        [one] Zeile { $row }, Spalte { $columns }
       *[other] Zeile { $row }, Spalten { $columns }
    }
