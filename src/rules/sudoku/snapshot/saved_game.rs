//! A game without its history: what a saved game, a link and a puzzle file can hold.

use super::notation;
use super::time::Time;
use crate::rules::record::{Record, RecordError};
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::board::Board;

/// The name on a saved game's first line, whose value is the version of the format.
pub(super) const HEADING: &str = "Parlour saved game";
const VERSION: u32 = 2;

/// A puzzle with fewer open squares is too short to race.
pub const LEAST_RANKED_BLANKS: usize = 30;

pub fn is_too_short(givens: &Grid) -> bool {
    (!givens.filled()).len() < LEAST_RANKED_BLANKS
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub board: Board,
    pub bookmark: Option<Board>,
    pub title: String,
    pub time: Time,
    pub hints: u32,
    /// Whether solving it may set a best time.
    pub ranked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SnapshotError {
    #[error("Line 1 says that this game was saved by a newer version of Parlour (format {0}).")]
    Newer(u32),
    #[error("This saved game is damaged: {0}.")]
    Damaged(#[from] RecordError),
}

impl From<Board> for Snapshot {
    fn from(board: Board) -> Self {
        let givens = board.givens();
        // The time spent on entries made elsewhere is unknown.
        let ranked = board.digits() == givens && !is_too_short(&givens);
        Self {
            board,
            ranked,
            ..Self::default()
        }
    }
}

impl Snapshot {
    /// The oldest format that holds it all, so that as many copies of Parlour as can will open it.
    pub(super) fn version(&self) -> u32 {
        notation::version(&self.board).max(self.bookmark.as_ref().map_or(1, notation::version))
    }

    pub fn is_saved_game(text: &str) -> bool {
        text.trim_start().starts_with(HEADING)
    }

    pub fn from_saved_game(text: &str) -> Result<Self, SnapshotError> {
        let heading = text.trim_start().lines().next().unwrap_or_default();
        match Record::parse(heading)?.get(HEADING)? {
            ..=VERSION => Ok(Self::from_fields(&Record::parse(text)?)?),
            version => Err(SnapshotError::Newer(version)),
        }
    }

    pub(super) fn from_fields(record: &Record) -> Result<Self, RecordError> {
        let joined = |name| record.texts(name).collect::<String>();
        let givens = record.grid("givens")?;
        let board =
            |name| notation::read_board(&joined(name), &givens).ok_or(RecordError::Invalid(name));
        let has_bookmark = record.texts("bookmark").next().is_some();
        Ok(Self {
            board: board("square")?,
            bookmark: has_bookmark.then(|| board("bookmark")).transpose()?,
            title: joined("title"),
            time: record.get("time")?,
            hints: record.get("hints")?,
            ranked: record.get("ranked")?,
        })
    }
}

impl Record<'_> {
    /// The 81 squares that the lines of this name hold between them.
    pub fn grid(&self, name: &'static str) -> Result<Grid, RecordError> {
        Grid::from_line(&self.texts(name).collect::<String>()).ok_or(RecordError::Invalid(name))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::rules::record::Recorded;
    use crate::rules::sudoku::game::Game;
    use crate::rules::sudoku::testing::{PUZZLE, SOLVED, cell, digit, digits, grid};

    /// The game that the fixtures of format 1 hold.
    pub fn sample() -> Snapshot {
        let mut board = Board::new(&grid(PUZZLE));
        board[cell("r1c3")].digit = Some(digit(5));
        let bookmark = Some(board.clone());
        board[cell("r1c1")].colours = digits("14");
        board[cell("r1c4")].centre = digits("167");
        board[cell("r1c4")].corner = digits("7");
        board[cell("r1c4")].tints[5] = Some(digit(2));
        Snapshot {
            board,
            bookmark,
            title: "Sunday: no. 4".into(),
            time: Time(754),
            hints: 2,
            ranked: true,
        }
    }

    /// The game that the fixtures of format 2 hold: the same, in the middle of Edit puzzle.
    pub fn reopened_sample() -> Snapshot {
        let mut game = sample();
        game.board[cell("r1c4")].cleared_corner = digits("5");
        let mut edited = Game::from(game);
        edited.edit();
        edited.snapshot()
    }

    #[test]
    fn a_saved_game_of_format_2_opens_whole() {
        let text = include_str!("../../../../tests/fixtures/formats/sudoku-game-v2.txt");
        assert_eq!(reopened_sample().to_record(), text);
        assert_eq!(Snapshot::from_saved_game(text), Ok(reopened_sample()));
    }

    const FORMAT_1: &str = include_str!("../../../../tests/fixtures/formats/sudoku-game-v1.txt");

    #[test]
    fn a_saved_game_of_format_1_opens_whole() {
        assert!(Snapshot::is_saved_game(FORMAT_1));
        assert_eq!(Snapshot::from_saved_game(FORMAT_1), Ok(sample()));
        assert_eq!(sample().to_record(), FORMAT_1);
    }

    #[test]
    fn a_saved_game_that_was_cut_short_is_refused() {
        for end in 0..FORMAT_1.trim_end().len() {
            assert!(Snapshot::from_saved_game(&FORMAT_1[..end]).is_err());
        }
    }

    #[test]
    fn a_newer_format_is_named_as_such() {
        let newer = "Parlour saved game: 3\nanything at all";
        assert_eq!(
            Snapshot::from_saved_game(newer),
            Err(SnapshotError::Newer(3))
        );
    }

    #[test]
    fn only_a_whole_puzzle_played_from_the_start_is_ranked() {
        assert!(Snapshot::from(Board::new(&grid(PUZZLE))).ranked);
        assert!(!Snapshot::from(sample().board).ranked);
        assert!(!Snapshot::from(Board::new(&grid(SOLVED))).ranked);
    }
}
