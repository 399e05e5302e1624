//! A round of either game, whoever makes the secret and whoever breaks it.

mod moves;
mod state;
mod stored;
#[cfg(test)]
mod tests;

pub use moves::{Mistake, MoveError};
pub use state::{Mode, Phase, Round};
