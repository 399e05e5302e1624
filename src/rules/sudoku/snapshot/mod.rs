//! A game without its log, and the texts that hold one: saved games, links and listings.

mod link;
#[cfg(any(test, feature = "worker"))]
mod listing;
pub mod notation;
#[cfg(any(test, feature = "web"))]
mod record;
mod saved_game;
mod time;

pub use link::LinkError;
#[cfg(any(test, feature = "worker"))]
pub use link::puzzle_link;
#[cfg(any(test, feature = "worker"))]
pub use listing::Listing;
#[cfg(any(test, feature = "web"))]
pub use listing::PUZZLES_A_PAGE;
#[cfg(any(test, feature = "web"))]
pub use saved_game::{LEAST_RANKED_BLANKS, is_too_short};
pub use saved_game::{Snapshot, SnapshotError};
#[cfg(any(test, feature = "web"))]
pub use time::Time;
