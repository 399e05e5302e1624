rules_digits = Rellena el tablero con las cifras del 1 al { $last }.
rules_disjoint_groups = Las casillas que ocupan el mismo lugar en cajas distintas nunca tienen la misma cifra.
rules_anti_king = Dos casillas que se tocan, aunque sea por una esquina, nunca tienen la misma cifra.
rules_not_consecutive = Dos casillas contiguas nunca difieren en 1, salvo que haya un punto entre ellas.
rules_not_double = De dos casillas contiguas, ninguna es el doble de la otra, salvo que haya un punto entre ellas.
rules_not_xv = Dos casillas contiguas nunca suman 10 ni 5, salvo que haya una X o una V entre ellas.
rules_thermometer = Las cifras de un termómetro crecen desde el bulbo hasta la punta.
rules_whisper = Las vecinas de una línea en zigzag (un susurro) difieren al menos en { $gap }.
rules_numbered_whisper = Las vecinas de una línea en zigzag marcada con un { $gap } difieren al menos en { $gap }.
rules_renban = Una línea ancha (un renban) tiene cifras consecutivas en cualquier orden, sin repetir.
rules_palindrome = Una línea discontinua (un palíndromo) se lee igual desde los dos extremos.
rules_between = Las cifras de una línea que une dos círculos están entre las cifras de esos círculos.
rules_region_sum = Los bordes gruesos cortan una línea de cuentas en tramos que suman todos lo mismo.
rules_arrow = Las cifras de una flecha suman la cifra de su círculo. Pueden repetirse.
rules_pill_arrow = Las cifras de una flecha suman el número de su óvalo, que se lee hacia la derecha o hacia abajo.
rules_white_dot = Las cifras separadas por un punto blanco difieren en 1.
rules_numbered_white_dot = Las cifras separadas por un punto blanco con número difieren en ese número.
rules_black_dot = De dos cifras separadas por un punto negro, una es el doble de la otra.
rules_numbered_black_dot = De dos cifras separadas por un punto negro con número, una es la otra multiplicada por ese número.
rules_x = Las cifras separadas por una X suman 10.
rules_v = Las cifras separadas por una V suman 5.
rules_little_killer = Un número con una flechita, fuera del tablero, es la suma de la diagonal que señala. Esas cifras pueden repetirse.
rules_sandwich = Un número junto a una fila o columna es la suma de las cifras que hay entre su 1 y su { $last }.
rules_quadruple = Cada cifra de un círculo situado en una esquina está en una de las cuatro casillas que lo rodean.
rules_even = Un cuadrado gris lleva una cifra par.
rules_odd = Un disco gris lleva una cifra impar.
rules_only = Una casilla con cifras pequeñas al pie lleva una de ellas.

rules_author = De { $name }
rules_partly_known = Este sudoku tiene reglas que Parlour no conoce, así que el entrenador no puede ayudar.
rules_unknown_names = Parlour no conoce estos tipos de restricción: { $names }.
rules_stated_solution = «Comprobar» usa la solución del autor.
rules_no_stated_solution = Este sudoku no trae una solución con la que comparar.
rules_every_clue = Todas las restricciones, casilla por casilla

clue_cage =
    { $squares ->
        [one] Esta jaula lleva un { $total }.
       *[other] { $squares } cifras distintas suman { $total }.
    }
clue_plain_cage = En esta jaula no se repite ninguna cifra.
clue_thermometer = Las cifras crecen desde el bulbo del termómetro.
clue_whisper = Las vecinas del zigzag difieren al menos en { $gap }.
clue_renban = La línea ancha tiene cifras consecutivas, en cualquier orden.
clue_palindrome = La línea discontinua se lee igual en los dos sentidos.
clue_between = Las cifras de la línea están entre las de sus dos círculos.
clue_region_sum = La línea de cuentas suma lo mismo en cada región.
clue_arrow = La flecha suma la cifra de su círculo.
clue_pill_arrow = La flecha suma el número de su óvalo.
clue_white_dot = Las cifras del punto blanco difieren en { $difference }.
clue_black_dot =
    { $ratio ->
        [2] En el punto negro, una cifra es el doble de la otra.
       *[other] En el punto negro, una cifra es { $ratio } veces la otra.
    }
clue_x = Las cifras de la X suman 10.
clue_v = Las cifras de la V suman 5.
clue_little_killer = La diagonal suma { $total }.
clue_sandwich = En { $house }, las cifras entre el 1 y el { $last } suman { $total }.
clue_quadruple = Las cuatro casillas del círculo incluyen { $digits }.
clue_even = Esta cifra es par.
clue_odd = Esta cifra es impar.
clue_only = Esta cifra es { $digits }.
clue_diagonal = La diagonal tiene cada cifra una vez.
clue_extra_region = La región sombreada tiene cada cifra una vez.
clue_at_squares = { $cells }: { $sentence }

clue_line = Restricciones de las casillas seleccionadas
clue_line_select = Selecciona una casilla para leer sus restricciones.
clue_line_none = Esta casilla no tiene restricciones propias.
clue_line_total = Las { $squares } casillas seleccionadas suman { $total }.
clue_line_total_so_far =
    { $open ->
        [one] La selección suma { $total } más una casilla libre.
       *[other] La selección suma { $total } más { $open } casillas libres.
    }
clue_line_combinations = Combinaciones para { $total }
clue_line_many = { $count } combinaciones
clue_line_strike = Tachar { $digits }
clue_line_impossible = { $digits }, descartada por las cifras del tablero
clue_full_and_unchecked = El tablero está lleno y sin comprobar: este sudoku no trae solución.
clue_full_and_wrong = El tablero está lleno, pero no es la solución del autor.

square_on_thermometer = casilla { $place } de { $length } de un termómetro desde { $first }
square_on_whisper = casilla { $place } de { $length } de un susurro de { $gap } desde { $first }
square_on_renban = casilla { $place } de { $length } de una línea renban desde { $first }
square_on_palindrome = casilla { $place } de { $length } de un palíndromo desde { $first }
square_on_between = casilla { $place } de { $length } de una línea intermedia desde { $first }
square_on_region_sum = casilla { $place } de { $length } de una línea de suma por regiones desde { $first }
square_in_arrow_bulb = en el círculo de una flecha que pasa por { $cells }
square_on_arrow = en una flecha desde { $cells }
square_white_dot =
    { $difference ->
        [1] punto blanco con { $other }
       *[other] punto blanco de { $difference } con { $other }
    }
square_black_dot =
    { $ratio ->
        [2] punto negro con { $other }
       *[other] punto negro de { $ratio } con { $other }
    }
square_x = X con { $other }
square_v = V con { $other }
square_on_little_killer = en una diagonal desde { $first } que suma { $total }
square_in_sandwich = sándwich de { $total } en { $house }
square_at_quadruple = una de cuatro casillas desde { $corner } que incluyen { $digits }
square_even = par
square_odd = impar
square_only = solo { $digits }
square_drawn_line = en una línea dibujada
square_drawn_arrow = en una flecha dibujada
square_drawn_shape =
    { $round ->
        [true] junto a un círculo dibujado
       *[false] junto a un cuadrado dibujado
    }
square_drawn_text = con el rótulo «{ $text }»
square_drawn_cage = en una jaula de { $squares } con el rótulo «{ $label }»
