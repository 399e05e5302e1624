//! A game in progress: its moves, their log, its clock, and what it counts for.
//!
//! [`Game`] changes only through its own methods. They are in `play`, `help` and `set_up`.

mod change;
mod fingerprint;
mod help;
mod history;
mod join;
mod link;
mod listing;
mod log;
mod moves;
mod notation;
mod origin;
mod play;
mod ranking;
mod record;
mod records;
mod report;
mod result;
mod set_up;
mod snapshot;
mod state;
mod statistics;
mod stopwatch;
#[cfg(test)]
mod tests;
mod version_1;

pub use fingerprint::fingerprint;
pub use link::{LinkError, puzzle_link};
pub use listing::{Listing, PUZZLES_A_PAGE};
pub use log::{Move, MoveKind};
pub use moves::Layer;
pub use origin::Origin;
pub use ranking::Unranked;
pub use records::Records;
pub use report::Report;
pub use result::{GameResult, Solve};
pub use set_up::StartError;
pub use snapshot::{Snapshot, SnapshotError};
pub use state::{Game, Replacement};
pub use statistics::{LevelStatistics, Results, Times};
pub use stopwatch::{Stopwatch, Time};
pub use version_1::Head;
