//! How a square looks and sounds, derived from the game and the selection.

use leptos::prelude::*;

use super::entry::colour_name;
use super::state::Signals;
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::{Cell, Cells, Digits, House};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Look {
    pub square: Square,
    /// Whether its digit is repeated in its row, its column and its box.
    pub repeated: [bool; 3],
    /// A check found that its entry is not the solution's.
    pub wrong: bool,
    pub selected: bool,
    pub peer: bool,
    pub tab_stop: bool,
}

impl Look {
    /// The looks of all 81 squares, in reading order.
    pub fn all(state: &Signals) -> Vec<Self> {
        let (game, digits) = (state.game.read(), state.digits.get());
        let (selection, wrong) = (state.selection.get(), state.coach.wrong.get());
        let repeated: Vec<Digits> = House::all()
            .map(|house| digits.repeated_in(house))
            .collect();
        let peers = selection.focus().map_or(Cells::NONE, Cell::peers);
        let look = |cell: Cell| {
            let repeats =
                |house: House| digits[cell].is_some_and(|d| repeated[house.index()].contains(d));
            Self {
                square: game.board()[cell],
                repeated: cell.houses().map(repeats),
                wrong: wrong[cell].is_some() && wrong[cell] == digits[cell],
                selected: selection.cells.contains(cell),
                peer: peers.contains(cell),
                tab_stop: selection.cursor == cell,
            }
        };
        Cell::all().map(look).collect()
    }

    pub fn is_duplicate(&self) -> bool {
        self.repeated.contains(&true)
    }

    /// What is in the square, in words.
    pub fn contents(&self) -> String {
        let Square {
            digit,
            given,
            centre,
            corner,
            colours,
            tints,
            ..
        } = self.square;
        let mut words = digit.map_or("empty".into(), |digit| digit.to_string());
        let mut add = |parts: &[&str]| words.extend(parts.iter().copied());
        if given {
            add(&[", given"]);
        }
        for (kind, _) in ["row", "column", "box"]
            .iter()
            .zip(self.repeated)
            .filter(|pair| pair.1)
        {
            add(&[", repeated in its ", kind]);
        }
        if self.wrong {
            add(&[", not the solution"]);
        }
        for (kind, marks) in [(", corner marks", corner), (", centre marks", centre)] {
            if digit.is_none() && !marks.is_empty() {
                add(&[kind]);
                for mark in marks {
                    add(&[" ", mark.to_char().encode_utf8(&mut [0])]);
                    if let Some(tint) = tints[mark.index()] {
                        add(&[" in ", colour_name(tint)]);
                    }
                }
            }
        }
        for colour in colours {
            add(&[", coloured ", colour_name(colour)]);
        }
        words
    }
}
