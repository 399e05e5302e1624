//! What a key says of its value.

use crate::rules::sudoku::format::Variant;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Givens,
    /// The puzzle, or the player's position if the givens are there too.
    Board,
    Unknown,
    Solution,
    Marks,
    /// It may have the shape of a board, but is none.
    Ignored,
}

impl Role {
    pub fn of(key: &str) -> Self {
        let has = |stems: &str| stems.split(' ').any(|stem| key.contains(stem));
        let is = |names: &str| names.split(' ').any(|name| key == name);
        match key {
            _ if has("mask history colo fixed locked editable") => Self::Ignored,
            "steps" | "moves" | "undo" | "redo" => Self::Ignored,
            _ if has("unsolved initial original start given clue") => Self::Givens,
            _ if is("puzzle puzzles quiz quizzes question mission problem") => Self::Givens,
            _ if has("solution solved answer") => Self::Solution,
            _ if has("candidate note mark") => Self::Marks,
            _ if has("current progress entries saved board grid sudoku") => Self::Board,
            "value" | "cells" | "state" => Self::Board,
            _ => Self::Unknown,
        }
    }
}

/// The variant that a member such as `"cages": […]` or `"type": "jigsaw"` declares.
pub fn declared_variant(key: &str, json: &str) -> Option<Variant> {
    let is_unset = matches!(json, "null" | "false" | "0") || !json.contains(char::is_alphanumeric);
    let types = ["type", "variant", "kind", "mode", "rules"];
    match (types.iter().any(|name| key.ends_with(name)), json) {
        _ if is_unset || key.contains("symmetr") => None,
        // Rules in a sentence count only as a title does.
        _ if key == "rules" && json.starts_with('"') && json.contains(' ') => None,
        (true, "\"x\"" | "\"X\"") => Some(Variant::Diagonal),
        (true, _) => Variant::mentioned(json),
        (false, _) => Variant::named(key),
    }
}
