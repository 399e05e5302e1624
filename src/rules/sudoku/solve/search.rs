//! Guessing and backtracking.

use super::candidates::Candidates;
use super::plane::Spot;
use crate::rules::sudoku::{Cell, Grid};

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
        dead_ends: 0,
        blame: [1; 96],
    };
    let mut candidates = Candidates::new(givens);
    if limit > 0 && candidates.settle() {
        search.explore(&candidates);
    }
    search.found
}

struct Search {
    limit: usize,
    found: Found,
    /// Failed guesses since the last solution.
    dead_ends: u32,
    /// How often a guess failed in each cell.
    blame: [u32; 96],
}

const PATIENCE: u32 = 2000;

impl Search {
    fn explore(&mut self, candidates: &Candidates) {
        let (open, pairs) = candidates.open_and_pairs();
        if open == 0 {
            self.found.count += 1;
            self.found.last = Some(*candidates);
            self.dead_ends = 0;
            return;
        }
        let size = |bit: usize| candidates.of(SPOTS[bit].0).len() as u32;
        let reach = |bit: usize| (SPOTS[bit].1 & open).count_ones();
        let bit = if self.dead_ends > PATIENCE {
            best(open, |bit| self.blame[bit].saturating_mul(16) / size(bit))
        } else if pairs != 0 {
            best(pairs, reach)
        } else {
            best(open, |bit| (9 - size(bit)) * 32 + reach(bit))
        };
        let spot = SPOTS[bit].0;
        for digit in candidates.of(spot) {
            let mut next = *candidates;
            next.place(spot, digit);
            if next.settle() {
                self.explore(&next);
                if self.found.count == self.limit {
                    return;
                }
            } else {
                self.dead_ends = self.dead_ends.saturating_add(1);
                self.blame[bit] = self.blame[bit].saturating_add(1);
            }
        }
    }
}

fn best(mut cells: u128, score: impl Fn(usize) -> u32) -> usize {
    let mut best = 0;
    while cells != 0 {
        let bit = cells.trailing_zeros();
        best = best.max(u64::from(score(bit as usize)) << 8 | u64::from(bit));
        cells &= cells - 1;
    }
    usize::from(best as u8)
}

/// The cell and its peers, for each bit of a set of cells.
static SPOTS: [(Spot, u128); 96] = {
    let mut spots = [(Spot::of(Cell::from_index(0)), 0); 96];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (Cell::from_index(pair / 81), Cell::from_index(pair % 81));
        let entry = &mut spots[Spot::of(cell).bit()];
        entry.0 = Spot::of(cell);
        if cell.peers().contains(other) {
            entry.1 |= 1 << Spot::of(other).bit();
        }
        pair += 1;
    }
    spots
};
