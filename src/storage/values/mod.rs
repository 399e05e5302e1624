//! The small values: the settings, the course's progress, and the three small games.

mod kept;
mod kinds;
mod shelf;
mod tab;
#[cfg(test)]
mod tests;

pub use kinds::Kind;
#[cfg(feature = "web")]
pub use shelf::Copies;
pub use tab::Values;
