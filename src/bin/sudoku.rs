//! The page for Sudoku.

fn main() {
    parlour::start::sudoku();
}
