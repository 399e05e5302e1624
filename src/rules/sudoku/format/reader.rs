//! From bytes to the reader of their format.

use std::borrow::Cow;
use std::str::FromStr;

use encoding_rs::UTF_8;

use super::lines::lines;
use super::programs::{opensudoku, solo};
use super::{
    Cause, Collection, LineFinder, MAX_BYTES, OtherFormat, Puzzle, ReadError, Unpacker, json,
    plain, text,
};
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::snapshot::Snapshot;

/// NUL, marks of no width that come with text from a web page, and the end mark of DOS.
const INVISIBLE: [char; 7] = [
    '\0', '\x1a', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}',
];

/// Documents in which people keep puzzles, by how they begin.
const DOCUMENTS: [(&[u8], OtherFormat); 3] = [
    (b"PK\x03\x04", OtherFormat::Archive),
    (b"%PDF-", OtherFormat::Pdf),
    (b"{\\rtf", OtherFormat::Rtf),
];

/// Reads the classic puzzles in a file. A [`Reader`] also takes those of other sizes and rules.
///
/// ```
/// let line = "48.....3......365.7....52.4.9..1...3..2.6.9..3...7..1.6.49....8.134......7.....41";
/// let file = parlour::rules::sudoku::read(format!("{line}\n{}\n{line}", &line[1..]).as_bytes())?;
/// assert_eq!(file.puzzles().len(), 2);
/// assert_eq!(file.skipped()[0].line(), Some(2));
/// assert!(file.skipped()[0].to_string().starts_with("Line 2 has 80 squares"));
/// # Ok::<(), parlour::rules::sudoku::ReadError>(())
/// ```
///
/// # Errors
/// If it holds no puzzle; the message gives the line and the cause.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    Reader::default().read(bytes)?.classic_only()
}

/// Reads puzzles of every kind, as the page does. The files that one reader is given share one
/// limit for their compressed links.
///
/// ```
/// let file = parlour::rules::sudoku::Reader::default().read(b"2x2:a1d2b3d3a")?;
/// let puzzle = file.puzzles()[0].sudoku();
/// assert_eq!(puzzle.layout().side(), 4);
/// assert_eq!(puzzle.symbols(), ".1....2..3....3.");
/// # Ok::<(), parlour::rules::sudoku::ReadError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    unpacker: Unpacker,
}

impl Reader {
    /// Reads the puzzles in one of the files.
    ///
    /// # Errors
    /// If it holds no puzzle, or passes a limit.
    pub fn read(&self, bytes: &[u8]) -> Result<Collection, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(Cause::TooLarge.into());
        } else if let Some(&(_, format)) = DOCUMENTS.iter().find(|sign| bytes.starts_with(sign.0)) {
            return Err(Cause::OtherFormat(format).at(1));
        }
        let had_room = !self.unpacker.is_over_limit();
        let outcome = self.read_text(&decode(bytes));
        if had_room && self.unpacker.is_over_limit() {
            return Err(Cause::LinksTooLarge.into());
        }
        outcome
    }

    fn read_text(&self, text: &str) -> Result<Collection, ReadError> {
        check_is_text(text)?;
        if let Some(givens) = plain::read(text) {
            Ok(Puzzle::from(givens).into())
        } else if Snapshot::is_saved_game(text) {
            let text = String::from_iter(lines(text).flat_map(|line| [line, "\n"]));
            let game = Snapshot::from_saved_game(&text).map_err(Cause::SavedGame)?;
            Ok(Puzzle::from(game).into())
        } else {
            json::read(text, &self.unpacker)
                .or_else(|| opensudoku::read(text))
                .or_else(|| solo::read_saved_game(text))
                .unwrap_or_else(|| text::read(text, &self.unpacker))
                .or_else(|fault| match fault.cause {
                    Cause::TooDeep | Cause::LinksTooLarge => Err(fault),
                    _ => text::sizes::read(text).unwrap_or(Err(fault)),
                })
        }
    }
}

/// Most files need no change, and are not copied.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, ..) = UTF_8.decode(bytes);
    if INVISIBLE.into_iter().any(|mark| text.contains(mark)) {
        text.replace(INVISIBLE, "").into()
    } else {
        text
    }
}

fn check_is_text(text: &str) -> Result<(), ReadError> {
    if let Some(offset) = text.bytes().position(|byte| byte < b'\t') {
        Err(Cause::Binary.at(LineFinder::new(text).at(offset)))
    } else if text.trim().is_empty() && !text.contains("\t\t") {
        Err(Cause::Empty.into())
    } else {
        Ok(())
    }
}

/// The givens of the first puzzle in the text.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes())?.puzzles()[0].givens())
    }
}
