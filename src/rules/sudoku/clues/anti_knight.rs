//! Anti-knight, which only adds to what a square sees.

use std::fmt;

use super::Rule;
use crate::rules::sudoku::{Cell, Cells};

/// Squares a chess knight's move apart hold different digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AntiKnight;

impl Rule for AntiKnight {
    fn touches(&self, board: Cells) -> Cells {
        board
    }

    fn groups(&self, board: Cells) -> Vec<Cells> {
        let is_move = |a: Cell, b: Cell| {
            a < b && a.row().abs_diff(b.row()) * a.column().abs_diff(b.column()) == 2
        };
        let moves = |from| {
            let ends = board.iter().filter(move |&to| is_move(from, to));
            ends.map(move |to| Cells::of(from).with(to))
        };
        board.iter().flat_map(moves).collect()
    }
}

impl fmt::Display for AntiKnight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("knight")
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::sudoku::Layout;
    use crate::rules::sudoku::testing::{cell, cells};

    #[test]
    fn a_square_also_sees_those_a_knights_move_away() {
        let layout: Layout = "3x3-knight".parse().unwrap();
        let added = layout.peers(cell("r1c3")) - Layout::classic().peers(cell("r1c3"));
        assert_eq!(added, cells(&["r2c5", "r3c4"]));
    }
}
