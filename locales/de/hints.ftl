hint_square_spelt_out = { $cell } (Zeile { $row }, Spalte { $column })
hint_candidates = { $digits } aus { CASE($cells, "dative") }
hint_number =
    { $count ->
        [2] zwei
        [3] drei
       *[4] vier
    }

hint_place = Die { $digit } gehört also in { $cell }.
hint_remove = Streiche also { $candidates }.
hint_one_of = Mindestens eines der Felder { $cells } ist daher eine { $digit }. Ein Feld, das mit jedem davon { $kinds } teilt, kann keine sein.
hint_one_of_seen = Mindestens eines der Felder { $cells } ist daher eine { $digit }. Ein Feld, das sie alle sieht, kann keine sein.

hint_wrong_entry_look = Zuerst ein Fehler: Ein Eintrag { CASE($house, "in") } kann nicht stimmen.
hint_wrong_entry = Der Eintrag in { CASE($cell, "dative") } ist falsch: Er kommt in keiner Lösung vor.
hint_wrong_entry_remedy = Radiere ihn aus.
hint_incomplete_look = Einige deiner Notizen sind unvollständig. Zum Merken genügt das, aber ein Tipp braucht sie vollständig.
hint_incomplete = Die Notizen in { CASE($cells, "dative") } sind unvollständig: Ein Tipp geht davon aus, dass sie jede Ziffer nennen, die ins Feld passt.
hint_incomplete_many = Die Notizen in den { $count } schattierten Feldern sind unvollständig: Ein Tipp geht davon aus, dass sie jede Ziffer nennen, die ins Feld passt.
hint_incomplete_remedy = Trage dort die übrigen Kandidaten ein.

hint_look_digit = Sieh dir an, welche Plätze der { $digit } noch bleiben.
hint_look_last = Suche { CASE($house, "in") } die eine Ziffer, die noch fehlt.
hint_look_hidden = Suche { CASE($house, "in") } eine Ziffer, der nur noch ein Platz bleibt.
hint_look_naked = Suche { CASE($houses, "in") } ein Feld, in das nur eine Ziffer passt.
hint_look_in_line = Suche { CASE($house, "in") } eine Ziffer, deren Plätze alle auf einer Linie liegen.
hint_look_in_house = Suche { CASE($house, "in") } eine Ziffer, deren Plätze alle { CASE($kind, "in-one") } liegen.
hint_look_naked_set = Suche { CASE($house, "in") } ein paar Felder, die sich ebenso wenige Kandidaten teilen.
hint_look_hidden_set = Suche { CASE($house, "in") } ein paar Ziffern, die sich ebenso wenige Plätze teilen.
hint_look_wing = Suche { CASE($houses, "in") } drei verbundene Felder mit insgesamt drei Ziffern.
hint_look_w_wing = Suche { CASE($houses, "in") } zwei Felder mit denselben zwei Kandidaten.
hint_look_swap = Suche { CASE($houses, "in") } Felder, in denen zwei Ziffern die Plätze tauschen könnten.
hint_look_bug = Sieh dir an, wie viele Kandidaten jedes leere Feld hat.
hint_look_aligned_pair = Suche { CASE($houses, "in") } zwei Felder, die einander einschränken.
hint_look_als = Suche { CASE($houses, "in") } Gruppen von Feldern, die genau eine Ziffer übrig haben.
hint_look_chain = Suche { CASE($houses, "in") } den Anfang einer Kette.
hint_look_places = Suche { CASE($house, "in") } eine Ziffer, die du an jedem ihrer Plätze durchspielen kannst.
hint_look_square = Suche { CASE($houses, "in") } ein Feld zum Durchspielen: Nimm jeden Kandidaten an und verfolge, was er erzwingt.

hint_last_square = Nur ein Feld { CASE($house, "in") } ist leer, und dort fehlt nur die { $digit }.
hint_hidden_by_digits =
    { COUNT($ringed) ->
        [one] Die eingekreiste { $digit } ({ $ringed }) sperrt
       *[other] Die eingekreisten Ziffern ({ $ringed }) sperren für die { $digit }
    } jedes andere leere Feld { CASE($house, "in") }.
hint_hidden_by_marks = In den Notizen von { CASE($unmarked, "dative") } fehlt die { $digit }, und { CASE($house, "in") } ist nur ein weiteres Feld leer.
hint_hidden_by_both =
    In den Notizen von { CASE($unmarked, "dative") } fehlt die { $digit }. { COUNT($ringed) ->
        [one] Die eingekreiste { $digit } ({ $ringed }) sperrt
       *[other] Die eingekreisten Ziffern ({ $ringed }) sperren für die { $digit }
    } { CASE($house, "in") } alle übrigen leeren Felder bis auf eines.
hint_naked_by_digits = Jede Ziffer außer der { $digit } ist in { $kinds } von { CASE($cell, "dative") } eingekreist und darf sich dort nicht wiederholen.
hint_naked_by_sight = Jede Ziffer außer der { $digit } ist in einem Feld eingekreist, das { $cell } sieht, und darf sich dort nicht wiederholen.
hint_naked_by_marks = In den Notizen von { CASE($cell, "dative") } steht nur noch die { $digit }.
hint_naked_by_both = { $kinds } von { CASE($cell, "dative") } enthalten schon { $seen } (eingekreist), und seine Notizen schließen { $gone } aus. Es bleibt nur die { $digit }.
hint_naked_by_sight_and_marks = Die Felder, die { $cell } sieht, enthalten schon { $seen } (eingekreist), und seine Notizen schließen { $gone } aus. Es bleibt nur die { $digit }.
hint_direct_ringed =
    { COUNT($ringed) ->
        [one] Die eingekreiste { $digit } ({ $ringed }) sperrt
       *[other] Die eingekreisten Ziffern ({ $ringed }) sperren für die { $digit }
    } die schattierten Felder.
hint_direct_unmarked = In den Notizen von { CASE($unmarked, "dative") } fehlt die { $digit }.
hint_direct_locked = Die { $digit } kann { CASE($base, "in") } nur in { CASE($places, "dative") } stehen, also irgendwo { CASE($cover, "in") }. Das sperrt auch { $lost } und lässt der { $digit } { CASE($house, "in") } nur einen Platz.
hint_direct_set = Das hält die { $digit } aus { CASE($lost, "dative") } heraus und lässt ihr { CASE($house, "in") } nur einen Platz.

hint_locked = Die { $digit } kann { CASE($base, "in") } nur in { CASE($places, "dative") } stehen. In jedem Fall ist das die { $digit } { CASE($cover, "in") }, und eine zweite kann es dort nicht geben.
hint_naked_set = Die Felder { $cells } können nur { $digits } enthalten. Diese { $count } Felder verbrauchen die { $count } Ziffern, darum bleibt keine davon für die übrigen Felder { CASE($house, "in") }.
hint_hidden_set = Die Ziffern { $digits } können { CASE($house, "in") } nur in { CASE($cells, "dative") } stehen. Diese { $count } Ziffern brauchen die { $count } Felder, darum ist dort kein Platz für andere.
hint_fish =
    Die { $digit } kann { CASE($base, "in") } nur { CASE($cover, "in") } stehen. { $in_rows ->
        [true] Die { $count } Zeilen brauchen je eine { $digit } und versorgen damit schon diese { $count } Spalten.
       *[false] Die { $count } Spalten brauchen je eine { $digit } und versorgen damit schon diese { $count } Zeilen.
    }
hint_finned_fish =
    Abgesehen von der Flosse ({ $fins }) kann die { $digit } { CASE($base, "in") } nur { CASE($cover, "in") } stehen. Hat die Flosse keine { $digit }, versorgen { $in_rows ->
        [true] diese Zeilen schon diese Spalten
       *[false] diese Spalten schon diese Zeilen
    } mit der { $digit }. Hat sie eine, ist kein anderes Feld { CASE($house, "in") } eine { $digit }. Ein Feld, das in beiden Fällen ausscheidet, kann keine { $digit } sein.

hint_wing_pivot = Der Angelpunkt { $pivot } ist { $digits }.
hint_wing_case = Ist er eine { $digit }, ist { $pincer } eine { $z }.
hint_w_wing = Sowohl { $first } als auch { $second } ist { $x } oder { $z }. Die { $x } { CASE($house, "in") } steht in { CASE($near, "dative") } oder { CASE($far, "dative") }. Im ersten Fall ist { $first } eine { $z }, im zweiten { $second }.
hint_aligned_pair = Ist { $tried } eine { $digit }, muss { $partner } eine { $choices } sein, und bei jeder Wahl geht ein Feld leer aus, das beide sieht: { $cases }.
hint_aligned_case = { $digit } und { $choice } lassen nichts für { $cell }
hint_als = Nimm zwei Gruppen, die je eine Ziffer übrig haben: { $sets }.
hint_als_square = { $cell } ist { $digits }
hint_als_squares = { $cells } enthalten alle bis auf eine der Ziffern { $digits }
hint_als_linked_once = Jede { $x } der einen sieht jede { $x } der anderen, also bleibt eine Gruppe ohne { $x } und muss dann die { $all } enthalten. Ein Feld kann keine { $any } sein, wenn es jeden Platz dieser Ziffer in beiden Gruppen sieht.
hint_als_linked_twice = Nur eine Gruppe kann die { $x } enthalten und nur eine die { $y }. Also fehlt jeder Gruppe eine der beiden, und sie enthält all ihre übrigen Ziffern. Ein Feld kann keine dieser Ziffern bekommen, wenn es jeden Platz sieht, den die Gruppen dafür haben.

hint_unique_loop = Enthielten { $cells } nur { $pair }, könnten die beiden Ziffern dort die Plätze tauschen, und das Rätsel hätte zwei Lösungen.
hint_bug = Streicht man { $extras }, hätte jedes leere Feld zwei Kandidaten, jeden zweimal in { $kinds }. So ein Gitter hat zwei Lösungen oder keine.
hint_escape = Dieses Rätsel hat genau eine, darum muss in { CASE($cells, "dative") } eine { $digits } stehen.
hint_escape_one_digit = Ein Feld, das sie alle sieht, kann das nicht sein.
hint_escape_naked_set = Zusammen mit { CASE($cells, "dative") } verbraucht das { $digits } { CASE($house, "in") }.
hint_escape_hidden_set = Diese beiden Felder nehmen dann höchstens eine der Ziffern { $digits }. Die übrigen können { CASE($house, "in") } nur in { CASE($cells, "dative") } stehen und lassen dort keinen Platz.
hint_escape_locked = Das andere der beiden muss die { $digit } sein, die { CASE($house, "in") } keinen weiteren Platz hat.

hint_colouring = Wo die { $digit } in { $kinds } nur zwei Plätze hat, stimmt genau einer, also färbe sie verschieden. Die { $digit } steht entweder in { CASE($first, "dative") } oder in { CASE($second, "dative") }.
hint_colouring_clash = Aber { $one } und { $other } haben dieselbe Farbe und sehen einander, also ist diese Farbe falsch.
hint_colouring_trap = Ein Feld, das beide Farben sieht, kann keine { $digit } sein.
hint_chain = Steht in { CASE($first, "dative") } keine { $x }, führen die Links weiter, bis in { CASE($last, "dative") } eine { $z } steht.
hint_chain_returns = Der Kandidat kann also nicht falsch sein, und jeder, der ihm widerspricht, ist es.
hint_chain_ends = Also steht in { CASE($first, "dative") } eine { $x } oder in { CASE($last, "dative") } eine { $z }, und ein Kandidat, der beidem widerspricht, ist falsch.
hint_two_links = Steht in { CASE($start, "dative") } keine { $digit }, steht sie { CASE($first_house, "in") } in { CASE($middle, "dative") }. Dann steht in { CASE($blocked, "dative") } keine { $digit }, und { CASE($second_house, "in") } steht sie in { CASE($end, "dative") }.
hint_cycle = Steht in { CASE($first, "dative") } keine { $x }, führen die Links weiter, bis in { CASE($last, "dative") } eine { $z } steht, und so zurück zum Anfang. In welcher Richtung die Schleife auch läuft, jeder gestrichelte Link hat ein wahres Ende: { $links }. Ein Kandidat, der beiden Enden widerspricht, ist falsch.
hint_cycle_link = { $first } ist { $x } oder { $last } ist { $z }

hint_forcing_opposite =
    Nimm an, { $target } sei { $truth ->
        [true] keine
       *[false] eine
    } { $z }, und verfolge, was das erzwingt: Es endet in einem Widerspruch.
hint_forcing_truths =
    Ob { $tried } eine { $digit } ist oder nicht, es folgt, dass { $target } { $truth ->
        [true] eine
       *[false] keine
    } { $z } ist.
hint_forcing_digits =
    Das Feld { $cell } muss eine { $digits } sein. Spiele alles durch: Jedes Mal folgt, dass { $target } { $truth ->
        [true] eine
       *[false] keine
    } { $z } ist.
hint_forcing_places =
    Die { $digit } muss { CASE($house, "in") } in { CASE($places, "dative") } stehen. Spiele alles durch: Jedes Mal folgt, dass { $target } { $truth ->
        [true] eine
       *[false] keine
    } { $z } ist.

hint_link_suppose =
    Angenommen, in { CASE($cells, "dative") } steht { $truth ->
        [true] eine
       *[false] keine
    } { $digit }.
hint_link_last_digit = Dann steht in { CASE($cells, "dative") } eine { $digit }, denn dort bleibt kein anderer Kandidat.
hint_link_last_place = Dann steht in { CASE($cells, "dative") } eine { $digit }, denn { CASE($house, "in") } bleibt der { $digit } kein anderer Platz.
hint_link_same_square = Dann steht in { CASE($cells, "dative") } keine { $digit }, denn dort steht die { $winner }.
hint_link_same_house = Dann steht in { CASE($cells, "dative") } keine { $digit }, denn { CASE($house, "in") } kann es nur eine { $digit } geben.
hint_link_rivals = Weil in { CASE($cells, "dative") } eine { $digit } steht, streiche { $candidates }.
hint_link_removes = Streiche deshalb { $candidates }.
hint_link_no_digit = Jetzt hat { $cell } keinen Kandidaten mehr, und das kann nicht sein.
hint_link_no_place = Jetzt gibt es { CASE($house, "in") } keinen Platz mehr für die { $digit }, und das kann nicht sein.
hint_link_clash = Jetzt ist { $cell } eine { $digit } und zugleich keine, und das kann nicht sein.
hint_link_refuted = Diese innere Annahme ist gescheitert, also ist { $cell } keine { $digit }.

hint_key_ring = eine Ziffer, die sperrt
hint_key_gone = fehlt in den Notizen
hint_key_pattern = das Muster
hint_key_one_is_true = einer davon ist wahr
hint_key_fish = der Fisch
hint_key_fin = die Flosse
hint_key_colour = eine Farbe
hint_key_other_colour = die andere Farbe
hint_key_extra = ein zusätzlicher Kandidat
hint_key_choices = die Möglichkeiten
hint_key_emptied = ein Feld, das leer ausginge
hint_key_first_set = die erste Gruppe
hint_key_second_set = die zweite Gruppe
hint_key_true = wahr, laut Annahme
hint_key_group_true = wahr, oder einer seiner Gruppe
hint_key_false = falsch, laut Annahme
hint_key_blocked = vom Muster gesperrt
hint_key_exactly_one = genau einer der beiden ist wahr
hint_key_strong = wenn nicht dies, dann das
hint_key_weak = wenn dies, dann nicht das
hint_key_place = eintragen
hint_key_remove = streichen
