//! The review of a solved game.

mod chart;
mod moves;
mod page;
mod player;
mod stalls;

pub use page::ReviewPage;
