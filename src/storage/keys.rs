//! The keys of the database, and the prefixes that they share. None may ever change.

use crate::rules::sudoku::Sudoku;

/// The id of the game last played, and its order.
pub const OPEN: &str = "open";
pub const GAMES: &str = "game/";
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

/// Ids are all equally long, so that no key is the prefix of another.
pub fn with_id(prefix: &str, id: u64) -> String {
    format!("{prefix}{id:020}")
}

/// A page of what has this id. Pages sort by number.
pub fn page(prefix: &str, id: u64, number: usize) -> String {
    format!("{}/{number:06}", with_id(prefix, id))
}

/// The prefix of a game's state and of the parts of its log.
pub fn game(id: u64) -> String {
    with_id(GAMES, id)
}

pub fn state(id: u64) -> String {
    format!("{}/state", game(id))
}

/// The part of a log that begins with this move.
pub fn moves(id: u64, first: usize) -> String {
    page(GAMES, id, first)
}

/// The prefix of the results of one puzzle. A classic puzzle's text is its 81 squares alone.
pub fn results_of(puzzle: &Sudoku) -> String {
    format!("{RESULTS}{puzzle}/")
}

pub fn result(puzzle: &Sudoku, id: u64) -> String {
    with_id(&results_of(puzzle), id)
}

/// The id that ends a key.
pub fn id_in(key: &str) -> Option<u64> {
    key.rsplit('/').next()?.parse().ok()
}
