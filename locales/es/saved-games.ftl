storage_not_kept = El almacenamiento del navegador está bloqueado o lleno, así que lo que juegues ahora puede perderse al cerrar la página. Todo sigue funcionando, y en Ajustes puedes descargar una copia de seguridad.
storage_damaged = Algunos datos guardados están dañados o son de una versión más reciente de Parlour. No se han podido abrir, y se han apartado sin cambios.
storage_newer = Una versión más reciente de Parlour ha guardado partidas en este navegador. Esta versión no puede abrirlas, y las deja como están.
storage_waiting = Esperando al almacenamiento del navegador. Puede que otra pestaña lo esté ocupando: si sigue así, cierra las demás pestañas de Parlour. Mientras tanto no se pierde nada.
storage_lost_game = Una partida guardada está dañada sin remedio y no aparece en Partidas recientes. Lo que queda de ella se ha apartado sin cambios.
storage_lost_result = El resultado de una partida eliminada está dañado y no aparece en tus estadísticas. Se ha apartado sin cambios.

game_followed_tab = Sincronizado con otra pestaña.
game_diverged = Otra pestaña cambió esta partida en el mismo instante. Las dos versiones están en Partidas recientes.
game_gone = No se ha podido abrir esa partida: está dañada o la ha eliminado otra pestaña.
game_title_needing = Sudoku: { $technique }
game_title_in_collection = Sudoku { $number }/{ $count }
replace_title = ¿Sustituir este tablero?
replace_stays = Lo has cambiado desde que se abrió o descargó por última vez. Se queda en Partidas recientes.
replace_may_be_lost = Lo has cambiado desde que se abrió o descargó por última vez. El navegador no lo ha guardado, así que puede perderse.
replace_action = Sustituir
earlier_offer = Ya habías empezado este sudoku ({ $percent } % hecho).
earlier_continue = Continuarlo
earlier_decline = No, gracias

start_empty = El tablero está vacío. Escribe primero las cifras del sudoku.
start_only_entries = Aquí todas las cifras son tuyas. Un sudoku necesita también cifras iniciales.
start_duplicate = Un sudoku no puede empezar con una cifra repetida. Corrige primero las casillas rojas.

reveal_question = ¿Revelar la solución?
reveal_question_text = Esta partida no contará como resuelta, aunque lo deshagas.
reveal_question_action = Revelar

recent_show = Mostrar
recent_all = Todas
recent_unfinished = A medias
recent_solved = Resueltas
recent_deleted = Eliminadas
recent_list = Partidas recientes
recent_deleted_list = Partidas eliminadas
recent_none = Aún no hay partidas aquí. Cada partida que juegas se guarda hasta que la eliminas.
recent_deleted_note =
    { $days ->
        [one] Una partida eliminada se puede recuperar durante un día.
       *[other] Una partida eliminada se puede recuperar durante { $days } días.
    }
recent_more = Mostrar más
recent_delete = Eliminar { $title }
recent_bring_back = Recuperar
recent_was_deleted = Se ha eliminado la partida.
recent_undo = Deshacer eliminación
recent_review = Ver repaso
recent_daily = Del día, { $day }
recent_daily_variant = { $kind } del día, { $day }
recent_untitled = Sudoku { $kind }
recent_untitled_variant = Variante de { $side }×{ $side }
recent_being_set_up = En preparación
recent_pair = { $first } · { $second }
recent_is_solved = resuelto
recent_filled = { $percent } % hecho
recent_not_begun = sin empezar
recent_on_board = en el tablero
recent_just_now = ahora mismo
recent_undated = fecha desconocida
recent_minutes_ago = hace { $count } min
recent_hours_ago = hace { $count } h
recent_days_ago =
    { $count ->
        [one] hace un día
       *[other] hace { $count } días
    }

collections_title = Colecciones
collections_size =
    { $count ->
        [one] 1 sudoku
       *[other] { $count } sudokus
    }
collections_remove = Quitar
collections_removed = Se ha quitado la colección.
collections_undo = Volver a añadirla
collection_title = Colección
collection_untitled = Sudokus pegados
collection_list = Sudokus de este archivo
collection_about =
    { $count ->
        [one] 1 sudoku · { $title }
       *[other] { $count } sudokus · { $title }
    }
collection_being_rated = Evaluando: { $rated } de { $count }… · { $title }
collection_enlarge = Ampliar la lista
collection_earlier = Sudokus anteriores
collection_later = Sudokus siguientes
collection_go_to = Ir al número
collection_sort = Primero los más fáciles
collection_puzzle = Sudoku { $number }
collection_titled_puzzle = { $number }. { $title }
collection_rating = { $level } { $rating }
collection_unrated = Sin nivel
collection_solved = hecho
collection_percent = { $percent } %
collection_next = Siguiente sudoku
collection_none_left = No queda ningún sudoku sin resolver en esta colección.

backup_make = Hacer copia de todo
backup_note = Un archivo con los cuatro juegos, tus colecciones, estadísticas y ajustes. Se abre como un sudoku, aquí o en otro dispositivo.
backup_downloaded = Se ha descargado la copia de seguridad.
backup_not_made = No se ha hecho la copia: el navegador no ha dejado leer su almacenamiento.
backup_left_out =
    { $count ->
        [one] Se ha descargado la copia, sin un elemento guardado que está dañado.
       *[other] Se ha descargado la copia, sin { $count } elementos guardados que están dañados.
    }
backup_too_large = No se ha abierto «{ $name }». El archivo ocupa más de { $limit } MiB, que es el límite.
backup_unreadable = No se ha abierto «{ $name }». El navegador no ha podido leerlo. Puede que se haya movido o modificado.
backup_newer = Esta copia la hizo una versión más reciente de Parlour. No ha cambiado nada.
backup_damaged = Esta copia está dañada: se ha cortado o alterado. No ha cambiado nada.
backup_question = ¿Añadir esta copia de seguridad?
backup_holds =
    Contiene { $games ->
        [one] 1 partida de sudoku
       *[other] { $games } partidas de sudoku
    } y { $collections ->
        [one] 1 colección
       *[other] { $collections } colecciones
    }, con estadísticas, ajustes y los demás juegos. Se añaden a lo que hay aquí, y no se pierde nada.
backup_restore = Restaurar
backup_restoring = Restaurando…
backup_restored = Se ha restaurado la copia de seguridad.
backup_partly_restored = La copia solo se ha restaurado en parte. No se ha perdido nada de lo que había aquí. { $reasons }
backup_cut_short = Si el almacenamiento del navegador está lleno, haz sitio y vuelve a abrir la copia.
backup_lost_games =
    { $count ->
        [one] 1 partida está dañada y no se ha podido leer.
       *[other] { $count } partidas están dañadas y no se han podido leer.
    }
backup_lost_logs =
    { $count ->
        [one] 1 partida está dañada: conserva su tablero, pero no su historial de jugadas.
       *[other] { $count } partidas están dañadas: conservan su tablero, pero no su historial de jugadas.
    }
backup_lost_others =
    { $count ->
        [one] No se ha podido leer 1 ajuste, resultado u otro elemento.
       *[other] No se han podido leer { $count } ajustes, resultados u otros elementos.
    }
tabs_caught_up = Sincronizado con otra pestaña.
