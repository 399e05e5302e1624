technique =
    { $slug ->
        [last-square] Última casilla
        [hidden-single] Único oculto
        [direct-pointing] Apuntador directo
        [direct-claiming] Reducción directa
        [direct-hidden-pair] Par oculto directo
        [naked-single] Único desnudo
        [direct-hidden-triple] Trío oculto directo
        [pointing] Par apuntador
        [claiming] Reducción caja-línea
        [naked-pair] Par desnudo
        [x-wing] X-Wing
        [hidden-pair] Par oculto
        [naked-triple] Trío desnudo
        [swordfish] Pez espada
        [hidden-triple] Trío oculto
        [skyscraper] Rascacielos
        [two-string-kite] Cometa de dos hilos
        [turbot-fish] Rodaballo
        [xy-wing] XY-Wing
        [finned-x-wing] X-Wing con aleta
        [empty-rectangle] Rectángulo vacío
        [grouped-strong-links] Enlaces fuertes agrupados
        [xyz-wing] XYZ-Wing
        [w-wing] W-Wing
        [unique-rectangle] Rectángulo único
        [unique-loop] Bucle único
        [naked-quad] Cuarteto desnudo
        [simple-colouring] Coloreado simple
        [jellyfish] Medusa
        [hidden-quad] Cuarteto oculto
        [finned-swordfish] Pez espada con aleta
        [three-strong-links] Tres enlaces fuertes
        [wxyz-wing] WXYZ-Wing
        [bug] BUG
        [finned-jellyfish] Medusa con aleta
        [four-strong-links] Cuatro enlaces fuertes
        [vwxyz-wing] VWXYZ-Wing
        [aligned-pair-exclusion] Exclusión de par alineado
        [als-xz] ALS-XZ
        [x-cycle] Ciclo X
        [y-cycle] Ciclo Y
        [uvwxyz-wing] UVWXYZ-Wing
        [x-chain] Cadena X
        [alternating-cycle] Ciclo alternado
        [xy-chain] Cadena XY
        [alternating-chain] Cadena alternada
        [nishio] Nishio
        [cell-forcing-chain] Cadena forzada de casilla
        [region-forcing-chain] Cadena forzada de región
        [dynamic-forcing-chain] Cadena forzada dinámica
        [dynamic-forcing-chain-with-patterns] Cadena forzada dinámica con patrones
        [last-square-of-a-sum] Última casilla de una suma
        [allowed-digits] Cifras permitidas
        [wider-sight] Vista ampliada
        [combinations] Combinaciones
        [bounds] Cotas
        [pair-support] Apoyo de pareja
        [polarity] Polaridad
        [parity] Paridad
        [rule-of-45] Regla del 45
        [fitting] Encaje
        [required-digit] Cifra obligada
        [equal-sums] Sumas iguales
        [common-sight] Vista común
        [cage-claiming] Reducción de jaula
        [virtual-cage] Jaula virtual
        [hidden-house] Unidad oculta
        [law-of-leftovers] Ley de los sobrantes
        [conflicting-combinations] Combinaciones en conflicto
        [killer-pair] Par killer
        [innie-outie-difference] Diferencia de entrantes y salientes
        [set-equivalence] Equivalencia de conjuntos
        [chain-through-clues] Cadena por restricciones
        [short-contradiction] Contradicción corta
        [long-contradiction] Contradicción larga
        [nested-contradiction] Contradicción anidada
       *[nested-forcing-chain] Cadena forzada anidada
    }
