//! The signals of one guessing game.

mod coach;
mod entry;
mod game;

pub use coach::Coach;
pub use entry::Entry;
pub use game::Game;
