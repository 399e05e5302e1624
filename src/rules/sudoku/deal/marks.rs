//! Thermometers and dots that a solution keeps.

use rand::Rng;

use crate::rules::sudoku::patch::beside;
use crate::rules::sudoku::random::shuffled;
use crate::rules::sudoku::{Cell, Cells, Clue, Dot, DotKind, Line, LineKind, Sudoku};

const THERMOMETERS: usize = 8;
const DOTS: usize = 28;

/// Thermometers of four to six squares that never meet, and step only across edges.
pub fn thermometers(solution: &Sudoku, rng: &mut impl Rng) -> Vec<Clue> {
    let mut free = solution.layout().cells();
    let mut found = Vec::new();
    let mut bulbs = shuffled(free, rng);
    // The low digits have the longest climbs.
    bulbs.sort_by_key(|&cell| solution[cell].map(|digit| digit.index() / 3));
    for bulb in bulbs {
        let cells = climb(solution, bulb, free);
        if found.len() < THERMOMETERS && free.contains(bulb) && cells.len() >= 4 {
            free -= cells.iter().copied().collect();
            let kind = LineKind::Thermometer;
            found.push(Clue::Line(Line { kind, cells }));
        }
    }
    found
}

/// The path that always takes the least step up.
fn climb(solution: &Sudoku, bulb: Cell, free: Cells) -> Vec<Cell> {
    let next = |&cell: &Cell| {
        let choices = beside(cell, solution.layout().side()) & free;
        let higher = choices.iter().filter(|&c| solution[c] > solution[cell]);
        higher.min_by_key(|&c| solution[c])
    };
    std::iter::successors(Some(bulb), next).take(6).collect()
}

/// Some of the dots that could be drawn, so a missing one says nothing.
pub fn dots(solution: &Sudoku, rng: &mut impl Rng) -> Vec<Clue> {
    let dot = |cells: [Cell; 2]| {
        let (a, b) = solution[cells[0]].zip(solution[cells[1]])?;
        let mut kinds = [DotKind::Black(2), DotKind::White(1)].into_iter();
        let kind = kinds.find(|kind| kind.relation().allows(a, b))?;
        Some(Clue::Dot(Dot { kind, cells }))
    };
    let edges = shuffled(solution.layout().pairs_apart(&[(0, 1), (1, 0)]), rng);
    edges.into_iter().filter_map(dot).take(DOTS).collect()
}
