variant_look_last = Mira la restricción resaltada: solo una de sus casillas está vacía.
variant_look_allowed = Mira qué cifras pueden llevar las casillas resaltadas.
variant_look_ways = Piensa de qué formas se pueden rellenar las casillas resaltadas.
variant_look_test_ways = Piensa de qué formas se pueden rellenar las casillas resaltadas, y contrasta cada una con las de alrededor.
variant_look_bounds = Calcula el máximo y el mínimo de cada casilla resaltada.
variant_look_partners = Mira qué cifras pueden ir juntas en las casillas resaltadas.
variant_look_turns = Busca dos clases de cifras que se alternen en las casillas resaltadas.
variant_look_equal_sums = Calcula cuánto puede sumar cada tramo de la línea resaltada.
variant_look_ledger = Calcula cuánto suma la zona resaltada y compáralo con las sumas que se dan en ella.
variant_look_leftovers = Compara las líneas resaltadas con las regiones que más se solapan con ellas.
variant_look_hidden_house = Piensa qué cifras tienen que reunir las casillas resaltadas.
variant_look_common_sight = Busca en { $house } una cifra que descarte lo mismo vaya donde vaya.
variant_look_killer_pair = Busca en { $house } dos cifras que ya estén comprometidas.

variant_cage = La jaula sombreada suma { $total }, sin repetir cifras.
variant_little_killer = La diagonal sombreada suma { $total }, el número de fuera del tablero.
variant_sight_cage = En una jaula no se repite ninguna cifra.
variant_sight_diagonal = Igual que una fila, una diagonal marcada lleva cada cifra una sola vez.
variant_sight_extra_region = Igual que una fila, una región sombreada lleva cada cifra una sola vez.

variant_unused =
    { $count ->
        [one] Se rellenen como se rellenen, la nota roja nunca se usa.
       *[other] Se rellenen como se rellenen, nunca se usa ninguna nota roja.
    }
variant_no_complement =
    { $count ->
        [one] El { $digit } en una casilla exigiría un { $needed } en la otra, que no puede llevarlo.
       *[other] Por ejemplo, un { $digit } en una casilla exigiría un { $needed } en la otra, que no puede llevarlo.
    }
variant_one_left = De los candidatos de la casilla verde, solo queda el { $digit }.
variant_required =
    { COUNT($digits) ->
        [one] Por tanto, uno de los «{ $digits }» azules es verdadero.
       *[other] Por tanto, las cifras { $digits } tienen que ir cada una en uno de sus sitios azules.
    }
variant_required_outcome = Una casilla que ve todos los sitios azules de una cifra no puede llevarla también.

variant_wider =
    { $count ->
        [one] Así es como un { $digit } rodeado bloquea la casilla rayada.
       *[other] Así es como un { $digit } rodeado bloquea las casillas rayadas.
    }
variant_wider_by_digits = Solo una casilla de { $house } queda sin bloquear.
variant_wider_by_marks = Solo una casilla de { $house } queda sin bloquear y tiene el { $digit } entre sus notas.
variant_common_sight = En { $house }, el { $digit } solo puede ir donde está en azul.
variant_common_sight_outcome =
    { $is_placed ->
        [true] Vaya donde vaya, descarta lo que está en naranja.
       *[false] Vaya donde vaya, descarta lo que está en rojo.
    }
variant_twins = Las dos casillas sombreadas tienen que ser distintas, así que agotan { $digits }. Una casilla que vea las dos no puede llevar ninguna de esas cifras.

variant_last_of_sum = Queda una casilla vacía, y solo el { $digit } completa la suma: { $equation }.
variant_rest =
    { $ringed ->
        [one] Al restar la cifra rodeada, queda { $rest }.
       *[other] Al restar las cifras rodeadas, queda { $rest }.
    }
variant_combinations = En { $count } casillas, solo puede ser { $ways }.
variant_no_combination = Ninguna combinación de { $count } cifras con esa suma lleva { $digits }.
variant_sandwich_empty = Por tanto, esas dos son vecinas, sin nada en medio.
variant_sandwich_fillings = Lo que hay entre esas dos es { $ways }, en algún orden.
variant_sandwich_lengths = Para eso, el número de casillas entre esas dos ha de ser { $lengths }.
variant_ways = Sus candidatos solo permiten { $ways }.
variant_ways_counted = Sus candidatos permiten { $count } formas de rellenar las casillas.
variant_ways_left = Lo que queda es { $ways }.
variant_ways_left_counted = Quedan { $count } formas.
variant_claimed = Pero { $house } no tiene otro sitio para el { $digits }, así que las casillas sombreadas tienen que llevar el { $digits }.
variant_conflict =
    { $is_square ->
        [true] Pero con { $ways } la casilla rayada se quedaría sin candidatos.
       *[false] Pero con { $ways } no habría forma de cumplir la restricción de las casillas rayadas.
    }
variant_conflict_counted =
    { $is_square ->
        [true] Pero con { $count } de ellas la casilla rayada se quedaría sin candidatos.
       *[false] Pero con { $count } de ellas no habría forma de cumplir la restricción de las casillas rayadas.
    }
variant_quadruple_full = A esas cifras les quedan tan pocos sitios que los necesitan todos.
variant_killer_pair =
    { $count ->
        [one] Todas las formas de rellenarla llevan { $pair }, y la casilla rayada también es una de esas cifras.
       *[other] Todas las formas de rellenarla llevan { $pair }, igual que todas las de rellenar las casillas rayadas.
    }
variant_killer_pair_outcome = Entre ellas agotan { $pair }, y no dejan ninguna de las dos para el resto de { $house }.
variant_equal_sums = Todos los tramos tienen que poder dar esa suma, así que solo puede ser { $totals }.
variant_equal_sums_range = Todos los tramos tienen que poder dar esa suma, así que está entre { $least } y { $most }.

variant_rising = Cada casilla debe dejar margen para cifras menores antes de ella y mayores después.
variant_rising_ranges = Desde el bulbo, quedan { $ranges }.
variant_between_range = Ningún círculo puede bajar de { $low } ni pasar de { $high }, así que la línea queda estrictamente entre ambos.
variant_between_ends = Un círculo es menor que todas ellas, y el otro, mayor que todas.
variant_bound_others =
    { $is_ceiling ->
        [true]
            { $count ->
                [one] Sus demás casillas suman al menos { $others }.
               *[other] Omitas la casilla rayada que omitas, las demás suman al menos { $others }.
            }
       *[false]
            { $count ->
                [one] Sus demás casillas suman como mucho { $others }.
               *[other] Omitas la casilla rayada que omitas, las demás suman como mucho { $others }.
            }
    }
variant_bound_circle =
    { $is_ceiling ->
        [true] Sus cifras suman como mucho { $limit }, así que el círculo no puede ser mayor.
       *[false] Sus cifras suman al menos { $limit }, así que el círculo no puede ser menor.
    }
variant_bound_arrow =
    { $is_ceiling ->
        [true]
            { $count ->
                [one] El círculo es como mucho { $circle }, y el resto de la flecha suma al menos { $others }.
               *[other] El círculo es como mucho { $circle }. Omitas la casilla rayada que omitas, la flecha suma al menos { $others }.
            }
       *[false]
            { $count ->
                [one] El círculo es al menos { $circle }, y el resto de la flecha suma como mucho { $others }.
               *[other] El círculo es al menos { $circle }. Omitas la casilla rayada que omitas, la flecha suma como mucho { $others }.
            }
    }
variant_bound_extremes = Lleva sus demás casillas al máximo y al mínimo posibles.
variant_bound =
    { $is_ceiling ->
        [true]
            { $count ->
                [one] La casilla rayada no puede pasar de { $limit }.
               *[other] Ninguna casilla rayada puede pasar de { $limit }.
            }
       *[false]
            { $count ->
                [one] La casilla rayada no puede bajar de { $limit }.
               *[other] Ninguna casilla rayada puede bajar de { $limit }.
            }
    }

variant_no_partner = Ninguna cifra puede emparejarse así con { $digits }.
variant_partner_of_digit = El { $digit } rodeado solo puede emparejarse con { $allowed }.
variant_partner_of_square = La casilla sombreada es { $digits }, así que solo puede emparejarse con { $allowed }.
variant_neighbour_of_digit = Ninguna vecina rayada del { $digit } rodeado puede ser { $banned }.
variant_neighbour_of_square = La casilla sombreada es { $digits }. Sea cual sea, ninguna vecina rayada puede ser { $banned }.
variant_parity = En una serie de puntos así, se alternan las cifras pares y las impares.
variant_polarity = Por tanto, en ella se alternan las cifras bajas ({ $low }) y las altas ({ $high }).
variant_turns_known =
    { $has_digit ->
        [true] Una cifra rodeada indica en qué orden van.
       *[false] La casilla de notas azules solo puede ser de una clase, y eso indica en qué orden van.
    }
variant_turns_counted = En uno de los dos órdenes, { $house } necesitaría más cifras de una clase de las que existen.
variant_turns =
    { $is_parity ->
        [true] Las casillas sombreadas son impares, y las rayadas, pares.
       *[false] Las casillas sombreadas son bajas, y las rayadas, altas.
    }

variant_area_house = Las cifras de { $house } suman { $total }, pues cada una aparece una vez.
variant_area = Juntas, { $houses } suman { $total }, pues cada una suma { $each }.
variant_area_board = Todo el tablero suma { $total }, pues cada fila suma { $each }.
variant_pieces =
    { $count ->
        [one] La jaula sombreada suma { $total }.
       *[other] Las jaulas sombreadas suman { $total }.
    }
variant_pieces_mixed = Las restricciones de las casillas sombreadas dan un total de { $total }.
variant_ringed_outside =
    { $count ->
        [one] Resta el { $total } rodeado que queda fuera.
       *[other] Resta las cifras rodeadas que quedan fuera, que suman { $total }.
    }
variant_ringed_inside =
    { $count ->
        [one] Suma el { $total } rodeado que queda dentro.
       *[other] Suma las cifras rodeadas que quedan dentro, que hacen { $total }.
    }
variant_innies =
    { $count ->
        [one] Eso deja { $total } para la casilla rayada.
       *[other] Eso deja { $total } para las { $count } casillas rayadas.
    }
variant_outies =
    { $count ->
        [one] El exceso es de { $total }, así que la casilla rayada que sobresale es { $total }.
       *[other] El exceso es de { $total }, así que las { $count } casillas rayadas que sobresalen suman { $total }.
    }
variant_innies_equal = Así que la parte rayada de dentro suma lo mismo que la parte rayada que sobresale.
variant_innies_differ =
    { $is_more ->
        [true] Así que la parte rayada de dentro suma { $difference } más que la parte rayada que sobresale.
       *[false] Así que la parte rayada de dentro suma { $difference } menos que la parte rayada que sobresale.
    }

variant_rows = las filas { $numbers }
variant_columns = las columnas { $numbers }
variant_boxes = las cajas { $numbers }
variant_regions = las regiones { $numbers }

variant_same_digits = En { $lines } hay las mismas cifras que en { $regions }.
variant_leftovers = Si apartas las casillas que comparten, las rayadas tienen las mismas cifras que las sombreadas.
variant_absent =
    { $in_striped ->
        [true] Ninguna casilla rayada puede ser { $digits }, así que tampoco ninguna sombreada.
       *[false] Ninguna casilla sombreada puede ser { $digits }, así que tampoco ninguna rayada.
    }
variant_matched_needed = Un { $digit } rodeado en un grupo necesita su pareja en el otro, al que no le sobra ningún sitio para él.
variant_matched_full = Un grupo ya tiene tantos { $digit } como caben en el otro, así que no puede tener más.
variant_hidden_lines = Juntas, { $lines } tienen cada cifra { $count } veces. Las regiones sombreadas que contienen se las llevan todas menos una.
variant_hidden_last = Las regiones sombreadas, y las ocultas entre ellas, se llevan todas las apariciones de cada cifra menos una.
variant_hidden_house = Así que las casillas rayadas son una unidad oculta: tienen cada cifra una vez.
variant_hidden_place = Solo una de ellas tiene sitio para el { $digit }.
variant_hidden_repeat = Ya tienen su { $digit }.

variant_contradiction = Supón que la casilla sombreada es { $digits } y sigue las consecuencias: se llega a una contradicción.
variant_cases_digits = La casilla sombreada tiene que ser { $digits }.
variant_cases_halves = La casilla sombreada es baja ({ $low }) o alta ({ $high }).
variant_cases_places = El { $digit } de { $house } tiene que estar en una de las casillas sombreadas.
variant_cases_agree = Prueba cada caso y sigue sus consecuencias: siempre se descarta lo que está en rojo.
variant_link_suppose = Supón que { $cell } es { $digits }.
variant_link_left = Entonces { $squares }.
variant_link_partner = Como { $cell } es { $digits }, { $squares }.
variant_link_square = { $cell } es { $digits }
variant_link_required = Así que esas casillas tienen que llevar el { $digits }.
variant_link_broken = Pero los candidatos que quedan ahí no lo permiten: es una contradicción.
variant_link_locked = Ahora el { $digit } de { $house } tiene que estar en { $cells }.
variant_link_twins = Ahora { $cells } agotan { $digits }.

variant_key_ring = una cifra que cuenta
variant_key_ruled_out = descartado

variant_legend_highlighted = Resaltado: { $squares }.
variant_legend_outlined = Recuadrado: { $houses }.
variant_legend_shaded = Sombreado: { $squares }.
variant_legend_striped = Rayado: { $squares }.
variant_legend_ringed = Rodeado: { $squares }.
variant_legend_blue = { $digit } azul: { $squares }.
variant_legend_row =
    { $count ->
        [one] la fila { $row }, columna { $columns }
       *[other] la fila { $row }, columnas { $columns }
    }
