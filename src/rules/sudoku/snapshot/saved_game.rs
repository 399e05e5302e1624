//! Saved games: a record with the givens, and a line for each square that holds more.

use super::{Snapshot, WITH_LAYOUT, notation};
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Grid, Layout, Sudoku};
use crate::words::{Message, msg};

/// The name on a saved game's first line, whose value is the version of the format.
const HEADING: &str = "Parlour saved game";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SnapshotError {
    Newer(u32),
    Damaged(RecordError),
}

impl SnapshotError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Newer(format) => msg!(read_saved_game_newer, format),
            Self::Damaged(RecordError::Malformed(line)) => msg!(read_saved_game_malformed, line),
            Self::Damaged(RecordError::Missing(name)) => msg!(read_saved_game_missing, name),
            Self::Damaged(RecordError::Invalid(name)) => msg!(read_saved_game_invalid, name),
        }
    }
}

impl From<RecordError> for SnapshotError {
    fn from(error: RecordError) -> Self {
        Self::Damaged(error)
    }
}

impl Snapshot {
    pub fn is_saved_game(text: &str) -> bool {
        text.trim_start().starts_with(HEADING)
    }

    pub fn from_saved_game(text: &str) -> Result<Self, SnapshotError> {
        let heading = text.trim_start().lines().next().unwrap_or_default();
        match Record::parse(heading)?.get(HEADING)? {
            ..=WITH_LAYOUT => Ok(Self::from_record(text)?),
            version => Err(SnapshotError::Newer(version)),
        }
    }
}

impl Recorded for Snapshot {
    fn write(&self, out: &mut Writer) {
        let givens = self.board.givens();
        let (layout, symbols) = (givens.layout(), givens.symbols());
        out.put(HEADING, &self.version());
        out.put_optional("title", Some(&self.title).filter(|title| !title.is_empty()));
        out.put_optional("layout", Some(layout).filter(|layout| !layout.is_classic()));
        for start in (0..symbols.len()).step_by(layout.side()) {
            out.put("givens", &&symbols[start..start + layout.side()]);
        }
        for cell in self.board.differences(&Board::new(&givens)) {
            out.put("square", &notation::write_in_words(cell, &self.board[cell]));
        }
        if let Some(bookmark) = &self.bookmark {
            let squares = notation::write_board(bookmark, &givens);
            out.put("bookmark", &squares.join(" "));
        }
        out.put_optional("editing", self.is_reopened().then_some(true));
        out.put("time", &self.time);
        out.put("hints", &self.hints);
        // Last, and required, so that a file that was cut short is noticed.
        out.put("ranked", &self.ranked);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let joined = |name| record.texts(name).collect::<String>();
        let layout = record.optional::<Layout>("layout")?;
        let layout = layout.map_or_else(Layout::classic, Into::into);
        let givens = Sudoku::from_symbols(layout, &joined("givens"));
        let givens = givens.ok_or(RecordError::Invalid("givens"))?;
        let board =
            |name| notation::read_board(&joined(name), &givens).ok_or(RecordError::Invalid(name));
        let has_bookmark = record.texts("bookmark").next().is_some();
        let mut game = Self {
            board: board("square")?,
            bookmark: has_bookmark.then(|| board("bookmark")).transpose()?,
            title: joined("title"),
            time: record.get("time")?,
            hints: record.get("hints")?,
            ranked: record.get("ranked")?,
        };
        if record.optional("editing")? == Some(true) {
            game.reopen();
        }
        Ok(game)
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
    use crate::rules::sudoku::game::Game;
    use crate::rules::sudoku::snapshot::Time;
    use crate::rules::sudoku::testing::{PUZZLE, SOLVED, cell, digit, digits, grid, six};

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

    /// The game that the fixtures of format 3 hold: 12×12, with both diagonals.
    pub fn large_sample() -> Snapshot {
        let mut givens = Sudoku::blank(Layout::of_side(12).unwrap().with_diagonals());
        givens[cell("r1c1")] = Some(digit(12));
        givens[cell("r12c11")] = Some(digit(3));
        let mut board = Board::new(&givens);
        board[cell("r10c12")].digit = Some(digit(10));
        let bookmark = Some(board.clone());
        board[cell("r11c2")].centre = digits("1BC");
        board[cell("r11c2")].tints[10] = Some(digit(2));
        Snapshot {
            board,
            bookmark,
            ..sample()
        }
    }

    #[test]
    fn a_saved_game_of_format_3_opens_whole() {
        let text = include_str!("../../../../tests/fixtures/formats/sudoku-game-v3.txt");
        assert_eq!(large_sample().to_record(), text);
        assert_eq!(Snapshot::from_saved_game(text), Ok(large_sample()));
        for (whole, damaged) in [("r10c12", "r13c12"), ("entry A", "entry D"), ("B2", "BA")] {
            assert!(Snapshot::from_saved_game(&text.replace(whole, damaged)).is_err());
        }
    }

    #[test]
    fn a_puzzle_with_no_givens_comes_back_in_play_or_being_edited() {
        let layout: Layout = "2x2-cage.3.0001".parse().unwrap();
        let mut game = Snapshot::from(Board::new(&Sudoku::blank(layout)));
        for is_started in [true, false] {
            game.board.set_started(is_started);
            assert_eq!(
                Snapshot::from_saved_game(&game.to_record()).as_ref(),
                Ok(&game)
            );
            assert_eq!(Snapshot::from_link(&game.to_link()).as_ref(), Ok(&game));
        }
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
        let newer = "Parlour saved game: 4\nanything at all";
        assert_eq!(
            Snapshot::from_saved_game(newer),
            Err(SnapshotError::Newer(4))
        );
    }

    #[test]
    fn only_a_whole_puzzle_played_from_the_start_is_ranked() {
        assert!(Snapshot::from(Board::new(&grid(PUZZLE))).ranked);
        assert!(Snapshot::from(Board::new(&six())).ranked);
        assert!(!Snapshot::from(sample().board).ranked);
        assert!(!Snapshot::from(Board::new(&grid(SOLVED))).ranked);
    }
}
