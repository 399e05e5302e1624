//! New puzzles: dig symmetric holes in a random solution until a puzzle of the level turns up.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::grade::grade_up_to;
use super::{Cell, Digit, Grid, Level};

/// A puzzle of this level with one solution, whose givens are symmetric under a half turn. A seed
/// gives the same puzzle on every target.
///
/// ```
/// use parlour::rules::sudoku::{Level, generate};
///
/// assert_eq!(generate(Level::Hard, 7).count_solutions(2), 1);
/// ```
pub fn generate(level: Level, seed: u64) -> Grid {
    // Without the level, one seed could give two levels the same solution.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ (level as u64).rotate_right(8));
    loop {
        let mut grid = Grid::BLANK;
        fill(&mut grid, &mut rng);
        dig(&mut grid, fewest_givens(level), &mut rng);
        if level_of(&grid) == level {
            return grid;
        }
    }
}

/// The puzzle of the day, for a date written as a number such as 20270131.
pub fn daily(level: Level, yyyymmdd: u32) -> Grid {
    generate(level, yyyymmdd.into())
}

/// The gentler levels keep spare givens, so that there is more than one way forward.
fn fewest_givens(level: Level) -> usize {
    match level {
        Level::Easy => 38,
        Level::Medium => 28,
        _ => 0,
    }
}

/// Any puzzle beyond the expert's techniques is diabolical, so no chain is ever searched for.
fn level_of(puzzle: &Grid) -> Level {
    let grade = grade_up_to(puzzle, Level::Expert.hardest(), &mut |_| {});
    grade.map_or(Level::Diabolical, |grade| grade.rating.level())
}

/// Completes the grid at random, if that can be done.
fn fill(grid: &mut Grid, rng: &mut impl Rng) -> bool {
    let Some(cell) = Cell::all().find(|&cell| grid[cell].is_none()) else {
        return true;
    };
    let digits: Vec<Digit> = shuffled(grid.candidates(cell), rng);
    for digit in digits {
        grid[cell] = Some(digit);
        if fill(grid, rng) {
            return true;
        }
    }
    grid[cell] = None;
    false
}

/// Blanks pairs of opposite squares wherever the solution stays unique.
fn dig(grid: &mut Grid, fewest_givens: usize, rng: &mut impl Rng) {
    for cell in shuffled(Cell::all().take(41), rng) {
        let mut dug = *grid;
        dug[cell] = None;
        dug[Cell::from_index(80 - cell.index())] = None;
        if dug.filled().len() >= fewest_givens && dug.count_solutions(2) == 1 {
            *grid = dug;
        }
    }
}

/// Written out because `rand` does not promise the same shuffle in its next version.
fn shuffled<T>(items: impl IntoIterator<Item = T>, rng: &mut impl Rng) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    for last in (1..items.len()).rev() {
        items.swap(last, (rng.next_u64() % (last as u64 + 1)) as usize);
    }
    items
}
