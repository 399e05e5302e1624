//! The keys of the database, and the beginnings that they share. None may ever change.

use crate::rules::sudoku::Grid;

/// The id of the game last played, and its order.
pub const OPEN: &str = "open";
pub const SUMMARIES: &str = "summary/";
pub const RESULTS: &str = "result/";
/// The totals of version 1.
pub const TOTALS: &str = "totals";
pub const SCANS: &str = "scan/";
pub const COLLECTIONS: &str = "collection/";
pub const PUZZLES: &str = "puzzles/";
pub const RATINGS: &str = "ratings/";
/// The id of the collection that is listed beside the board.
pub const SHOWN: &str = "shown";
/// The second copies of what is in local storage.
pub const VALUES: &str = "value/";
/// The fingerprint of each value of version 1 that has been taken in.
pub const MIGRATED: &str = "migrated/";
pub const MIGRATED_TOTALS: &str = "migrated/sudoku.records";
/// Texts that could not be read, and have been moved to free their keys.
pub const ASIDE: &str = "aside/";

/// Ids are all equally long, so that no key is the beginning of another.
pub fn with_id(beginning: &str, id: u64) -> String {
    format!("{beginning}{id:020}")
}

/// A page of what has this id. Pages sort by number.
pub fn page(beginning: &str, id: u64, number: usize) -> String {
    format!("{}/{number:06}", with_id(beginning, id))
}

/// The beginning of a game's state and of the parts of its log.
pub fn game(id: u64) -> String {
    with_id("game/", id)
}

pub fn state(id: u64) -> String {
    format!("{}/state", game(id))
}

/// The part of a log that begins with this move.
pub fn moves(id: u64, first: usize) -> String {
    page("game/", id, first)
}

/// The beginning of the results of one puzzle.
pub fn results_of(givens: &Grid) -> String {
    format!("{RESULTS}{givens}/")
}
