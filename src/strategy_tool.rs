//! The first release's way into [`Tree`], kept for the programs that were written against it.

use crate::rules::codebreaking::strategy::{Replay, Tree};

#[deprecated = "use `rules::codebreaking::strategy::Tree::all`"]
pub fn names() -> impl Iterator<Item = &'static str> {
    Tree::all().iter().map(Tree::name)
}

#[deprecated = "use `rules::codebreaking::strategy::Tree::grow`"]
pub fn regrow(name: &str) -> Option<String> {
    Tree::called(name)?.grow()
}

#[deprecated = "use `rules::codebreaking::strategy::Replay::of`"]
pub fn replay(name: &str) -> Option<String> {
    Some(Replay::of(&Tree::called(name)?.start()).to_string())
}
