//! A short lesson on each technique, with a position to practise on.

#[cfg(test)]
mod search;
mod text;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::hint::{Candidate, Position, Technique};
use super::{Cell, Digit, Digits, Grid};

/// A line for each technique: its name; the squares, with givens as digits and entries as `a` to
/// `i`; and the candidates already removed, as row, column and digit. `search` writes it.
const POSITIONS: &str = include_str!("positions.tsv");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// The technique that the position needs next: the one asked for, or a close relative.
    pub technique: Technique,
    pub text: String,
    givens: Grid,
    digits: Grid,
    centre: Vec<Digits>,
}

pub fn lesson(technique: Technique) -> Lesson {
    let technique = practised_as(technique);
    let lesson = POSITIONS
        .lines()
        .find_map(|line| Lesson::read(technique, line));
    lesson.expect("a test finds a position for every technique")
}

fn practised_as(technique: Technique) -> Technique {
    match technique {
        // Never the easiest step: direct pointing finds the same single.
        Technique::DirectClaiming => Technique::DirectPointing,
        // Very rarely the easiest step, as up to four strong links are tried first.
        Technique::XChain => Technique::FourStrongLinks,
        Technique::XCycle => Technique::AlternatingCycle,
        _ => technique,
    }
}

impl Lesson {
    /// Reads a line of [`POSITIONS`], if it is this technique's.
    fn read(technique: Technique, line: &str) -> Option<Self> {
        let fields = line.strip_prefix(technique.name())?.strip_prefix('\t')?;
        let (squares, removed) = fields.split_once('\t').unwrap_or((fields, ""));
        let symbol = |cell: Cell| squares.as_bytes()[cell.index()];
        let givens = Grid::from_fn(|cell| Digit::from_char(symbol(cell).into()));
        let entry = |cell| Digit::new(symbol(cell).checked_sub(b'a')? + 1);
        let digits = Grid::from_fn(|cell| givens[cell].or(entry(cell)));

        let mut position = Position::new(&digits);
        for code in removed.as_bytes().chunks(4) {
            let [row, column, digit] = [0, 1, 2].map(|n| usize::from(code[n] - b'1'));
            position.set(
                Candidate::new(Cell::at(row, column), Digit::from_index(digit)),
                false,
            );
        }
        // The easiest techniques are for playing without marks, which would give them away.
        let marked = Cell::all().filter(|_| technique >= Technique::Pointing);
        Some(Self {
            technique,
            text: [text::of(technique), text::drawing(technique)].join("\n\n"),
            givens,
            digits,
            centre: marked.map(|cell| position.digits(cell)).collect(),
        })
    }

    /// The position to practise on.
    pub fn board(&self) -> Board {
        let mut board = Board::new(&self.givens);
        for cell in Cell::all() {
            board[cell].digit = self.digits[cell];
            board[cell].centre = self.centre.get(cell.index()).copied().unwrap_or_default();
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::hint::{Hint, hint};

    impl Lesson {
        pub(super) fn is_apt(&self) -> bool {
            let hint = hint(&self.board(), &mut |_| {});
            matches!(hint, Hint::Step(step) if step.technique == self.technique)
        }
    }

    #[test]
    fn the_next_hint_in_a_lesson_is_its_technique() {
        for &technique in Technique::ALL {
            assert!(lesson(technique).is_apt(), "{technique}");
        }
    }

    #[test]
    fn a_technique_that_borrows_a_position_is_covered_by_its_words() {
        for &technique in Technique::ALL {
            assert!(
                lesson(technique).text.starts_with(text::of(technique)),
                "{technique}"
            );
        }
    }
}
