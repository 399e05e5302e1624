//! Looking back at solved games: how each digit could be found, where the time went, and which
//! techniques the player knows.

mod deduction;
#[cfg(any(test, feature = "web"))]
mod familiarity;
mod mastery;
mod placement;
#[cfg(any(test, feature = "web"))]
mod replay;
mod report;
mod stall;
#[cfg(test)]
mod tests;
mod transcript;

#[cfg(feature = "web")]
pub use {
    familiarity::Familiarity,
    mastery::Tally,
    placement::{Placement, PlacementKind},
    replay::Replay,
    stall::Stall,
};
#[cfg(feature = "worker")]
pub use {mastery::Mastery, report::Review, transcript::Transcript};
