//! Best times, counts, and which puzzles have been solved.

use super::{Snapshot, Time, fingerprint};
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::{Grid, Level};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solved: u32,
    pub best: Option<Time>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    tallies: [Tally; Level::ALL.len()],
    /// The fingerprints of the solved puzzles' givens.
    puzzles: Vec<u64>,
}

impl Records {
    pub fn tally(&self, level: Level) -> Tally {
        self.tallies[level as usize]
    }

    pub fn has_solved(&self, givens: &Grid) -> bool {
        self.puzzles.contains(&fingerprint(&givens.to_string()))
    }

    /// Counts a solved game. A puzzle with several solutions has no level.
    pub fn count(&mut self, game: &Snapshot, level: Option<Level>) {
        let givens = game.board.givens();
        if !self.has_solved(&givens) {
            self.puzzles.push(fingerprint(&givens.to_string()));
        }
        if let Some(level) = level {
            let tally = &mut self.tallies[level as usize];
            tally.solved = tally.solved.saturating_add(1);
            if game.ranked && tally.best.is_none_or(|best| game.time < best) {
                tally.best = Some(game.time);
            }
        }
    }
}

/// A level's line is its count, and then its best time if it has one.
impl Recorded for Records {
    fn write(&self, out: &mut Writer) {
        for level in Level::ALL {
            match self.tally(level) {
                Tally {
                    solved,
                    best: Some(best),
                } => out.put(level.name(), &format_args!("{solved} {best}")),
                Tally { solved, best: None } => out.put(level.name(), &solved),
            }
        }
        for puzzle in &self.puzzles {
            out.put("solved", puzzle);
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let tally = |name| {
            let mut words = record.texts(name).next()?.split(' ');
            let solved = words.next()?.parse().ok()?;
            let best = words.next().map(str::parse).transpose().ok()?;
            Some(Tally { solved, best })
        };
        let mut records = Self {
            puzzles: record.list("solved")?,
            ..Self::default()
        };
        for level in Level::ALL {
            records.tallies[level as usize] =
                tally(level.name()).ok_or(RecordError::Invalid(level.name()))?;
        }
        Ok(records)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::board::Board;
    use crate::rules::sudoku::testing::{PUZZLE, grid};

    #[test]
    fn only_a_faster_ranked_game_sets_the_best_time() {
        let mut records = Records::default();
        for (seconds, ranked) in [(90, true), (60, true), (70, true), (5, false)] {
            let game = Snapshot {
                time: Time(seconds),
                ranked,
                ..Board::new(&grid(PUZZLE)).into()
            };
            records.count(&game, Some(Level::Hard));
        }
        assert_eq!(
            records.tally(Level::Hard),
            Tally {
                solved: 4,
                best: Some(Time(60))
            }
        );
        assert_eq!(records.tally(Level::Easy), Tally::default());
        assert!(records.has_solved(&grid(PUZZLE)) && !records.has_solved(&Grid::BLANK));
        assert_eq!(Records::from_record(&records.to_record()), Ok(records));
    }
}
