//! Puzzle files, read by their content. docs/files.md lists the layouts.

mod collection;
mod decode;
mod error;
pub mod export;
mod finds;
mod json;
mod kind;
mod opensudoku;
pub mod plain;
mod squares;
#[cfg(test)]
mod tests;
mod text;

use std::str::FromStr;

use super::Grid;
use super::game::Snapshot;
pub use collection::{Collection, Puzzle};
use error::Cause;
pub use error::ReadError;

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 32 << 20;

/// How deep XML elements, and JSON lists and objects, may be nested.
const MAX_DEPTH: usize = 32;

/// Reads the puzzles in a file.
///
/// ```
/// let line = "48.....3......365.7....52.4.9..1...3..2.6.9..3...7..1.6.49....8.134......7.....41";
/// let file = parlour::rules::sudoku::read(format!("{line}\n{}\n{line}", &line[1..]).as_bytes())?;
/// assert_eq!(file.puzzles().len(), 2);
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
    let text = decode::text(bytes)?;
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

/// The givens of the first puzzle in the text.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes())?.puzzles()[0].givens())
    }
}
