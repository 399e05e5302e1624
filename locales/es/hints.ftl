hint_square_spelt_out = { $cell } (fila { $row }, columna { $column })
hint_candidates = { $digits } de { $cells }
hint_number =
    { $count ->
        [2] dos
        [3] tres
       *[4] cuatro
    }

hint_place = Por eso el { $digit } va en { $cell }.
hint_remove = Por eso, quita { $candidates }.
hint_one_of = Por tanto, de { $cells }, al menos una lleva el { $digit }, y una casilla que comparta { $kinds } con cada una de ellas no puede llevarlo.
hint_one_of_seen = Por tanto, de { $cells }, al menos una lleva el { $digit }, y una casilla que las vea todas no puede llevarlo.

hint_wrong_entry_look = Antes, un error: una de tus cifras en { $house } no puede estar bien.
hint_wrong_entry = La cifra de { $cell } está mal: ninguna solución la tiene.
hint_wrong_entry_remedy = Bórrala.
hint_incomplete_look = Algunas de tus listas de notas están incompletas. Para apuntar está bien, pero una pista las necesita enteras.
hint_incomplete = Las notas de { $cells } están incompletas: una pista entiende que las notas de una casilla son todas las cifras que puede llevar.
hint_incomplete_many = Las notas de las { $count } casillas sombreadas están incompletas: una pista entiende que las notas de una casilla son todas las cifras que puede llevar.
hint_incomplete_remedy = Anota ahí los demás candidatos.

hint_look_digit = Mira los sitios que le quedan al { $digit }.
hint_look_last = Busca en { $house } la única cifra que falta.
hint_look_hidden = Busca en { $house } una cifra a la que solo le quede un sitio.
hint_look_naked = Busca en { $houses } una casilla en la que solo quepa una cifra.
hint_look_in_line = Busca en { $house } una cifra cuyos sitios estén todos en una misma línea.
hint_look_in_house = Busca en { $house } una cifra cuyos sitios estén todos en una misma { $kind }.
hint_look_naked_set = Busca en { $house } unas pocas casillas que compartan otros tantos candidatos.
hint_look_hidden_set = Busca en { $house } unas pocas cifras que compartan otros tantos sitios.
hint_look_wing = Busca en { $houses } tres casillas enlazadas que reúnan solo tres cifras.
hint_look_w_wing = Busca en { $houses } dos casillas con los mismos dos candidatos.
hint_look_swap = Busca en { $houses } casillas en las que dos cifras podrían intercambiarse.
hint_look_bug = Mira cuántos candidatos tiene cada casilla vacía.
hint_look_aligned_pair = Busca en { $houses } dos casillas que se limiten entre sí.
hint_look_als = Busca en { $houses } conjuntos de casillas a los que les sobre una cifra.
hint_look_chain = Busca en { $houses } el comienzo de una cadena.
hint_look_places = Busca en { $house } una cifra que probar en cada uno de sus sitios.
hint_look_square = Busca en { $houses } una casilla que probar: supón cada candidato y sigue sus consecuencias.

hint_last_square = En { $house } solo queda una casilla vacía, y la única cifra que falta es el { $digit }.
hint_hidden_by_digits =
    { COUNT($ringed) ->
        [one] El { $digit } rodeado ({ $ringed }) bloquea las demás casillas vacías de { $house }.
       *[other] Los «{ $digit }» rodeados ({ $ringed }) bloquean las demás casillas vacías de { $house }.
    }
hint_hidden_by_marks = En { $house }, las notas de { $unmarked } descartan el { $digit }, y solo hay otra casilla vacía.
hint_hidden_by_both =
    { COUNT($ringed) ->
        [one] En { $house }, las notas de { $unmarked } descartan el { $digit }. El { $digit } rodeado ({ $ringed }) bloquea las demás casillas vacías, salvo una.
       *[other] En { $house }, las notas de { $unmarked } descartan el { $digit }. Los «{ $digit }» rodeados ({ $ringed }) bloquean las demás casillas vacías, salvo una.
    }
hint_naked_by_digits = Todas las cifras menos el { $digit } están rodeadas en la { $kinds } de { $cell }, y no pueden repetirse ahí.
hint_naked_by_sight = Todas las cifras menos el { $digit } están rodeadas en casillas que { $cell } ve, y no pueden repetirse ahí.
hint_naked_by_marks = Las notas de { $cell } descartan todas las cifras menos el { $digit }.
hint_naked_by_both = En la { $kinds } de { $cell } ya hay { $seen } (con un círculo), y sus notas descartan { $gone }. Solo queda el { $digit }.
hint_naked_by_sight_and_marks = En las casillas que ve { $cell } ya hay { $seen } (con un círculo), y sus notas descartan { $gone }. Solo queda el { $digit }.
hint_direct_ringed =
    { COUNT($ringed) ->
        [one] El { $digit } rodeado ({ $ringed }) bloquea las casillas sombreadas.
       *[other] Los «{ $digit }» rodeados ({ $ringed }) bloquean las casillas sombreadas.
    }
hint_direct_unmarked = Las notas de { $unmarked } descartan el { $digit }.
hint_direct_locked = El { $digit } de { $base } solo puede ir en { $places }, así que está en { $cover }. Eso bloquea también { $lost }, y deja un solo sitio para el { $digit } en { $house }.
hint_direct_set = Eso deja al { $digit } fuera de { $lost }, y con un solo sitio en { $house }.

hint_locked = El { $digit } de { $base } solo puede ir en { $places }. Sea cual sea, { $cover } tiene ahí su { $digit }, y no puede tener otro.
hint_naked_set = En { $cells } solo caben { $digits }. Son { $count } cifras para { $count } casillas, así que las agotan y no dejan ninguna para el resto de { $house }.
hint_hidden_set = En { $house }, las cifras { $digits } solo pueden ir en { $cells }. Estas { $count } cifras necesitan esas { $count } casillas, y no dejan sitio en ellas para ninguna otra.
hint_fish =
    { $in_rows ->
        [true] Los «{ $digit }» de { $base } solo pueden ir en { $cover }. Las { $count } filas necesitan un { $digit } cada una, y eso agota los «{ $digit }» de esas { $count } columnas.
       *[false] Los «{ $digit }» de { $base } solo pueden ir en { $cover }. Las { $count } columnas necesitan un { $digit } cada una, y eso agota los «{ $digit }» de esas { $count } filas.
    }
hint_finned_fish =
    { $in_rows ->
        [true] Aparte de la aleta ({ $fins }), { $base } solo tienen sus «{ $digit }» en { $cover }. Si la aleta no lleva { $digit }, esas filas agotan los «{ $digit }» de esas columnas. Si lo lleva, ninguna otra casilla de { $house } es { $digit }. Una casilla descartada en ambos casos no puede ser { $digit }.
       *[false] Aparte de la aleta ({ $fins }), { $base } solo tienen sus «{ $digit }» en { $cover }. Si la aleta no lleva { $digit }, esas columnas agotan los «{ $digit }» de esas filas. Si lo lleva, ninguna otra casilla de { $house } es { $digit }. Una casilla descartada en ambos casos no puede ser { $digit }.
    }

hint_wing_pivot = El pivote, { $pivot }, es { $digits }.
hint_wing_case = Si es { $digit }, { $pincer } es { $z }.
hint_w_wing = Tanto { $first } como { $second } son { $x } o { $z }. El { $x } de { $house } está en { $near } o en { $far }. En el primer caso { $first } es { $z }, y en el segundo lo es { $second }.
hint_aligned_pair = Si { $tried } es { $digit }, { $partner } tiene que ser { $choices }, y cada opción vacía una casilla que ve a las dos: { $cases }.
hint_aligned_case = { $digit } y { $choice } no dejan nada para { $cell }
hint_als = Toma dos conjuntos, cada uno con una cifra de sobra: { $sets }.
hint_als_square = { $cell } es { $digits }
hint_als_squares = { $cells } llevan todas menos una de las cifras { $digits }
hint_als_linked_once = Los «{ $x }» de uno ven todos los «{ $x }» del otro, así que un conjunto se queda sin { $x } y tiene que llevar el { $all }. Una casilla no puede ser { $any } si ve todos los sitios de esa cifra en ambos conjuntos.
hint_als_linked_twice = Solo un conjunto puede llevar el { $x }, y solo uno el { $y }. Así que cada conjunto se queda sin uno de los dos y lleva todas sus demás cifras. Una casilla no puede llevar una de estas cifras si ve todos los sitios donde los conjuntos podrían ponerla.

hint_unique_loop = Si { $cells } solo tuvieran { $pair }, las dos cifras podrían intercambiarse ahí, y el sudoku tendría dos soluciones.
hint_bug = Si quitaras { $extras }, cada casilla vacía tendría dos candidatos, cada uno dos veces en su { $kinds }. Un tablero así tiene dos soluciones o ninguna.
hint_escape = Este sudoku tiene una, así que en { $cells } tiene que ir un { $digits }.
hint_escape_one_digit = Una casilla que las vea todas no puede serlo.
hint_escape_naked_set = Junto con { $cells }, eso agota { $digits } en { $house }.
hint_escape_hidden_set = Esas dos casillas llevan entonces como mucho una de las cifras { $digits }. En { $house }, las demás solo pueden ir en { $cells }, y no dejan sitio ahí.
hint_escape_locked = La otra de las dos tiene que ser { $digit }, que no tiene más sitios en { $house }.

hint_colouring =
    Cuando una { $kinds } tiene solo dos sitios para el { $digit }, justo uno es el bueno, así que dales colores opuestos. O bien { $first } { COUNT($first) ->
        [one] es
       *[other] son
    } { $digit }, o bien lo { COUNT($second) ->
        [one] es
       *[other] son
    } { $second }.
hint_colouring_clash = Pero { $one } y { $other } son del mismo color y se ven, así que ese color es falso.
hint_colouring_trap = Una casilla que ve los dos colores no puede ser { $digit }.
hint_chain =
    Si { $first } no { COUNT($first) ->
        [one] es
       *[other] son
    } { $x }, los enlaces llevan a que { $last } es { $z }.
hint_chain_returns = Por tanto no puede ser falso, y sí lo es todo candidato que choque con él.
hint_chain_ends = Por tanto, { $first } es { $x } o { $last } es { $z }, y un candidato que choque con ambos es falso.
hint_two_links =
    Si { $start } no { COUNT($start) ->
        [one] es
       *[other] son
    } { $digit }, el { $digit } de { $first_house } está en { $middle }. Entonces { $blocked } no { COUNT($blocked) ->
        [one] es
       *[other] son
    } { $digit }, y el { $digit } de { $second_house } está en { $end }.
hint_cycle =
    Si { $first } no { COUNT($first) ->
        [one] es
       *[other] son
    } { $x }, los enlaces llevan a que { $last } es { $z }, y de ahí vuelven al principio. Gire como gire este ciclo, cada enlace discontinuo tiene un extremo verdadero: { $links }. Un candidato que choque con los dos extremos es falso.
hint_cycle_link = { $first } es { $x } o { $last } es { $z }

hint_forcing_opposite =
    { $truth ->
        [true] Supón que { $target } no es { $z } y sigue las consecuencias: se llega a una contradicción.
       *[false] Supón que { $target } es { $z } y sigue las consecuencias: se llega a una contradicción.
    }
hint_forcing_truths =
    { $truth ->
        [true] Tanto si { $tried } es { $digit } como si no, resulta que { $target } es { $z }.
       *[false] Tanto si { $tried } es { $digit } como si no, resulta que { $target } no es { $z }.
    }
hint_forcing_digits =
    { $truth ->
        [true] En { $cell } tiene que ir un { $digits }. Prueba cada opción: siempre resulta que { $target } es { $z }.
       *[false] En { $cell } tiene que ir un { $digits }. Prueba cada opción: siempre resulta que { $target } no es { $z }.
    }
hint_forcing_places =
    { $truth ->
        [true] El { $digit } de { $house } tiene que estar en { $places }. Prueba cada sitio: siempre resulta que { $target } es { $z }.
       *[false] El { $digit } de { $house } tiene que estar en { $places }. Prueba cada sitio: siempre resulta que { $target } no es { $z }.
    }

hint_link_suppose =
    { $truth ->
        [true] Supón que { $cells } es { $digit }.
       *[false]
            { COUNT($cells) ->
                [one] Supón que { $cells } no es { $digit }.
               *[other] Supón que { $cells } no son { $digit }.
            }
    }
hint_link_last_digit = Entonces { $cells } es { $digit }, pues no le queda otro candidato.
hint_link_last_place = Entonces { $cells } es { $digit }, pues en { $house } no queda otro sitio para el { $digit }.
hint_link_same_square =
    Entonces { $cells } no { COUNT($cells) ->
        [one] es
       *[other] son
    } { $digit }, pues ahí va el { $winner }.
hint_link_same_house =
    Entonces { $cells } no { COUNT($cells) ->
        [one] es
       *[other] son
    } { $digit }, pues { $house } solo puede tener un { $digit }.
hint_link_rivals = Como { $cells } es { $digit }, eso quita { $candidates }.
hint_link_removes = Eso quita { $candidates }.
hint_link_no_digit = Ahora { $cell } se queda sin candidatos, lo cual es imposible.
hint_link_no_place = Ahora { $house } se queda sin sitio para el { $digit }, lo cual es imposible.
hint_link_clash = Ahora { $cell } es y no es { $digit } a la vez, lo cual es imposible.
hint_link_refuted = Esa suposición interior ha fallado, así que { $cell } no es { $digit }.

hint_key_ring = una cifra que bloquea
hint_key_gone = fuera de las notas
hint_key_pattern = el patrón
hint_key_one_is_true = uno de estos es verdadero
hint_key_fish = el pez
hint_key_fin = la aleta
hint_key_colour = un color
hint_key_other_colour = el otro color
hint_key_extra = un candidato adicional
hint_key_choices = las opciones
hint_key_emptied = una casilla que se vaciaría
hint_key_first_set = el primer conjunto
hint_key_second_set = el segundo conjunto
hint_key_true = verdadero, según la suposición
hint_key_group_true = verdadero, o lo es uno de su grupo
hint_key_false = falso, según la suposición
hint_key_blocked = bloqueado por el patrón
hint_key_exactly_one = justo uno de los dos es verdadero
hint_key_strong = si no es este, es aquel
hint_key_weak = si es este, no es aquel
hint_key_place = coloca esto
hint_key_remove = quita esto
