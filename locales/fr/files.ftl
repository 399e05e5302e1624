link_version = Ce lien est endommagé, ou vient d’une version plus récente de Parlour.
link_length =
    Ce lien est endommagé : il a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }, alors qu’une grille en demande { $needed }.
link_symbol = Ce lien est endommagé : l’une de ses cases n’est ni un chiffre ni un blanc.
link_progress = Ce lien est endommagé : la partie qu’il contient a été tronquée ou modifiée.

load_puzzle = Charger une grille
load_take_picture = Prendre une photo

save_will_lock = C’est enregistré, mais la grille contient un doublon. Ce type de fichier ne distingue pas les chiffres de départ des vôtres : elle s’ouvrira verrouillée. « Enregistrer la partie » les distingue.

share_heading = L’envoyer à quelqu’un
share_link_note = Cette personne reçoit la grille seule, sans vos chiffres.
share_name = Votre nom, pour défier un ami
share_scan_me = Visez ce code avec un autre téléphone pour y ouvrir la grille.
share_elsewhere_heading = Continuer ailleurs
share_what_is_kept = Les deux gardent vos chiffres, notes, couleurs, repère et temps.
share_paper_heading = Jouer sur papier
share_paper_note = Cette grille, avec ou sans vos chiffres, ou tout un carnet.
share_programs_heading = L’ouvrir dans un autre logiciel
share_programs_note = Du texte brut, que lisent la plupart des logiciels de sudoku.
share_send = Partager…
share_copy_puzzle = Copier le lien de la grille
share_copy_progress = Copier le lien de la partie
share_copy_line = Copier en une ligne
share_copy_by_hand = Le navigateur ne l’a pas autorisé. Copiez-le ici :
share_save_game = Enregistrer la partie
share_export_sdk = Exporter en .sdk
share_export_ss = Exporter en .ss
share_export_sdm = Exporter le recueil en .sdm
share_print_puzzle = Imprimer la grille
share_print_progress = Imprimer la partie
share_print_booklet = Imprimer un carnet
share_qr_code = Code QR du lien de la grille

paste_field = Texte de la grille
paste_placeholder = Neuf lignes, une ligne de 81 signes ou un lien
paste_note = Vous pouvez aussi coller, ou déposer un fichier, n’importe où sur la page.
paste_open = Ouvrir

print_title = Sudoku
print_answers = Solutions
print_no_answer = Pas de solution unique
print_about_codes = Vous bloquez ? Scannez le code d’une grille pour des indices.
booklet_caption = { $number }. { $name }

booklet_source = Origine des grilles
booklet_fresh = Grilles inédites
booklet_collection = { $title } ({ $count })
booklet_count = Nombre de grilles
booklet_first = À partir de
booklet_deal_others = En tirer d’autres
booklet_levels = Niveaux
booklet_title = Titre
booklet_per_page = Grilles par page
booklet_paper = Papier
booklet_a4 = A4
booklet_letter = Lettre US
booklet_large_print = Gros caractères
booklet_answers = Solutions à la fin
booklet_print = Imprimer
booklet_preview = Aperçu
booklet_page = Page { $page } sur { $count }
booklet_earlier_page = Page précédente
booklet_later_page = Page suivante
booklet_gathering = Préparation des grilles…
booklet_making = Création de la grille { $number } sur { $count }…
booklet_choose_count = Choisissez de 1 à { $most } grilles.
booklet_choose_level = Choisissez un niveau.
booklet_choose_first = Choisissez le numéro de la première grille.
booklet_collection_size =
    Ce recueil compte { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }.

load_file_refused = « { $name } » n’a pas été chargé. { $reason }
load_text_refused = Le texte n’a pas été chargé. { $reason }
load_part_skipped = Une partie du fichier a été ignorée. { $fault }
load_part_of_file_skipped = Une partie de « { $name } » a été ignorée. { $fault }
load_more_faults = Il y a d’autres erreurs de ce genre.
load_files_too_large = Les fichiers n’ont pas été chargés. Ensemble, ils dépassent { $mib } Mio.
load_too_large = Le fichier dépasse la limite de { $mib } Mio.
load_unreadable = Le navigateur n’a pas pu le lire. C’est peut-être un dossier, ou il a été déplacé.
load_opens_alone = Une image ou une sauvegarde doit être chargée seule.
