guessing_coaching = Conseils
guessing_thinking = Réflexion…
guessing_hint_again = Appuyez de nouveau sur Indice pour un essai.
guessing_use = Prendre { $code }
guessing_use_title = Prendre cet essai
guessing_objection = { $code } ne peut pas être le code. Sinon, l’essai { $number } aurait obtenu « { $would } », et non « { $got } ».
guessing_play_anyway = Validez-le de nouveau pour le jouer quand même.
survey_counting = Décompte…
survey_none = Aucun code ne s’accorde avec toutes ces réponses.
survey_at_first = { GROUPED($count, "\u202F") } codes sont possibles.
survey_left =
    { $count ->
        [1] Un seul code reste possible.
       *[other] { GROUPED($count, "\u202F") } codes restent possibles.
    }
survey_place = Position { $number }

known_absent =
    D’après { COUNT($guesses) ->
        [one] l’essai
       *[other] les essais
    } { $guesses }, le code exclut { $symbols }.
known_present =
    D’après { COUNT($guesses) ->
        [one] l’essai
       *[other] les essais
    } { $guesses }, le code contient { $symbols }.
known_at_most =
    D’après { COUNT($guesses) ->
        [one] l’essai
       *[other] les essais
    } { $guesses }, { $symbols } { COUNT($symbols) ->
        [one] figure
       *[other] figurent chacun
    } au plus { $times } fois.
known_at_least =
    D’après { COUNT($guesses) ->
        [one] l’essai
       *[other] les essais
    } { $guesses }, { $symbols } { COUNT($symbols) ->
        [one] figure
       *[other] figurent chacun
    } au moins { $times } fois.
known_at =
    D’après { COUNT($guesses) ->
        [one] l’essai
       *[other] les essais
    } { $guesses }, il y a un { $symbols } { COUNT($places) ->
        [one] en position
       *[other] aux positions
    } { $places }.
known_not_at =
    D’après { COUNT($guesses) ->
        [one] l’essai
       *[other] les essais
    } { $guesses }, il ne peut pas y avoir de { $symbols } en position { $places }.

deduce_absent =
    { $link ->
        [so] Donc le
        [and] Et le
       *[none] Le
    } code exclut { $symbols }.
deduce_present =
    { $link ->
        [so] Donc le
        [and] Et le
       *[none] Le
    } code contient { $symbols }.
deduce_at_most =
    { $link ->
        [so] Donc le
        [and] Et le
       *[none] Le
    } code contient { $symbols } au plus { $times } { COUNT($symbols) ->
        [one] fois
       *[other] fois chacun
    }.
deduce_at_least =
    { $link ->
        [so] Donc le
        [and] Et le
       *[none] Le
    } code contient { $symbols } au moins { $times } { COUNT($symbols) ->
        [one] fois
       *[other] fois chacun
    }.
deduce_at =
    { $link ->
        [so] Donc il
        [and] Et il
       *[none] Il
    } y a un { $symbols } { COUNT($places) ->
        [one] en position
       *[other] aux positions
    } { $places }.
deduce_not_at =
    { $link ->
        [so] Donc il
        [and] Et il
       *[none] Il
    } ne peut pas y avoir de { $symbols } en position { $places }.

deduce_guess = l’essai { $number } ({ $code }, { $answer })
because_marked_right = En effet, { $guess } a mis { $symbols } à la bonne place.
because_marked_misplaced = En effet, { $guess } a trouvé { $symbols } à la mauvaise place.
because_marked_missing = En effet, { $guess } n’a trouvé { $symbols }.
deduce_unmatched =
    { $another ->
        [true] aucun autre { $symbol }
       *[false] aucun { $symbol }
    }
because_matches_found =
    { $matches ->
        [0] En effet, { $guess } n’a rien trouvé.
        [1] En effet, ce que l’on sait explique déjà le seul bon élément de { $guess }.
       *[other] En effet, ce que l’on sait explique déjà les { $matches } bons éléments de { $guess }.
    }
because_all_matched = En effet, tous les éléments de { $guess } sont dans le code.
because_matches_needed =
    En effet, rien d’autre ne peut donner à { $guess } { $matches ->
        [1] son bon élément
       *[other] ses { $matches } bons éléments
    }.
because_bulls_found =
    { $bulls ->
        [0] En effet, { $guess } n’a rien à la bonne place.
       *[other] En effet, { $guess } n’en a que { $bulls } à la bonne place.
    }
because_bulls_needed = En effet, { $guess } en a { $bulls } à la bonne place.
because_full = En effet, ce que l’on sait remplit les { $length } positions.
because_just_enough = En effet, il ne reste rien d’autre pour remplir les { $length } positions.
because_only_places = En effet, le { $symbol } ne peut aller nulle part ailleurs.
because_only_symbol = En effet, rien d’autre ne peut y aller.
because_matches_changed =
    En effet, { $better } a { $changes ->
        [one] { $changes } bon élément
       *[other] { $changes } bons éléments
    } de plus que { $worse } et, à l’ordre près, ne fait que remplacer { $old } par { $new }.
because_bulls_changed =
    En effet, { $better } en a { $changes } de plus à la bonne place que { $worse }, et n’en diffère que par { $changes ->
        [one] { $changes } position
       *[other] { $changes } positions
    }.
because_share_all = En effet, { $one } et { $other } n’ont rien en commun et, à eux deux, contiennent tout le code.
because_share_some = En effet, { $one } et { $other } n’ont rien en commun et, à eux deux, ne contiennent que { $found } des { $length } éléments du code.
because_otherwise =
    { COUNT($earlier) ->
        [0] En effet, { $code } aurait donné à { $last } { $instead }.
       *[other] En effet, { $code } qui s’accorde avec { $earlier } aurait donné à { $last } { $instead }.
    }
supposed_with = tout code avec { $symbol }
supposed_without = tout code sans { $symbol }
supposed_without_in_place = tout code sans { $symbol } en position { $place }
instead_no_match = zéro bon élément
instead_more_matches =
    { $least ->
        [one] au moins { $least } bon élément
       *[other] au moins { $least } bons éléments
    }
instead_fewer_matches =
    { $most ->
        [one] au plus { $most } bon élément
       *[other] au plus { $most } bons éléments
    }
instead_no_bull = zéro à la bonne place
instead_more_bulls = au moins { $least } à la bonne place
instead_fewer_bulls = au plus { $most } à la bonne place
instead_answers = la réponse { $answers }

deduce_nothing_new = La réponse à { $guess } était certaine : elle n’a rien révélé.
deduce_shares =
    La réponse à { $guess } montre qu’il a exactement { $found ->
        [one] { $found } pion
       *[other] { $found } pions
    } en commun avec le code, dont { $bulls ->
        [0] aucun
       *[other] { $bulls }
    } à la bonne place.
deduce_has_all =
    La réponse à { $guess } montre que le code se compose de { $tried }, dont { $bulls ->
        [0] aucun
       *[other] exactement { $bulls }
    } à la bonne place.
deduce_has_some =
    La réponse à { $guess } montre que le code { $found ->
        [0] n’a aucun élément
       *[other] en a exactement { $found }
    } parmi { $tried }, et donc { $is_all ->
        [true] qu’il contient { $rest }
       *[false] qu’il en a { $missing } parmi { $rest }
    }.
deduce_odds = Il reste { GROUPED($secrets, "\u202F") } codes, dont { GROUPED($count, "\u202F") } avec { $symbol } en position { $place }.
deduce_one_left = Un seul code s’accorde désormais avec toutes les réponses.

advice_only_secret = { $guess } est un essai optimal : c’est le seul code possible.
advice_perfect = { $guess } est un essai optimal : c’est peut-être le code et, sinon, sa réponse le désignera.
advice_all_alike = { $guess } est un essai optimal : ici, tous les essais se valent.
advice_quickest = { $guess } est un essai optimal : aucun autre ne demande moins d’essais en moyenne.
advice_likeliest = { $guess } est un essai optimal : aucun autre n’a plus de chances de gagner d’ici l’essai { $limit } ni, à chances égales, ne demande moins d’essais en moyenne.
advice_unproved = { $guess } est un bon essai : parmi ceux examinés, il réduit le plus les possibilités, sans être prouvé optimal.
advice_tells_all_apart = Il ne peut pas être le code, mais chacun des { $count } codes possibles y répondrait différemment.
advice_sorts = Il ne peut pas être le code, mais sa réponse répartit les { GROUPED($count, "\u202F") } codes possibles en { $groups } groupes.

round_reviewing = Examen de chaque essai… { $percent } %
round_unreviewed = Cette manche n’a pas pu être analysée.
round_excellent =
    Excellent jeu, avec { $luck ->
        [poor] peu de chance
        [good] de la chance
       *[ordinary] une chance ordinaire
    }.
round_good =
    Bon jeu, avec { $luck ->
        [poor] peu de chance
        [good] de la chance
       *[ordinary] une chance ordinaire
    }.
round_decent =
    Jeu correct, avec { $luck ->
        [poor] peu de chance
        [good] de la chance
       *[ordinary] une chance ordinaire
    }.
round_weak =
    Jeu perfectible, avec { $luck ->
        [poor] peu de chance
        [good] de la chance
       *[ordinary] une chance ordinaire
    }.
round_show_figures = Voir les scores
round_skill = Habileté
round_luck = Chance
round_possible = Possibles
round_key = L’habileté juge un essai avant sa réponse. La chance juge la réponse, et 50 est neutre. La première barre est à l’échelle logarithmique.

skill_excellent = Excellent essai.
skill_good = Bon essai.
skill_fair = Essai passable.
skill_weak = Essai faible.
skill_wasted_known = Essai gâché. Seul { $secret } pouvait être le code.
skill_wasted_last = Essai gâché. C’était le dernier, et il ne pouvait pas être le code.
skill_wasted_certain = Essai gâché. Sa réponse était certaine : il n’a rien révélé.
skill_none_better = Le coach n’avait pas mieux.
skill_won_anyway = Il a gagné, même si les chances favorisaient { $rival }.
skill_preferred = Le coach préférait { $rival }.
skill_tells_more =
    { $rival } en aurait révélé { $margin ->
        [little] un peu plus
        [some] davantage
       *[much] bien plus
    }.
skill_more_colours =
    { $colours ->
        [2] Deux
        [3] Trois
        [4] Quatre
        [5] Cinq
       *[6] Six
    } couleurs différentes, comme dans { $rival }, en auraient révélé { $margin ->
        [little] un peu plus
        [some] davantage
       *[much] bien plus
    }.

skill_coach_played =
    Le coach aurait joué { $rival }, { $best ->
        [true] un essai optimal
       *[false] un bon essai
    }.
skill_coach_agrees =
    Le coach aussi aurait joué { $rival }, { $best ->
        [true] un essai optimal
       *[false] un bon essai
    }.
skill_as_good =
    Aussi bon que { $rival }, { $best ->
        [true] un essai optimal
       *[false] un bon essai
    }.
skill_tells_as_much =
    En moyenne, sa réponse en révèle au moins autant que la réponse à { $rival }, { $best ->
        [true] un essai optimal
       *[false] un bon essai
    }.
skill_tells_less =
    En moyenne, sa réponse révèle { $share } % de ce que révèle la réponse à { $rival }, { $best ->
        [true] un essai optimal
       *[false] un bon essai
    }.
skill_wins_fewer = En jouant ensuite au mieux, il gagne à temps contre { $own } des { $secrets } codes ; { $rival }, un essai optimal, gagne contre { $other }.
skill_takes_longer = En jouant ensuite au mieux, il faut en moyenne { $own } essais à partir d’ici ; avec { $rival }, un essai optimal, il en faut { $other }.
