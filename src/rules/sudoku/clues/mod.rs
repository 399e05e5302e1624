//! The rules that are not houses, one kind a file.

mod anti_knight;
mod cage;

use std::fmt;
use std::str::FromStr;

pub use anti_knight::AntiKnight;
pub use cage::Cage;

use super::{Cell, Cells, Digits, LayoutError, Sudoku};

/// A rule of a [`Layout`](super::Layout) that is not a house. It displays as its part of the
/// layout's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// Squares a knight's move apart differ.
    AntiKnight(AntiKnight),
    /// Some squares differ, and have a total.
    Cage(Cage),
}

/// All that the rest of the program asks of a kind of clue. `board` is every square of the layout.
pub(super) trait Rule: fmt::Display {
    /// The squares whose digits it bears on. No uniqueness pattern may use them.
    fn touches(&self, board: Cells) -> Cells;

    /// Refuses a clue that makes no sense on a board of this side.
    fn check(&self, _side: usize) -> Result<(), LayoutError> {
        Ok(())
    }

    /// The sets of squares that it makes see each other. Repeats in them need no other method.
    fn groups(&self, _board: Cells) -> Vec<Cells> {
        Vec::new()
    }

    /// The squares whose digits already break it.
    fn broken(&self, _digits: &Sudoku) -> Cells {
        Cells::NONE
    }

    /// The candidates that it rules out, where a filled square's only candidate is its digit. If
    /// each of its squares has one candidate and those break it, it must rule out one of them.
    fn prune(&self, _candidates: &dyn Fn(Cell) -> Digits) -> Vec<Pruning> {
        Vec::new()
    }
}

/// Some candidates of a square that a clue rules out, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pruning {
    /// The square.
    pub cell: Cell,
    /// What it cannot hold.
    pub digits: Digits,
    /// Why.
    pub reason: PruningReason,
}

/// Why a clue rules out some candidates, as data from which a sentence can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PruningReason {
    /// They would take a sum over its total, as the other squares add at least this much.
    OthersAddAtLeast(u16),
    /// They would leave a sum short of its total, as the other squares add at most this much.
    OthersAddAtMost(u16),
}

impl Clue {
    pub(super) fn rule(&self) -> &dyn Rule {
        match self {
            Self::AntiKnight(rule) => rule,
            Self::Cage(rule) => rule,
        }
    }

    /// The candidates that it rules out, beyond what its squares see. `candidates` gives those of
    /// a square, or just its digit if it is filled.
    pub fn prune(&self, candidates: impl Fn(Cell) -> Digits) -> Vec<Pruning> {
        self.rule().prune(&candidates)
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rule().fmt(f)
    }
}

impl FromStr for Clue {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let (name, arguments) = text.split_once('.').unwrap_or((text, ""));
        let clue = match name {
            "knight" => arguments.is_empty().then_some(Self::AntiKnight(AntiKnight)),
            "cage" => Cage::read(arguments).map(Self::Cage),
            _ if (1..=20).contains(&name.len()) && name.bytes().all(|b| b.is_ascii_lowercase()) => {
                return Err(LayoutError::UnknownRule(name.into()));
            }
            _ => None,
        };
        clue.ok_or(LayoutError::Damaged)
    }
}
