noughts_to_move = À { $player } de jouer.
noughts_your_turn = À vous, avec { $player }.
noughts_drawn = Match nul.
noughts_wins = { $player } gagne !
noughts_computer_wins = L’ordinateur gagne, avec { $player }.
noughts_you_win = Vous gagnez, avec { $player } !
noughts_played = { $player } a joué ligne { $row }, colonne { $column }.
noughts_goal = Alignez-en trois pour gagner.

noughts_first_turns = Marquez une case à tour de rôle. X commence.
noughts_first_lines = Trois en ligne, colonne ou diagonale : gagné.

noughts_result_draw = Match nul
noughts_result_winner = { $player } gagne
noughts_result_won = Gagné
noughts_result_lost = Perdu
noughts_result_moves = Après { $moves } coups
noughts_review = Bilan
noughts_result_title = Parlour Morpion · { $opponent }

noughts_board = Grille de morpion
noughts_square_empty = Ligne { $row }, colonne { $column }, vide
noughts_square_held = Ligne { $row }, colonne { $column }, { $player }
noughts_square_remarked = { $name }. { $remark }
noughts_your_move = Votre coup
noughts_placeholder = ligne colonne
noughts_play = Jouer
noughts_undo = Annuler
noughts_undo_brings_back = « Annuler » ramène la dernière manche.
noughts_score = Score
noughts_score_you = Vous
noughts_score_computer = Ordinateur
noughts_score_draws = Nuls

noughts_unreadable = Choisissez une case, ou tapez sa ligne et sa colonne, de 0 0 à 2 2.
noughts_missing = Il n’y a pas de case { $row } { $column }. Lignes et colonnes vont de 0 à 2.
noughts_taken = La case { $square } est prise. Choisissez-en une libre.
noughts_over = Cette manche est finie. Lancez-en une autre, ou annulez un coup.

noughts_opponent = Adversaire
noughts_friend = Un ami
noughts_easy = Facile
noughts_medium = Moyen
noughts_perfect = Parfait
noughts_you_play = Vous jouez
noughts_side_x = X, en premier
noughts_side_o = O, en second
noughts_copy = Copier en texte
noughts_reset_score = Remettre le score à zéro
noughts_reset_title = Remettre le score à zéro ?
noughts_reset_text = Les victoires, défaites et nuls contre cet adversaire repartent de 0.
noughts_reset = Remettre à zéro
noughts_help_rules = X commence. Trois en ligne, en colonne ou en diagonale gagnent ; une grille pleine sans alignement est un match nul.
noughts_help_moves = Touchez une case, ou atteignez-la avec les flèches et appuyez sur Entrée. Vous pouvez aussi taper sa ligne puis sa colonne : 0 0 est en haut à gauche.
noughts_help_opponents = Facile joue n’importe où. Moyen gagne et bloque quand il le peut. Parfait ne perd jamais.

noughts_forecast_win = Gagne en { $moves }
noughts_forecast_draw = Nul
noughts_forecast_loss = Perd en { $moves }
noughts_wins_now = gagne aussitôt
noughts_fails_to_block = ne bloque pas
noughts_blocks_and_forks = bloque, fourchette
noughts_blocks = bloque
noughts_forks = fourchette
noughts_misses_a_win = rate un gain
noughts_allows_a_fork = cède une fourchette
noughts_threatens = menace
noughts_move_number = Coup { $number }
noughts_the_mistake = l’erreur

noughts_coach_key = Chaque case libre indique où elle mène en jouant au mieux, en coups du gagnant. Une fourchette crée deux menaces à la fois.
noughts_no_mistake = Aucun camp n’a fait d’erreur.
noughts_slip_drew = Le coup { $number }, { $player } en { $square }, a laissé filer la victoire.
noughts_slip_lost = Le coup { $number }, { $player } en { $square }, a perdu la manche.
noughts_slip_block = Le coup { $number }, { $player } en { $square }, a perdu la manche : il ne bloque pas.
noughts_slip_fork = Le coup { $number }, { $player } en { $square }, a perdu la manche : il permet une fourchette.
noughts_better_draw = Jouer en { $squares } aurait tenu le nul.
noughts_better_win = Jouer en { $squares } aurait gagné.
