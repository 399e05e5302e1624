plain_outlined =
    { $kind ->
        [row] la fila recuadrada
        [column] la columna recuadrada
        [box] la caja recuadrada
        [diagonal] la diagonal recuadrada
       *[region] la región recuadrada
    }
plain_shaded =
    { $kind ->
        [row] la fila sombreada
        [column] la columna sombreada
        [box] la caja sombreada
        [diagonal] la diagonal sombreada
       *[region] la región sombreada
    }
plain_highlighted =
    { $kind ->
        [row] la fila resaltada
        [column] la columna resaltada
        [box] la caja resaltada
        [diagonal] la diagonal resaltada
       *[region] la región resaltada
    }
plain_highlighted_area = la zona resaltada
plain_shaded_squares =
    { $count ->
        [one] la casilla sombreada
       *[other] las casillas sombreadas
    }
plain_green_square = la casilla verde
plain_square = la fila { $row }, columna { $column }

plain_remove_digit =
    { $count ->
        [one] Por eso sobra el { $digit } rojo.
       *[other] Por eso sobran los «{ $digit }» rojos.
    }
plain_remove = Por eso sobran las notas rojas.

plain_hidden_by_digits =
    { $count ->
        [one] El { $digit } rodeado bloquea las demás casillas vacías de { $house }.
       *[other] Los «{ $digit }» rodeados bloquean las demás casillas vacías de { $house }.
    }
plain_hidden_by_marks = En { $house }, las notas de las demás casillas vacías descartan el { $digit }.
plain_hidden_by_both =
    { $count ->
        [one] El { $digit } rodeado y las notas descartan el { $digit } en las demás casillas vacías de { $house }.
       *[other] Los «{ $digit }» rodeados y las notas descartan el { $digit } en las demás casillas vacías de { $house }.
    }
plain_naked_by_digits = Las cifras rodeadas no pueden repetirse en la casilla verde, y son todas menos el { $digit }.
plain_naked_by_marks = Las notas de la casilla verde descartan todas las cifras menos el { $digit }.
plain_naked_by_both = Entre las cifras rodeadas y sus propias notas, a la casilla verde solo le queda el { $digit }.
plain_direct_ringed =
    { $count ->
        [one] El { $digit } rodeado bloquea las casillas sombreadas.
       *[other] Los «{ $digit }» rodeados bloquean las casillas sombreadas.
    }
plain_direct_unmarked = Las notas descartan el { $digit } donde está en gris.
plain_direct_locked = Uno de los «{ $digit }» azules es verdadero, y cualquiera de ellos bloquea lo naranja.
plain_direct_set = Eso deja al { $digit } fuera de ellas, y con un solo sitio.

plain_locked = En { $base }, el { $digit } solo puede ir donde está en azul. Sea cual sea, { $cover } tiene ahí su { $digit }, y no puede tener otro.
plain_naked_set = Las { $count } casillas con notas azules solo admiten { $digits }. Agotan esas cifras y no dejan ninguna para el resto de { $house }.
plain_hidden_set = En { $house }, las cifras { $digits } solo pueden ir donde están en azul. Necesitan esas { $count } casillas, y no dejan sitio para otra cifra.
plain_fish =
    { $in_rows ->
        [true] Cada una de las { $count } filas recuadradas necesita uno de sus «{ $digit }» azules. Eso agota los «{ $digit }» de las { $count } columnas sombreadas.
       *[false] Cada una de las { $count } columnas recuadradas necesita uno de sus «{ $digit }» azules. Eso agota los «{ $digit }» de las { $count } filas sombreadas.
    }
plain_finned_fish =
    { $in_rows ->
        [true] Si ningún { $digit } naranja es verdadero, las filas recuadradas agotan los «{ $digit }» de las columnas sombreadas. Si alguno lo es, bloquea las casillas cercanas. Lo rojo se descarta en ambos casos.
       *[false] Si ningún { $digit } naranja es verdadero, las columnas recuadradas agotan los «{ $digit }» de las filas sombreadas. Si alguno lo es, bloquea las casillas cercanas. Lo rojo se descarta en ambos casos.
    }

plain_wing = Vaya la cifra que vaya en la casilla de la que salen las flechas, uno de los «{ $z }» naranjas es verdadero. Una casilla que los vea todos no puede ser { $z }.
plain_w_wing = Cada una de las dos casillas sombreadas es { $x } o { $z }. Tenga donde tenga { $house } su { $x }, una flecha hace que una de ellas sea { $z }. Una casilla que vea las dos no puede ser { $z }.
plain_aligned_pair = Supón que el { $digit } rojo es verdadero. Entonces cada opción azul de la otra casilla sombreada deja sin nada a una casilla de notas naranjas.
plain_als = Las casillas de notas azules son un conjunto al que le sobra una cifra, y también las de notas naranjas.

plain_unique_loop = Si las casillas sombreadas solo tuvieran { $pair }, podrían intercambiarse y el sudoku tendría dos soluciones. Tiene una, así que alguna nota naranja es verdadera.
plain_bug = Sin las notas adicionales de las casillas sombreadas, cada casilla vacía tendría dos, y el sudoku, dos soluciones o ninguna. Así que alguna adicional es verdadera.
plain_escape_one_digit = Una casilla que las vea todas no puede ser { $digit }.
plain_escape_naked_set = Junto con las demás notas azules, eso agota { $digits } en { $house }.
plain_escape_hidden_set = Esas dos casillas llevan entonces como mucho una de las cifras { $digits }. En { $house }, las demás necesitan sus otros sitios, y no dejan hueco ahí.
plain_escape_locked = De las dos casillas sombreadas de { $house }, la otra tiene que ser { $digit }, que no tiene ahí más sitios.

plain_colouring_trap = En los dos extremos de cada flecha, justo un { $digit } es verdadero. Así que lo son todos los azules o todos los naranjas. Una casilla que ve los dos colores no puede ser { $digit }.
plain_colouring_clash = En los dos extremos de cada flecha, justo un { $digit } es verdadero. Así que los rojos serían todos verdaderos a la vez, pero dos de ellos se ven.
plain_chain = Sigue las flechas: si el inicio sombreado no es { $x }, el final sombreado es { $z }. Así que uno de los dos es verdadero, y lo rojo choca con ambos.
plain_chain_returns = Sigue las flechas: si el inicio sombreado no es { $x }, vuelven para decir que sí lo es. Así que lo es, y lo rojo choca con él.
plain_cycle = Las flechas forman un bucle. Gire como gire, cada flecha discontinua tiene un extremo verdadero. Lo rojo choca con los dos extremos de una.
plain_forcing_opposite =
    { $truth ->
        [true] Supón que la casilla verde no es { $z } y sigue las consecuencias: se llega a una contradicción.
       *[false] Supón que el { $z } rojo es verdadero y sigue las consecuencias: se llega a una contradicción.
    }
plain_forcing_truths = Tanto si la casilla sombreada es { $digit } como si no, las consecuencias llevan a lo mismo.
plain_forcing_digits = La casilla sombreada tiene que ser { $digits }. Prueba cada opción: todas llevan a lo mismo.
plain_forcing_places = Una de las casillas sombreadas tiene que ser { $digit }. Prueba cada una: todas llevan a lo mismo.

plain_link_suppose =
    { $truth ->
        [true]
            { $count ->
                [one] Supón que la casilla sombreada es { $digit }.
               *[other] Supón que una de las casillas sombreadas es { $digit }.
            }
       *[false]
            { $count ->
                [one] Supón que la casilla sombreada no es { $digit }.
               *[other] Supón que las casillas sombreadas no son { $digit }.
            }
    }
plain_link_last_digit = Entonces la casilla sombreada es { $digit }, pues no le queda otro candidato.
plain_link_last_place =
    { $count ->
        [one] Entonces la casilla sombreada es { $digit }, pues no le queda otro sitio en { $house }.
       *[other] Entonces una de las casillas sombreadas es { $digit }, pues no le queda otro sitio en { $house }.
    }
plain_link_same_square = Como es { $winner }, no es { $digit }.
plain_link_same_digit =
    { $count ->
        [one] Entonces la casilla sombreada no puede ser también { $digit }.
       *[other] Entonces las casillas sombreadas no pueden ser también { $digit }.
    }
plain_link_rivals = Eso descarta las notas que señalan las flechas discontinuas.
plain_link_pattern = Ha aparecido un patrón dentro del recuadro ({ $technique }). Descarta { $digits } en la zona sombreada.
