guessing_coaching = Entrenamiento
guessing_thinking = Pensando…
guessing_hint_again = Pulsa Pista otra vez para ver un intento.
guessing_use = Usar { $code }
guessing_use_title = Usar este intento
guessing_objection = { $code } no puede ser la clave. Si lo fuera, el intento { $number } habría dado «{ $would }», no «{ $got }».
guessing_play_anyway = Envíalo otra vez para jugarlo de todos modos.
survey_counting = Contando…
survey_none = Ninguna clave encaja con todas estas respuestas.
survey_at_first = Hay { GROUPED($count, "\u202F") } claves posibles.
survey_left =
    { $count ->
        [1] Solo queda 1 clave posible.
       *[other] Quedan { GROUPED($count, "\u202F") } claves posibles.
    }
survey_place = Posición { $number }

known_absent =
    Según { COUNT($guesses) ->
        [one] el intento { $guesses }
       *[other] los intentos { $guesses }
    }, la clave excluye { $symbols }.
known_present =
    Según { COUNT($guesses) ->
        [one] el intento { $guesses }
       *[other] los intentos { $guesses }
    }, la clave incluye { $symbols }.
known_at_most =
    Según { COUNT($guesses) ->
        [one] el intento { $guesses }
       *[other] los intentos { $guesses }
    }, la clave lleva { $symbols } como mucho { $times ->
        [1] una vez
       *[other] { $times } veces
    }{ COUNT($symbols) ->
        [one] { "" }
       *[other] { " " }cada uno
    }.
known_at_least =
    Según { COUNT($guesses) ->
        [one] el intento { $guesses }
       *[other] los intentos { $guesses }
    }, la clave lleva { $symbols } al menos { $times } veces{ COUNT($symbols) ->
        [one] { "" }
       *[other] { " " }cada uno
    }.
known_at =
    Según { COUNT($guesses) ->
        [one] el intento { $guesses }
       *[other] los intentos { $guesses }
    }, la clave lleva un { $symbols } en { COUNT($places) ->
        [one] la posición { $places }
       *[other] las posiciones { $places }
    }.
known_not_at =
    Según { COUNT($guesses) ->
        [one] el intento { $guesses }
       *[other] los intentos { $guesses }
    }, la clave no lleva un { $symbols } en la posición { $places }.

deduce_absent =
    { $link ->
        [so] Así que la
        [and] Y la
       *[none] La
    } clave excluye { $symbols }.
deduce_present =
    { $link ->
        [so] Así que la
        [and] Y la
       *[none] La
    } clave incluye { $symbols }.
deduce_at_most =
    { $link ->
        [so] Así que la
        [and] Y la
       *[none] La
    } clave lleva { $symbols } como mucho { $times ->
        [1] una vez
       *[other] { $times } veces
    }{ COUNT($symbols) ->
        [one] { "" }
       *[other] { " " }cada uno
    }.
deduce_at_least =
    { $link ->
        [so] Así que la
        [and] Y la
       *[none] La
    } clave lleva { $symbols } al menos { $times } veces{ COUNT($symbols) ->
        [one] { "" }
       *[other] { " " }cada uno
    }.
deduce_at =
    { $link ->
        [so] Así que la
        [and] Y la
       *[none] La
    } clave lleva un { $symbols } en { COUNT($places) ->
        [one] la posición { $places }
       *[other] las posiciones { $places }
    }.
deduce_not_at =
    { $link ->
        [so] Así que la
        [and] Y la
       *[none] La
    } clave no lleva un { $symbols } en la posición { $places }.

deduce_guess = el intento { $number } ({ $code }, { $answer })
because_marked_right = Esto es porque { $guess } puso { $symbols } en su sitio.
because_marked_misplaced = Esto es porque { $guess } puso { $symbols } fuera de su sitio.
because_marked_missing = Esto es porque { $guess } no encontró { $symbols }.
deduce_unmatched =
    { $another ->
        [true] otro { $symbol }
       *[false] el { $symbol }
    }
because_matches_found =
    { $matches ->
        [0] Esto es porque { $guess } no tuvo ningún acierto.
        [1] Esto es porque lo que ya se sabe explica el único acierto que tuvo { $guess }.
       *[other] Esto es porque lo que ya se sabe explica los { $matches } aciertos que tuvo { $guess }.
    }
because_all_matched = Esto es porque en { $guess } todo fueron aciertos.
because_matches_needed =
    Esto es porque no hay otra forma de que { $guess } tenga { $matches ->
        [1] un acierto
       *[other] { $matches } aciertos
    }.
because_bulls_found =
    { $bulls ->
        [0] Esto es porque { $guess } no tiene nada en su sitio.
       *[other] Esto es porque { $guess } solo tiene { $bulls } en su sitio.
    }
because_bulls_needed = Esto es porque { $guess } tiene { $bulls } en su sitio.
because_full = Esto es porque lo que ya se sabe llena las { $length } posiciones.
because_just_enough = Esto es porque no queda nada más para llenar las { $length } posiciones.
because_only_places = Esto es porque el { $symbol } no tiene otro sitio adonde ir.
because_only_symbol = Esto es porque ahí no puede ir nada más.
because_matches_changed =
    Esto es porque { $better } tiene { $changes ->
        [one] { $changes } acierto
       *[other] { $changes } aciertos
    } más que { $worse } y, orden aparte, solo cambia { $old } por { $new }.
because_bulls_changed =
    Esto es porque { $better } tiene { $changes } más en su sitio que { $worse }, y solo difiere en { $changes ->
        [one] { $changes } posición
       *[other] { $changes } posiciones
    }.
because_share_all = Esto es porque { $one } y { $other } no tienen nada en común, y entre los dos aciertan toda la clave.
because_share_some = Esto es porque { $one } y { $other } no tienen nada en común, y entre los dos solo aciertan { $found } de los { $length } símbolos de la clave.
because_otherwise =
    { COUNT($earlier) ->
        [0] Con { $code }, { $last } habría tenido { $instead }.
       *[other] Con { $code } que encaje con { $earlier }, { $last } habría tenido { $instead }.
    }
supposed_with = cualquier clave con { $symbol }
supposed_without = cualquier clave sin { $symbol }
supposed_without_in_place = cualquier clave sin { $symbol } en la posición { $place }
instead_no_match = cero aciertos
instead_more_matches =
    { $least ->
        [one] al menos { $least } acierto
       *[other] al menos { $least } aciertos
    }
instead_fewer_matches =
    { $most ->
        [one] como mucho { $most } acierto
       *[other] como mucho { $most } aciertos
    }
instead_no_bull = cero en su sitio
instead_more_bulls = al menos { $least } en su sitio
instead_fewer_bulls = como mucho { $most } en su sitio
instead_answers = otra respuesta: { $answers }

deduce_nothing_new = La respuesta que tuvo { $guess } era segura, así que no dijo nada nuevo.
deduce_shares =
    Por su respuesta, { $guess } comparte con la clave exactamente { $found ->
        [one] { $found } ficha
       *[other] { $found } fichas
    }, { $bulls ->
        [0] ninguna
       *[other] { $bulls }
    } en su sitio.
deduce_has_all =
    La respuesta que tuvo { $guess } indica que la clave se compone de { $tried }, { $bulls ->
        [0] sin nada
       *[other] con exactamente { $bulls }
    } en su sitio.
deduce_has_some =
    La respuesta que tuvo { $guess } indica que la clave { $found ->
        [0] no tiene nada
       *[other] tiene exactamente { $found }
    } de entre { $tried }, y por tanto { $is_all ->
        [true] tiene { $rest }
       *[false] tiene { $missing } de entre { $rest }
    }.
deduce_odds = Quedan { GROUPED($secrets, "\u202F") } claves, { GROUPED($count, "\u202F") } de ellas con { $symbol } en la posición { $place }.
deduce_one_left = Ya solo una clave encaja con todas las respuestas.

advice_only_secret = { $guess } es un intento óptimo: es la única clave que encaja.
advice_perfect = { $guess } es un intento óptimo: puede ser la clave y, si no lo es, su respuesta dirá cuál es.
advice_all_alike = { $guess } es un intento óptimo: aquí todos son igual de buenos.
advice_quickest = { $guess } es un intento óptimo: ningún otro necesita menos intentos de media.
advice_likeliest = { $guess } es un intento óptimo: ningún otro tiene más opciones de ganar en { $limit } intentos, y ninguno con las mismas necesita menos de media.
advice_unproved = { $guess } es un buen intento: de los probados, es el que más reduce las posibilidades, pero no está demostrado que sea óptimo.
advice_tells_all_apart = No puede ser la clave, pero cada una de las { $count } posibles le daría una respuesta distinta.
advice_sorts = No puede ser la clave, pero su respuesta reparte las { GROUPED($count, "\u202F") } posibles en { $groups } grupos.

round_reviewing = Valorando cada intento… { $percent } %
round_unreviewed = No se ha podido repasar esta ronda.
round_excellent =
    Juego excelente, con { $luck ->
        [poor] mala suerte
        [good] buena suerte
       *[ordinary] una suerte normal
    }.
round_good =
    Buen juego, con { $luck ->
        [poor] mala suerte
        [good] buena suerte
       *[ordinary] una suerte normal
    }.
round_decent =
    Juego aceptable, con { $luck ->
        [poor] mala suerte
        [good] buena suerte
       *[ordinary] una suerte normal
    }.
round_weak =
    Juego mejorable, con { $luck ->
        [poor] mala suerte
        [good] buena suerte
       *[ordinary] una suerte normal
    }.
round_show_figures = Ver los números
round_skill = Destreza
round_luck = Suerte
round_possible = Posibles
round_key = La destreza valora un intento antes de conocer su respuesta. La suerte valora la respuesta, y 50 es lo normal. La primera barra tiene escala logarítmica.

skill_excellent = Intento excelente.
skill_good = Buen intento.
skill_fair = Intento aceptable.
skill_weak = Intento flojo.
skill_wasted_known = Intento desperdiciado. La clave solo podía ser { $secret }.
skill_wasted_last = Intento desperdiciado. Era el último, y no podía ser la clave.
skill_wasted_certain = Intento desperdiciado. Su respuesta era segura, así que no dijo nada.
skill_none_better = El entrenador no tenía otro mejor.
skill_won_anyway = Ganó, aunque las probabilidades favorecían a { $rival }.
skill_preferred = El entrenador prefería { $rival }.
skill_tells_more =
    { $rival } habría revelado { $margin ->
        [little] un poco más
        [some] más
       *[much] mucho más
    }.
skill_more_colours =
    { $colours ->
        [2] Dos
        [3] Tres
        [4] Cuatro
        [5] Cinco
       *[6] Seis
    } colores distintos, como en { $rival }, habrían revelado { $margin ->
        [little] un poco más
        [some] más
       *[much] mucho más
    }.

skill_coach_played =
    El entrenador habría jugado { $rival }, { $best ->
        [true] un intento óptimo
       *[false] un buen intento
    }.
skill_coach_agrees =
    El entrenador también habría jugado { $rival }, { $best ->
        [true] un intento óptimo
       *[false] un buen intento
    }.
skill_as_good =
    Tan bueno como { $rival }, { $best ->
        [true] un intento óptimo
       *[false] un buen intento
    }.
skill_tells_as_much =
    De media, su respuesta revela al menos tanto como la de { $rival }, { $best ->
        [true] un intento óptimo
       *[false] un buen intento
    }.
skill_tells_less =
    De media, su respuesta revela un { $share } % de lo que revela la de { $rival }, { $best ->
        [true] un intento óptimo
       *[false] un buen intento
    }.
skill_wins_fewer = Con el mejor juego después, gana a tiempo contra { $own } de las { $secrets } claves; { $rival }, un intento óptimo, gana contra { $other }.
skill_takes_longer = Con el mejor juego después, necesita desde aquí { $own } intentos de media; { $rival }, un intento óptimo, necesita { $other }.
