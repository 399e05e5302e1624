guessing_coaching = Coaching
guessing_thinking = Einen Moment…
guessing_hint_again = Noch ein Druck auf „Tipp“ schlägt einen Versuch vor.
guessing_use = { $code } nehmen
guessing_use_title = Diesen Versuch nehmen
guessing_objection = { $code } kann nicht der Code sein. Sonst hätte Versuch { $number } „{ $would }“ ergeben, nicht „{ $got }“.
guessing_play_anyway = Bestätige noch einmal, um ihn trotzdem zu spielen.
survey_counting = Wird gezählt…
survey_none = Kein Code passt zu all diesen Antworten.
survey_at_first = { GROUPED($count, ".") } Codes sind möglich.
survey_left =
    { $count ->
        [1] Nur noch 1 Code ist möglich.
       *[other] Noch { GROUPED($count, ".") } Codes sind möglich.
    }
survey_place = Stelle { $number }

known_absent =
    { COUNT($guesses) ->
        [one] Laut Versuch { $guesses }
       *[other] Laut den Versuchen { $guesses }
    } { COUNT($symbols) ->
        [one] kommt
       *[other] kommen
    } { $symbols } im Code nicht vor.
known_present =
    { COUNT($guesses) ->
        [one] Laut Versuch { $guesses }
       *[other] Laut den Versuchen { $guesses }
    } { COUNT($symbols) ->
        [one] kommt
       *[other] kommen
    } { $symbols } im Code vor.
known_at_most =
    { COUNT($guesses) ->
        [one] Laut Versuch { $guesses }
       *[other] Laut den Versuchen { $guesses }
    } { COUNT($symbols) ->
        [one] kommt { $symbols }
       *[other] kommen { $symbols } jeweils
    } höchstens { $times ->
        [1] einmal
        [2] zweimal
       *[other] { $times }-mal
    } vor.
known_at_least =
    { COUNT($guesses) ->
        [one] Laut Versuch { $guesses }
       *[other] Laut den Versuchen { $guesses }
    } { COUNT($symbols) ->
        [one] kommt { $symbols }
       *[other] kommen { $symbols } jeweils
    } mindestens { $times ->
        [1] einmal
        [2] zweimal
       *[other] { $times }-mal
    } vor.
known_at =
    { COUNT($guesses) ->
        [one] Laut Versuch { $guesses }
       *[other] Laut den Versuchen { $guesses }
    } steht { $symbols } { COUNT($places) ->
        [one] an Stelle { $places }
       *[other] an den Stellen { $places }
    }.
known_not_at =
    { COUNT($guesses) ->
        [one] Laut Versuch { $guesses }
       *[other] Laut den Versuchen { $guesses }
    } steht { $symbols } nicht an Stelle { $places }.

deduce_absent =
    { $link ->
        [so]
            Also { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            } { $symbols }
        [and]
            Außerdem { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            } { $symbols }
       *[none]
            { $symbols } { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            }
    } im Code nicht vor.
deduce_present =
    { $link ->
        [so]
            Also { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            } { $symbols }
        [and]
            Außerdem { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            } { $symbols }
       *[none]
            { $symbols } { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            }
    } im Code vor.
deduce_at_most =
    { $link ->
        [so]
            Also { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            } { $symbols }
        [and]
            Außerdem { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            } { $symbols }
       *[none]
            { $symbols } { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            }
    } { COUNT($symbols) ->
        [one] höchstens
       *[other] jeweils höchstens
    } { $times ->
        [1] einmal
        [2] zweimal
       *[other] { $times }-mal
    } vor.
deduce_at_least =
    { $link ->
        [so]
            Also { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            } { $symbols }
        [and]
            Außerdem { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            } { $symbols }
       *[none]
            { $symbols } { COUNT($symbols) ->
                [one] kommt
               *[other] kommen
            }
    } { COUNT($symbols) ->
        [one] mindestens
       *[other] jeweils mindestens
    } { $times ->
        [1] einmal
        [2] zweimal
       *[other] { $times }-mal
    } vor.
deduce_at =
    { $link ->
        [so] Also steht { $symbols }
        [and] Außerdem steht { $symbols }
       *[none] { $symbols } steht
    } { COUNT($places) ->
        [one] an Stelle { $places }
       *[other] an den Stellen { $places }
    }.
deduce_not_at =
    { $link ->
        [so] Also steht { $symbols }
        [and] Außerdem steht { $symbols }
       *[none] { $symbols } steht
    } nicht an Stelle { $places }.

deduce_guess = Versuch { $number } ({ $code }, { $answer })
because_marked_right = Denn { $guess } hatte { $symbols } an der richtigen Stelle.
because_marked_misplaced = Denn { $guess } hatte { $symbols } an der falschen Stelle.
because_marked_missing = Denn { $guess } ergab keinen Treffer für { $symbols }.
deduce_unmatched =
    { $another ->
        [true] ein weiteres Mal { $symbol }
       *[false] { $symbol }
    }
because_matches_found =
    { $matches ->
        [0] Denn { $guess } hatte keinen Treffer.
        [1] Denn das Bekannte erklärt schon den einen Treffer von { $guess }.
       *[other] Denn das Bekannte erklärt schon die { $matches } Treffer von { $guess }.
    }
because_all_matched = Denn in { $guess } war alles ein Treffer.
because_matches_needed =
    Denn anders kommt { $guess } nicht auf { $matches ->
        [1] seinen einen Treffer
       *[other] seine { $matches } Treffer
    }.
because_bulls_found =
    { $bulls ->
        [0] Denn { $guess } hat nichts an der richtigen Stelle.
       *[other] Denn { $guess } hat nur { $bulls } Treffer an der richtigen Stelle.
    }
because_bulls_needed = Denn { $guess } hat { $bulls } Treffer an der richtigen Stelle.
because_full = Denn das Bekannte füllt schon alle { $length } Stellen.
because_just_enough = Denn sonst bleibt nichts, um die { $length } Stellen zu füllen.
because_only_places = Denn für { $symbol } bleibt kein anderer Platz.
because_only_symbol = Denn dort passt nichts anderes hin.
because_matches_changed = Denn { $better } hat { $changes } Treffer mehr als { $worse } und ersetzt, von der Reihenfolge abgesehen, nur { $old } durch { $new }.
because_bulls_changed =
    Denn { $better } hat { $changes } Treffer mehr an der richtigen Stelle als { $worse } und weicht nur an { $changes ->
        [one] einer Stelle
       *[other] { $changes } Stellen
    } ab.
because_share_all = Denn { $one } und { $other } haben nichts gemeinsam und treffen zusammen den ganzen Code.
because_share_some = Denn { $one } und { $other } haben nichts gemeinsam und treffen zusammen nur { $found } der { $length } Stellen des Codes.
because_otherwise =
    { COUNT($earlier) ->
        [0] Denn { $code } hätte für { $last } { $instead } ergeben.
       *[other] Denn { $code }, der zu { $earlier } passt, hätte für { $last } { $instead } ergeben.
    }
supposed_with = jeder Code mit { $symbol }
supposed_without = jeder Code ohne { $symbol }
supposed_without_in_place = jeder Code ohne { $symbol } an Stelle { $place }
instead_no_match = keinen Treffer
instead_more_matches = mindestens { $least } Treffer
instead_fewer_matches = höchstens { $most } Treffer
instead_no_bull = nichts an der richtigen Stelle
instead_more_bulls = mindestens { $least } Treffer an der richtigen Stelle
instead_fewer_bulls = höchstens { $most } Treffer an der richtigen Stelle
instead_answers = stattdessen { $answers }

deduce_nothing_new = Die Antwort auf { $guess } stand schon fest und hat nichts Neues verraten.
deduce_shares =
    Die Antwort auf { $guess } zeigt, dass er genau { $found ->
        [one] einen Stift
       *[other] { $found } Stifte
    } mit dem Code gemeinsam hat, davon { $bulls ->
        [0] keinen
       *[other] { $bulls }
    } an der richtigen Stelle.
deduce_has_all =
    Die Antwort auf { $guess } zeigt, dass der Code aus { $tried } besteht, davon { $bulls ->
        [0] nichts
       *[other] genau { $bulls }
    } an der richtigen Stelle.
deduce_has_some =
    Die Antwort auf { $guess } zeigt: Von { $tried } enthält der Code { $found ->
        [0] nichts
       *[other] genau { $found }
    }, also { $is_all ->
        [true] auch { $rest }
       *[false] { $missing } von { $rest }
    }.
deduce_odds = Es bleiben { GROUPED($secrets, ".") } Codes, { GROUPED($count, ".") } davon mit { $symbol } an Stelle { $place }.
deduce_one_left = Jetzt passt nur noch ein Code zu allen Antworten.

advice_only_secret = { $guess } ist optimal: Es ist der einzige Code, der passt.
advice_perfect = { $guess } ist optimal: Es kann der Code sein, und falls nicht, verrät die Antwort, welcher es ist.
advice_all_alike = { $guess } ist optimal: Hier ist jeder Versuch gleich gut.
advice_quickest = { $guess } ist optimal: Kein anderer Versuch führt im Schnitt schneller zum Ziel.
advice_likeliest = { $guess } ist optimal: Kein anderer Versuch gewinnt bis Versuch { $limit } wahrscheinlicher, und kein ebenso guter führt im Schnitt schneller zum Ziel.
advice_unproved = { $guess } ist ein guter Versuch: Von den geprüften engt er die Möglichkeiten am stärksten ein, ist aber nicht nachweislich optimal.
advice_tells_all_apart = Der Code kann es nicht sein, aber jeder der { $count } möglichen gäbe eine andere Antwort.
advice_sorts = Der Code kann es nicht sein, aber die Antwort teilt die { GROUPED($count, ".") } möglichen in { $groups } Gruppen.

round_reviewing = Jeder Versuch wird bewertet… { $percent } %
round_unreviewed = Diese Runde ließ sich nicht auswerten.
round_excellent =
    Hervorragend gespielt, { $luck ->
        [poor] mit Pech
        [good] mit Glück
       *[ordinary] mit normalem Glück
    }.
round_good =
    Gut gespielt, { $luck ->
        [poor] mit Pech
        [good] mit Glück
       *[ordinary] mit normalem Glück
    }.
round_decent =
    Ordentlich gespielt, { $luck ->
        [poor] mit Pech
        [good] mit Glück
       *[ordinary] mit normalem Glück
    }.
round_weak =
    Noch Luft nach oben, { $luck ->
        [poor] mit Pech
        [good] mit Glück
       *[ordinary] mit normalem Glück
    }.
round_show_figures = Zahlen anzeigen
round_skill = Können
round_luck = Glück
round_possible = Möglich
round_key = Können bewertet einen Versuch, bevor die Antwort bekannt ist. Glück bewertet die Antwort; 50 ist der Durchschnitt. Der erste Balken ist logarithmisch.

skill_excellent = Hervorragender Versuch.
skill_good = Guter Versuch.
skill_fair = Passabler Versuch.
skill_weak = Schwacher Versuch.
skill_wasted_known = Verschenkter Versuch. Nur { $secret } konnte der Code sein.
skill_wasted_last = Verschenkter Versuch. Es war der letzte, und er konnte nicht der Code sein.
skill_wasted_certain = Verschenkter Versuch. Die Antwort stand fest und hat nichts verraten.
skill_none_better = Der Coach hatte keinen besseren.
skill_won_anyway = Er hat gewonnen, obwohl { $rival } die besseren Chancen hatte.
skill_preferred = Der Coach hätte { $rival } vorgezogen.
skill_tells_more =
    { $rival } hätte { $margin ->
        [little] etwas mehr
        [some] mehr
       *[much] viel mehr
    } verraten.
skill_more_colours =
    { $colours ->
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
       *[6] Sechs
    } verschiedene Farben, wie in { $rival }, hätten { $margin ->
        [little] etwas mehr
        [some] mehr
       *[much] viel mehr
    } verraten.

skill_coach_played =
    Der Coach hätte { $rival } gespielt ({ $best ->
        [true] ein optimaler Versuch
       *[false] ein guter Versuch
    }).
skill_coach_agrees =
    Auch der Coach hätte { $rival } gespielt ({ $best ->
        [true] ein optimaler Versuch
       *[false] ein guter Versuch
    }).
skill_as_good =
    So gut wie { $rival } ({ $best ->
        [true] ein optimaler Versuch
       *[false] ein guter Versuch
    }).
skill_tells_as_much =
    Im Schnitt verrät die Antwort mindestens so viel wie die auf { $rival } ({ $best ->
        [true] ein optimaler Versuch
       *[false] ein guter Versuch
    }).
skill_tells_less =
    Im Schnitt verrät die Antwort { $share } % von dem, was die auf { $rival } verrät ({ $best ->
        [true] ein optimaler Versuch
       *[false] ein guter Versuch
    }).
skill_wins_fewer = Bei bestem Spiel danach gewinnt er rechtzeitig gegen { $own } der { $secrets } Codes; der optimale Versuch { $rival } gewinnt gegen { $other }.
skill_takes_longer = Bei bestem Spiel danach braucht er ab hier im Schnitt { $own } Versuche; der optimale Versuch { $rival } braucht { $other }.
