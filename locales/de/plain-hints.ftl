plain_outlined =
    { $case ->
        [in]
            { $kind ->
                [row] in der umrandeten Zeile
                [column] in der umrandeten Spalte
                [box] im umrandeten Block
                [diagonal] auf der umrandeten Diagonale
               *[region] in der umrandeten Region
            }
       *[nominative]
            { $kind ->
                [row] die umrandete Zeile
                [column] die umrandete Spalte
                [box] der umrandete Block
                [diagonal] die umrandete Diagonale
               *[region] die umrandete Region
            }
    }
plain_shaded =
    { $case ->
        [in]
            { $kind ->
                [row] in der schattierten Zeile
                [column] in der schattierten Spalte
                [box] im schattierten Block
                [diagonal] auf der schattierten Diagonale
               *[region] in der schattierten Region
            }
       *[nominative]
            { $kind ->
                [row] die schattierte Zeile
                [column] die schattierte Spalte
                [box] der schattierte Block
                [diagonal] die schattierte Diagonale
               *[region] die schattierte Region
            }
    }
plain_highlighted =
    { $case ->
        [in]
            { $kind ->
                [row] in der hervorgehobenen Zeile
                [column] in der hervorgehobenen Spalte
                [box] im hervorgehobenen Block
                [diagonal] auf der hervorgehobenen Diagonale
               *[region] in der hervorgehobenen Region
            }
       *[nominative]
            { $kind ->
                [row] die hervorgehobene Zeile
                [column] die hervorgehobene Spalte
                [box] der hervorgehobene Block
                [diagonal] die hervorgehobene Diagonale
               *[region] die hervorgehobene Region
            }
    }
plain_highlighted_area =
    { $case ->
        [in] im hervorgehobenen Bereich
       *[nominative] der hervorgehobene Bereich
    }
plain_shaded_squares =
    { $count ->
        [one]
            { $case ->
                [in] im schattierten Feld
                [dative] dem schattierten Feld
               *[nominative] das schattierte Feld
            }
       *[other]
            { $case ->
                [in] in den schattierten Feldern
                [dative] den schattierten Feldern
               *[nominative] die schattierten Felder
            }
    }
plain_green_square =
    { $case ->
        [dative] dem grünen Feld
       *[nominative] das grüne Feld
    }
plain_square = Zeile { $row }, Spalte { $column }

plain_remove_digit =
    { $count ->
        [one] Die rote { $digit } kann also weg.
       *[other] Jede rote { $digit } kann also weg.
    }
plain_remove = Die roten Notizen können also weg.

plain_hidden_by_digits =
    { $count ->
        [one] Die eingekreiste { $digit } sperrt
       *[other] Die eingekreisten Ziffern sperren für die { $digit }
    } jedes andere leere Feld { CASE($house, "in") }.
plain_hidden_by_marks = Bei jedem anderen leeren Feld { CASE($house, "in") } fehlt die { $digit } in den Notizen.
plain_hidden_by_both =
    { $count ->
        [one] Die eingekreiste { $digit }
       *[other] Die eingekreisten Ziffern
    } und die Notizen halten die { $digit } aus jedem anderen leeren Feld { CASE($house, "in") } heraus.
plain_naked_by_digits = Die eingekreisten Ziffern dürfen sich im grünen Feld nicht wiederholen, und das sind alle außer der { $digit }.
plain_naked_by_marks = In den Notizen des grünen Feldes steht nur noch die { $digit }.
plain_naked_by_both = Die eingekreisten Ziffern und seine eigenen Notizen lassen dem grünen Feld nur die { $digit }.
plain_direct_ringed =
    { $count ->
        [one] Die eingekreiste { $digit } sperrt
       *[other] Die eingekreisten Ziffern sperren für die { $digit }
    } die schattierten Felder.
plain_direct_unmarked = Wo die { $digit } grau ist, fehlt sie in den Notizen.
plain_direct_locked = Die { $digit } steht an einem der blauen Plätze und sperrt in jedem Fall, was orange ist.
plain_direct_set = Das hält die { $digit } dort heraus und lässt ihr nur einen Platz.

plain_locked = Die { $digit } kann { CASE($base, "in") } nur stehen, wo sie blau ist. In jedem Fall ist das die { $digit } { CASE($cover, "in") }, und eine zweite kann es dort nicht geben.
plain_naked_set = Die { $count } Felder mit blauen Notizen können nur { $digits } enthalten. Sie verbrauchen diese Ziffern, und für die übrigen Felder { CASE($house, "in") } bleibt keine davon.
plain_hidden_set = Die Ziffern { $digits } können { CASE($house, "in") } nur stehen, wo sie blau sind. Sie brauchen diese { $count } Felder und lassen keinen Platz für andere.
plain_fish =
    { $in_rows ->
        [true] Jede der { $count } umrandeten Zeilen braucht eine blaue { $digit }. Damit sind die { $count } schattierten Spalten schon versorgt.
       *[false] Jede der { $count } umrandeten Spalten braucht eine blaue { $digit }. Damit sind die { $count } schattierten Zeilen schon versorgt.
    }
plain_finned_fish =
    Stimmt keine orange { $digit }, versorgen { $in_rows ->
        [true] die umrandeten Zeilen schon die schattierten Spalten
       *[false] die umrandeten Spalten schon die schattierten Zeilen
    }. Stimmt eine, sperrt sie die Felder in ihrer Nähe. Rot scheidet in beiden Fällen aus.

plain_wing = Egal, was in dem Feld steht, von dem die Pfeile ausgehen: Eine orange { $z } stimmt. Ein Feld, das sie alle sieht, kann keine { $z } sein.
plain_w_wing = Die beiden schattierten Felder sind jeweils { $x } oder { $z }. Wo die { $x } { CASE($house, "in") } auch steht, ein Pfeil macht eines davon zur { $z }. Ein Feld, das beide sieht, kann keine { $z } sein.
plain_aligned_pair = Angenommen, die rote { $digit } stimmt. Dann lässt jede blaue Wahl im anderen schattierten Feld nichts für ein Feld mit orangen Notizen übrig.
plain_als = Die Felder mit blauen Notizen bilden eine Gruppe, die eine Ziffer übrig hat, ebenso die mit orangen Notizen.

plain_unique_loop = Enthielten die schattierten Felder nur { $pair }, könnten die beiden Ziffern die Plätze tauschen, und das Rätsel hätte zwei Lösungen. Es hat nur eine, darum muss eine orange Notiz stimmen.
plain_bug = Ohne die zusätzlichen Notizen in den schattierten Feldern hätte jedes leere Feld zwei, und das Rätsel hätte zwei Lösungen oder keine. Darum muss eine zusätzliche stimmen.
plain_escape_one_digit = Ein Feld, das sie alle sieht, kann keine { $digit } sein.
plain_escape_naked_set = Zusammen mit den anderen blauen Notizen verbraucht das { $digits } { CASE($house, "in") }.
plain_escape_hidden_set = Diese beiden Felder nehmen dann höchstens eine der Ziffern { $digits }. Die übrigen brauchen { CASE($house, "in") } ihre anderen Plätze und lassen dort keinen Raum.
plain_escape_locked = Von den beiden schattierten Feldern { CASE($house, "in") } muss das andere dann die { $digit } sein, die dort keinen weiteren Platz hat.

plain_colouring_trap = An den Enden jedes Pfeils stimmt genau eine { $digit }. Also stimmen entweder alle blauen oder alle orangen. Ein Feld, das beide Farben sieht, kann keine { $digit } sein.
plain_colouring_clash = An den Enden jedes Pfeils stimmt genau eine { $digit }. Die roten müssten also alle zugleich stimmen, aber zwei davon sehen einander.
plain_chain = Folge den Pfeilen: Ist der schattierte Anfang keine { $x }, ist das schattierte Ende eine { $z }. Eines von beiden stimmt, und Rot widerspricht beidem.
plain_chain_returns = Folge den Pfeilen: Ist der schattierte Anfang keine { $x }, führen sie zurück und sagen, er sei doch eine. Also ist er eine, und Rot widerspricht dem.
plain_cycle = Die Pfeile bilden eine Schleife. In welcher Richtung sie auch läuft, jeder gestrichelte Pfeil hat ein wahres Ende. Rot widerspricht beiden Enden eines solchen Pfeils.
plain_forcing_opposite =
    { $truth ->
        [true] Nimm an, das grüne Feld sei keine { $z }
       *[false] Nimm an, die rote { $z } stimme
    }, und verfolge, was das erzwingt: Es endet in einem Widerspruch.
plain_forcing_truths = Ob das schattierte Feld eine { $digit } ist oder nicht: Was daraus folgt, führt zum selben Ergebnis.
plain_forcing_digits = Das schattierte Feld muss { $digits } sein. Spiele alles durch: Es führt immer zum selben Ergebnis.
plain_forcing_places = Eines der schattierten Felder muss eine { $digit } sein. Spiele alles durch: Es führt immer zum selben Ergebnis.

plain_link_suppose =
    { $truth ->
        [true]
            { $count ->
                [one] Angenommen, das schattierte Feld ist eine { $digit }.
               *[other] Angenommen, eines der schattierten Felder ist eine { $digit }.
            }
       *[false]
            { $count ->
                [one] Angenommen, das schattierte Feld ist keine { $digit }.
               *[other] Angenommen, keines der schattierten Felder ist eine { $digit }.
            }
    }
plain_link_last_digit = Dann ist das schattierte Feld eine { $digit }, denn es hat keinen anderen Kandidaten mehr.
plain_link_last_place =
    Dann ist { $count ->
        [one] das schattierte Feld
       *[other] eines der schattierten Felder
    } eine { $digit }, denn { CASE($house, "in") } bleibt ihr kein anderer Platz.
plain_link_same_square = Weil es eine { $winner } ist, ist es keine { $digit }.
plain_link_same_digit =
    { $count ->
        [one] Dann kann das schattierte Feld nicht auch eine { $digit } sein.
       *[other] Dann können die schattierten Felder nicht auch eine { $digit } sein.
    }
plain_link_rivals = Das schließt die Notizen aus, auf die die gestrichelten Pfeile zeigen.
plain_link_pattern = In der Umrandung ist jetzt ein Muster entstanden ({ $technique }). Es schließt { $digits } in den schattierten Feldern aus.
