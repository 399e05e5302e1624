lesson_variant =
    { $slug ->
        [killer] Killer
        [jigsaw] Irregular
        [x-sudoku] Sudoku X
        [windoku] Windoku
        [disjoint-groups] Grupos disjuntos
        [anti-knight] Anticaballo
        [anti-king] Antirrey
        [non-consecutive] No consecutivo
        [thermometer] Termómetro
        [arrow] Flecha
        [kropki] Kropki
        [xv] XV
        [whisper] Susurro
        [renban] Renban
        [palindrome] Palíndromo
        [between-line] Línea intermedia
        [region-sum] Suma por regiones
        [little-killer] Little killer
        [sandwich] Sándwich
        [quadruple] Cuádruple
       *[even-and-odd] Par e impar
    }

chapter_killer = Sudoku killer
chapter_killer_summary = Jaulas con sumas, y apenas una cifra para empezar.
lesson_killer_idea = Valen las reglas de siempre. Además, las cifras de cada jaula de borde discontinuo suman el número pequeño de su esquina, y en una jaula no se repite ninguna. Muchos killers empiezan sin una sola cifra.
lesson_killer_tip = Empieza por las sumas más pequeñas y las más grandes, pues pocas combinaciones las dan. Selecciona una casilla para leer lo que pide su jaula.
lesson_last_square_of_a_sum = Última casilla de una suma
lesson_last_square_of_a_sum_idea = Cuando todas las casillas de una jaula menos una estén llenas, resta sus cifras de la suma. Lo que queda va en la última casilla. Vale igual para una flecha o cualquier otra suma.
lesson_last_square_of_a_sum_tip = Tras cada cifra que escribas, mira su jaula. Una jaula de una sola casilla te dice su cifra sin más.
lesson_combinations = Combinaciones
lesson_combinations_idea = Solo algunas combinaciones de cifras distintas dan una suma. Dos casillas que suman 3 son 1 y 2, y dos que suman 17 son 8 y 9. Quita de una jaula todo candidato que no esté en ninguna de sus combinaciones.
lesson_combinations_tip = Apréndete las sumas que tienen una sola combinación: 3, 4, 16 y 17 en dos casillas; 6, 7, 23 y 24 en tres; 10, 11, 29 y 30 en cuatro.
lesson_rule_of_45 = La regla del 45
lesson_rule_of_45_idea = Las cifras del 1 al 9 suman 45, así que toda unidad suma eso. Si las jaulas de dentro de una unidad la cubren entera salvo una casilla, esa casilla es la diferencia. Si las jaulas que la cubren sobresalen en una casilla, esa casilla es el exceso. Dos unidades juntas suman 90, y tres, 135.
lesson_rule_of_45_tip = Suma las jaulas de los bordes y las esquinas del tablero, donde menos se cruzan. Cuenta una casilla llena como una jaula aparte.
lesson_fitting = Encaje
lesson_fitting_idea = Una combinación puede dar la suma y aun así no encajar: cada cifra necesita su propia casilla en la que sea candidata. Descarta las combinaciones que no se puedan colocar, y quita todo candidato que no use ninguna forma de rellenar la jaula.
lesson_fitting_tip = En una jaula de dos casillas, pregúntate de cada nota si su pareja sigue en la otra casilla.
lesson_required_digit = Cifra obligada
lesson_required_digit_idea = Si todas las formas de rellenar una jaula usan cierta cifra, la jaula la tiene en algún sitio. Quítala de toda casilla que vea todos sus sitios en la jaula.
lesson_required_digit_tip = Busca una jaula que esté dentro de una unidad y a la que le queden pocas combinaciones. Tres casillas que suman 8 siempre llevan un 1, y tres que suman 22 siempre llevan un 9.
lesson_cage_claiming = Reducción de jaula
lesson_cage_claiming_idea = Si todos los sitios de una cifra en una unidad están en una jaula, la jaula tiene que llevarla. Descarta sus combinaciones sin esa cifra, y quita los candidatos que solo ellas usaban.
lesson_cage_claiming_tip = Mira primero los 1 y los 9, porque suelen ser los que más acotan una jaula.
lesson_virtual_cage = Jaula virtual
lesson_virtual_cage_idea = La regla del 45 puede dejar dos, tres o cuatro casillas en vez de una. Su suma se conoce igualmente, así que actúan como una jaula sin dibujar. Sus cifras pueden repetirse, salvo que sus casillas se vean.
lesson_virtual_cage_tip = La cuenta merece la pena cuando la suma sale muy baja o muy alta.
lesson_cages_that_compete = Jaulas que compiten
lesson_cages_that_compete_idea = Las jaulas de una unidad no pueden compartir cifras. Así que descarta la combinación que dejaría sin nada a otra jaula o a otra casilla. Y si dos jaulas necesitan cada una alguna de las mismas dos cifras, agotan las dos, y el resto de la unidad no lleva ninguna: eso es un par killer.
lesson_cages_that_compete_tip = Dos casillas que suman 5 necesitan un 1 o un 2, igual que dos que suman 6. Dos que suman 15 necesitan un 8 o un 9, igual que dos que suman 14.
lesson_innie_outie_difference = Diferencia de entrantes y salientes
lesson_innie_outie_difference_idea = Cuando las jaulas dejan sin cubrir algunas casillas de una unidad y además sobresalen de ella, la regla del 45 no da ninguna de las dos sumas, pero sí su diferencia. Quita cada candidato que no permita mantenerla.
lesson_innie_outie_difference_tip = Busca una casilla dentro y otra fuera. Una diferencia de 6 o más les deja pocas cifras.

chapter_jigsaw = Sudoku irregular
chapter_jigsaw_summary = Regiones de cualquier forma, en lugar de cajas.
lesson_jigsaw_idea = Cada fila y cada columna lleva del 1 al 9 una vez, como siempre. En lugar de las cajas hay nueve regiones de otras formas, con borde grueso, y cada una lleva también del 1 al 9 una vez. Todo lo que vale en una caja vale en una región.
lesson_jigsaw_tip = Una región larga y estrecha la cruzan pocas filas o columnas, así que unas pocas cifras la bloquean casi entera. Busca ahí primero un único oculto.
lesson_law_of_leftovers = La ley de los sobrantes
lesson_law_of_leftovers_idea = Varias filas tienen cada cifra tantas veces como el mismo número de regiones. Así que, donde casi coinciden, las casillas que solo están en las filas tienen las mismas cifras que las que solo están en las regiones. Una cifra que no puede estar en un grupo de sobrantes tampoco puede estar en el otro. Lo mismo vale para las columnas.
lesson_law_of_leftovers_tip = Pon una regla sobre el tablero entre dos filas, y busca un corte en el que solo sobresalgan dos o tres casillas a cada lado.

chapter_x = Sudoku X
chapter_x_summary = Dos diagonales que también llevan todas las cifras.
lesson_x_idea = Valen las reglas de siempre, y cada una de las dos diagonales mayores lleva también del 1 al 9 una vez. Así que una diagonal es una unidad más en la que buscar una cifra con una sola casilla posible.
lesson_x_tip = La casilla central está en las dos diagonales, así que su cifra bloquea más que ninguna otra.
lesson_wider_sight = Vista ampliada
lesson_wider_sight_idea = Una cifra en una diagonal bloquea toda esa diagonal, además de su fila, su columna y su caja. Eso puede dejarle una sola casilla en una unidad donde las reglas de siempre dejarían dos. Las ventanas, las jaulas y los movimientos de ajedrez bloquean igual.
lesson_wider_sight_tip = Cuando a una cifra le queden dos sitios en una caja, mira si uno está en una diagonal que ya la tiene.
lesson_common_sight = Vista común
lesson_common_sight_idea = Una unidad tiene que llevar cada cifra en algún sitio. Una casilla que ve todos los sitios de la cifra en esa unidad no puede llevarla. Con diagonales, esa casilla puede estar lejos y ver cada uno de una manera distinta.
lesson_common_sight_tip = Busca una cifra con dos sitios en una diagonal. Sigue la fila de uno y la columna del otro hasta donde se cruzan.

chapter_other_clues = Otras restricciones
chapter_other_clues_summary = Termómetros, flechas, puntos, líneas y demás, de uno en uno.
lesson_windoku_idea = Cuatro ventanas sombreadas de 3×3 casillas llevan cada una del 1 al 9 una vez, igual que las cajas.
lesson_windoku_tip = Repasa las ventanas igual que las cajas. Una cifra en una ventana bloquea una esquina de cada una de cuatro cajas.
lesson_disjoint_groups_idea = Las casillas que ocupan la misma posición en sus cajas nunca repiten cifra: las nueve esquinas superiores izquierdas son todas distintas, y así con las demás.
lesson_disjoint_groups_tip = Cuando escribas una cifra, mira el mismo lugar en cada una de las otras ocho cajas.
lesson_anti_knight_idea = Dos casillas separadas por un salto de caballo de ajedrez, dos en un sentido y una de lado, no pueden llevar la misma cifra.
lesson_anti_knight_tip = Una cifra cerca del centro del tablero bloquea hasta ocho casillas más. Prueba primero con la caja central.
lesson_anti_king_idea = Dos casillas que se tocan, aunque sea por una esquina, no pueden llevar la misma cifra.
lesson_anti_king_tip = La regla solo aporta algo donde una esquina toca otra caja, así que vigila las cifras de los bordes de las cajas.
lesson_non_consecutive_idea = Dos casillas que comparten un lado nunca llevan cifras que difieran en 1.
lesson_non_consecutive_tip = Cada cifra que escribes quita hasta dos candidatos a cada vecina. Una casilla que tiene que ser 4 o 5 descarta ambos en sus vecinas.
lesson_thermometer_idea = Las cifras de un termómetro crecen desde el bulbo redondo hasta la punta, con saltos de cualquier tamaño.
lesson_thermometer_tip = Cuenta desde los dos extremos. La tercera casilla es al menos 3, y la tercera desde la punta es como mucho 7. Los largos son los que dejan menos margen.
lesson_arrow_idea = Las cifras de una flecha suman la cifra de su círculo. Pueden repetirse, salvo que se vean.
lesson_arrow_tip = Tres cifras distintas suman al menos 6, así que una flecha larga tiene un círculo alto y cifras bajas en el asta.
lesson_kropki_idea = Las cifras a ambos lados de un punto blanco difieren en 1. En un punto negro, una es el doble de la otra. Que falte un punto no significa nada, salvo que las reglas digan que están todos.
lesson_kropki_tip = Un punto negro es 1 y 2, 2 y 4, 3 y 6, o 4 y 8, así que nunca toca un 5, un 7 ni un 9.
lesson_xv_idea = Las cifras a ambos lados de una X suman 10, y las de una V suman 5.
lesson_xv_tip = Una V es 1 y 4, o 2 y 3. Una X nunca toca un 5.
lesson_whisper_idea = Las vecinas de un susurro, una línea verde en zigzag, difieren al menos en 5. El susurro holandés pide 4.
lesson_whisper_tip = El 5 no tiene pareja, así que nunca está en la línea. Un 4 solo puede ir junto a un 9, y un 6, junto a un 1.
lesson_renban_idea = Un renban, una línea ancha morada, lleva una serie de cifras consecutivas en cualquier orden y sin repetir, como 5, 3 y 4.
lesson_renban_tip = Cualquier cifra de la línea mantiene cerca a las demás. Una línea de cinco casillas o más siempre lleva un 5.
lesson_palindrome_idea = Un palíndromo, una línea discontinua, se lee igual desde los dos extremos.
lesson_palindrome_tip = Empareja cada casilla con su gemela. Las dos llevan la misma cifra, que tiene que ser candidata en ambas.
lesson_between_idea = Las cifras de una línea intermedia están estrictamente entre las de los círculos de sus extremos. Cualquiera de los dos puede ser el menor.
lesson_between_tip = La línea nunca lleva un 1 ni un 9, y cuantas más cifras distintas necesita, más separados están sus extremos.
lesson_region_sum_idea = Los bordes de las cajas cortan una línea de suma por regiones, dibujada con cuentas, en tramos que suman todos lo mismo.
lesson_region_sum_tip = Compara el tramo más corto con el más largo. Una casilla es como mucho 9, y tres suman al menos 6.
lesson_little_killer_idea = Un número fuera del tablero es la suma de la diagonal que señala su flecha. Ahí las cifras pueden repetirse, salvo que se vean.
lesson_little_killer_tip = Empieza por las diagonales cortas de las esquinas, y por las sumas cercanas al mínimo o al máximo posibles.
lesson_sandwich_idea = Un número junto a una fila o columna es la suma de las cifras que hay entre su 1 y su 9. Así, un 0 los pone juntos, y un 35, en los extremos.
lesson_sandwich_tip = Averigua primero dónde pueden ir el 1 y el 9, sin preocuparte de cuál es cuál. Una suma alta los aleja del centro.
lesson_quadruple_idea = Cada cifra de un círculo pequeño está en al menos una de las cuatro casillas que lo rodean. Si aparece dos veces, está dos veces.
lesson_quadruple_tip = Cuatro cifras llenan las cuatro casillas. Con menos, mira en qué casillas está bloqueada cada una.
lesson_even_and_odd_idea = Un cuadrado gris lleva una cifra par, y un disco gris, una impar.
lesson_even_and_odd_tip = Una unidad solo tiene cuatro cifras pares y cinco impares. Si hay en ella cuatro cuadrados grises, todas sus demás cifras son impares.

chapter_any_clue = Razonar con restricciones
chapter_any_clue_summary = Las mismas pocas ideas sirven para casi todas.
lesson_allowed_digits = Cifras permitidas
lesson_allowed_digits_idea = Algunas restricciones dicen sin más qué cifras puede llevar una casilla. Quita de ella todos los demás candidatos.
lesson_allowed_digits_tip = Hazlo antes que nada, pues todos los pasos posteriores se apoyan en ello.
lesson_bounds = Cotas
lesson_bounds_idea = Calcula el mínimo y el máximo de una casilla de una restricción, llevando las demás tan arriba o tan abajo como se pueda. Quita los candidatos que queden fuera de ese intervalo. Sirve para termómetros, flechas, líneas intermedias y little killers.
lesson_bounds_tip = Vuelve a repasar una restricción siempre que una de sus casillas pierda su nota más baja o la más alta.
lesson_pair_support = Apoyo de pareja
lesson_pair_support_idea = Un punto, una X, una V o una línea liga dos casillas. Un candidato de una necesita pareja en la otra, así que quita los que no la tengan.
lesson_pair_support_tip = Empieza junto a una casilla llena, y lleva lo que averigües de una restricción a la siguiente.
lesson_polarity_and_parity = Polaridad y paridad
lesson_polarity_and_parity_idea = En un susurro se alternan las cifras bajas y las altas: eso es la polaridad. En los puntos blancos se alternan pares e impares: eso es la paridad. Así que una casilla decide la clase de todas las demás. También puede decidirlo un recuento, pues una unidad solo tiene unas cuantas de cada clase.
lesson_polarity_and_parity_tip = Pinta las casillas con dos colores alternos antes de saber cuál es cuál.
lesson_equal_sums = Sumas iguales
lesson_equal_sums_idea = Los tramos de una línea de suma por regiones suman lo mismo, así que tiene que ser una suma que todos puedan dar. Quita los candidatos que solo llevan a otras sumas.
lesson_equal_sums_tip = Apunta el mínimo y el máximo de cada tramo, y quédate con lo que tengan en común.
lesson_hidden_house = Unidad oculta
lesson_hidden_house_idea = Las tres filas que cruzan dos ventanas tienen cada cifra tres veces, y las ventanas se llevan dos. Así que las nueve casillas restantes de esas filas tienen cada cifra una vez. El windoku tiene cinco unidades así, sin dibujar.
lesson_hidden_house_tip = Una la forman las filas 2 a 4 en las columnas 1, 5 y 9. Otra, las nueve casillas donde las filas 1, 5 y 9 cruzan esas columnas.
lesson_set_equivalence = Equivalencia de conjuntos
lesson_set_equivalence_idea = Dos grupos con el mismo número de unidades tienen las mismas cifras. Si quitas las casillas que comparten, lo que queda de uno sigue teniendo las mismas cifras que lo que queda del otro. En el anillo de Phistomefel, las 16 casillas que rodean la caja central equivalen a las cuatro esquinas de 2×2.
lesson_set_equivalence_tip = Sospecha cuando el autor haya amontonado las restricciones en las esquinas o en un anillo.
lesson_supposing_with_clues = Suponer con restricciones
lesson_supposing_with_clues_idea = Supón que un candidato es verdadero y sigue lo que fuerzan entonces las unidades y las restricciones. Si acaba en contradicción, quítalo. Una cadena sigue un solo hilo; una contradicción puede reunir varios, y una anidada hace una segunda suposición dentro de la primera.
lesson_supposing_with_clues_tip = Déjalo para el final, pues es lo que menos enseña. Elige una casilla con dos notas, en una restricción a la que le queden pocas opciones.
