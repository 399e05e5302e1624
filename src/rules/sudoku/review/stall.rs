//! The longest waits for a right digit, and what there was to see.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::transcript::Transcript;
use crate::rules::sudoku::hint::{Effect, Position, ladder};
use crate::rules::sudoku::{Grid, Rating, Step};

const STALLS_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stall {
    /// How many moves of the replay had been made when it began.
    pub made: usize,
    /// And when it ended.
    pub ended: usize,
    /// The seconds on the clock when it began.
    pub start: u32,
    pub seconds: u32,
    pub step: Step,
}

/// The longest first. `grids` are the transcript's right digits.
pub fn longest(transcript: &Transcript, grids: &[Grid], limit: Rating) -> Vec<Stall> {
    let mut waits = Vec::new();
    // A game that came half played was not begun at zero.
    let mut since = (transcript.opening == transcript.givens).then_some((0, 0));
    for (index, turn) in transcript.turns.iter().enumerate() {
        if turn.entered().any(|entered| transcript.is_right(entered)) {
            if let Some(((made, start), end)) = since.zip(turn.time) {
                waits.push((made, index + 1, start, end.saturating_sub(start)));
            }
            since = turn.time.map(|time| (index + 1, time));
        }
    }
    waits.retain(|&(.., seconds)| seconds > 0);
    waits.sort_by_key(|&(.., seconds)| Reverse(seconds));
    let stall = |(made, ended, start, seconds): (usize, _, _, _)| {
        Some(Stall {
            made,
            ended,
            start,
            seconds,
            step: key_step(&grids[made], limit)?,
        })
    };
    waits
        .into_iter()
        .filter_map(stall)
        .take(STALLS_SHOWN)
        .collect()
}

/// The hardest step on the easiest way to one more digit.
pub fn key_step(digits: &Grid, limit: Rating) -> Option<Step> {
    let mut position = Position::new(digits);
    let mut hardest: Option<Step> = None;
    loop {
        let finding = ladder::next_rated(&position, limit)?;
        if hardest
            .as_ref()
            .is_none_or(|step| finding.rating > step.rating)
        {
            hardest = Some(finding.step(&position));
        }
        match finding.effect {
            Effect::Place(_) => return hardest,
            Effect::Remove(_) => position.apply(&finding.effect),
        }
    }
}
