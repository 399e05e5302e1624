## What stands between the items of a list.

list_comma = { ", " }
list_and = { " and " }
# $next is the number that the last item begins with, or 0. Spanish says “7 u 8”.
list_or =
    { $next ->
       *[other] { " or " }
    }
list_clauses = { "; " }
list_sentences = { " " }

# A list or a user's own text, with nothing around it.
verbatim = { $value }

## Buttons and notices that every game has.

close = Close
dismiss = Dismiss
cancel = Cancel
retry = Retry
keep_playing = Keep playing
copied = Copied.
copy_refused = The browser did not allow copying.
