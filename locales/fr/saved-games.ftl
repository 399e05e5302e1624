storage_not_kept = Le stockage du navigateur est bloqué ou plein : ce que vous jouez risque de ne pas être conservé à la fermeture de la page. Tout reste jouable, et Réglages permet de télécharger une sauvegarde.
storage_damaged = Des données stockées sont endommagées, ou viennent d’une version plus récente de Parlour. Elles n’ont pas pu être ouvertes et sont mises de côté, intactes.
storage_newer = Une version plus récente de Parlour a stocké des parties dans ce navigateur. Celle-ci ne peut pas les ouvrir et n’y touche pas.
storage_waiting = En attente du stockage du navigateur. Un autre onglet l’occupe peut-être : si cela dure, fermez les autres onglets de Parlour. Rien n’est perdu entre-temps.
storage_lost_game = Une partie stockée est irréparable et manque dans Parties récentes. Ce qu’il en reste est mis de côté, intact.
storage_lost_result = Le résultat d’une partie supprimée est endommagé et manque dans vos statistiques. Il est mis de côté, intact.

game_followed_tab = Mis à jour d’après un autre onglet.
game_diverged = Un autre onglet a modifié cette partie au même moment. Les deux versions sont dans Parties récentes.
game_gone = Cette partie n’a pas pu être ouverte : elle est endommagée, ou un autre onglet l’a supprimée.
game_title_needing = Grille : { $technique }
game_title_in_collection = Grille { $number }/{ $count }
replace_title = Remplacer cette grille ?
replace_stays = Vous l’avez modifiée depuis son dernier chargement ou téléchargement. Elle reste dans Parties récentes.
replace_may_be_lost = Vous l’avez modifiée depuis son dernier chargement ou téléchargement. Le navigateur ne l’a pas stockée : elle risque d’être perdue.
replace_action = Remplacer
earlier_offer = Vous aviez commencé cette grille (remplie à { $percent } %).
earlier_continue = La continuer
earlier_decline = Non merci

start_empty = La grille est vide. Saisissez d’abord ses chiffres.
start_only_entries = Il n’y a ici que des chiffres joués. Une grille a aussi besoin de chiffres de départ.
start_duplicate = Une grille ne peut pas commencer avec un doublon. Corrigez d’abord les cases rouges.

reveal_question = Révéler la solution ?
reveal_question_text = Cette partie ne comptera plus comme résolue, même si vous revenez en arrière.
reveal_question_action = Révéler

recent_show = Afficher
recent_all = Toutes
recent_unfinished = En cours
recent_solved = Résolues
recent_deleted = Supprimées
recent_list = Parties récentes
recent_deleted_list = Parties supprimées
recent_none = Aucune partie pour l’instant. Chaque partie jouée est gardée jusqu’à ce que vous la supprimiez.
recent_deleted_note =
    Une partie supprimée peut être récupérée pendant { $days ->
        [one] un jour
       *[other] { $days } jours
    }.
recent_more = Afficher plus
recent_delete = Supprimer { $title }
recent_bring_back = Récupérer
recent_was_deleted = La partie a été supprimée.
recent_undo = Annuler la suppression
recent_review = Revoir
recent_daily = Grille du { $day }
recent_daily_variant = { $kind } du { $day }
recent_untitled = Sudoku { $kind }
recent_untitled_variant = Variante { $side }×{ $side }
recent_being_set_up = En cours de saisie
recent_pair = { $first } · { $second }
recent_is_solved = résolue
recent_filled = remplie à { $percent } %
recent_not_begun = pas commencée
recent_on_board = à l’écran
recent_just_now = à l’instant
recent_undated = date inconnue
recent_minutes_ago = il y a { $count } min
recent_hours_ago = il y a { $count } h
recent_days_ago =
    { $count ->
        [one] il y a un jour
       *[other] il y a { $count } jours
    }

collections_title = Recueils
collections_size =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
collections_remove = Retirer
collections_removed = Le recueil a été retiré.
collections_undo = Annuler le retrait
collection_title = Recueil
collection_untitled = Grilles collées
collection_list = Grilles de ce fichier
collection_about =
    { $count ->
        [one] { $count } grille · { $title }
       *[other] { $count } grilles · { $title }
    }
collection_being_rated = Évaluation : { $rated } sur { $count }… · { $title }
collection_enlarge = Agrandir la liste
collection_earlier = Grilles précédentes
collection_later = Grilles suivantes
collection_go_to = Aller au numéro
collection_sort = Faciles d’abord
collection_puzzle = Grille { $number }
collection_titled_puzzle = { $number }. { $title }
collection_rating = { $level } { $rating }
collection_unrated = Sans niveau
collection_solved = résolue
collection_percent = { $percent } %
collection_next = Grille suivante
collection_none_left = Il ne reste aucune grille à résoudre dans ce recueil.

backup_make = Tout sauvegarder
backup_note = Un seul fichier avec les quatre jeux, vos recueils, vos statistiques et vos réglages. Chargez-le comme une grille, ici ou sur un autre appareil.
backup_downloaded = La sauvegarde a été téléchargée.
backup_not_made = Aucune sauvegarde n’a été faite : le navigateur a refusé la lecture de son stockage.
backup_left_out =
    La sauvegarde a été téléchargée, sans { $count ->
        [one] un élément endommagé
       *[other] { $count } éléments endommagés
    }.
backup_too_large = « { $name } » n’a pas été chargé. Le fichier dépasse la limite de { $limit } Mio.
backup_unreadable = « { $name } » n’a pas été chargé. Le navigateur n’a pas pu le lire. Il a peut-être été déplacé ou modifié.
backup_newer = Cette sauvegarde vient d’une version plus récente de Parlour. Rien n’a changé.
backup_damaged = Cette sauvegarde est endommagée : elle a été tronquée ou modifiée. Rien n’a changé.
backup_question = Ajouter cette sauvegarde ?
backup_holds =
    Elle contient { $games ->
        [one] { $games } partie de sudoku
       *[other] { $games } parties de sudoku
    } et { $collections ->
        [one] { $collections } recueil
       *[other] { $collections } recueils
    }, avec les statistiques, les réglages et les autres jeux. Tout s’ajoute à ce qui est ici, et rien n’est perdu.
backup_restore = Restaurer
backup_restoring = Restauration…
backup_restored = La sauvegarde a été restaurée.
backup_partly_restored = La sauvegarde n’a été restaurée qu’en partie. Rien de ce qui était ici n’est perdu. { $reasons }
backup_cut_short = Si le stockage du navigateur est plein, faites de la place et rechargez la sauvegarde.
backup_lost_games =
    { $count ->
        [one] Une de ses parties est endommagée et n’a pas pu être lue.
       *[other] { $count } de ses parties sont endommagées et n’ont pas pu être lues.
    }
backup_lost_logs =
    { $count ->
        [one] Une de ses parties est endommagée : elle a sa grille, mais pas l’historique des coups.
       *[other] { $count } de ses parties sont endommagées : elles ont leur grille, mais pas l’historique des coups.
    }
backup_lost_others =
    { $count ->
        [one] Un réglage, résultat ou autre élément n’a pas pu être lu.
       *[other] { $count } réglages, résultats ou autres éléments n’ont pas pu être lus.
    }
tabs_caught_up = Mis à jour d’après un autre onglet.
