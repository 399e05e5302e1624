//! Both solvers in one wasm module, for run.js to time. Puzzles are parsed before the clock starts.

use std::cell::RefCell;

use parlour::rules::sudoku::Grid;
use sudoku::Sudoku;

thread_local! {
    static LINE: RefCell<String> = RefCell::default();
    static PUZZLES: RefCell<Vec<(Grid, Sudoku)>> = RefCell::default();
}

/// Takes the next byte of a list of puzzles, one a line.
#[unsafe(no_mangle)]
pub extern "C" fn push(byte: u8) {
    if byte != b'\n' {
        return LINE.with_borrow_mut(|line| line.push(byte.into()));
    }
    let line = LINE.take();
    let puzzle = (line.parse().unwrap(), Sudoku::from_str_line(&line).unwrap());
    PUZZLES.with_borrow_mut(|puzzles| puzzles.push(puzzle));
}

/// The solutions of the puzzles from `start` to `end`, each counted up to two by Parlour.
#[unsafe(no_mangle)]
pub extern "C" fn parlour(start: usize, end: usize) -> usize {
    total(start, end, |(grid, _)| grid.count_solutions(2))
}

/// The same by the `sudoku` crate.
#[unsafe(no_mangle)]
pub extern "C" fn peer(start: usize, end: usize) -> usize {
    total(start, end, |(_, sudoku)| sudoku.solutions_count_up_to(2))
}

fn total(start: usize, end: usize, count: impl Fn(&(Grid, Sudoku)) -> usize) -> usize {
    PUZZLES.with_borrow(|puzzles| puzzles[start..end].iter().map(count).sum())
}
