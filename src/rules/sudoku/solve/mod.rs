//! Counting solutions. docs/solver.md explains the method.

mod branch;
mod candidates;
mod matching;
mod plane;
mod search;

use super::Grid;

use search::search;

impl Grid {
    /// The number of ways to complete the grid, counted up to `limit`.
    ///
    /// ```
    /// use parlour::rules::sudoku::Grid;
    ///
    /// let clash: Grid = format!("44{}", ".".repeat(79)).parse()?;
    /// assert_eq!(clash.count_solutions(2), 0);
    /// # Ok::<(), parlour::rules::sudoku::ReadError>(())
    /// ```
    pub fn count_solutions(&self, limit: usize) -> usize {
        search(self, limit).count
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<Grid> {
        let found = search(self, 2);
        let only = found.last.filter(|_| found.count == 1)?;
        Some(Grid::from_fn(|cell| only.of(cell).only()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{PUZZLE, SOLVED, grid, with};

    #[test]
    fn a_proper_puzzle_has_one_solution() {
        assert_eq!(grid(PUZZLE).count_solutions(2), 1);
        assert_eq!(grid(PUZZLE).solution(), Some(grid(SOLVED)));
    }

    #[test]
    fn counting_stops_at_the_limit() {
        assert_eq!(Grid::BLANK.count_solutions(7), 7);
        assert_eq!(Grid::BLANK.count_solutions(0), 0);
        assert_eq!(Grid::BLANK.solution(), None);
    }

    #[test]
    fn a_duplicate_leaves_no_solution() {
        assert_eq!(with(&[("r1c1", 4), ("r1c9", 4)]).count_solutions(2), 0);
    }
}
