//! The entries of a game's log.

use std::fmt;
use std::str::FromStr;

use super::change::Change;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::snapshot::Time;
use crate::rules::sudoku::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Digit,
    /// Marks, colours or tints.
    Mark,
    Erase,
    Undo,
    Redo,
    /// Help was shown, which changed nothing. The cell is the one whose digit it gives away.
    HintShown(Option<Cell>),
    /// A hint was applied.
    Hint,
    Reveal,
    /// A return to the bookmark.
    Bookmark,
    /// Edit puzzle.
    Edit,
    /// Givens-to-be became entries, or the reverse.
    Swap,
    Start,
}

const NAMES: [(MoveKind, &str); 12] = [
    (MoveKind::Digit, "digit"),
    (MoveKind::Mark, "mark"),
    (MoveKind::Erase, "erase"),
    (MoveKind::Undo, "undo"),
    (MoveKind::Redo, "redo"),
    (MoveKind::HintShown(None), "shown"),
    (MoveKind::Hint, "hint"),
    (MoveKind::Reveal, "reveal"),
    (MoveKind::Bookmark, "bookmark"),
    (MoveKind::Edit, "edit"),
    (MoveKind::Swap, "swap"),
    (MoveKind::Start, "start"),
];

impl fmt::Display for MoveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::HintShown(Some(cell)) = self {
            return write!(f, "shown-{cell}");
        }
        let named = NAMES.iter().find(|(kind, _)| kind == self);
        f.write_str(named.ok_or(fmt::Error)?.1)
    }
}

impl FromStr for MoveKind {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let kind = match text.strip_prefix("shown-") {
            Some(name) => Cell::all()
                .find(|cell| cell.to_string() == name)
                .map(|cell| Self::HintShown(Some(cell))),
            None => NAMES
                .iter()
                .find(|named| named.1 == text)
                .map(|named| named.0),
        };
        kind.ok_or(())
    }
}

/// One thing that the player did. As text, `1:05 digit r1c3>r1c3e5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// The time on the clock. Version 1 of the storage kept none.
    pub time: Option<Time>,
    pub kind: MoveKind,
    pub(super) change: Change,
}

impl Move {
    /// Takes the board from the position before this move to the one after it.
    pub fn apply(&self, board: &mut Board) {
        self.change.apply(board);
    }

    /// The digits that it wrote.
    pub fn placements(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let squares = self.change.squares().iter();
        let rewritten = squares.filter(|(_, before, after)| before.digit != after.digit);
        rewritten.filter_map(|(cell, _, after)| Some((*cell, after.digit?)))
    }
}

const NO_TIME: &str = "-";

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.time {
            Some(time) => write!(f, "{time}")?,
            None => f.write_str(NO_TIME)?,
        }
        write!(f, " {} {}", self.kind, self.change)
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (time, rest) = text.split_once(' ').ok_or(())?;
        let (kind, change) = rest.split_once(' ').ok_or(())?;
        Ok(Self {
            time: (time != NO_TIME).then(|| time.parse()).transpose()?,
            kind: kind.parse()?,
            change: change.parse()?,
        })
    }
}
