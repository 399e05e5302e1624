course_title = Apprendre le sudoku
course_your_game = Votre partie
course_ticks = { $ticked } sur { $total }
course_start = Commencez ici
course_all_done = Vous avez parcouru tout le cours. Chaque exercice peut être refait.
course_no_such_lesson = Aucune leçon ne porte ce nom. Les voici toutes.
course_chapters = Chapitres
course_variants = Autres types de sudoku
course_variants_note = À suivre quand vous voulez, une fois les premiers pas acquis.
course_ticked = , validée
course_shaky = fragile, { $found } sur { $tries }
course_learning = en cours, { $found } sur { $tries }
course_known = acquis, { $found } sur { $tries }
course_suggestion = À travailler ensuite
course_next_up = Ensuite : { $technique }
course_found =
    { $tries ->
        [one] Manquée à votre seule tentative.
       *[other] Trouvée { $found } fois sur { $tries } dans vos exercices et vos parties.
    }
course_read_lesson = Lire la leçon
course_next_lesson = Leçon suivante

course_topic_rules = Règles
course_topic_candidates = Candidats
course_all_lessons = Toutes les leçons
course_example = Exemple commenté
course_example_of = Exemple commenté : { $technique }
course_terms = Vocabulaire
course_lessons = Leçons
course_previous = Avant
course_next = Après
course_relatives = Techniques de cette leçon
course_practise = S’exercer
course_play = Jouer une grille qui l’exige
course_play_kind = Jouer une grille de ce type
course_no_puzzle = Parlour ne connaît aucune grille dont l’étape la plus dure soit cette technique.

first_title = Vos premiers coups
first_summary = Jamais joué ? Apprenez les règles en finissant une vraie grille, en deux minutes.
first_goal = Chaque ligne, colonne et bloc contient les chiffres de 1 à 9, une fois chacun.
first_row = La ligne encadrée a un trou. Sélectionnez-le, puis appuyez sur le chiffre qui lui manque.
first_column = C’est pareil pour les colonnes. Quel chiffre manque à la colonne encadrée ?
first_box = Et pour les blocs, ces carrés de neuf cases. Comblez le trou du bloc encadré.
first_blocked = Ce bloc a deux trous, et il lui faut son { $digit }. Le { $digit } entouré bloque la rangée ombrée : mettez-le dans l’autre trou.
first_blocked_twice = Cette fois, deux « { $digit } » entourés bloquent leur rangée. Mettez le { $digit } dans le seul trou qu’ils laissent à ce bloc.
first_alone =
    { $count ->
        [one] Plus qu’une case.
       *[other] À vous de finir les { $count } dernières : cherchez une ligne, une colonne ou un bloc à un seul trou.
    }
first_place = Le cadre entoure { $house }.
first_out_of_turn = C’est juste, mais un coup à la fois.
first_clash = Ce chiffre se répète : chaque { $digit } est donc rouge.
first_wrong = Le { $digit } va ailleurs.
first_solved = Résolu !
first_solved_next = Une grille facile n’en demande pas plus, et le bouton Indice est toujours là si vous bloquez.
first_play = Jouer une grille

drill_title = Exercice : { $technique }
drill_lesson = La leçon
drill_keypad = Pavé
drill_remove = Retirer
drill_show = Montrer
drill_next = Suivant
drill_dealing = Recherche d’une position…
drill_progress = { $number } sur { $total }
drill_score = { $right } sur { $total }
drill_perfect = Tout du premier coup.
drill_passed = Vous avez compris l’idée.
drill_failed = Relisez la leçon, ou essayez-en cinq autres.
drill_again = Cinq de plus
drill_ticked = Cette leçon est validée.
drill_to_tick = Bonnes réponses : { $right } sur les { $needed } qui valident la leçon.
drill_find = Trouvez l’étape.
drill_task_enter = Sélectionnez une case que cette technique décide, et saisissez son chiffre.
drill_task_remove = Sélectionnez une case, puis le chiffre d’une note que cette technique retire.
drill_task_either = Sélectionnez une case, puis le chiffre d’une note que cette technique retire. Pour saisir un chiffre, désactivez « Retirer ».
drill_nothing_to_enter = Aucun chiffre à saisir.
drill_switch_remove_on = Ici, la technique ne décide aucune case. Activez Retirer pour répondre.
drill_shown = En voici une.
drill_right = Juste.
drill_wrong = Pas tout à fait.

drill_already_there = Il y a déjà un { $digit } dans { CASE($kind, "ce") }.
drill_no_such_mark = Cette case n’a pas de note { $digit } à retirer.
drill_ruled_out = La technique exclut le { $digit } de cette case. Pour donner cette réponse, activez Retirer.
drill_false_digit = Cette case ne vaut pas { $digit }.
drill_true_mark = Ce { $digit } doit rester : c’est le chiffre de cette case.
drill_other_technique = C’est vrai, mais c’est une autre technique qui le trouve : { $technique }.
drill_not_shown = C’est vrai, mais cette technique ne le montre pas.

drill_open_squares = Sa ligne a { $row } cases vides, sa colonne { $column } et son bloc { $block }.
drill_places_left = Le { $digit } peut encore aller dans { $block } cases de ce bloc, { $row } de cette ligne et { $column } de cette colonne. Un singleton caché n’en laisse qu’une.
drill_candidates_left = La case a encore plusieurs candidats : { $digits }.
drill_same_digit = Gardez le { $digit }, mais regardez d’autres cases.
drill_other_digit = La réponse à trouver ne porte pas sur le { $digit }.
