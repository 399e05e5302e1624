//! Where the solutions of an unfinished puzzle differ.

use super::{Cell, Cells, Grid};

impl Grid {
    /// The squares that hold one digit in some solution, and another in another. A further given
    /// helps only in one of these.
    pub fn undecided(&self) -> Cells {
        let is_undecided = |&cell: &Cell| {
            let mut possible = self.candidates(cell).iter().filter(|&digit| {
                let mut grid = *self;
                grid[cell] = Some(digit);
                grid.count_solutions(1) == 1
            });
            possible.nth(1).is_some()
        };
        (!self.filled()).iter().filter(is_undecided).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{PUZZLE, SOLVED, cell, cells, grid, with};

    #[test]
    fn only_the_corners_of_a_rectangle_that_can_be_swapped_are_undecided() {
        let rectangle = cells(&["r2c4", "r2c6", "r5c4", "r5c6"]);
        let mut grid = grid(SOLVED);
        for cell in rectangle.with(cell("r1c1")) {
            grid[cell] = None;
        }
        assert_eq!(grid.undecided(), rectangle);
    }

    #[test]
    fn nothing_is_undecided_with_one_solution_or_none() {
        assert_eq!(grid(PUZZLE).undecided(), Cells::NONE);
        assert_eq!(with(&[("r1c1", 4), ("r1c9", 4)]).undecided(), Cells::NONE);
    }
}
