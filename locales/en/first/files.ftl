## A link to a Sudoku that cannot be opened

link_version = This link is damaged, or comes from a newer version of Parlour.
link_length =
    { $count ->
        [one] This link is damaged: it has { $count } square, but a puzzle needs { $needed }.
       *[other] This link is damaged: it has { $count } squares, but a puzzle needs { $needed }.
    }
link_symbol = This link is damaged: one of its squares is neither a digit nor a blank.
link_progress = This link is damaged: the progress in it was cut short or altered.

## Ways in

load_puzzle = Load puzzle
load_take_picture = Take a picture
