//! The changes that make a puzzle look new and leave its logic as it was.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::rules::sudoku::{Candidate, Cell, Digit, Grid};

/// A new order of the digits, the rows and the columns, and perhaps a flip about the diagonal.
pub struct Symmetry {
    digits: [Digit; 9],
    rows: [usize; 9],
    columns: [usize; 9],
    transposed: bool,
}

impl Symmetry {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self::with_lines(any_lines(rng), any_lines(rng), rng)
    }

    /// One that keeps givens symmetric under a half turn, if they were.
    pub fn random_balanced(rng: &mut impl Rng) -> Self {
        Self::with_lines(balanced_lines(rng), balanced_lines(rng), rng)
    }

    fn with_lines(rows: [usize; 9], columns: [usize; 9], rng: &mut impl Rng) -> Self {
        Self {
            digits: order(rng).map(Digit::from_index),
            rows,
            columns,
            transposed: rng.random(),
        }
    }

    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        Candidate::new(self.cell(cell), self.digits[digit.index()])
    }

    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut image = Grid::BLANK;
        for cell in Cell::all() {
            image[self.cell(cell)] = grid[cell].map(|digit| self.digits[digit.index()]);
        }
        image
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        if self.transposed {
            Cell::at(column, row)
        } else {
            Cell::at(row, column)
        }
    }
}

/// The numbers below `N`, in a random order.
fn order<const N: usize>(rng: &mut impl Rng) -> [usize; N] {
    let mut numbers = std::array::from_fn(|n| n);
    numbers.shuffle(rng);
    numbers
}

/// An order of nine lines in which those that run through the same boxes stay together.
fn any_lines(rng: &mut impl Rng) -> [usize; 9] {
    let bands: [usize; 3] = order(rng);
    let within: [[usize; 3]; 3] = std::array::from_fn(|_| order(rng));
    std::array::from_fn(|line| 3 * bands[line / 3] + within[line / 3][line % 3])
}

/// Such an order in which opposite lines stay opposite.
fn balanced_lines(rng: &mut impl Rng) -> [usize; 9] {
    let band = if rng.random() { 0 } else { 6 };
    let [a, b, c] = order(rng).map(|line| band + line);
    let d = if rng.random() { 3 } else { 5 };
    [a, b, c, d, 4, 8 - d, 8 - c, 8 - b, 8 - a]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{PUZZLE, SOLVED, grid, rng};

    #[test]
    fn a_shuffled_puzzle_has_the_shuffled_solution() {
        let rng = &mut rng(1);
        for _ in 0..50 {
            for symmetry in [Symmetry::random(rng), Symmetry::random_balanced(rng)] {
                let puzzle = symmetry.grid(&grid(PUZZLE));
                assert_ne!(puzzle, grid(PUZZLE));
                assert_eq!(puzzle.solution(), Some(symmetry.grid(&grid(SOLVED))));
            }
        }
    }

    #[test]
    fn a_balanced_shuffle_keeps_the_givens_symmetric() {
        for seed in 0..50 {
            let symmetry = Symmetry::random_balanced(&mut rng(seed));
            let givens = symmetry.grid(&grid(PUZZLE)).filled();
            let opposite = |cell: Cell| Cell::from_index(80 - cell.index());
            assert!(givens.iter().all(|cell| givens.contains(opposite(cell))));
        }
    }
}
