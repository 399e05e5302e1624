//! ipuz: JSON whose `kind` names the puzzle, and whose `saved` holds progress.

use serde::Deserialize;
use serde_json::Value;

use super::setter::Remarks;
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant, progress, squares};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Document {
    kind: Vec<String>,
    title: Option<String>,
    boxes: Option<bool>,
    diagonal: bool,
    hyper: bool,
    cages: Vec<Value>,
    zones: Vec<Value>,
    /// Words that are shown above the puzzle.
    intro: Option<String>,
    /// What stands for a blank, if not 0.
    empty: Value,
    puzzle: Vec<Vec<Value>>,
    saved: Option<Vec<Vec<Value>>>,
}

impl Document {
    fn variant(&self) -> Option<Variant> {
        // As in `http://ipuz.org/sudoku/latinsquare#1`.
        let addresses = self.kind.iter().filter_map(|kind| kind.split('#').next());
        let mut names = addresses.filter_map(|address| address.rsplit('/').next());
        let flags = [
            (!self.cages.is_empty(), "cages"),
            (
                !self.zones.is_empty() && self.boxes == Some(false),
                "jigsaw",
            ),
            (!self.zones.is_empty(), "extraregion"),
            (self.diagonal, "diagonal"),
            (self.hyper, "hyper"),
            (self.boxes == Some(false), "latin"),
        ];
        let flagged = flags
            .iter()
            .find_map(|&(is_set, name)| is_set.then_some(name));
        let name = names.find(|&name| name != "sudoku").or(flagged);
        name.map(Variant::of_rule)
    }

    /// A square is a value, or an object that holds it under `key`, perhaps with marks.
    fn square(&self, value: &Value, key: &str) -> Result<Square, Cause> {
        let symbol = |value: &Value| squares::from_value(&value.to_string());
        let options = value["options"].as_array().into_iter().flatten();
        let marks = options.filter_map(|option| symbol(option).ok()?.digit);
        let digit = if value.is_object() {
            &value[key]
        } else {
            value
        };
        let digit = Some(digit).filter(|&digit| *digit != self.empty);
        let (centre, square) = (marks.collect(), symbol(digit.unwrap_or(&Value::Null))?);
        Ok(Square { centre, ..square })
    }
}

pub fn read(json: &str) -> Result<Puzzle, Cause> {
    let document: Document = serde_json::from_str(json).map_err(|_| Cause::Damaged("ipuz"))?;
    if let Some(variant) = document.variant() {
        return Err(variant.into());
    }
    let mut board = squares::table(&document.puzzle, |value| document.square(value, "given"))?;
    if let Some(rows) = document.saved.as_ref().filter(|rows| !rows.is_empty()) {
        let saved = squares::table(rows, |value| document.square(value, "guess"))?;
        progress::advance(&mut board, &saved)?;
    }
    let remarks = Remarks {
        is_shaded: document
            .puzzle
            .iter()
            .flatten()
            .any(|square| !square["style"].is_null()),
        title: document.title,
        rules: document.intro.unwrap_or_default(),
        solution: None,
    };
    remarks.puzzle(board)
}
