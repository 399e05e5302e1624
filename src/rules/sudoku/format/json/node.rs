//! One level of a JSON value. Its parts stay slices of the file, so each knows its line, and no
//! tree many times the size of the file is ever built.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::error::MAX_DEPTH;
use crate::rules::sudoku::format::lines::offset;
use crate::rules::sudoku::format::{Cause, Unpacker, Variant, squares, text};

/// The first rows show what is wrong with a great many.
const MOST_ROWS: usize = 1000;
const WIDEST_ROW: usize = 25;

/// A key in lower case without `_`, `-` and spaces, and its value.
pub type Member<'a> = (String, &'a str);

/// A part of the file, and what is wrong with it.
pub type Fault<'a> = (&'a str, Cause);

/// The items of a list that is known to be valid, one at a time. Anything else has none.
pub fn items(json: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = json.strip_prefix('[');
    std::iter::from_fn(move || {
        let item = <&RawValue>::deserialize(&mut Deserializer::from_str(rest?));
        let item = item.ok()?.get();
        rest = json[offset(json, item) + item.len()..]
            .trim_start()
            .strip_prefix(',');
        Some(item)
    })
}

/// Where lists and objects first lie too deep within each other, if they do. It looks only at
/// brackets and quotes, so it also serves for a text that is not valid.
pub fn too_deep(json: &str) -> Option<usize> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0_usize, false, false);
    json.bytes().position(|byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            b'[' | b'{' if !is_quoted => depth += 1,
            b']' | b'}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}

/// The members of an object, in the file's order.
pub fn members(json: &str) -> Vec<Member<'_>> {
    let map: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
    let plain = |key: String| key.replace(['_', '-', ' '], "").to_ascii_lowercase();
    let mut members = Vec::from_iter(map.into_iter().map(|(key, raw)| (plain(key), raw.get())));
    members.sort_by_key(|(_, value)| value.as_ptr());
    members
}

/// A string, 81 values or nine rows. `None` if the value is not shaped like a board at all.
pub fn board<'a>(json: &'a str, unpacker: &Unpacker) -> Option<Result<Board, Fault<'a>>> {
    if !json.starts_with(['[', '{']) {
        let string = serde_json::from_str(json).unwrap_or_else(|_| json.to_owned());
        return Some(text::board(&string, unpacker)?.map_err(|cause| (json, cause)));
    }
    if has_values(json) {
        let squares = items(json).map(squares::from_value);
        return Some(squares::board(squares).map_err(|cause| (json, cause)));
    }
    let rows: Vec<_> = items(json)
        .take(MOST_ROWS)
        .map(row)
        .collect::<Option<_>>()?;
    let board = || squares::table(&rows, |value| squares::from_value(value));
    let place = |row| items(json).nth(row).unwrap_or(json);
    (rows.len() > 1).then(|| board().map_err(|(row, cause)| (place(row), cause)))
}

/// Whether it is a list of several short values.
fn has_values(json: &str) -> bool {
    let is_value = |item: &str| item.len() <= 5 && !item.starts_with(['[', '{']);
    items(json).all(is_value) && items(json).nth(1).is_some()
}

/// The values of a short list, or the symbols of a short string.
fn row(json: &str) -> Option<Vec<&str>> {
    let row: Vec<_> = if json.starts_with(['[', '{']) {
        has_values(json).then(|| items(json).take(WIDEST_ROW + 1).collect())?
    } else {
        let symbols = json.matches(|c| !"\" ,|".contains(c));
        symbols.take(WIDEST_ROW + 1).collect()
    };
    (row.len() <= WIDEST_ROW).then_some(row)
}

/// What a key says of its value.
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
