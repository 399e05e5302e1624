//! What examples/strategies.rs does.

use super::grow::grow;
use super::replay::Replay;
use super::tree::TREES;

/// The name of each shipped tree.
pub fn names() -> impl Iterator<Item = &'static str> {
    TREES.iter().map(|tree| tree.name)
}

/// Searches for the tree of this name again, and gives the text of its file.
pub fn regrow(name: &str) -> Option<String> {
    grow(TREES.iter().find(|tree| tree.name == name)?)
}

/// Plays the computer against every secret of the game of this name, and gives the totals.
pub fn replay(name: &str) -> Option<String> {
    let tree = TREES.iter().find(|tree| tree.name == name)?;
    Some(Replay::of(&tree.start()).to_string())
}
