//! How well each technique is known, from drills and games together.

use serde::{Deserialize, Serialize};

use super::placement::PlacementKind;
use super::report::Review;
use crate::rules::sudoku::Technique;
use crate::rules::sudoku::course::{Practice, Topic, topics};

/// One game adds at most so many finds, and as many misses, so that its dozens of singles do not
/// drown the rest.
const MOST_FROM_A_GAME: usize = 5;
/// A stall of so many seconds is a miss of the step that was there.
const LONG_STALL: u32 = 60;

/// How often a technique was found, and how often it was missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub found: usize,
    pub missed: usize,
}

impl Tally {
    fn new(technique: Technique, practice: &Practice, reviews: &[Review]) -> Self {
        let drilled = |result| practice.results(technique).filter(|&r| r == result).count();
        let mut tally = Self {
            found: drilled(true),
            missed: drilled(false),
        };
        for review in reviews {
            let kinds = review.placements.iter().map(|placement| placement.kind);
            let found = kinds.filter(|&kind| kind == PlacementKind::Deduced(technique));
            let long_stalls = review
                .stalls
                .iter()
                .filter(|stall| stall.seconds >= LONG_STALL);
            let stalled_at = long_stalls.map(|stall| &stall.step.technique);
            let missed = stalled_at
                .chain(&review.helped_with)
                .filter(|&&t| t == technique);
            tally.found += found.count().min(MOST_FROM_A_GAME);
            tally.missed += missed.count().min(MOST_FROM_A_GAME);
        }
        tally
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mastery {
    /// In the order of the course.
    pub(super) tallies: Vec<(Technique, Tally)>,
}

impl Mastery {
    pub fn new(practice: &Practice, reviews: &[Review]) -> Self {
        let tally = |technique| (technique, Tally::new(technique, practice, reviews));
        let tallies = topics().filter_map(Topic::technique).map(tally).collect();
        Self { tallies }
    }
}
