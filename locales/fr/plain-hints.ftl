plain_outlined =
    { $kind ->
        [row]
            { $case ->
                [de] de la ligne encadrée
               *[other] la ligne encadrée
            }
        [column]
            { $case ->
                [de] de la colonne encadrée
               *[other] la colonne encadrée
            }
        [box]
            { $case ->
                [de] du bloc encadré
               *[other] le bloc encadré
            }
        [diagonal]
            { $case ->
                [de] de la diagonale encadrée
               *[other] la diagonale encadrée
            }
       *[region]
            { $case ->
                [de] de la région encadrée
               *[other] la région encadrée
            }
    }
plain_shaded =
    { $kind ->
        [row]
            { $case ->
                [de] de la ligne ombrée
               *[other] la ligne ombrée
            }
        [column]
            { $case ->
                [de] de la colonne ombrée
               *[other] la colonne ombrée
            }
        [box]
            { $case ->
                [de] du bloc ombré
               *[other] le bloc ombré
            }
        [diagonal]
            { $case ->
                [de] de la diagonale ombrée
               *[other] la diagonale ombrée
            }
       *[region]
            { $case ->
                [de] de la région ombrée
               *[other] la région ombrée
            }
    }
plain_highlighted =
    { $kind ->
        [row]
            { $case ->
                [de] de la ligne surlignée
               *[other] la ligne surlignée
            }
        [column]
            { $case ->
                [de] de la colonne surlignée
               *[other] la colonne surlignée
            }
        [box]
            { $case ->
                [de] du bloc surligné
               *[other] le bloc surligné
            }
        [diagonal]
            { $case ->
                [de] de la diagonale surlignée
               *[other] la diagonale surlignée
            }
       *[region]
            { $case ->
                [de] de la région surlignée
               *[other] la région surlignée
            }
    }
plain_highlighted_area =
    { $case ->
        [de] de la zone surlignée
       *[other] la zone surlignée
    }
plain_shaded_squares =
    { $count ->
        [one] la case ombrée
       *[other] les cases ombrées
    }
plain_green_square = la case verte
plain_square = ligne { $row }, colonne { $column }

plain_remove_digit =
    { $count ->
        [one] Retirez donc le { $digit } rouge.
       *[other] Retirez donc les « { $digit } » rouges.
    }
plain_remove = Retirez donc les notes rouges.

plain_hidden_by_digits =
    { $count ->
        [one] Le { $digit } entouré bloque
       *[other] Les « { $digit } » entourés bloquent
    } toutes les autres cases vides { CASE($house, "de") }.
plain_hidden_by_marks = Dans { $house }, les notes de toutes les autres cases vides excluent le { $digit }.
plain_hidden_by_both =
    { $count ->
        [one] Le { $digit } entouré
       *[other] Les « { $digit } » entourés
    } et les notes écartent le { $digit } de toutes les autres cases vides { CASE($house, "de") }.
plain_naked_by_digits = Les chiffres entourés ne peuvent pas se répéter dans la case verte, et il ne manque parmi eux que le { $digit }.
plain_naked_by_marks = Les notes de la case verte excluent tous les chiffres sauf { $digit }.
plain_naked_by_both = Les chiffres entourés et ses propres notes ne laissent que le { $digit } à la case verte.
plain_direct_ringed =
    { $count ->
        [one] Le { $digit } entouré bloque
       *[other] Les « { $digit } » entourés bloquent
    } les cases ombrées.
plain_direct_unmarked = Les notes excluent le { $digit } là où il est gris.
plain_direct_locked = L’un des « { $digit } » bleus est vrai et, quel qu’il soit, il bloque l’orange.
plain_direct_set = Cela en écarte le { $digit }, et ne lui laisse qu’une place.

plain_locked = Dans { $base }, le { $digit } ne peut aller que là où il est bleu. Dans tous les cas, { $cover } y a son { $digit } et ne peut pas en avoir d’autre.
plain_naked_set = Les { $count } cases aux notes bleues ne peuvent contenir que { $digits }. Elles épuisent ces chiffres et n’en laissent aucun au reste { CASE($house, "de") }.
plain_hidden_set = Dans { $house }, les chiffres { $digits } ne peuvent aller que là où ils sont bleus. Ils occupent ces { $count } cases, sans place pour un autre chiffre.
plain_fish =
    { $in_rows ->
        [true] Chacune des { $count } lignes encadrées a besoin d’un de ses « { $digit } » bleus. Cela épuise les « { $digit } » des { $count } colonnes ombrées.
       *[false] Chacune des { $count } colonnes encadrées a besoin d’un de ses « { $digit } » bleus. Cela épuise les « { $digit } » des { $count } lignes ombrées.
    }
plain_finned_fish =
    Si aucun { $digit } orange n’est vrai, { $in_rows ->
        [true] les lignes encadrées épuisent les « { $digit } » des colonnes ombrées
       *[false] les colonnes encadrées épuisent les « { $digit } » des lignes ombrées
    }. Sinon, il bloque les cases proches. Le rouge est exclu dans les deux cas.

plain_wing = Quel que soit le chiffre de la case d’où partent les flèches, l’un des « { $z } » orange est vrai. Une case qui les voit tous ne peut pas valoir { $z }.
plain_w_wing = Les deux cases ombrées valent chacune { $x } ou { $z }. Où que soit le { $x } { CASE($house, "de") }, une flèche impose { $z } à l’une d’elles. Une case qui voit les deux ne peut pas valoir { $z }.
plain_aligned_pair = Supposez que le { $digit } rouge est vrai. Chaque choix bleu de l’autre case ombrée vide alors une case aux notes orange.
plain_als = Les cases aux notes bleues forment un ensemble avec un chiffre de trop, tout comme celles aux notes orange.

plain_unique_loop = Si les cases ombrées ne contenaient que { $pair }, les deux pourraient s’échanger, et la grille aurait deux solutions. Elle n’en a qu’une : une note orange est donc vraie.
plain_bug = Sans les notes en plus des cases ombrées, chaque case vide en aurait deux, et la grille aurait deux solutions ou aucune. L’une de ces notes est donc vraie.
plain_escape_one_digit = Une case qui les voit toutes ne peut pas valoir { $digit }.
plain_escape_naked_set = Avec les autres notes bleues, cela épuise { $digits } dans { $house }.
plain_escape_hidden_set = Ces deux cases prennent alors au plus un chiffre parmi { $digits }. Dans { $house }, les autres occupent leurs autres places, et n’y laissent rien.
plain_escape_locked = Des deux cases ombrées { CASE($house, "de") }, l’autre doit alors valoir { $digit }, qui n’y a pas d’autre place.

plain_colouring_trap = Aux deux bouts de chaque flèche, un seul { $digit } est vrai. Soit tous les bleus le sont, soit tous les orange. Une case qui voit les deux couleurs ne peut pas valoir { $digit }.
plain_colouring_clash = Aux deux bouts de chaque flèche, un seul { $digit } est vrai. Les rouges seraient donc tous vrais ensemble, or deux d’entre eux se voient.
plain_chain = Suivez les flèches : si le départ ombré ne vaut pas { $x }, l’arrivée ombrée vaut { $z }. L’un des deux est donc vrai, et le rouge contredit les deux.
plain_chain_returns = Suivez les flèches : si le départ ombré ne vaut pas { $x }, elles y reviennent pour dire le contraire. Il le vaut donc, et le rouge le contredit.
plain_cycle = Les flèches forment une boucle. Quel qu’en soit le sens, chaque flèche en tirets a un bout vrai. Le rouge contredit les deux bouts de l’une d’elles.
plain_forcing_opposite =
    Supposez que { $truth ->
        [true] la case verte ne vaut pas { $z }
       *[false] le { $z } rouge est vrai
    }, et suivez ce que cela impose : on aboutit à une contradiction.
plain_forcing_truths = Que la case ombrée vaille { $digit } ou non, ce que cela impose mène au même résultat.
plain_forcing_digits = La case ombrée doit valoir { $digits }. Essayez chaque cas : tous mènent au même résultat.
plain_forcing_places = L’une des cases ombrées doit valoir { $digit }. Essayez chaque cas : tous mènent au même résultat.

plain_link_suppose =
    { $truth ->
        [true]
            { $count ->
                [one] Supposez que la case ombrée vaut { $digit }.
               *[other] Supposez que l’une des cases ombrées vaut { $digit }.
            }
       *[false]
            { $count ->
                [one] Supposez que la case ombrée ne vaut pas { $digit }.
               *[other] Supposez que les cases ombrées ne valent pas { $digit }.
            }
    }
plain_link_last_digit = Alors la case ombrée vaut { $digit }, faute d’autre candidat.
plain_link_last_place =
    Alors { $count ->
        [one] la case ombrée
       *[other] l’une des cases ombrées
    } vaut { $digit }, car ce chiffre n’a plus d’autre place dans { $house }.
plain_link_same_square = Comme elle vaut { $winner }, elle ne vaut pas { $digit }.
plain_link_same_digit =
    Alors { $count ->
        [one] la case ombrée ne peut
       *[other] les cases ombrées ne peuvent
    } pas valoir { $digit } aussi.
plain_link_rivals = Cela exclut les notes que désignent les flèches en tirets.
plain_link_pattern = Un motif est apparu dans le cadre ({ $technique }). Il exclut { $digits } là où la grille est ombrée.
