board_name = Grille de sudoku
square_name = Ligne { $row }, colonne { $column }, { $details }
square_empty = vide
square_given = chiffre de départ
square_repeated_in_row = répété dans sa ligne
square_repeated_in_column = répété dans sa colonne
square_repeated_in_box = répété dans son bloc
square_repeated_in_region = répété dans sa région
square_repeated_in_diagonal = répété sur sa diagonale
square_repeated_in_extra_region = répété dans sa région grisée
square_breaks_clue = enfreint une règle
square_wrong = différent de la solution
square_doubtful = incertain
square_corner_marks = notes de coin { $marks }
square_centre_marks = notes centrales { $marks }
square_tinted_mark = { $digit } en { $colour }
square_coloured = coloriée en { $colour }
square_in_region = dans la région { $number }
square_in_extra_region = dans la région grisée { $number }
square_on_falling_diagonal = sur la diagonale descendante
square_on_rising_diagonal = sur la diagonale montante
square_in_cage = dans une cage de { $squares }
square_in_cage_with_total = dans une cage de { $squares }, de somme { $total }
square_colour_blue = bleu
square_colour_green = vert
square_colour_orange = orange
square_colour_purple = violet
square_colour_pink = rose
square_colour_teal = turquoise
square_colour_lime = vert anis
square_colour_brown = marron
square_colour_grey = gris

command_write_a_digit = Écrire un chiffre
command_write_the_digit_chosen_first = Écrire le chiffre choisi d’abord
command_digit = Chiffre
command_corner = Coin
command_centre = Centre
command_colour = Couleur
command_tint = Teinte
command_erase = Effacer
command_skip = Passer
command_step_back = Reculer, en saisie par lignes
command_undo = Annuler
command_redo = Rétablir
command_select_every_square = Sélectionner toutes les cases
command_clear_the_selection = Désélectionner
command_fill_marks = Remplir les notes
command_set_bookmark = Poser un repère
command_return_to_bookmark = Revenir au repère
command_restart = Recommencer
command_hint = Indice
command_another_hint = Autre indice
command_analyse = Analyser
command_steps_here = Étapes ici
command_apply = Appliquer
command_fill_in_singles = Placer les singletons
command_draw_links = Tracer des liens
command_copy_position = Copier la position
command_check = Vérifier
command_rewind_to_the_first_mistake = Revenir à la première erreur
command_reveal_square = Révéler la case
command_reveal_solution = Révéler la solution
command_pause = Pause
command_resume = Reprendre
command_read_the_row = Lire la ligne
command_read_the_column = Lire la colonne
command_read_the_box = Lire le bloc
command_new_puzzle = Nouvelle grille
command_play_another = Une autre grille
command_daily_puzzle = Grille du jour
command_load_puzzle = Charger une grille
command_save_puzzle = Enregistrer
command_save_game = Enregistrer la partie
command_blank_board = Grille vierge
command_start = Jouer
command_edit_puzzle = Modifier
command_learn = Apprendre
command_review = Bilan

setting_show_candidates = Afficher les candidats
setting_mark_wrong = Signaler aussitôt les erreurs
setting_tidy_marks = Nettoyer les notes automatiquement
setting_highlight_digit = Surligner les chiffres identiques
setting_digit_first = Chiffre d’abord
setting_show_timer = Afficher le chronomètre
setting_large_text = Texte agrandi
setting_left_handed = Pavé pour gaucher
setting_expert_tools = Outils d’expert
setting_marks_in_place = Notes à place fixe
setting_letter_keys = Raccourcis à une lettre
setting_haptics = Vibrations
setting_keep_awake = Garder l’écran allumé

dialog_more = Plus
dialog_how_to_play = Comment jouer
dialog_rules = Règles
dialog_paste_a_puzzle = Coller une grille
dialog_share_and_print = Partager et imprimer
dialog_print_a_booklet = Imprimer un carnet
dialog_recent_games = Parties récentes
dialog_rating = Difficulté
dialog_settings = Réglages
dialog_keyboard = Clavier

board_undone = Coup annulé.
board_redone = Coup rétabli.
board_marks_filled = Candidats notés.
board_bookmark_set = Repère posé.
board_at_bookmark = De retour au repère.
board_house_digits = Dans { $house } : { $digits }.
board_blank = vide

pad_notes = Notes
pad_result = Résultat
pad_zoom = Zoom
pad_to_go =
    { $count ->
        [one] Encore { $count } case
       *[other] Encore { $count } cases
    }
pad_modes = Écrire comme
pad_palette = Palette
pad_candidates = Candidats
pad_keypad = Pavé
pad_digits = Chiffres
pad_locked = Les chiffres de départ en rouge se contredisent : la grille est verrouillée. Modifiez-la ou ouvrez-en une autre.
pad_paused = La grille est masquée jusqu’à la reprise.
pad_covered = Une étape du chemin recouvre votre grille. Touchez la grille pour revenir.
pad_finished = Toutes les cases sont remplies.
pad_select = Choisissez une case à remplir.
pad_key = { $digit }, encore { $left }
pad_key_candidate = { $digit }, candidat, encore { $left }
pad_key_eliminated = { $digit }, éliminé, encore { $left }
pad_key_duplicate = { $digit }, doublon, encore { $left }
pad_key_colour = { $digit }, { $colour }
board_paused = Le chronomètre est arrêté.

title_daily = Du jour
title_daily_variant = { $kind } du jour
title_x = Sudoku X
title_variant = Variante
status_solved = Résolu !
status_paused = En pause
status_invalid = Invalide
status_playing = En cours
status_blank = Prêt
status_setting_up = Saisie
status_time = Temps
status_check_picture = Comparez avec votre image.
status_type_givens = Tapez les chiffres.
status_rate = Évaluer
status_repeat = Un chiffre se répète.
status_broken_rule = Une règle est enfreinte.
status_rating = Évaluation… { $percent } %
status_level_and_rating = { $level } · { $rating }

menu_this_puzzle = Cette grille
menu_another_puzzle = Autre grille
menu_help_and_settings = Aide et réglages
menu_level = Niveau
welcome_today = Grilles du jour
welcome_learn = Jamais joué ? Commencez ici
welcome_type = Touchez une case pour saisir votre propre grille.
set_up_section = Saisie
set_up_own = Ou saisissez la vôtre, puis appuyez sur Jouer.
board_fetching = Préparation de la grille…

set_up_givens =
    { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
set_up_no_solution = aucune solution
set_up_one_solution = une solution
set_up_rated = une solution : { $level }
set_up_several_solutions = plusieurs solutions
set_up_in_rows = Par lignes
set_up_show_where = Voir où
set_up_make_entry = Chiffre joué
set_up_make_given = Chiffre de départ
set_up_undecided = Les solutions diffèrent en { $cells }

rules_boxes = Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc de { $height }×{ $width } contienne une fois chaque chiffre de 1 à { $last }.
rules_regions = Remplissez la grille pour que chaque ligne, chaque colonne et chaque région à bord épais contienne une fois chaque chiffre de 1 à { $last }.
rules_lines = Remplissez la grille pour que chaque ligne et chaque colonne contienne une fois chaque chiffre de 1 à { $last }.
rules_letters = Après 9, les chiffres sont des lettres : A vaut 10, B vaut 11, etc.
rules_both_diagonals = Chacune des deux diagonales grisées contient aussi chaque chiffre une fois.
rules_falling_diagonal = La diagonale grisée qui part d’en haut à gauche contient aussi chaque chiffre une fois.
rules_rising_diagonal = La diagonale grisée qui part d’en bas à gauche contient aussi chaque chiffre une fois.
rules_extra_regions = Chaque région grisée contient aussi chaque chiffre une fois.
rules_anti_knight = Deux cases séparées par un saut de cavalier n’ont jamais le même chiffre.
rules_cages = Aucun chiffre ne se répète dans une cage en pointillés, et la somme de ses chiffres est le nombre inscrit dans son coin, s’il y en a un.

help_givens = Les chiffres foncés sont donnés, et il n’y a jamais à deviner.
help_digits = Chiffres
help_digits_use = Sélectionnez une case, puis un chiffre. S’il se répète, il devient rouge.
help_notes_use = Activez-les pour noter ce qu’une case pourrait contenir.
help_undo_use = Annule autant de coups que vous voulez.
help_hint_use = Montre où regarder, puis pourquoi, puis joue le coup.
help_kept = Votre partie est conservée au fil du jeu.
help_course = Pour progresser, suivez le cours.

keys_group_moving = Dans la grille
keys_group_writing = Écrire
keys_group_help = Se faire aider
keys_group_puzzles = Grilles et fichiers
keys_group_page = Tout le reste
keys_mode_digit = Passer aux chiffres
keys_mode_centre = Passer aux notes
keys_mode_corner = Passer aux notes de coin
keys_mode_colour = Passer au coloriage des cases
keys_mode_tint = Passer à la teinte des notes
keys_skip = Sauter une case, en saisie par lignes
keys_move = Se déplacer
keys_move_to_edge = Aller à un bord
keys_select_several = Sélectionner plusieurs cases
keys_write_corner_mark = Écrire une note de coin
keys_arrows = Flèches
keys_edges = Début, Fin, Page préc., Page suiv.
keys_shift_arrows = Maj ou Ctrl et les flèches
keys_digits = 1 à { $last }
keys_shift_digits = Maj et 1 à { $last } (hors AZERTY)
keys_enter_or_space = Entrée, Espace
keys_escape = Échap
keys_control = Ctrl
keys_shift = Maj
keys_backspace = Retour arrière
keys_delete = Suppr

more_reveal_note = Une partie où quoi que ce soit est révélé n’établit pas de record.
settings_help = Aide en cours de jeu
settings_controls = Commandes
settings_screen = Écran
settings_experts = Pour les experts
about_mark_wrong = Entoure tout chiffre qui diffère de la solution.
about_highlight_digit = Sélectionnez un chiffre pour voir partout où il est écrit.
about_tidy_marks = Placer un chiffre efface les notes qu’il exclut.
about_digit_first = Choisissez un chiffre, puis touchez chaque case où il va.
about_left_handed = Inverse la disposition des touches et des outils.
about_haptics = Un léger déclic à chaque chiffre, si l’appareil le permet.
about_letter_keys = Comme H pour un indice et U pour annuler.
about_show_timer = Le temps est compté même s’il est masqué.
about_large_text = Chiffres, notes et mots plus grands.
about_keep_awake = L’écran reste allumé tant que le chronomètre tourne.
about_expert_tools = Notes de coin, couleurs, teintes, coordonnées et difficulté exacte.
about_marks_in_place = Chaque note garde sa place, même avec les outils d’expert et sur les grandes grilles.
rating_summary = { $level } : son étape la plus dure vaut { $rating } sur l’échelle de Sudoku Explainer. En prenant toujours l’étape la plus simple, il faut :
rating_steps =
    { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }
board_mistakes =
    { $count ->
        [one] { $count } chiffre diffère de la solution : { $cells }.
       *[other] { $count } chiffres diffèrent de la solution : { $cells }.
    }
