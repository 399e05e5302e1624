lesson_variant =
    { $slug ->
        [killer] Killer
        [jigsaw] Chaos
        [x-sudoku] X-Sudoku
        [windoku] Windoku
        [disjoint-groups] Disjunkte Gruppen
        [anti-knight] Anti-Springer
        [anti-king] Anti-König
        [non-consecutive] Nicht aufeinanderfolgend
        [thermometer] Thermometer
        [arrow] Pfeil
        [kropki] Kropki
        [xv] XV
        [whisper] Flüsterlinie
        [renban] Renban
        [palindrome] Palindrom
        [between-line] Zwischenlinie
        [region-sum] Regionensumme
        [little-killer] Little Killer
        [sandwich] Sandwich
        [quadruple] Quadrupel
       *[even-and-odd] Gerade und ungerade
    }

chapter_killer = Killer-Sudoku
chapter_killer_summary = Käfige mit Summen und kaum eine Ziffer zum Anfangen.
lesson_killer_idea = Es gelten die üblichen Regeln. Außerdem ergeben die Ziffern in jedem gestrichelten Käfig die kleine Summe in seiner Ecke, und keine Ziffer kommt in einem Käfig doppelt vor. Viele Killer beginnen ganz ohne Ziffern.
lesson_killer_tip = Beginne mit den kleinsten und den größten Summen, denn für sie gibt es nur wenige Kombinationen. Wähle ein Feld, um zu lesen, was sein Käfig verlangt.
lesson_last_square_of_a_sum = Letztes Feld einer Summe
lesson_last_square_of_a_sum_idea = Sind alle Felder eines Käfigs bis auf eines gefüllt, ziehe ihre Ziffern von der Summe ab. Der Rest gehört ins letzte Feld. Genauso geht es bei einem Pfeil und jeder anderen Summe.
lesson_last_square_of_a_sum_tip = Sieh dir nach jeder neuen Ziffer ihren Käfig an. Ein Käfig aus einem Feld verrät seine Ziffer direkt.
lesson_combinations = Kombinationen
lesson_combinations_idea = Nur bestimmte Kombinationen verschiedener Ziffern ergeben eine Summe. Zwei Felder mit der Summe 3 sind 1 und 2, zwei mit der Summe 17 sind 8 und 9. Streiche in einem Käfig jeden Kandidaten, der in keiner seiner Kombinationen vorkommt.
lesson_combinations_tip = Präge dir die Summen mit nur einer Kombination ein: 3, 4, 16 und 17 in zwei Feldern; 6, 7, 23 und 24 in drei; 10, 11, 29 und 30 in vier.
lesson_rule_of_45 = Die 45er-Regel
lesson_rule_of_45_idea = Die Ziffern 1 bis 9 ergeben 45, also auch jedes Haus. Bedecken die Käfige in einem Haus alle Felder bis auf eines, ist dieses Feld die Differenz. Ragen die Käfige, die es bedecken, um ein Feld heraus, ist dieses Feld der Überschuss. Zwei Häuser ergeben zusammen 90, drei 135.
lesson_rule_of_45_tip = Addiere die Käfige an den Rändern und in den Ecken des Gitters, wo die wenigsten hinausragen. Zähle ein gefülltes Feld als eigenen Käfig.
lesson_fitting = Einpassen
lesson_fitting_idea = Eine Kombination kann die Summe ergeben und trotzdem nicht passen: Jede Ziffer braucht ein eigenes Feld, in dem sie Kandidat ist. Verwirf die Kombinationen, die sich nicht verteilen lassen, und streiche jeden Kandidaten, den keine Füllung des Käfigs verwendet.
lesson_fitting_tip = Frage in einem Käfig aus zwei Feldern bei jeder Notiz, ob ihr Partner im anderen Feld noch da ist.
lesson_required_digit = Pflichtziffer
lesson_required_digit_idea = Verwendet jede Füllung eines Käfigs eine bestimmte Ziffer, steht sie irgendwo darin. Streiche sie in jedem Feld, das all ihre Plätze im Käfig sieht.
lesson_required_digit_tip = Suche einen Käfig, der ganz in einem Haus liegt und nur noch wenige Kombinationen hat. Drei Felder mit der Summe 8 enthalten immer eine 1, drei mit der Summe 22 immer eine 9.
lesson_cage_claiming = Käfig-Claiming
lesson_cage_claiming_idea = Liegen alle Plätze einer Ziffer in einem Haus in einem Käfig, muss der Käfig diese Ziffer enthalten. Verwirf seine Kombinationen ohne sie und streiche die Kandidaten, die nur dort vorkamen.
lesson_cage_claiming_tip = Sieh dir zuerst die Einsen und Neunen an, denn oft engen sie einen Käfig am stärksten ein.
lesson_virtual_cage = Virtueller Käfig
lesson_virtual_cage_idea = Bei der 45er-Regel können statt eines Feldes auch zwei, drei oder vier übrig bleiben. Ihre Summe ist trotzdem bekannt, also wirken sie wie ein nicht gezeichneter Käfig. Seine Ziffern dürfen sich wiederholen, solange seine Felder einander nicht sehen.
lesson_virtual_cage_tip = Das Addieren lohnt sich, wenn die Summe sehr niedrig oder sehr hoch ausfällt.
lesson_cages_that_compete = Käfige im Wettstreit
lesson_cages_that_compete_idea = Käfige in einem Haus können keine Ziffer gemeinsam haben. Verwirf also eine Kombination, die einem anderen Käfig oder Feld nichts übrig ließe. Und brauchen zwei Käfige je eine von denselben zwei Ziffern, verbrauchen sie beide, und im Rest des Hauses steht keine davon: Das ist ein Killer-Paar.
lesson_cages_that_compete_tip = Zwei Felder mit der Summe 5 brauchen eine 1 oder eine 2, ebenso zwei mit der Summe 6. Zwei mit der Summe 15 brauchen eine 8 oder eine 9, ebenso zwei mit der Summe 14.
lesson_innie_outie_difference = Innie-Outie-Differenz
lesson_innie_outie_difference_idea = Lassen Käfige einige Felder eines Hauses frei und ragen zugleich heraus, liefert die 45er-Regel keine der beiden Summen, aber ihre Differenz. Streiche jeden Kandidaten, mit dem sich diese Differenz nicht einhalten ließe.
lesson_innie_outie_difference_tip = Suche ein Feld innen und eines außen. Eine Differenz von 6 oder mehr lässt ihnen nur wenige Ziffern.

chapter_jigsaw = Chaos-Sudoku
chapter_jigsaw_summary = Regionen in jeder Form statt Blöcken.
lesson_jigsaw_idea = Jede Zeile und jede Spalte enthält wie immer 1 bis 9 genau einmal. Statt der Blöcke gibt es neun dick umrandete Regionen in anderen Formen, und auch jede davon enthält 1 bis 9 genau einmal. Was in einem Block geht, geht auch in einer Region.
lesson_jigsaw_tip = Eine lange, schmale Region kreuzen nur wenige Zeilen oder Spalten, darum sperren schon ein paar Ziffern das meiste davon. Suche dort zuerst nach einem versteckten Einer.
lesson_law_of_leftovers = Das Gesetz der Reste
lesson_law_of_leftovers_idea = Einige Zeilen enthalten jede Ziffer so oft wie ebenso viele Regionen. Wo sich beide fast decken, enthalten also die Felder, die nur in den Zeilen liegen, dieselben Ziffern wie die, die nur in den Regionen liegen. Eine Ziffer, die im einen Rest nicht stehen kann, steht auch nicht im anderen. Für Spalten gilt dasselbe.
lesson_law_of_leftovers_tip = Lege ein Lineal zwischen zwei Zeilen quer über das Gitter und suche einen Schnitt, bei dem auf jeder Seite nur zwei oder drei Felder herausragen.

chapter_x = X-Sudoku
chapter_x_summary = Zwei Diagonalen, die auch jede Ziffer enthalten.
lesson_x_idea = Es gelten die üblichen Regeln, und auch die beiden langen Diagonalen enthalten 1 bis 9 genau einmal. Eine Diagonale ist also ein weiteres Haus, in dem du nach einer Ziffer mit nur einem Platz suchen kannst.
lesson_x_tip = Das mittlere Feld liegt auf beiden Diagonalen, darum sperrt seine Ziffer mehr als jede andere.
lesson_wider_sight = Erweiterte Sicht
lesson_wider_sight_idea = Eine Ziffer auf einer Diagonale sperrt neben Zeile, Spalte und Block auch diese ganze Diagonale. So kann ihr in einem Haus nur ein Feld bleiben, wo die üblichen Regeln zwei ließen. Fenster, Käfige und Schachzüge sperren auf dieselbe Weise.
lesson_wider_sight_tip = Bleiben einer Ziffer in einem Block zwei Plätze, prüfe, ob einer auf einer Diagonale liegt, die sie schon hat.
lesson_common_sight = Gemeinsame Sicht
lesson_common_sight_idea = Ein Haus muss jede Ziffer irgendwo haben. Ein Feld, das alle Plätze der Ziffer in diesem Haus sieht, kann sie nicht enthalten. Mit Diagonalen kann so ein Feld weit entfernt liegen und jeden Platz auf andere Weise sehen.
lesson_common_sight_tip = Suche eine Ziffer mit zwei Plätzen auf einer Diagonale. Folge der Zeile des einen und der Spalte des anderen bis zu ihrem Schnittpunkt.

chapter_other_clues = Weitere Hinweise
chapter_other_clues_summary = Thermometer, Pfeile, Punkte, Linien und mehr, eins nach dem anderen.
lesson_windoku_idea = Vier schattierte Fenster aus 3×3 Feldern enthalten wie die Blöcke 1 bis 9 genau einmal.
lesson_windoku_tip = Suche die Fenster genauso ab wie die Blöcke. Eine Ziffer in einem Fenster sperrt je eine Ecke von vier Blöcken.
lesson_disjoint_groups_idea = Felder an derselben Stelle ihrer Blöcke wiederholen nie eine Ziffer: Die neun linken oberen Ecken sind alle verschieden, und so weiter.
lesson_disjoint_groups_tip = Wenn du eine Ziffer einträgst, sieh dir dieselbe Stelle in den acht anderen Blöcken an.
lesson_anti_knight_idea = Zwei Felder, die einen Springerzug auseinanderliegen, also zwei in eine Richtung und eines quer dazu, können nicht dieselbe Ziffer enthalten.
lesson_anti_knight_tip = Eine Ziffer nahe der Mitte sperrt bis zu acht weitere Felder. Probiere zuerst den mittleren Block.
lesson_anti_king_idea = Zwei Felder, die sich berühren, und sei es an einer Ecke, können nicht dieselbe Ziffer enthalten.
lesson_anti_king_tip = Die Regel bringt nur dort etwas Neues, wo eine Ecke einen anderen Block berührt. Achte also auf die Ziffern an den Rändern der Blöcke.
lesson_non_consecutive_idea = Zwei Felder mit gemeinsamer Kante enthalten nie Ziffern, die sich um 1 unterscheiden.
lesson_non_consecutive_tip = Jede eingetragene Ziffer nimmt jedem Nachbarn bis zu zwei Kandidaten. Ein Feld, das 4 oder 5 sein muss, hält beide von seinen Nachbarn fern.
lesson_thermometer_idea = Die Ziffern auf einem Thermometer steigen vom runden Kolben bis zur Spitze, in beliebig großen Schritten.
lesson_thermometer_tip = Zähle von beiden Enden her. Das dritte Feld ist mindestens 3, das dritte von der Spitze aus höchstens 7. Lange Thermometer lassen am wenigsten Spielraum.
lesson_arrow_idea = Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen, solange sie einander nicht sehen.
lesson_arrow_tip = Drei verschiedene Ziffern ergeben mindestens 6, also hat ein langer Pfeil einen hohen Kreis und niedrige Ziffern auf dem Schaft.
lesson_kropki_idea = Die Ziffern zu beiden Seiten eines weißen Punkts unterscheiden sich um 1. Bei einem schwarzen Punkt ist eine das Doppelte der anderen. Ein fehlender Punkt bedeutet nichts, außer die Regeln sagen, dass alle angegeben sind.
lesson_kropki_tip = Ein schwarzer Punkt ist 1 und 2, 2 und 4, 3 und 6 oder 4 und 8, berührt also nie eine 5, 7 oder 9.
lesson_xv_idea = Die Ziffern zu beiden Seiten eines X ergeben 10, die zu beiden Seiten eines V ergeben 5.
lesson_xv_tip = Ein V ist 1 und 4 oder 2 und 3. Ein X berührt nie eine 5.
lesson_whisper_idea = Nachbarn auf einer Flüsterlinie (German Whisper), einer grünen Zickzacklinie, unterscheiden sich um mindestens 5. Eine holländische verlangt 4.
lesson_whisper_tip = Die 5 hat keinen Partner und steht deshalb nie auf der Linie. Eine 4 kann nur neben einer 9 stehen, eine 6 nur neben einer 1.
lesson_renban_idea = Ein Renban, eine breite lila Linie, enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge und ohne Wiederholung, etwa 5, 3 und 4.
lesson_renban_tip = Jede Ziffer auf der Linie hält die anderen in ihrer Nähe. Eine Linie aus fünf oder mehr Feldern enthält immer eine 5.
lesson_palindrome_idea = Ein Palindrom, eine gestrichelte Linie, liest sich von beiden Enden gleich.
lesson_palindrome_tip = Ordne jedem Feld seinen Zwilling zu. Beide haben dieselbe Ziffer, sie muss also in beiden Kandidat sein.
lesson_between_idea = Die Ziffern auf einer Zwischenlinie sind größer als die Ziffer im Kreis am einen Ende und kleiner als die am anderen. Jedes Ende kann das niedrigere sein.
lesson_between_tip = Auf der Linie steht nie eine 1 oder eine 9, und je mehr verschiedene Ziffern sie braucht, desto weiter liegen ihre Enden auseinander.
lesson_region_sum_idea = Die Ränder der Blöcke teilen eine Regionensummenlinie, die aus Perlen besteht, in Abschnitte, und jeder Abschnitt hat dieselbe Summe.
lesson_region_sum_tip = Vergleiche den kürzesten Abschnitt mit dem längsten. Ein Feld ist höchstens 9, und drei ergeben mindestens 6.
lesson_little_killer_idea = Eine Zahl außerhalb des Gitters ist die Summe der Diagonale, auf die ihr Pfeil zeigt. Ziffern dürfen sich dort wiederholen, solange sie einander nicht sehen.
lesson_little_killer_tip = Beginne mit den kurzen Diagonalen nahe den Ecken und mit Summen nahe am kleinsten oder größten möglichen Wert.
lesson_sandwich_idea = Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern, die dort zwischen der 1 und der 9 stehen. Bei 0 stehen die beiden also nebeneinander, bei 35 an den Enden.
lesson_sandwich_tip = Finde zuerst heraus, wo die 1 und die 9 stehen können, egal welche wo. Eine hohe Summe hält sie aus der Mitte heraus.
lesson_quadruple_idea = Jede Ziffer in einem kleinen Kreis steht in mindestens einem der vier Felder ringsum. Ist eine zweimal angegeben, steht sie dort zweimal.
lesson_quadruple_tip = Vier Ziffern füllen alle vier Felder. Bei weniger sieh nach, welche der Felder für jede gesperrt sind.
lesson_even_and_odd_idea = Ein graues Quadrat enthält eine gerade Ziffer, ein grauer Kreis eine ungerade.
lesson_even_and_odd_tip = Ein Haus hat nur vier gerade und fünf ungerade Ziffern. Liegen vier graue Quadrate darin, sind all seine anderen Ziffern ungerade.

chapter_any_clue = Schlüsse aus Hinweisen
chapter_any_clue_summary = Dieselben paar Gedanken helfen bei den meisten Hinweisen.
lesson_allowed_digits = Erlaubte Ziffern
lesson_allowed_digits_idea = Manche Hinweise sagen einfach, welche Ziffern ein Feld enthalten darf. Streiche dort alle anderen Kandidaten.
lesson_allowed_digits_tip = Tu das zuallererst, denn jeder spätere Schritt baut darauf auf.
lesson_bounds = Schranken
lesson_bounds_idea = Bestimme, wie klein und wie groß ein Feld eines Hinweises sein kann, indem du die anderen so hoch oder so niedrig wie möglich ansetzt. Streiche die Kandidaten außerhalb dieses Bereichs. Das hilft bei Thermometern, Pfeilen, Zwischenlinien und Little Killern.
lesson_bounds_tip = Gehe einen Hinweis wieder durch, sobald eines seiner Felder seine niedrigste oder höchste Notiz verliert.
lesson_pair_support = Partnersuche
lesson_pair_support_idea = Ein Punkt, ein X, ein V oder eine Linie bindet zwei Felder aneinander. Ein Kandidat im einen braucht einen Partner im anderen, also streiche jeden, der keinen hat.
lesson_pair_support_tip = Beginne neben einem gefüllten Feld und reiche das Ergebnis von Hinweis zu Hinweis weiter.
lesson_polarity_and_parity = Polarität und Parität
lesson_polarity_and_parity_idea = Auf einer Flüsterlinie wechseln sich niedrige und hohe Ziffern ab: Das ist die Polarität. Entlang weißer Punkte wechseln sich ungerade und gerade ab: Das ist die Parität. Ein Feld legt also die Sorte aller anderen fest. Auch Abzählen kann es entscheiden, denn ein Haus hat von jeder Sorte nur eine bestimmte Zahl.
lesson_polarity_and_parity_tip = Färbe die Felder abwechselnd in zwei Farben, noch bevor du weißt, welche wofür steht.
lesson_equal_sums = Gleiche Summen
lesson_equal_sums_idea = Die Abschnitte einer Regionensummenlinie haben dieselbe Summe, also muss jeder von ihnen sie erreichen können. Streiche die Kandidaten, die nur zu anderen Summen führen.
lesson_equal_sums_tip = Notiere für jeden Abschnitt den kleinsten und den größten Wert und behalte die Überschneidung.
lesson_hidden_house = Verstecktes Haus
lesson_hidden_house_idea = Die drei Zeilen durch zwei Fenster enthalten jede Ziffer dreimal, und zwei davon entfallen auf die Fenster. Die neun übrigen Felder dieser Zeilen enthalten also jede Ziffer einmal. Ein Windoku hat fünf solche Häuser, die nicht gezeichnet sind.
lesson_hidden_house_tip = Die Zeilen 2 bis 4 in den Spalten 1, 5 und 9 sind eines. Ebenso die neun Felder, in denen die Zeilen 1, 5 und 9 diese Spalten kreuzen.
lesson_set_equivalence = Mengengleichheit
lesson_set_equivalence_idea = Zwei Mengen aus gleich vielen Häusern enthalten stets dieselben Ziffern. Nimm die gemeinsamen Felder weg, dann enthält der Rest der einen immer noch dieselben Ziffern wie der Rest der anderen. Beim Phistomefel-Ring entsprechen die 16 Felder um den mittleren Block den vier 2×2-Ecken.
lesson_set_equivalence_tip = Werde hellhörig, wenn sich die Hinweise in den Ecken oder in einem Ring drängen.
lesson_supposing_with_clues = Annahmen mit Hinweisen
lesson_supposing_with_clues_idea = Nimm an, ein Kandidat sei wahr, und verfolge, was die Häuser und die Hinweise dann erzwingen. Endet das in einem Widerspruch, streiche ihn. Eine Kette folgt einem Faden; ein Widerspruch kann mehrere bündeln, und ein verschachtelter trifft innerhalb der ersten Annahme eine zweite.
lesson_supposing_with_clues_tip = Hebe dir das bis zuletzt auf, denn daraus lernst du am wenigsten. Wähle ein Feld mit zwei Notizen auf einem Hinweis, dem nur wenige Möglichkeiten bleiben.
