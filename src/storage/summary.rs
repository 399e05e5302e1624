//! What a list needs to show of a game.

use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::game::{Game, Origin, Time};
use crate::rules::sudoku::{Grid, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub givens: Grid,
    pub digits: Grid,
    pub title: String,
    pub origin: Origin,
    pub level: Option<Level>,
    pub time: Time,
    pub has_progress: bool,
    pub is_finished: bool,
    /// When it was last played, in milliseconds since 1970.
    pub played: u64,
    /// Greater for a later game, even if the date was set back between them.
    pub order: u64,
}

impl Summary {
    pub fn of(game: &Game, played: u64, order: u64) -> Self {
        Self {
            givens: game.board().givens(),
            digits: game.board().digits(),
            title: game.title().to_owned(),
            origin: game.origin(),
            level: game.level(),
            time: game.time(),
            has_progress: game.has_progress(),
            is_finished: game.is_finished(),
            played,
            order,
        }
    }

    /// How many of the open squares are filled, in percent.
    pub fn percent(&self) -> usize {
        Self::percent_of(&self.givens, &self.digits)
    }

    pub fn percent_of(givens: &Grid, digits: &Grid) -> usize {
        let open = !givens.filled();
        let filled = (open & digits.filled()).len();
        (filled * 100).checked_div(open.len()).unwrap_or(100)
    }
}

impl Recorded for Summary {
    fn write(&self, out: &mut Writer) {
        out.put("givens", &self.givens);
        out.put("digits", &self.digits);
        out.put("title", &self.title);
        out.put("origin", &self.origin);
        out.put_optional("level", self.level);
        out.put("time", &self.time);
        out.put("progress", &self.has_progress);
        out.put("finished", &self.is_finished);
        out.put("played", &self.played);
        out.put("order", &self.order);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            givens: record.grid("givens")?,
            digits: record.grid("digits")?,
            title: record.get("title")?,
            origin: record.get("origin")?,
            level: record.optional("level")?,
            time: record.get("time")?,
            has_progress: record.get("progress")?,
            is_finished: record.get("finished")?,
            played: record.get("played")?,
            order: record.get("order")?,
        })
    }
}
