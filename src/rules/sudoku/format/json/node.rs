//! One level of a JSON value. Its parts stay slices of the file, so each knows its line, and no
//! tree many times the size of the file is ever built.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{Cause, squares, text};

/// A key in lower case without `_`, `-` and spaces, and its value.
pub type Member<'a> = (String, &'a str);

/// A part of the file, and what is wrong with it.
pub type Fault<'a> = (&'a str, Cause);

/// The items of a list. Anything else has none.
pub fn items(json: &str) -> Vec<&str> {
    let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
    items.into_iter().map(RawValue::get).collect()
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
pub fn board(json: &str) -> Option<Result<Board, Fault<'_>>> {
    if !json.starts_with(['[', '{']) {
        let string = serde_json::from_str(json).unwrap_or_else(|_| json.to_owned());
        return Some(text::board(&string)?.map_err(|cause| (json, cause)));
    }
    let list = items(json);
    if are_values(&list) {
        let squares = list.iter().map(|value| squares::from_value(value));
        return Some(squares::board(squares).map_err(|cause| (json, cause)));
    }
    let rows: Vec<_> = list.iter().map(|item| row(item)).collect::<Option<_>>()?;
    let board = || squares::table(&rows, |value| squares::from_value(value));
    (rows.len() > 1).then(|| board().map_err(|(row, cause)| (list[row], cause)))
}

fn are_values(items: &[&str]) -> bool {
    let is_value = |item: &&str| item.len() <= 5 && !item.starts_with(['[', '{']);
    items.len() > 1 && items.iter().all(is_value)
}

/// The values of a short list, or the symbols of a short string.
fn row(json: &str) -> Option<Vec<&str>> {
    let row = match json.starts_with(['[', '{']) {
        true => Some(items(json)).filter(|items| are_values(items))?,
        false => json.matches(|c| !"\" ,|".contains(c)).collect(),
    };
    (row.len() <= 25).then_some(row)
}
