//! A game in progress: its moves, their log, its clock, and what it counts for.
//!
//! [`Game`] changes only through its own methods. They are in `play`, `help` and `set_up`.

mod change;
mod help;
mod history;
mod join;
mod log;
mod moves;
mod origin;
mod play;
mod ranking;
mod record;
mod records;
mod report;
mod result;
mod set_up;
mod state;
mod statistics;
mod stopwatch;
#[cfg(test)]
mod tests;
mod version_1;

pub use log::{Conclusion, Move, MoveKind, Shown};
pub use moves::Layer;
pub use origin::Origin;
pub use records::Records;
pub use report::Report;
pub use result::GameResult;
pub use state::{Game, Replacement};
pub use statistics::Results;
#[cfg(feature = "web")]
pub use statistics::Times;
#[cfg(feature = "web")]
pub use stopwatch::Stopwatch;
pub use version_1::Head;

pub use super::snapshot::{Snapshot, Time};
