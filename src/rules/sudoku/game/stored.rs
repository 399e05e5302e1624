//! A game as the browser keeps it: a head, and its history in pages. A move rewrites the head and
//! the last page, so it costs the same however long the game.

use super::{Game, History, Snapshot};
use crate::rules::record::{Record, RecordError, Recorded, Writer};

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
    pub fn of(game: &Game, played: u32) -> Self {
        Self {
            now: game.now.clone(),
            played,
            baseline: game.baseline,
            counted: game.counted,
            changes: game.history.changes().len(),
            done: game.history.done(),
        }
    }

    pub fn pages(&self) -> usize {
        self.changes.div_ceil(CHANGES_A_PAGE)
    }

    pub fn has_moves(&self) -> bool {
        self.changes > 0
    }

    /// The history in these pages, unless one is missing or damaged.
    pub fn history(&self, page: &dyn Fn(usize) -> Option<String>) -> Option<History> {
        let mut changes = Vec::new();
        for number in 0..self.pages() {
            for line in page(number)?.lines() {
                changes.push(line.parse().ok()?);
            }
        }
        changes.get(..self.changes)?;
        changes.truncate(self.changes);
        History::restore(changes, self.done, &self.now.board)
    }

    pub fn into_game(self, history: History) -> Game {
        Game {
            now: self.now,
            history,
            baseline: self.baseline,
            counted: self.counted,
        }
    }
}

impl Recorded for Head {
    fn write(&self, out: &mut Writer) {
        self.now.write(out);
        out.put("played", &self.played);
        out.put("baseline", &self.baseline);
        out.put("counted", &self.counted);
        out.put("changes", &self.changes);
        out.put("done", &self.done);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            now: Snapshot::read(record)?,
            played: record.get("played")?,
            baseline: record.get("baseline")?,
            counted: record.get("counted")?,
            changes: record.get("changes")?,
            done: record.get("done")?,
        })
    }
}

impl History {
    /// One page of the log, a change a line.
    pub fn page(&self, number: usize) -> String {
        let changes = self
            .changes()
            .chunks(CHANGES_A_PAGE)
            .nth(number)
            .unwrap_or_default();
        changes.iter().map(|change| format!("{change}\n")).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::board::Board;
    use crate::rules::sudoku::testing::digit;
    use crate::rules::sudoku::{Cell, Cells};

    fn long_game() -> Game {
        let mut game = Game::from(Snapshot::from(Board::default()));
        for cell in Cell::all() {
            game.play(game.board().placed(Cells::of(cell), digit(1), true));
        }
        game.undo();
        game
    }

    #[test]
    fn a_game_comes_back_whole_from_its_head_and_pages() {
        let game = long_game();
        let head = Head::from_record(&Head::of(&game, 7).to_record()).unwrap();
        assert_eq!(head.pages(), 3);
        let history = head.history(&|number| Some(game.history.page(number)));
        assert_eq!(head.into_game(history.unwrap()), game);
    }

    #[test]
    fn a_missing_short_or_garbled_page_is_noticed() {
        let game = long_game();
        for second in [None, Some(String::new()), Some("?".to_owned())] {
            let page = |n| {
                if n == 1 {
                    second.clone()
                } else {
                    Some(game.history.page(n))
                }
            };
            assert_eq!(Head::of(&game, 0).history(&page), None);
        }
    }
}
