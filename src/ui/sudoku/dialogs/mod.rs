//! The dialogs that keep expert tools one step away.

mod help;
mod leaving_row;
mod open;
mod paste;
mod recent;
mod recent_collections;
mod recent_game;
mod rules;
mod share;
mod share_picture;
mod tools;

pub use open::{OpenDialogs, OpenQuestion};
pub use share::CopyByHand;
