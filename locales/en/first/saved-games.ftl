## Storage

storage_not_kept = Browser storage is blocked or full, so what you play now may not be kept when you close this page. Everything still plays, and Settings can download a backup.
storage_damaged = Some stored data is damaged, or from a newer version of Parlour. It could not be opened, and has been kept aside unchanged.
storage_newer = A newer version of Parlour has stored games in this browser. This version cannot open them, and leaves them as they are.
storage_waiting = Waiting for the browser’s storage. Another tab may be holding it: if this goes on, close the other tabs of Parlour. Nothing is lost meanwhile.
storage_lost_game = A stored game is damaged beyond repair, and is missing from Recent games. What is left of it has been kept aside unchanged.
storage_lost_result = The result of a deleted game is damaged, and is missing from your statistics. It has been kept aside unchanged.

## The Sudoku on the board

game_followed_tab = Brought up to date with another tab.
game_diverged = Another tab changed this game at the same moment. Both versions are kept, under Recent games.
game_gone = That game could not be opened: it is damaged, or another tab has deleted it.
# A puzzle whose hardest step is the technique, dealt by its lesson.
game_title_needing = { $technique } puzzle
# $number is its place in a file of $count puzzles.
game_title_in_collection = Puzzle { $number } of { $count }

replace_title = Replace this board?
replace_stays = You have changed it since it was last loaded or downloaded. It stays in Recent games.
replace_may_be_lost = You have changed it since it was last loaded or downloaded. The browser has not stored it, so it may be lost.
replace_action = Replace

earlier_offer = You began this puzzle earlier ({ $percent }% filled).
earlier_continue = Continue it
earlier_decline = No thanks

## Why Start refuses a typed puzzle

start_empty = The board is empty. Type in the puzzle's digits first.
start_only_entries = Every digit here is an entry. A puzzle needs givens too.
start_duplicate = A puzzle cannot start with a duplicate. Correct the red squares first.

## Reveal solution

reveal_question = Reveal the solution?
reveal_question_text = This game will then not count as solved, even if you undo it.
reveal_question_action = Reveal
