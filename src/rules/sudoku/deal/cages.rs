//! A killer's cages, as a newspaper has them: small, over the whole board, and the same after a
//! half turn.

use rand::Rng;

use super::symmetry::Symmetry;
use crate::rules::sudoku::patch::{around, beside};
use crate::rules::sudoku::random::{any, below, shuffled};
use crate::rules::sudoku::{Cage, Cell, Cells, Clue, Level, Sudoku};

/// The sizes to aim for. Larger cages have more combinations, and so tell less.
fn sizes(level: Level) -> &'static [usize] {
    match level {
        Level::Beginner | Level::Easy | Level::Medium => &[2, 2, 2, 2, 3, 3, 4],
        Level::Hard => &[2, 2, 2, 3, 3, 3, 4],
        Level::Expert | Level::Diabolical => &[2, 2, 2, 3, 3, 3, 4, 4],
    }
}

/// Cages for a solution of odd size, unless chance leaves a square alone.
pub fn cages(solution: &Sudoku, level: Level, rng: &mut impl Rng) -> Option<Vec<Clue>> {
    let side = solution.layout().side();
    let centre = Cell::at(side / 2, side / 2);
    let arm = any(beside(centre, side).iter(), rng)?;
    let mut cages = vec![Symmetry::HalfTurn.completed(Cells::of(centre).with(arm), side)];
    let mut free = solution.layout().cells() - cages[0];
    while let Some(first) = most_hemmed_in(free, free, side, rng) {
        let size = sizes(level)[below(sizes(level).len(), rng)];
        let cage = grow(solution, first, free, size, rng)?;
        cages.extend([cage, turned(cage, side)]);
        free -= cage | turned(cage, side);
    }
    let clue = |cells: Cells| {
        let digits = solution.digits_in(cells).iter();
        let total = Some(digits.map(|digit| u16::from(digit.get())).sum());
        Clue::Cage(Cage { cells, total })
    };
    Some(cages.into_iter().map(clue).collect())
}

/// A cage of two to `size` free squares, with no repeat in it or in its image.
fn grow(
    solution: &Sudoku,
    first: Cell,
    free: Cells,
    size: usize,
    rng: &mut impl Rng,
) -> Option<Cells> {
    let side = solution.layout().side();
    let has_no_repeat = |cells: Cells| solution.digits_in(cells).len() == cells.len();
    let mut cage = Cells::of(first);
    while cage.len() < size {
        let free = free - cage - turned(cage, side);
        let fits = |&cell: &Cell| {
            has_no_repeat(cage.with(cell)) && has_no_repeat(turned(cage.with(cell), side))
        };
        let choices = (around(cage, side) & free).iter().filter(fits).collect();
        let Some(next) = most_hemmed_in(choices, free, side, rng) else {
            break;
        };
        cage.set(next, true);
    }
    (cage.len() > 1).then_some(cage)
}

/// One of the choices, and if some are about to be cut off from the free squares, one of those.
fn most_hemmed_in(choices: Cells, free: Cells, side: usize, rng: &mut impl Rng) -> Option<Cell> {
    let room = |&cell: &Cell| (beside(cell, side) & free).len().min(2);
    shuffled(choices, rng).into_iter().min_by_key(room)
}

fn turned(cells: Cells, side: usize) -> Cells {
    let image = |cell| Symmetry::HalfTurn.image(cell, side);
    cells.iter().map(image).collect()
}
