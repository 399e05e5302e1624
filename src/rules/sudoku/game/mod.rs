//! A game in progress: its moves, their log, its clock, and what it counts for.
//!
//! [`Game`] changes only through its own methods. They are in `play`, `help`, `set_up` and `copies`.

mod change;
mod copies;
mod help;
mod history;
mod log;
mod moves;
mod origin;
mod play;
mod ranking;
mod record;
mod set_up;
mod state;
mod stopwatch;
#[cfg(test)]
mod tests;
mod version_1;

pub use log::{Conclusion, Move, MoveKind, Shown};
pub use moves::Layer;
pub use origin::Origin;
pub use ranking::{Solve, Unranked};
pub use set_up::StartError;
pub use state::{Game, Replacement};
pub use stopwatch::Stopwatch;
pub use version_1::Head;

pub use super::snapshot::{Snapshot, Time};
