technique =
    { $slug ->
        [last-square] Letztes Feld
        [hidden-single] Versteckter Einer
        [direct-pointing] Direktes Pointing
        [direct-claiming] Direktes Claiming
        [direct-hidden-pair] Direktes verstecktes Paar
        [naked-single] Nackter Einer
        [direct-hidden-triple] Direktes verstecktes Tripel
        [pointing] Pointing
        [claiming] Claiming
        [naked-pair] Nacktes Paar
        [x-wing] X-Wing
        [hidden-pair] Verstecktes Paar
        [naked-triple] Nacktes Tripel
        [swordfish] Schwertfisch
        [hidden-triple] Verstecktes Tripel
        [skyscraper] Wolkenkratzer
        [two-string-kite] Drachen
        [turbot-fish] Turbot Fish
        [xy-wing] XY-Wing
        [finned-x-wing] X-Wing mit Flosse
        [empty-rectangle] Leeres Rechteck
        [grouped-strong-links] Gruppierte starke Links
        [xyz-wing] XYZ-Wing
        [w-wing] W-Wing
        [unique-rectangle] Eindeutiges Rechteck
        [unique-loop] Eindeutige Schleife
        [naked-quad] Nacktes Quartett
        [simple-colouring] Einfaches Färben
        [jellyfish] Qualle
        [hidden-quad] Verstecktes Quartett
        [finned-swordfish] Schwertfisch mit Flosse
        [three-strong-links] Drei starke Links
        [wxyz-wing] WXYZ-Wing
        [bug] BUG
        [finned-jellyfish] Qualle mit Flosse
        [four-strong-links] Vier starke Links
        [vwxyz-wing] VWXYZ-Wing
        [aligned-pair-exclusion] Aligned Pair Exclusion
        [als-xz] ALS-XZ
        [x-cycle] X-Zyklus
        [y-cycle] Y-Zyklus
        [uvwxyz-wing] UVWXYZ-Wing
        [x-chain] X-Kette
        [alternating-cycle] Alternierender Zyklus
        [xy-chain] XY-Kette
        [alternating-chain] Alternierende Kette
        [nishio] Nishio
        [cell-forcing-chain] Forcing Chain aus einem Feld
        [region-forcing-chain] Forcing Chain aus einem Haus
        [dynamic-forcing-chain] Dynamische Forcing Chain
        [dynamic-forcing-chain-with-patterns] Dynamische Forcing Chain mit Mustern
        [last-square-of-a-sum] Letztes Feld einer Summe
        [allowed-digits] Erlaubte Ziffern
        [wider-sight] Erweiterte Sicht
        [combinations] Kombinationen
        [bounds] Schranken
        [pair-support] Partnersuche
        [polarity] Polarität
        [parity] Parität
        [rule-of-45] 45er-Regel
        [fitting] Einpassen
        [required-digit] Pflichtziffer
        [equal-sums] Gleiche Summen
        [common-sight] Gemeinsame Sicht
        [cage-claiming] Käfig-Claiming
        [virtual-cage] Virtueller Käfig
        [hidden-house] Verstecktes Haus
        [law-of-leftovers] Gesetz der Reste
        [conflicting-combinations] Unverträgliche Kombinationen
        [killer-pair] Killer-Paar
        [innie-outie-difference] Innie-Outie-Differenz
        [set-equivalence] Mengengleichheit
        [chain-through-clues] Kette über Hinweise
        [short-contradiction] Kurzer Widerspruch
        [long-contradiction] Langer Widerspruch
        [nested-contradiction] Verschachtelter Widerspruch
       *[nested-forcing-chain] Verschachtelte Forcing Chain
    }
