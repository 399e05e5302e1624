review_title = Bilan
review_no_game = Il n’y a pas de partie résolue ici. Le bilan d’une partie est disponible une fois qu’elle est résolue.
review_working = Examen des coups…
review_again = Examiner les coups
review_several_solutions = Cette grille a plusieurs solutions : ses chiffres sont jugés d’après la vôtre.
review_partly_known = Parlour ne connaît pas toutes les règles de cette grille et ne peut pas dire comment trouver un chiffre. Il classe les chiffres justes comme des sauts.
review_unrecorded_help = Cette partie a eu des indices dont le détail n’est pas connu : certains chiffres ont pu être aidés.

advice_stalled = Travaillez cette technique : { $technique }. Elle s’appliquait pendant votre blocage de { $time }.
advice_explained = Travaillez cette technique : { $technique }, la plus dure qu’un indice ait dû vous montrer.
advice_mistakes =
    Vérifiez chaque chiffre avant de le saisir : { $count ->
        [one] un était faux
       *[other] { $count } étaient faux
    }.
advice_told =
    Essayez de finir sans aide : { $count ->
        [one] un chiffre est venu
       *[other] { $count } chiffres sont venus
    } du coach.
advice_leaps = Cherchez à justifier chaque chiffre : { $count } ne découlaient pas encore de la grille.
advice_nothing = Il n’y a rien à corriger ici : passez à une grille plus difficile.

review_replay = Relecture
review_back = Coup précédent
review_on = Coup suivant
review_slider = Position dans la partie
review_start =
    Le début, avec { $total ->
        [one] { $total } coup
       *[other] { $total } coups
    } à venir
review_move = Coup { $number } sur { $total } : { $what }
review_timed_move = Coup { $number } sur { $total }, à { $time } : { $what }
replay_entered = { $digit } saisi en { $cell }
replay_entered_several = { $count } chiffres saisis
replay_hinted = un indice donne { $digit } en { $cell }
replay_hinted_several = un indice donne { $count } chiffres
replay_hint_applied = un indice est appliqué
replay_revealed = { $digit } révélé en { $cell }
replay_revealed_several = { $count } chiffres révélés
replay_marks = notes
replay_erase = effacement
replay_undo = coup annulé
replay_redo = coup rétabli
replay_bookmark = retour au repère
replay_editing = modification de la grille
replay_shown = un indice est affiché
replay_shown_mistake = un indice signale une erreur
replay_shown_where = un indice dit où regarder
replay_shown_step = un indice explique une étape ({ $technique })
replay_shown_list = les techniques applicables sont listées
replay_shown_listed = les étapes d’une technique sont listées ({ $technique })
replay_shown_path = le chemin de résolution est affiché

review_chart_by_time = Chiffres justes au fil du temps
review_chart_by_moves = Chiffres justes au fil des coups
review_chart_by_time_spoken =
    Chiffres justes au fil du temps : { $digits ->
        [one] { $digits } chiffre
       *[other] { $digits } chiffres
    } à { $time }. La liste des coups en donne le détail.
review_chart_by_moves_spoken =
    Chiffres justes au fil des coups : { $digits ->
        [one] { $digits } chiffre
       *[other] { $digits } chiffres
    } au coup { $moves }. La liste des coups en donne le détail.
review_chart_start = début
review_chart_end = coup { $moves }
review_chart_stalls = Les plus longs blocages sont ombrés.

review_count_deduced = Déduits
review_count_hinted = Aidés
review_count_mistakes = Erreurs
review_count_leaps = Sauts
review_digits = Vos chiffres
review_digits_note = Voici ce que chaque position permettait, et non ce que vous pensiez. Un saut est un chiffre juste qu’aucune étape, jusqu’à la difficulté de la grille, ne donne aussitôt.
review_moves = Coups
review_entry = { $digit } en { $cell }
review_deduced = Déduit : { $technique }
review_hinted = Aidé
review_leap = Saut
review_mistake =
    Erreur : restée { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
review_timed_mistake =
    Erreur : restée { $time }, { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }

review_stalls_title = Où est passé le temps
review_stalls = Plus longs blocages
review_no_stall = Cette partie n’a aucun blocage à montrer.
review_untimed = Les temps de cette partie n’ont pas été gardés : elle ne montre aucun blocage.
review_stall = { $length } sans chiffre, à partir de { $time }
review_stall_step = Il fallait voir : { $technique }
review_lesson_link = Leçon : { $technique }
