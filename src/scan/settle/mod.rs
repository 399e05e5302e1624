//! Settles what a grid holds, by its looks and by the rules.
//!
//! The rules choose only between readings of the puzzle that are plausible. They never choose an
//! entry: what the player wrote stays, as it may be just the mistake that they want found.

mod givens;
#[cfg(test)]
mod tests;
mod totals;

use std::sync::Arc;

use super::guess::Guess;
use super::layout::{CageGuess, Seen, cells_of};
use super::reading::{SquareReading, sudoku_of};
use crate::rules::sudoku::{Budget, Cage, Clue, Layout, Sudoku};

/// The confidence that a given needs if the puzzle has one solution.
const CONFIRMED: f32 = 0.55;
/// The confidence that any other square needs.
const UNCONFIRMED: f32 = 0.9;
/// The confidence that a square needs if the puzzle has no single solution, or it differs from that.
const SUSPECT: f32 = 0.99;
/// What one search may spend, so that several fit into a second.
const BUDGET: Budget = Budget::milliseconds(100);

/// What the rules make of a puzzle.
#[derive(Clone, PartialEq)]
pub enum Solutions {
    None,
    One(Box<Sudoku>),
    Several,
    /// The search ran out of its budget.
    Unknown,
}

/// One reading of a grid.
#[derive(Clone)]
pub struct Settled {
    pub layout: Arc<Layout>,
    pub squares: Vec<SquareReading>,
    pub solutions: Solutions,
}

impl Settled {
    fn new(layout: Arc<Layout>, squares: Vec<SquareReading>) -> Self {
        let givens = sudoku_of(&layout, &squares, |square| square.given);
        let solutions = match givens.search_within(2, BUDGET) {
            Ok((0, _)) => Solutions::None,
            Ok((1, Some(solution))) => Solutions::One(solution.into()),
            Ok(_) => Solutions::Several,
            Err(_) => Solutions::Unknown,
        };
        Self {
            layout,
            squares,
            solutions,
        }
    }

    pub fn is_proper(&self) -> bool {
        matches!(self.solutions, Solutions::One(_))
    }

    /// The likeliest reading with the houses that are `seen`, and the sums that suit them.
    fn of(seen: &Seen, guesses: &[Guess]) -> Option<Self> {
        let houses = seen.houses()?;
        let squares = givens::as_they_look(guesses);
        let with_totals = |totals: &Vec<u16>| {
            let cage = |(guess, &total): (&CageGuess, &u16)| {
                let cells = cells_of(&houses, &guess.squares);
                Clue::Cage(Cage {
                    cells,
                    total: Some(total),
                })
            };
            let layout = houses
                .clone()
                .with_clues(seen.cages.iter().zip(totals).map(cage));
            Some(Self::new(layout.ok()?.into(), squares.clone()))
        };
        let readings = totals::readings(houses.side(), &seen.cages);
        let first = with_totals(&readings[0])?;
        let mut others = readings[1..].iter().filter_map(with_totals);
        let better = (first.solutions == Solutions::None).then(|| others.find(Self::is_proper));
        let best = better.flatten().unwrap_or(first);
        Some(givens::by_symmetry(&best, guesses).unwrap_or(best))
    }

    /// Marks what the player should check.
    fn mark_doubts(&mut self, guesses: &[Guess], cages: &[CageGuess]) {
        let clashing = sudoku_of(&self.layout, &self.squares, |square| square.given).conflicts();
        let is_proper = self.is_proper();
        let unsure = totals::in_doubt(&self.layout, cages, is_proper);
        for ((cell, square), guess) in self
            .layout
            .cells()
            .iter()
            .zip(&mut self.squares)
            .zip(guesses)
        {
            let needed = match &self.solutions {
                Solutions::One(_) if square.given => CONFIRMED,
                Solutions::One(solution)
                    if square.digit.is_some_and(|d| Some(d) != solution[cell]) =>
                {
                    SUSPECT
                }
                Solutions::One(_) => UNCONFIRMED,
                _ => SUSPECT,
            };
            square.doubtful |= square.confidence < needed
                || guess.has_unsure_role()
                || clashing.contains(cell)
                || unsure.contains(cell)
                || self.layout.region_of(cell).is_none();
        }
    }
}

/// The reading that best fits both what is `seen` and the rules, if the grid has any regions.
pub fn settle(seen: &Seen, guesses: &[Guess]) -> Option<Settled> {
    let first = Settled::of(seen, guesses)?;
    let proper = |others: &mut dyn Iterator<Item = Seen>| {
        let different = others.filter(|other| other.houses() != seen.houses());
        different
            .filter_map(|other| Settled::of(&other, guesses))
            .find(Settled::is_proper)
    };
    let repaired = || givens::repaired(&first, guesses);
    let better = match first.solutions {
        // One diagonal is rare, and a solution keeps the other only by design.
        Solutions::One(_) if seen.diagonals[0] != seen.diagonals[1] => {
            proper(&mut seen.stricter().take(1))
        }
        Solutions::One(_) | Solutions::Unknown => None,
        // Clues that are not read leave several solutions, and nothing need be wrong.
        Solutions::Several if seen.has_drawings(false) => None,
        Solutions::Several => proper(&mut seen.stricter())
            .or_else(repaired)
            .or_else(|| givens::completed(&first, guesses)),
        Solutions::None => repaired().or_else(|| proper(&mut seen.looser())),
    };
    let mut settled = better.unwrap_or(first);
    givens::settle_red(&mut settled, guesses);
    settled.mark_doubts(guesses, &seen.cages);
    Some(settled)
}
