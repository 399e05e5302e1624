//! From bytes to the reader of their format.

use std::str::FromStr;

use encoding_rs::UTF_8;

use super::programs::opensudoku;
use super::{Cause, Collection, LineFinder, MAX_BYTES, Puzzle, ReadError, json, plain, text};
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::snapshot::Snapshot;

/// NUL, marks of no width that come with text from a web page, and the end mark of DOS.
const INVISIBLE: &[char] = &[
    '\0', '\x1a', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}',
];

/// Documents in which people keep puzzles, by how they begin.
const DOCUMENTS: &[(&str, &str)] = &[
    ("PK\x03\x04", "a workbook, a document or a ZIP archive"),
    ("%PDF-", "a PDF document"),
    ("{\\rtf", "an RTF document"),
];

/// Reads the puzzles in a file.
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
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let text = UTF_8.decode(bytes).0.replace(INVISIBLE, "");
    check_is_text(&text)?;
    if let Some(givens) = plain::read(&text) {
        Ok(Puzzle::from(givens).into())
    } else if Snapshot::is_saved_game(&text) {
        let game = Snapshot::from_saved_game(&text).map_err(Cause::SavedGame)?;
        Ok(Puzzle::from(game).into())
    } else {
        json::read(&text)
            .or_else(|| opensudoku::read(&text))
            .unwrap_or_else(|| text::read(&text))
    }
}

fn check_is_text(text: &str) -> Result<(), ReadError> {
    if let Some((_, name)) = DOCUMENTS.iter().find(|(start, _)| text.starts_with(start)) {
        Err(Cause::OtherFormat(name).at(1))
    } else if let Some(offset) = text.find(|c| c < '\t') {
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
