//! Classing each digit that was entered.

use serde::{Deserialize, Serialize};

use super::deduction::Deducer;
use super::transcript::{Action, Transcript, Turn};
use crate::rules::sudoku::hint::{Candidates, Effect, Position};
use crate::rules::sudoku::{Candidate, Cells, Grid, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// The index of its move in the replay.
    pub turn: usize,
    /// The seconds on the clock, if they were kept.
    pub time: Option<u32>,
    pub entered: Candidate,
    pub kind: PlacementKind,
}

/// What the position says of a digit. It does not say what the player thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlacementKind {
    /// With the simplest technique that explains it.
    Deduced(Technique),
    Hinted,
    /// With how long it stood.
    Mistake {
        moves: usize,
        seconds: Option<u32>,
    },
    /// Right, but no step up to the puzzle's rating gives it.
    Leap,
}

/// What the coach has told the player so far.
#[derive(Default)]
struct Told {
    squares: Cells,
    removed: Candidates,
    /// There has been help that named no square, and no right digit since.
    is_pending: bool,
}

impl Told {
    fn hear(&mut self, action: &Action) {
        match action {
            Action::Help(Some(cell)) => {
                self.squares.set(*cell, true);
                self.is_pending = false;
            }
            Action::Help(None) => self.is_pending = true,
            Action::CoachRemoval(removed) => self.removed |= removed.iter().copied().collect(),
            _ => {}
        }
    }

    fn leaves_single(&self, digits: &Grid, entered: Candidate) -> bool {
        let mut position = Position::new(digits);
        position.apply(&Effect::Remove(self.removed));
        position.is_single(entered)
    }
}

/// `grids` are the transcript's right digits. `progress` hears a percentage.
pub fn classify(
    transcript: &Transcript,
    grids: &[Grid],
    deducer: &mut Deducer,
    progress: &mut dyn FnMut(u8),
) -> Vec<Placement> {
    let mut placements = Vec::new();
    let mut told = Told::default();
    for (index, (turn, digits)) in transcript.turns.iter().zip(grids).enumerate() {
        told.hear(&turn.action);
        for entered in turn.entered() {
            let kind = if !transcript.is_right(entered) {
                mistake(transcript, index, entered)
            } else if std::mem::take(&mut told.is_pending)
                || turn.action == Action::CoachEntry
                || told.squares.contains(entered.cell)
            {
                told.squares.set(entered.cell, true);
                PlacementKind::Hinted
            } else {
                match deducer.explain(digits, entered) {
                    Some(technique) => PlacementKind::Deduced(technique),
                    None if told.leaves_single(digits, entered) => PlacementKind::Hinted,
                    None => PlacementKind::Leap,
                }
            };
            placements.push(Placement {
                turn: index,
                time: turn.time,
                entered,
                kind,
            });
            progress((100 * index / transcript.turns.len()) as u8);
        }
    }
    placements
}

/// It stands until its square next changes, as that must in a solved game.
fn mistake(transcript: &Transcript, index: usize, entered: Candidate) -> PlacementKind {
    let (made, later) = (&transcript.turns[index], &transcript.turns[index + 1..]);
    let touches = |turn: &Turn| turn.changes.iter().any(|&(cell, _)| cell == entered.cell);
    let between = later.iter().take_while(|turn| !touches(turn)).count();
    let mended = later.get(between).and_then(|turn| turn.time);
    PlacementKind::Mistake {
        moves: between + 1,
        seconds: mended
            .zip(made.time)
            .map(|(end, start)| end.saturating_sub(start)),
    }
}
