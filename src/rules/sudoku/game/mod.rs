//! A game in progress: moves, their history, and what is kept of them.

mod game;
mod history;
mod link;
mod moves;
mod notation;
mod records;
mod snapshot;
mod stopwatch;
mod stored;

pub use game::Game;
pub use history::History;
pub use link::{LinkError, puzzle_link};
pub use moves::Layer;
pub use records::Records;
pub use snapshot::{Snapshot, SnapshotError};
pub use stopwatch::{Stopwatch, Time};
pub use stored::Head;

/// FNV-1a. Stored data and links hold these numbers, so they may never change.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
