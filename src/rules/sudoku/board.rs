//! All that is written on the board: givens, entries, pencil marks and colours.

use std::ops::{Index, IndexMut};

use super::{Cell, Cells, Digit, Digits, Grid};

/// What is written in one cell. Colours are numbered like the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    pub digit: Option<Digit>,
    /// The digit belongs to the puzzle and cannot be changed.
    pub given: bool,
    /// While a puzzle is set up: Start leaves this digit the player's, and does not fix it.
    pub stays_entry: bool,
    /// The player's list of every digit that the square can still take.
    pub centre: Digits,
    /// Free notes, mostly of the places left for a digit in its box.
    pub corner: Digits,
    /// Centre marks that an intersecting digit has cleared. They come back when it goes.
    pub cleared_centre: Digits,
    /// The same for corner marks.
    pub cleared_corner: Digits,
    pub colours: Digits,
    /// The colour of each marked digit, by its index.
    pub tints: [Option<Digit>; 9],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board([Square; 81]);

impl Default for Board {
    fn default() -> Self {
        Self([Square::default(); 81])
    }
}

impl Board {
    /// A puzzle that nobody has written on.
    pub fn new(givens: &Grid) -> Self {
        let mut board = Self::default();
        for cell in givens.filled() {
            board[cell].digit = givens[cell];
            board[cell].given = true;
        }
        board
    }

    /// Givens and entries alike.
    pub fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit)
    }

    pub fn givens(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].digit.filter(|_| self[cell].given))
    }

    /// The digits that are the player's own.
    pub fn entries(&self) -> Grid {
        let puzzle = self.puzzle();
        Grid::from_fn(|cell| self[cell].digit.filter(|_| puzzle[cell].is_none()))
    }

    /// A board with no givens is still being set up.
    pub fn has_givens(&self) -> bool {
        self.0.iter().any(|square| square.given)
    }

    /// The givens or, while the board is set up, the digits that Start will fix.
    pub fn puzzle(&self) -> Grid {
        if self.has_givens() {
            return self.givens();
        }
        Grid::from_fn(|cell| self[cell].digit.filter(|_| !self[cell].stays_entry))
    }

    pub fn cells_where(&self, test: impl Fn(&Square) -> bool) -> Cells {
        Cell::all().filter(|&cell| test(&self[cell])).collect()
    }

    /// Whether most empty squares have centre marks, as they do once candidates are filled in.
    pub fn is_mostly_marked(&self) -> bool {
        let empty = self.cells_where(|square| square.digit.is_none());
        let marked = empty & self.cells_where(|square| !square.centre.is_empty());
        2 * marked.len() > empty.len()
    }

    /// The cells in which the boards differ.
    pub fn differences(&self, other: &Self) -> Cells {
        Cell::all()
            .filter(|&cell| self[cell] != other[cell])
            .collect()
    }

    /// Givens that break the rules make a puzzle that cannot be played.
    pub fn is_locked(&self) -> bool {
        self.givens().has_duplicate()
    }

    pub fn is_solved(&self) -> bool {
        let is_full = self.0.iter().all(|square| square.digit.is_some());
        is_full && !self.digits().has_duplicate()
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}
