//! The review of one game.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::deduction::Deducer;
use super::placement::{self, Placement};
use super::stall::{self, Stall};
use super::transcript::{Action, Transcript, Turn};
use crate::rules::sudoku::{Grid, Rating, Technique};

/// What a solved game shows: how each digit could be found, and where the time went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// A puzzle with several solutions has none. Its digits are judged by the player's solution.
    pub rating: Option<Rating>,
    /// How many right entries stood before each move, and after the last.
    pub progress: Vec<usize>,
    /// Every digit that was entered, undone ones too, in the order of play.
    pub placements: Vec<Placement>,
    /// At most three, the longest first. A game with no times has none.
    pub stalls: Vec<Stall>,
    /// The technique of each different step that a hint explained.
    pub explained: Vec<Technique>,
    /// The first move that was help of which the log tells too little, as in games that an earlier
    /// version stored. A later digit may have been shown, though it is not classed so.
    pub unrecorded_help: Option<usize>,
}

impl Review {
    /// `progress` hears a percentage.
    pub(crate) fn new(transcript: &Transcript, progress: &mut dyn FnMut(u8)) -> Self {
        let rating = transcript.givens.rating();
        let deducer = Deducer::new(&transcript.givens, rating);
        let grids = transcript.right_digits();
        let entries = |grid: &Grid| (grid.filled() - transcript.givens.filled()).len();

        let mut seen = HashSet::new();
        let hints = transcript.turns.iter().filter_map(Turn::hint);
        let explained = hints
            .filter(|&hint| hint.is_explained && seen.insert((hint.placed, &hint.removed)))
            .map(|hint| hint.technique)
            .collect();
        let is_unrecorded = |turn: &Turn| turn.action == Action::UnrecordedHelp(None);
        Self {
            rating,
            progress: grids.iter().map(entries).collect(),
            placements: placement::classify(transcript, &grids, deducer, progress),
            stalls: stall::longest(transcript, &grids, rating.is_some()),
            explained,
            unrecorded_help: transcript.turns.iter().position(is_unrecorded),
        }
    }
}
