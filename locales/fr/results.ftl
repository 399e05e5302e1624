solved_headline =
    { $hints ->
        [0] Résolu, sans indice
        [one] Résolu, avec 1 indice
       *[other] Résolu, avec { $hints } indices
    }
solved_no_solve = La grille est pleine
solved_already = Cette grille est déjà complète.
solved_finish =
    { $hints ->
        [0] Terminé en { $time }, sans indice.
        [one] Terminé en { $time }, avec 1 indice.
       *[other] Terminé en { $time }, avec { $hints } indices.
    }
solved_streak =
    { $count ->
        [one] Premier jour de la série !
       *[other] { $count } jours de suite !
    }
solved_best = C’est votre record en { $level }.
solved_not_best = Votre record en { $level } est de { $best }.
solved_new_best = Record battu de { $by } en { $level } !
solved_under_average = { $by } de moins que votre moyenne en { $level }.
solved_next_daily = { $name } du jour
solved_share_title = Parlour Sudoku
solved_share_about = Parlour Sudoku · { $subject }
solved_share_daily = Parlour Sudoku · { $day } · { $level }

challenge_send = Défier un ami
challenge_reply = Répondre
challenge_copied = Lien copié. Envoyez-le à votre ami.
challenge_link_title = Votre lien
challenge_text = J’ai résolu ce sudoku en { $time }. Qui dit mieux ?
challenge_reply_text = Ton temps : { $theirs }. Le mien : { $time }.
challenge_damaged = Ce lien de défi est endommagé : il a été tronqué ou modifié. Demandez à votre ami de le renvoyer.
challenge_friend = Votre ami
challenge_you = Vous
challenge_with_help = avec aide
challenge_their_time =
    { $helped ->
        [true] { $name } a mis { $time }, avec aide.
       *[false] { $name } a mis { $time }.
    }
challenge_to_beat = { $time } à battre
challenge_from =
    { $helped ->
        [true] { $name }, avec aide
       *[false] { $name }
    }
challenge_reply_from = { $name }, en réponse à { $time }
challenge_ahead =
    { $count ->
        [one] { $count } case d’avance
       *[other] { $count } cases d’avance
    }
challenge_behind =
    { $count ->
        [one] { $count } case de retard
       *[other] { $count } cases de retard
    }
challenge_level = Au coude à coude
challenge_they_finished = Son temps est dépassé
challenge_faster = Vous avez mis { $by } de moins !
challenge_slower = Vous avez mis { $by } de plus
challenge_tie = Égalité parfaite !

unranked_hints = Un temps avec indices est compté à part de votre record.
unranked_too_short =
    { $count ->
        [one] Une grille sans case vide n’établit pas de record.
       *[other] Une grille de moins de { $count } cases vides n’établit pas de record.
    }
unranked_untimed = Cette partie n’établit pas de record, car elle n’a pas été entièrement chronométrée ici.
unranked_played_before = Cette partie n’établit pas de record, car vous avez déjà travaillé sa grille dans une autre.
unranked_square_revealed = Cette partie n’établit pas de record, car une case a été révélée.
unranked_counted_earlier = Cette partie a été comptée par une version antérieure de Parlour.
unranked_replay = Vous avez déjà fini cette grille : elle n’établit pas de record.
unranked_practice = L’entraînement n’établit pas de record et n’entre pas dans vos statistiques.
unranked_solution_revealed = La solution a été révélée : cette partie n’établit pas de record et ne compte pas comme résolue.

statistics_category = { $kind } { $level }
statistics_other_kinds = Autres
statistics_unrated = Sans niveau
statistics_played = Jouées
statistics_solved = Résolues
statistics_best = Record
statistics_average = Moyenne
statistics_unaided = { $level }, sans indice
statistics_hinted = { $level }, avec indices
statistics_figures = record { $best }, moyenne { $average }
statistics_chart = Graphique des temps, du plus ancien au plus récent : { $times }
statistics_this_game = Partie en cours : { $reason }
statistics_reset = Réinitialiser les statistiques
statistics_reset_question = Réinitialiser les statistiques ?
statistics_reset_text = Les totaux et les temps de tous les types et niveaux disparaissent. Vos parties et vos jours résolus restent.
statistics_reset_action = Réinitialiser
