//! Where to guess.

use super::candidates::Candidates;
use super::plane::Spot;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House};

/// Guesses of which exactly one is true in any solution.
pub enum Branch {
    /// Each candidate of a cell.
    Digits(Cell, Digits),
    /// Each place for a digit in a house.
    Places(Digit, Cells),
}

/// How often guesses have failed at once, which shows where the grid is tight.
pub struct Blame {
    cells: [u16; CELL_SLOTS],
    /// By house and digit.
    digits: [[u16; 9]; 27],
    total: u16,
}

/// The slots of the first nine rows.
const CELL_SLOTS: usize = Cell::at(9, 0).slot();

/// Blame is halved after this many failures, so that it follows the search.
const MEMORY: u16 = 256;

impl Default for Blame {
    fn default() -> Self {
        Self {
            cells: [0; CELL_SLOTS],
            digits: [[0; 9]; 27],
            total: 0,
        }
    }
}

impl Blame {
    pub fn add(&mut self, cell: Cell, digit: Digit) {
        self.cells[cell.slot()] += 1;
        for house in cell.houses() {
            self.digits[house.index()][digit.index()] += 1;
        }
        self.total += 1;
        if self.total == MEMORY {
            self.total = 0;
            for count in self.cells.iter_mut().chain(self.digits.as_flattened_mut()) {
                *count /= 2;
            }
        }
    }
}

impl Branch {
    /// A cell with the fewest candidates that sees many open cells, or has often failed.
    /// `open` and `pairs` are those of [`Candidates::open_and_pairs`].
    pub fn quick(candidates: &Candidates, open: u128, pairs: u128, blame: &Blame) -> Self {
        let promise = |(cell, peers): (Cell, u128)| {
            (peers & open).count_ones() + u32::from(blame.cells[cell.slot()].min(8))
        };
        let cell = if pairs == 0 {
            let excluded = |cell| (Digits::ALL - candidates.of(cell)).len() as u32;
            best(open, |entry| 32 * excluded(entry.0) + promise(entry))
        } else {
            best(pairs, promise)
        };
        Self::Digits(cell, candidates.of(cell))
    }

    /// The branch of either kind with the most blame for its size. A sparse grid with no solution
    /// fails for a reason that involves a few digits or cells, and this keeps the search on them.
    pub fn careful(candidates: &Candidates, blame: &Blame) -> Self {
        let mut best = (0, Self::Digits(Cell::from_index(0), Digits::NONE));
        let mut offer = |blame: u16, size: usize, branch| {
            let score = (usize::from(blame) + 1) * 1000 / (size * size);
            if size > 1 && score > best.0 {
                best = (score, branch);
            }
        };
        let mut places = [Cells::NONE; 9];
        for cell in Cell::all() {
            let digits = candidates.of(cell);
            offer(
                blame.cells[cell.slot()],
                digits.len(),
                Self::Digits(cell, digits),
            );
            for digit in digits {
                places[digit.index()].set(cell, true);
            }
        }
        for house in House::all() {
            for digit in Digit::all() {
                let cells = places[digit.index()] & house.cells();
                offer(
                    blame.digits[house.index()][digit.index()],
                    cells.len(),
                    Self::Places(digit, cells),
                );
            }
        }
        best.1
    }
}

impl Iterator for Branch {
    type Item = (Cell, Digit);

    #[inline]
    fn next(&mut self) -> Option<(Cell, Digit)> {
        match self {
            Self::Digits(cell, digits) => {
                let digit = digits.first()?;
                digits.set(digit, false);
                Some((*cell, digit))
            }
            Self::Places(digit, cells) => {
                let cell = cells.first()?;
                cells.set(cell, false);
                Some((cell, *digit))
            }
        }
    }
}

/// The cell with the highest score in a set that is not empty.
fn best(mut cells: u128, score: impl Fn((Cell, u128)) -> u32) -> Cell {
    // The cell rides in the low byte of its score, so that the loop has no branch to mispredict.
    let mut best = 0;
    while cells != 0 {
        let entry = BY_BIT[cells.trailing_zeros() as usize];
        best = best.max(score(entry) << 8 | entry.0.slot() as u32);
        cells &= cells - 1;
    }
    Cell::from_slot(best as u8)
}

/// For each [`Spot::bit`], the cell and the bits of its peers.
static BY_BIT: [(Cell, u128); 96] = {
    let mut table = [(Cell::from_index(0), 0); 96];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (Cell::from_index(pair / 81), Cell::from_index(pair % 81));
        let entry = &mut table[Spot::of(cell).bit()];
        entry.0 = cell;
        if cell.peers().contains(other) {
            entry.1 |= 1 << Spot::of(other).bit();
        }
        pair += 1;
    }
    table
};
