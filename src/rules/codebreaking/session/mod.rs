//! Round after round of one game: what the player has chosen, what leaving a round costs, the
//! rounds that are played only once, and the statistics.

mod attempt;
mod challenge;
mod draft;
mod preferences;
mod request;
mod state;
mod statistics;
mod stored;
#[cfg(test)]
mod tests;
mod text;

pub use attempt::{Note, Occasion};
pub use challenge::{Challenge, LinkError};
pub use draft::Draft;
pub use preferences::Setting;
pub use request::{Request, Stake};
pub use state::{Refusal, Session};
pub use statistics::Tally;
