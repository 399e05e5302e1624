peg_red = rouge
peg_yellow = jaune
peg_green = vert
peg_blue = bleu
peg_orange = orange
peg_purple = violet
peg_cyan = cyan
peg_pink = rose
peg_brown = marron
peg_white = blanc
guessing_mark_bull = bien placé
guessing_mark_cow = mal placé
guessing_mark_miss = absent
guessing_legend_bull = A, taureau : bien placé
guessing_legend_cow = B, vache : mal placé
guessing_marked_peg = { $colour } { $mark }
guessing_counted_digits =
    { $bulls ->
        [one] { $bulls } taureau
       *[other] { $bulls } taureaux
    }, { $cows ->
        [one] { $cows } vache
       *[other] { $cows } vaches
    }
guessing_counted_pegs = { $bulls } à la bonne place, { $cows } ailleurs

guessing_shape_digits =
    { $repeats ->
        [true] { $length } chiffres
       *[false] { $length } chiffres différents
    }
guessing_shape_few_digits =
    { $repeats ->
        [true] { $length } chiffres de 1 à { $symbols }
       *[false] { $length } chiffres différents de 1 à { $symbols }
    }
guessing_shape_pegs =
    { $repeats ->
        [true] { $length } pions parmi { $symbols } couleurs
       *[false] { $length } couleurs différentes parmi { $symbols }
    }

meaning_digit = { $digit }
meaning_digits = { $others } et { $last }
meaning_bulls =
    { $count ->
        [one] { $digits } est bien placé
       *[other] { $digits } sont bien placés
    }
meaning_cows =
    { $count ->
        [one] { $digits } est mal placé
       *[other] { $digits } sont mal placés
    }
meaning_all_wrong = tout est faux
meaning_all_bulls = tout est juste
meaning_all_cows = tous mal placés

guessing_think_of_one = Pensez à un code.
guessing_set_one = Choisissez un code pour un ami.
guessing_enter_next = Saisissez l’essai { $number }.
guessing_left =
    { $left ->
        [one] Encore { $left } essai.
       *[other] Encore { $left } essais.
    }
guessing_computer_thinks = L’ordinateur réfléchit…
guessing_what_did_it_get = Qu’a obtenu { $guess } ?
guessing_is_it = Est-ce { $guess } ?
guessing_contradiction = Les réponses se contredisent.
guessing_computer_won =
    L’ordinateur a gagné en { $taken ->
        [one] { $taken } essai
       *[other] { $taken } essais
    } !
guessing_you_won =
    Gagné en { $taken ->
        [one] { $taken } essai
       *[other] { $taken } essais
    } !
guessing_computer_lost = L’ordinateur a perdu.
guessing_you_lost = Plus d’essai : vous avez perdu.
guessing_you_gave_up = Vous avez abandonné.

guessing_enter_or_keep = Saisissez-le, ou gardez-le en tête.
guessing_hand_over = Puis passez la main, ou envoyez un défi.
guessing_play_it_too = Jouez-le aussi sur votre plateau.
guessing_find = Trouvez { $shape }.
guessing_copy_answer = Recopiez la réponse de votre plateau.
guessing_answer_next = Essai { $number } sur { $allowed }.
guessing_nothing_fits = Aucun code ne convient à toutes.
guessing_secret_was = Le code était { $secret }.
guessing_secret_safe = Votre secret est bien gardé.
guessing_daily_of = Manche du { $date }
guessing_challenge = Défi
guessing_own_challenge = Votre propre défi, non compté
guessing_real_board = Vrai plateau
guessing_beside = { $first } · { $second }

guessing_board = Plateau
guessing_history = Historique des essais
guessing_place_empty = Position { $number } : vide
guessing_place_digit = Position { $number } : chiffre { $symbol }
guessing_place_colour = Position { $number } : couleur { $symbol }, { $colour }
guessing_key_digit = Chiffre { $symbol }
guessing_key_colour = Couleur { $symbol }, { $colour }
guessing_told_bull = place trouvée
guessing_told_cow = dans le code
guessing_told_miss = pas dans le code
guessing_note_on = Note sur { $name } : { $note }
guessing_note_open = libre
guessing_note_struck = barré
guessing_note_pinned = épinglé
guessing_pad_bulls =
    { $game ->
        [digits] Taureaux (A)
       *[pegs] Bien placés
    }
guessing_pad_cows =
    { $game ->
        [digits] Vaches (B)
       *[pegs] Mal placés
    }
guessing_pad_count = { $name } : { $count }
guessing_pad_mark = Pion { $number } : { $mark }

guessing_field_secret = Code secret
guessing_field_guess = Votre essai
guessing_field_answer = Votre réponse
guessing_submit_secret = Commencer
guessing_submit_proof = Vérifier
guessing_submit_guess = Valider
guessing_submit_answer = Répondre
guessing_placeholder_code =
    { $game ->
        [digits] { $length } chiffres
       *[pegs] { $length } pions
    }
guessing_placeholder_counts = p. ex. 1A2B
guessing_placeholder_marks = p. ex. +-..
guessing_withhold = Je le garde en tête
guessing_notes = Notes
guessing_delete = Effacer
guessing_hint = Indice
guessing_give_up = Abandonner
guessing_take_back = Reprendre

guessing_first_digits = Trouvez les chiffres cachés, tous différents.
guessing_first_bulls = Taureau : bien placé. Vache : mal placé.
guessing_first_pegs = Trouvez la rangée cachée de pions colorés.
guessing_first_marks = La réponse dit ce qui est bien ou mal placé.

guessing_found_in =
    { $taken ->
        [one] Trouvé en un essai
       *[other] Trouvé en { $taken } essais
    }
guessing_not_found = Pas trouvé
guessing_first_win = Votre première victoire avec ces règles.
guessing_under_average = Mieux que votre moyenne de { $average }.
guessing_your_average = Votre moyenne est de { $average }.
guessing_won_so_far = Manches gagnées : { $won } sur { $played }.
guessing_days_in_a_row = { $days } jours de suite.
guessing_wins_in_a_row = { $wins } victoires de suite.
guessing_challenge_a_friend = Défier un ami
guessing_review = Bilan

guessing_bad_guess =
    { $game ->
        [digits] Saisie incorrecte, recommencez : { $cause }.
       *[pegs] Cet essai ne peut pas être joué : { $cause }.
    }
guessing_bad_secret =
    { $game ->
        [digits] Saisie incorrecte, recommencez : il faut { $shape }.
       *[pegs] Ce code ne peut pas servir : il faut { $shape }.
    }
guessing_out_of_turn = la manche n’attend pas ce coup
code_not_a_digit =
    { $game ->
        [digits] « { $written } » n’est pas un chiffre
       *[pegs] « { $written } » n’est pas le numéro d’une couleur
    }
code_gap = une position est encore vide
code_no_such_colour = il n’y a pas de couleur { $number }, car elles vont de 1 à { $colours }
code_length =
    { $game ->
        [digits] il faut { $needed } chiffres, et il y en a { $found }
       *[pegs] il faut { $needed } pions, et il y en a { $found }
    }
code_repeated = { $symbol } est répété, alors que tous doivent différer
answer_not_counts = Donnez deux nombres, comme 1A2B : d’abord les bien placés, puis les mal placés.
answer_not_marks = Donnez { $length } signes, un par pion : + pour bien placé, - pour mal placé et . pour absent.
answer_too_many = { $answer } est impossible : cela dépasse les { $length } positions d’un essai.
answer_lone_cow = { $answer } est impossible : quand tous les autres sont bien placés, le dernier ne peut pas aller ailleurs.
answer_out_of_order = { $answer } est impossible : les pions d’une couleur sont marqués de gauche à droite, donc aucun - ne suit un . pour cette couleur.
answer_no_secret = { $answer } est impossible : quel que soit le code, cet essai ne peut pas obtenir cette réponse.
guessing_link_damaged = Ce lien de défi est endommagé ou tronqué. Redemandez-le.
guessing_link_unknown = Ce lien n’est pas un défi que cette version de Parlour peut ouvrir.

guessing_find_wrong_answer = Saisissez le code pour voir quelle réponse était fausse, ou reprenez une réponse.
guessing_wrong_answer = La réponse { $number } était fausse : { $guess } a reçu « { $answer } » au lieu de « { $right } ».
guessing_correct_it = La corriger

leave_give_up_title = Abandonner cette manche ?
leave_give_up = Vous la perdez, et vous voyez le code.
leave_round_title = Remplacer cette manche ?
leave_loss = Elle n’est pas finie et comptera comme une défaite.
leave_guesses = Elle n’est pas finie, et ses essais seront effacés.
leave_daily_title = Quitter la manche du jour ?
leave_daily = Elle reste telle quelle dans le calendrier, et une autre manche prend sa place.
leave_challenge_title = Quitter ce défi ?
leave_challenge = Son lien le rouvre tel quel, et une autre manche prend sa place.
leave_challenge_for_good =
    { $is_rated ->
        [true] Le quitter y met fin : il comptera comme une défaite, et son lien ne fera que montrer le code.
       *[false] Le quitter y met fin : son lien ne fera que montrer le code.
    }
leave_for_ended_day = Vous avez déjà joué la manche de ce jour-là : vous ne ferez que la revoir.
leave_for_ended_challenge = Vous avez déjà joué le défi que vous ouvrez : vous ne ferez que le revoir.
leave_replace = Remplacer

guessing_daily = Manche du jour
guessing_daily_is_open = C’est la manche du jour.
guessing_calendar_note = Chaque jour, tout le monde a le même code, et une seule manche pour le trouver. Choisissez un jour pour le jouer ou le revoir.

guessing_mode = Mode
guessing_mode_solo = Je devine
guessing_mode_friend = Un ami choisit le code
guessing_mode_computer = L’ordinateur devine
guessing_mode_real_board = Aide pour un vrai plateau
guessing_setting_digits = Chiffres
guessing_setting_pegs = Pions
guessing_setting_colours = Couleurs
guessing_setting_guesses = Essais
guessing_setting_meanings = Détails
guessing_setting_repeats = Répétitions
guessing_repeats_on = Oui
guessing_repeats_off = Non
guessing_setting_feedback = Réponses
guessing_feedback_marks = Signes
guessing_feedback_counts = Fiches
guessing_progress = Calendrier et statistiques
guessing_copy_link = Copier le lien du défi
guessing_no_link_yet = Choisissez d’abord un code pour un ami, sous Mode, ou finissez cette manche.
guessing_download = Télécharger l’historique
guessing_help_digits = Trouvez un code de chiffres différents avant d’épuiser vos essais. Il peut commencer par 0.
guessing_help_answers = Chaque essai reçoit une réponse xAyB. A compte les taureaux : les chiffres bien placés. B compte les vaches : les chiffres mal placés.
guessing_help_meanings = Les détails nomment ces chiffres et colorent leurs touches. Désactivez-les pour le jeu classique, que même un jeu parfait ne gagne pas toujours en six essais.
guessing_help_pegs = Trouvez la rangée de pions cachée. Touchez les couleurs, glissez-les en place ou tapez leurs numéros. Glissez un pion pour le déplacer, ou hors de la rangée pour l’ôter.
guessing_help_marks = Les signes répondent pion par pion : + pour la bonne couleur à la bonne place, - pour une couleur mal placée, et . sinon.
guessing_help_counts = Les fiches ne donnent que les totaux, sans dire pour quels pions : A pour les bien placés, B pour les mal placés.
guessing_help_notes =
    Avec Notes, un appui barre { $game ->
        [digits] une touche
       *[pegs] une couleur
    }, et le suivant l’épingle.

guessing_rules_standard =
    { $meanings ->
        [true] avec détails
       *[false] sans détails
    }
guessing_rules_digits =
    { $meanings ->
        [true] { $length } chiffres, avec détails
       *[false] { $length } chiffres, sans détails
    }
guessing_rules_pegs =
    { $repeats ->
        [true] { $length } pions, { $colours } couleurs
       *[false] { $length } pions, { $colours } couleurs, sans répétition
    }, { $marks ->
        [true] réponses par signes
       *[false] réponses par fiches
    }

guessing_title =
    { $game ->
        [digits] Parlour Taureaux et vaches
       *[pegs] Parlour Mastermind
    }
guessing_daily_numbered = Manche du { $date }
guessing_result_won = { $taken }/{ $allowed }
guessing_result_lost = X/{ $allowed }
guessing_result_computer = L’ordinateur a mis { $taken }/{ $allowed }
guessing_result_found = Trouvé à l’essai { $taken }
guessing_line = { $number }. { $guess }  { $answer }
guessing_line_with_meaning = { $number }. { $guess }  { $answer }  { $meaning }
guessing_history_won = Gagné.
guessing_history_lost = Perdu.
guessing_history_unfinished = Inachevé.

guessing_statistics_none = Aucune manche n’a encore compté.
guessing_statistics_note = Les manches en « Je devine » comptent, ainsi que celles du jour et les défis reçus. Abandonner est une défaite, tout comme quitter une manche après un essai, sauf celle du jour.
guessing_tally_title =
    { $allowed ->
        [one] { $allowed } essai, { $rules }
       *[other] { $allowed } essais, { $rules }
    }
guessing_played = Jouées
guessing_won = Gagnées
guessing_won_value = { $percent } %
guessing_average = Moyenne
guessing_decimal = { $whole },{ $fraction }
guessing_run = Victoires de suite
guessing_best_run = Meilleure suite
guessing_bar_won =
    { $taken ->
        [one] { $taken } essai
       *[other] { $taken } essais
    }
guessing_bar_lost = Perdues
