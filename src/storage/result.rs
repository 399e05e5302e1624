//! What one game adds to its puzzle's history. It outlasts the game.

use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::game::{Game, Origin, Solve, Time, Unranked};
use crate::rules::sudoku::{Level, Sudoku};

/// How far a game has gone, short of its solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The player has seen the puzzle, and made no move.
    Opened,
    Played,
    /// The solution was revealed, even if that was undone.
    Revealed,
}

const STAGES: [(Stage, &str); 3] = [
    (Stage::Opened, "opened"),
    (Stage::Played, "played"),
    (Stage::Revealed, "revealed"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub puzzle: Sudoku,
    pub origin: Origin,
    /// `None` until the puzzle is rated, and for ever if it has no single solution.
    pub level: Option<Level>,
    pub stage: Stage,
    /// The time on its clock, while no move has been made.
    pub looked: Time,
    /// It came with someone's work on it, as a link with progress does.
    pub inherited: bool,
    /// Another game has taken its place: a restart, or what was left of it after damage.
    pub restarted: bool,
    pub solve: Option<Solve>,
    /// Whether the statistics include it. If not, it still marks its puzzle and day as solved.
    pub counts: bool,
    /// When its first move was stored, in seconds since 1970. A replay has none, nor has a game of
    /// storage version 2.
    pub begun: Option<u32>,
    /// When it was solved or else last changed, in seconds since 1970.
    pub played: u32,
}

impl GameResult {
    /// With no dates. Practice, and a board that was never started, have no result.
    pub fn of(game: &Game) -> Option<Self> {
        let (puzzle, unranked) = (game.puzzle()?, game.unranked());
        let stage = match unranked {
            Some(Unranked::SolutionRevealed) if game.is_played() => Stage::Revealed,
            _ if game.is_played() => Stage::Played,
            _ => Stage::Opened,
        };
        (game.origin() != Origin::Practice).then(|| Self {
            puzzle,
            origin: game.origin(),
            level: game.level(),
            stage,
            looked: if stage == Stage::Opened {
                game.time()
            } else {
                Time(0)
            },
            inherited: game.has_only_inherited_progress(),
            restarted: game.is_given_up(),
            solve: game.solve(),
            counts: !game.log().is_empty() && !unranked.is_some_and(Unranked::counts_for_nothing),
            begun: None,
            played: 0,
        })
    }

    /// `now` is in milliseconds.
    pub(super) fn dated(self, now: u64) -> Self {
        let played = (now / 1000) as u32;
        let begun = (self.counts && self.stage > Stage::Opened).then_some(played);
        Self {
            begun,
            played,
            ..self
        }
    }

    /// This result, in the place of the same game's stored one. A solve on record stands, and so
    /// does a reset of the statistics, until the game gets further.
    pub(super) fn replacing(mut self, stored: &Self) -> Self {
        if stored.solve.is_some() {
            (self.solve, self.counts, self.played) = (stored.solve, stored.counts, stored.played);
        } else if self.solve.is_none() && self.stage <= stored.stage {
            self.counts &= stored.counts || self.stage == Stage::Opened;
        }
        if stored.stage > Stage::Opened {
            self.begun = stored.begun;
        }
        self.take_in(stored);
        self
    }

    /// What is true of a game if either copy of its result says so.
    fn take_in(&mut self, other: &Self) {
        self.origin = self.origin.or_daily(other.origin);
        self.level = self.level.or(other.level);
        self.stage = self.stage.max(other.stage);
        self.inherited |= other.inherited;
    }
}

impl Recorded for GameResult {
    fn write(&self, out: &mut Writer) {
        out.put("givens", &self.puzzle);
        out.put("origin", &self.origin);
        out.put_optional("level", self.level);
        out.put("stage", &STAGES[self.stage as usize].1);
        out.put_optional(
            "looked",
            (self.stage == Stage::Opened).then_some(self.looked),
        );
        out.put_optional("inherited", self.inherited.then_some(true));
        out.put_optional("restarted", self.restarted.then_some(true));
        out.put_optional("begun", self.begun);
        out.put("played", &self.played);
        if let Some(solve) = self.solve {
            solve.write(out);
        }
        out.put("counts", &self.counts);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let stage = match record.choice("stage", &STAGES.map(|named| named.1)) {
            Err(RecordError::Missing(_)) => Stage::Played,
            index => STAGES[index?].0,
        };
        Ok(Self {
            puzzle: record.get("givens")?,
            origin: record.get("origin")?,
            level: record.optional("level")?,
            stage,
            looked: record.optional("looked")?.unwrap_or_default(),
            inherited: record.optional("inherited")?.unwrap_or(false),
            restarted: record.optional("restarted")?.unwrap_or(false),
            solve: Solve::read(record)?,
            counts: record.get("counts")?,
            begun: record.optional("begun")?,
            played: record.get("played")?,
        })
    }

    /// Of two solves of one game, the earlier stands.
    fn merge(&mut self, restored: Self) {
        if restored.solve.is_some() && (self.solve.is_none() || restored.played < self.played) {
            (self.solve, self.played) = (restored.solve, restored.played);
        }
        self.begun = self.begun.into_iter().chain(restored.begun).min();
        self.looked = self.looked.max(restored.looked);
        self.counts |= restored.counts;
        self.take_in(&restored);
    }
}
