//! A round of either game, whoever makes the secret and whoever breaks it.

#[cfg(any(feature = "web", test))]
pub(super) mod corrections;
#[cfg(any(feature = "web", test))]
mod meanings;
mod moves;
mod state;
#[cfg(any(feature = "web", test))]
mod stored;
#[cfg(test)]
mod tests;

pub use moves::MoveError;
pub use state::{Mode, Phase, Round};
