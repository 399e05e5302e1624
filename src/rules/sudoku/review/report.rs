//! The review of one game.

use serde::{Deserialize, Serialize};

use super::deduction::Deducer;
use super::placement::{self, Placement};
use super::stall::{self, Stall};
use super::transcript::{Action, Transcript};
use crate::rules::sudoku::{Grid, Rating, Technique};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// A puzzle with several solutions has none. Its digits are judged by the player's solution.
    pub rating: Option<Rating>,
    /// How many right entries stood before each move, and after the last.
    pub progress: Vec<usize>,
    pub placements: Vec<Placement>,
    /// The longest first. A game with no times has none.
    pub stalls: Vec<Stall>,
    /// The key technique of each position in which the player asked for help.
    pub(super) helped_with: Vec<Technique>,
}

impl Review {
    /// `progress` hears a percentage.
    pub fn new(transcript: &Transcript, progress: &mut dyn FnMut(u8)) -> Self {
        let rating = transcript.givens.rating();
        let mut deducer = Deducer::new(&transcript.givens, rating);
        let grids = transcript.right_digits();
        let entries = |grid: &Grid| (grid.filled() - transcript.givens.filled()).len();
        // From a player's position, the easiest way on can be harder than from the solver's.
        let stall_limit = rating.map_or(deducer.limit(), |_| Rating::MAX);

        let turns = transcript.turns.iter().zip(&grids);
        let helped = turns.filter(|(turn, _)| matches!(turn.action, Action::Help(_)));
        let mut helped: Vec<&Grid> = helped.map(|(_, grid)| grid).collect();
        helped.dedup();
        let key_steps = helped
            .into_iter()
            .filter_map(|grid| stall::key_step(grid, stall_limit));
        Self {
            rating,
            progress: grids.iter().map(entries).collect(),
            placements: placement::classify(transcript, &grids, &mut deducer, progress),
            stalls: stall::longest(transcript, &grids, stall_limit),
            helped_with: key_steps.map(|step| step.technique).collect(),
        }
    }
}
