//! Gathers what a reader finds, and tells puzzles from their solutions.

use super::collection::{self, Collection, Puzzle};
use super::error::{Cause, ReadError};
use super::kind::{self, Kind};
use super::squares::Squares;
use crate::rules::sudoku::{Cell, Digit, Grid};

/// Faults beyond these are only counted: a file may have millions.
const MAX_SKIPPED: usize = 1000;

#[derive(Default)]
pub struct Finds {
    title: Option<Box<str>>,
    puzzles: Vec<Puzzle>,
    skipped: Vec<ReadError>,
    unlisted: usize,
    last_was_fault: bool,
    /// The puzzle whose solution comes next, if the file prints its solutions at the end.
    answered: usize,
    /// Why the whole file is refused, whatever else it holds.
    refusal: Option<ReadError>,
}

impl Finds {
    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty() && self.skipped.is_empty()
    }

    pub fn has_title(&self) -> bool {
        self.title.is_some()
    }

    /// Names the collection, unless it has a name.
    pub fn name(&mut self, text: &str) {
        self.title = self.title.take().or_else(|| collection::title(text));
    }

    /// Lists the puzzle, unless it is the solution of its neighbour.
    pub fn add(&mut self, puzzle: Puzzle, line: usize) {
        let grid = puzzle.givens();
        let last = self.puzzles.last().map(Puzzle::givens);
        let follows_fault = std::mem::take(&mut self.last_was_fault);
        if last.is_some_and(|last| is_map_of(&grid, &last) || is_map_of(&last, &grid)) {
            return self.refuse(Cause::OtherKind(Kind::Jigsaw).at(line));
        }
        if is_full(&grid) {
            let awaited = self.puzzles.get(self.answered).map(Puzzle::givens);
            if awaited.is_some_and(|awaited| solves(&grid, &awaited)) {
                self.answered += 1;
                return;
            }
            // To open the solution of a damaged puzzle would spoil it.
            let spoils = follows_fault && !last.is_some_and(|last| is_full(&last));
            if spoils || last.is_some_and(|last| solves(&grid, &last)) {
                return;
            }
        } else if last.is_some_and(|last| solves(&last, &grid)) {
            self.puzzles.pop();
        }
        self.puzzles.push(puzzle);
    }

    /// Gives the last puzzle the entries and marks of `state`, or drops it if they disagree.
    pub fn advance(&mut self, state: &Squares, line: usize) {
        if !self.last_was_fault
            && let Some(puzzle) = self.puzzles.last_mut()
            && let Err(cause) = puzzle.advance(state)
        {
            self.puzzles.pop();
            self.skip(cause.at(line));
        }
    }

    pub fn skip(&mut self, error: ReadError) {
        self.last_was_fault = true;
        if self.skipped.len() < MAX_SKIPPED {
            self.skipped.push(error);
        } else {
            self.unlisted += 1;
        }
    }

    pub fn refuse(&mut self, error: ReadError) {
        self.refusal.get_or_insert(error);
    }

    /// The collection, or else the first fault, or else `nothing`.
    pub fn finish(mut self, nothing: ReadError) -> Result<Collection, ReadError> {
        if let Some(refusal) = self.refusal {
            return Err(refusal);
        }
        self.skipped.sort_by_key(|error| error.line);
        match &mut self.puzzles[..] {
            [] => return Err(self.skipped.into_iter().next().unwrap_or(nothing)),
            // All that makes it a puzzle must be in the part that could not be read.
            [only] if only.givens() == Grid::BLANK && !self.skipped.is_empty() => {
                return Err(self.skipped.swap_remove(0));
            }
            [only] if only.title.is_none() => only.title.clone_from(&self.title),
            _ => {}
        }
        if self.unlisted > 0 {
            self.skipped.push(Cause::More(self.unlisted).into());
        }
        Ok(Collection {
            title: self.title,
            puzzles: self.puzzles,
            skipped: self.skipped,
        })
    }
}

fn is_full(grid: &Grid) -> bool {
    Cell::all().all(|cell| grid[cell].is_some())
}

pub fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    let keeps = |cell| puzzle[cell].is_none() || puzzle[cell] == solution[cell];
    is_full(solution)
        && !is_full(puzzle)
        && Cell::all().all(keeps)
        && solution.duplicates().is_empty()
}

/// Whether `map` draws the regions of a jigsaw for `puzzle`.
fn is_map_of(map: &Grid, puzzle: &Grid) -> bool {
    let is_map = |grid: &Grid| {
        kind::is_region_map(|index| grid[Cell::from_index(index)].map_or(0, Digit::get))
    };
    is_map(map) && !is_map(puzzle)
}
