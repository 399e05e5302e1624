//! A short lesson on each technique, with a position to practise on.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::hint::Technique;
use super::{Cell, Digits, Grid, Level, generate};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// The technique that the position needs next: the one asked for, or a close relative.
    pub technique: Technique,
    pub text: String,
    givens: Grid,
    digits: Grid,
    centre: Vec<Digits>,
}

impl Lesson {
    /// The position to practise on.
    pub fn board(&self) -> Board {
        let mut board = Board::new(&self.givens);
        for (cell, &centre) in Cell::all().zip(&self.centre) {
            board[cell].digit = self.digits[cell];
            board[cell].centre = centre;
        }
        board
    }
}

pub fn lesson(technique: Technique) -> Lesson {
    let givens = generate(Level::Easy, 0);
    Lesson {
        technique,
        text: technique.name().into(),
        givens,
        digits: givens,
        centre: Vec::new(),
    }
}
