//! The digits and candidates that a technique looks at.

use super::candidate::{Candidate, Candidates};
use super::effect::Effect;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Grid, Layout};

/// The candidates are held twice, by square and by digit, as techniques ask for both.
#[derive(Clone, Debug)]
pub struct Position {
    grid: Grid,
    open: Cells,
    by_cell: [Digits; 81],
    by_digit: Candidates,
}

impl Position {
    /// Every candidate that the digits allow.
    pub fn new(grid: &Grid) -> Self {
        let open = !grid.filled();
        let mut by_digit = Candidates::of(open, Digits::ALL);
        for cell in Cell::all() {
            if let Some(digit) = grid[cell] {
                by_digit[digit] -= cell.peers();
            }
        }
        let mut by_cell = [Digits::NONE; 81];
        for Candidate { cell, digit } in by_digit.iter() {
            by_cell[cell.index()].set(digit, true);
        }
        Self {
            grid: *grid,
            open,
            by_cell,
            by_digit,
        }
    }

    /// What the digits allow, less what the player's centre marks leave out.
    pub fn of_board(board: &Board) -> Self {
        let mut position = Self::new(&board.digits());
        for cell in board.cells_where(|square| !square.centre.is_empty()) {
            for digit in !board[cell].centre {
                position.set(Candidate::new(cell, digit), false);
            }
        }
        position
    }

    pub fn layout(&self) -> &Layout {
        Layout::classic_ref()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The squares with no digit yet.
    pub fn open(&self) -> Cells {
        self.open
    }

    pub fn candidates(&self) -> Candidates {
        self.by_digit
    }

    /// The candidates of a square.
    pub fn digits(&self, cell: Cell) -> Digits {
        self.by_cell[cell.index()]
    }

    /// The candidates of any of these squares.
    pub fn digits_in(&self, cells: Cells) -> Digits {
        let each = cells.iter().map(|cell| self.digits(cell));
        each.fold(Digits::NONE, |all, digits| all | digits)
    }

    /// The squares where a digit is a candidate.
    pub fn places(&self, digit: Digit) -> Cells {
        self.by_digit[digit]
    }

    /// Those of these digits that are candidates of these squares.
    pub fn select(&self, cells: Cells, digits: Digits) -> Candidates {
        self.by_digit & Candidates::of(cells, digits)
    }

    /// The squares that have exactly this many candidates.
    pub fn cells_with(&self, count: usize) -> Cells {
        let has_count = |&cell: &Cell| self.digits(cell).len() == count;
        self.open.iter().filter(has_count).collect()
    }

    /// Whether the candidate is the last of its square, or its digit's last place in a house.
    #[cfg(any(test, feature = "worker"))]
    pub fn is_single(&self, candidate @ Candidate { cell, digit }: Candidate) -> bool {
        let is_last_in = |house: Cells| (self.places(digit) & house).len() == 1;
        self.by_digit.contains(candidate)
            && (self.digits(cell).len() == 1
                || cell.houses().iter().any(|house| is_last_in(house.cells())))
    }

    /// The candidates that fall if one of these squares holds the digit, whichever it is.
    pub fn ruled_out_by(&self, cells: Cells, digit: Digit) -> Candidates {
        Candidates::of_digit(self.places(digit) & cells.common_peers(), digit)
    }

    pub fn set(&mut self, candidate: Candidate, present: bool) {
        self.by_cell[candidate.cell.index()].set(candidate.digit, present);
        self.by_digit.set(candidate, present);
    }

    pub fn apply(&mut self, effect: &Effect) {
        match *effect {
            Effect::Place(placed) => {
                self.apply(&Effect::Remove(placed.rivals() & self.by_digit));
                self.set(placed, false);
                self.grid[placed.cell] = Some(placed.digit);
                self.open.set(placed.cell, false);
            }
            Effect::Remove(removed) => removed.iter().for_each(|c| self.set(c, false)),
        }
    }
}
