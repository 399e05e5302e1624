//! Round after round, against a friend or the computer, with a running score.

mod opponent;
mod round;
mod slip;
mod state;
#[cfg(test)]
mod tests;

pub use opponent::Opponent;
pub use round::Round;
pub use slip::Slip;
pub use state::Session;
