list_comma = { ", " }
list_and = { " y " }
list_or =
    { $next ->
        [8] { " u " }
        [11] { " u " }
       *[other] { " o " }
    }
list_clauses = { "; " }
list_sentences = { " " }
verbatim = { $value }

close = Cerrar
dismiss = Descartar
cancel = Cancelar
retry = Reintentar
keep_playing = Seguir jugando
copied = Copiado.
copy_refused = El navegador no ha permitido copiar.
