//! Undo and redo.

use std::fmt;
use std::str::FromStr;

use super::notation::{self, Form};
use crate::rules::sudoku::Cell;
use crate::rules::sudoku::board::{Board, Square};

/// What one move did: the squares that it touched, before and after. As text, `r1c3>r1c3e5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    before: Squares,
    after: Squares,
}

type Squares = Box<[(Cell, Square)]>;

fn put(squares: &Squares, board: &mut Board) {
    for &(cell, square) in squares {
        board[cell] = square;
    }
}

fn stand(squares: &Squares, board: &Board) -> bool {
    squares.iter().all(|&(cell, square)| board[cell] == square)
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |squares: &Squares| -> String {
            let write =
                |(cell, square): &(Cell, Square)| notation::write(*cell, square, Form::Short);
            squares.iter().map(write).collect()
        };
        write!(f, "{}>{}", text(&self.before), text(&self.after))
    }
}

impl FromStr for Change {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (before, after) = text.split_once('>').ok_or(())?;
        let read = |text| notation::read(text).map(Squares::from).ok_or(());
        Ok(Self {
            before: read(before)?,
            after: read(after)?,
        })
    }
}

/// A log of changes, of which the first `done` are on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    changes: Vec<Change>,
    done: usize,
}

impl History {
    /// A stored history, if it really leads to this board and on from it.
    pub fn restore(changes: Vec<Change>, done: usize, board: &Board) -> Option<Self> {
        let (past, future) = changes.split_at_checked(done)?;
        let (mut back, mut on) = (board.clone(), board.clone());
        let step = |from, to, board: &mut Board| stand(from, board).then(|| put(to, board));
        past.iter()
            .rev()
            .try_for_each(|c| step(&c.after, &c.before, &mut back))?;
        future
            .iter()
            .try_for_each(|c| step(&c.before, &c.after, &mut on))?;
        Some(Self { changes, done })
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn done(&self) -> usize {
        self.done
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.changes.len()
    }

    /// Logs a move, unless it changed nothing. What had been undone is forgotten.
    pub(super) fn log(&mut self, before: &Board, after: &Board) {
        let cells = before.differences(after);
        let squares = |board: &Board| cells.iter().map(|cell| (cell, board[cell])).collect();
        if !cells.is_empty() {
            self.changes.truncate(self.done);
            self.changes.push(Change {
                before: squares(before),
                after: squares(after),
            });
            self.done += 1;
        }
    }

    pub(super) fn undo(&mut self, board: &mut Board) {
        if self.can_undo() {
            self.done -= 1;
            put(&self.changes[self.done].before, board);
        }
    }

    pub(super) fn redo(&mut self, board: &mut Board) {
        if self.can_redo() {
            put(&self.changes[self.done].after, board);
            self.done += 1;
        }
    }
}
