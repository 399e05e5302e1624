//! A game as version 1 of the storage holds it: a head, and its undo history in pages.

use super::change::Change;
use super::history::History;
use super::log::{Move, MoveKind};
use super::origin::Origin;
use super::ranking::{Solve, Unranked};
use super::state::Game;
use crate::rules::record::{Record, RecordError, Recorded};
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::snapshot::Snapshot;

const CHANGES_A_PAGE: usize = 32;

/// All of a game but the changes in its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub now: Snapshot,
    /// When it was last played, in seconds since 1970.
    pub played: u32,
    baseline: u64,
    counted: bool,
    changes: usize,
    done: usize,
}

impl Head {
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let record = Record::parse(text)?;
        Ok(Self {
            now: Snapshot::read(&record)?,
            played: record.get("played")?,
            baseline: record.get("baseline")?,
            counted: record.get("counted")?,
            changes: record.get("changes")?,
            done: record.get("done")?,
        })
    }

    /// The game with the history in these pages, unless one is missing or damaged.
    pub fn game(&self, page: &dyn Fn(usize) -> Option<String>) -> Option<Game> {
        let mut changes: Vec<Change> = Vec::new();
        for number in 0..self.changes.div_ceil(CHANGES_A_PAGE) {
            for line in page(number)?.lines() {
                changes.push(line.parse().ok()?);
            }
        }
        let changes = changes.get(..self.changes)?;
        let made = changes
            .iter()
            .map(|change| (kind_of(change), change.clone()));
        let undone = changes.get(self.done..)?.iter().rev();
        let undos = undone.map(|change| (MoveKind::Undo, change.reversed()));
        let untimed = |(kind, change)| Move {
            time: None,
            kind,
            change,
        };
        let log = made.chain(undos).map(untimed).collect();
        Some(Game {
            history: History::restore(log, &self.now.board)?,
            ..self.game_without_history()
        })
    }

    pub fn game_without_history(&self) -> Game {
        let mut game = Game::new(self.now.clone(), origin_of(&self.now.title));
        game.baseline = self.baseline;
        if game.is_finished() && self.changes > 0 {
            game.solve = Some(Solve {
                time: game.time,
                hints: game.hints,
                ranked: self.now.ranked,
            });
        }
        if self.counted {
            game.unrank(Unranked::CountedEarlier);
        }
        game
    }
}

/// Only the title told where a puzzle came from.
fn origin_of(title: &str) -> Origin {
    let date = title
        .strip_prefix("Daily ")
        .map(|date| date.replace('-', "").parse());
    match date {
        Some(Ok(date)) => Origin::Daily(date),
        _ if title.starts_with("Practice: ") => Origin::Practice,
        _ => Origin::Own,
    }
}

/// The kind of move, as far as its effect shows it.
fn kind_of(change: &Change) -> MoveKind {
    let any = |test: fn(&Square, &Square) -> bool| {
        change
            .squares()
            .iter()
            .any(|(_, before, after)| test(before, after))
    };
    if any(|before, after| after.given && !before.given) {
        MoveKind::Start
    } else if any(|before, after| before.given && !after.given) {
        MoveKind::Edit
    } else if any(|before, after| after.digit.is_some() && after.digit != before.digit) {
        MoveKind::Digit
    } else if any(|before, after| after.digit != before.digit) {
        MoveKind::Erase
    } else {
        MoveKind::Mark
    }
}
