puzzles_list = Grilles du jour
puzzles_percent = { $percent } %
puzzles_revealed = Révélée
puzzles_begun = { $name }, remplie à { $percent } %
puzzles_solved = { $name } { $time }, résolue

today_streak =
    { $count ->
        [0] Commencez une série
        [one] jour pour l’instant
       *[other] jours de suite
    }
today_play = Grille du jour : { $name }
today_continue = Continuer : { $name } · { $time }
today_all_done = Tout est fait ! Une autre ?
today_other_kinds = Pour changer
deal_kind = Type
today_also = Aujourd’hui aussi
today_unfinished = Votre grille en cours
today_unfinished_detail = { $name } · { $percent } % · { $time }
today_round_new = Le code du jour vous attend
today_round_begun =
    { $count ->
        [one] Déjà { $count } essai
       *[other] Déjà { $count } essais
    }
today_round_won =
    { $count ->
        [one] Trouvé en { $count } essai
       *[other] Trouvé en { $count } essais
    }
today_round_lost = Pas trouvé aujourd’hui

next_lesson = Prochaine leçon
next_lesson_unknown = Examen de vos parties…
next_lesson_none = Vous les connaissez toutes
next_lesson_done = Leçons suivies : { $done } sur { $total }.
next_lesson_open = Aller à la leçon

progress_speed_question = Est-ce que je vais plus vite ?
progress_learn_question = Qu’apprendre ensuite ?
progress_level_charted = Temps en
progress_game = Jeu
progress_calendar = Calendrier
progress_statistics = Statistiques
progress_against_friend = Entre amis
progress_against_easy = Contre Facile
progress_against_medium = Contre Moyen
progress_against_perfect = Contre Parfait
progress_won = Gagnées
progress_lost = Perdues
progress_drawn = Nulles
daily_calendar_note = Choisissez un jour pour le jouer. Résoudre l’une de ses grilles coche ce jour, même plus tard.
daily_calendar_puzzle = Grille
daily_calendar_guest = La variante du jour
trend_faster = Oui, de { $by }
trend_slower = { $by } de plus ces temps-ci
trend_steady = C’est stable
trend_unknown = Trop tôt pour le dire
trend_grounds = Vos { $count } dernières grilles en { $level } ont pris { $latest } en moyenne, et les { $count } précédentes { $earlier }.
trend_lacking =
    Résolvez encore { $lacking ->
        [one] une grille
       *[other] { $lacking } grilles
    } en { $level } sans indice, et la réponse sera ici.
