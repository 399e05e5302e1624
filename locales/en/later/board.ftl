### The dialogs and tools of the Sudoku board.

## Setting a puzzle up

# The first item of a list, which one of the next four ends.
set_up_givens =
    { $count ->
        [one] { $count } given
       *[other] { $count } givens
    }
set_up_no_solution = no solution
set_up_one_solution = one solution
set_up_rated = one solution: { $level }
set_up_several_solutions = several solutions
set_up_in_rows = Type in rows
set_up_show_where = Show where
set_up_make_entry = Make entry
set_up_make_given = Make given
set_up_undecided = The solutions differ in { $cells }

## The rules. $last is the highest digit, which above 9 is a letter.

rules_boxes = Fill the board so that every row, every column and every { $height }×{ $width } box holds each digit from 1 to { $last } once.
rules_regions = Fill the board so that every row, every column and every region with a thick border holds each digit from 1 to { $last } once.
rules_lines = Fill the board so that every row and every column holds each digit from 1 to { $last } once.
rules_letters = The digits after 9 are letters: A is 10, B is 11, and so on.
rules_both_diagonals = Each of the two shaded diagonals also holds each digit once.
rules_falling_diagonal = The shaded diagonal from the top left also holds each digit once.
rules_rising_diagonal = The shaded diagonal from the bottom left also holds each digit once.
rules_extra_regions = Each shaded region also holds each digit once.
rules_anti_knight = Two squares that are a knight’s move apart never hold the same digit.
rules_cages = No digit repeats in a dashed cage, and its digits add up to the number in its corner, if it has one.

## How to play

help_givens = The dark digits are given, and you never need to guess.
help_digits = Digits
help_digits_use = Select a square, then a digit. One that repeats turns red.
help_notes_use = Switch it on to jot down what a square might hold.
help_undo_use = Takes back any number of moves.
help_hint_use = Shows where to look, then why, and then makes the move.
help_kept = Your game is kept as you play.
help_course = To get better, take the course.

## The list of keys: actions, and then their keys

keys_move = Move
keys_move_to_edge = Move to an edge
keys_select_several = Select several squares
keys_write_corner_mark = Write a corner mark
keys_arrows = Arrows
keys_edges = Home, End, Page Up, Page Down
keys_shift_arrows = Shift or Ctrl with arrows
keys_digits = 1 to { $last }
keys_shift_digits = Shift with 1 to { $last }
keys_enter_or_space = Enter, Space
keys_escape = Escape

## More, Settings, Rating and Check

more_reveal_note = A game in which anything is revealed sets no best time.
settings_playing = Playing
settings_page = The page
settings_experts = For experts
# A list of techniques follows.
rating_summary = { $level }: its hardest step rates { $rating } on the Sudoku Explainer scale. Always taking the easiest step, it needs:
rating_steps =
    { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
board_mistakes =
    { $count ->
        [one] { $count } entry differs from the solution: { $cells }.
       *[other] { $count } entries differ from the solution: { $cells }.
    }
