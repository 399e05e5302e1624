//! Counting solutions.

use super::{Cell, Grid};

impl Grid {
    /// The number of ways to complete the grid, counted up to `limit`.
    pub fn count_solutions(&self, limit: usize) -> usize {
        let mut count = 0;
        if limit > 0 {
            self.each_solution(&mut |_| {
                count += 1;
                count < limit
            });
        }
        count
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<Grid> {
        let mut found = Vec::new();
        self.each_solution(&mut |solution| {
            found.push(*solution);
            found.len() < 2
        });
        (found.len() == 1).then(|| found[0])
    }

    fn each_solution(&self, go_on: &mut dyn FnMut(&Grid) -> bool) {
        if self.duplicates().is_empty() {
            search(&mut self.clone(), go_on);
        }
    }
}

fn search(grid: &mut Grid, go_on: &mut dyn FnMut(&Grid) -> bool) -> bool {
    let open = Cell::all().filter(|&cell| grid[cell].is_none());
    let Some(cell) = open.min_by_key(|&cell| grid.candidates(cell).len()) else {
        return go_on(grid);
    };
    let finished = grid.candidates(cell).iter().all(|digit| {
        grid[cell] = Some(digit);
        search(grid, go_on)
    });
    grid[cell] = None;
    finished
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
