//! Guessing and backtracking.

use super::branch::{Blame, Branch};
use super::candidates::Candidates;
use super::matching::every_house_fits;
use crate::rules::sudoku::Grid;

/// Dead ends in a row after which the search starts again with more care. The hardest proper
/// puzzles seldom get this far.
const PATIENCE: usize = 1000;

pub struct Found {
    pub count: usize,
    pub last: Option<Candidates>,
}

/// Finds solutions until there are `limit` of them.
pub fn search(givens: &Grid, limit: usize) -> Found {
    let mut search = Search {
        limit,
        found: Found {
            count: 0,
            last: None,
        },
        blame: Blame::default(),
        dead_ends: 0,
        restarts: 0,
    };
    let mut candidates = Candidates::new(givens);
    if limit > 0 && givens.is_in_range() && candidates.settle() {
        while search.explore(&candidates).is_err() {
            search.restart();
        }
    }
    search.found
}

/// A part of the search was given up before it found any solution, so it can be tried again
/// without counting one twice.
struct Stuck;

struct Search {
    limit: usize,
    found: Found,
    blame: Blame,
    /// Failed guesses since the last solution or restart.
    dead_ends: usize,
    /// Since the last solution.
    restarts: usize,
}

impl Search {
    /// Recurses at most once for each cell.
    fn explore(&mut self, candidates: &Candidates) -> Result<(), Stuck> {
        let (open, pairs) = candidates.open_and_pairs();
        if open == 0 {
            self.found.count += 1;
            self.found.last = Some(*candidates);
            (self.dead_ends, self.restarts) = (0, 0);
            return Ok(());
        }
        // Patience grows, so some attempt always finishes.
        if self.dead_ends > PATIENCE * (1 + self.restarts) {
            return Err(Stuck);
        }
        let branch = match self.restarts {
            0 => Branch::quick(candidates, open, pairs, &self.blame),
            _ => Branch::careful(candidates, &self.blame),
        };
        let found_before = self.found.count;
        for (cell, digit) in branch {
            let mut next = *candidates;
            next.place(cell, digit);
            if !next.settle() || self.restarts > 0 && !every_house_fits(&next) {
                self.dead_ends += 1;
                self.blame.add(cell, digit);
                continue;
            }
            while let Err(stuck) = self.explore(&next) {
                if self.found.count == found_before {
                    return Err(stuck);
                }
                self.restart();
            }
            if self.found.count == self.limit {
                break;
            }
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.dead_ends = 0;
        self.restarts += 1;
    }
}
