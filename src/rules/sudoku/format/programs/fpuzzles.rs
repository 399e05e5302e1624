//! f-puzzles: JSON with `size` and `grid`, compressed in its own links and in SudokuPad's.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::address::Address;
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant, squares, variant};
use crate::rules::sudoku::{Cell, Digit};

const DAMAGED: Cause = Cause::Damaged("f-puzzles");

/// Keys that add no rule.
const SETTINGS: &str =
    "solution activeConstraints highlightConflicts disabledlogic truecandidatesoptions";

/// How any compressed text that begins `{"` begins.
pub const JSON_START: &str = "N4I";

/// What a code unpacks to can grow with the square of its length. A classic puzzle needs far less.
const LONGEST_CODE: usize = 16 << 10;

#[derive(Deserialize)]
struct Document {
    grid: Vec<Vec<GridCell>>,
    title: Option<String>,
    ruleset: Option<String>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct GridCell {
    value: Value,
    given: bool,
    center_pencil_marks: Vec<u8>,
    corner_pencil_marks: Vec<u8>,
    region: Option<usize>,
}

impl GridCell {
    fn square(&self) -> Result<Square, Cause> {
        let digit = squares::from_value(&self.value.to_string())?.digit;
        let marks = |list: &[u8]| list.iter().copied().filter_map(Digit::new).collect();
        Ok(Square {
            centre: marks(&self.center_pencil_marks),
            corner: marks(&self.corner_pencil_marks),
            ..squares::holding(digit, self.given)
        })
    }
}

pub fn read_code(address: &Address<'_>) -> Option<Result<Puzzle, Cause>> {
    let after = |prefix| Some(address.rest.split_once(prefix)?.1);
    let mut codes = ["load=", "fpuzzles", "fpuz"].into_iter().filter_map(after);
    let code = codes.find(|code| code.starts_with(JSON_START))?;
    let json = decompress(code.split(['?', '&', '#']).next()?);
    Some(json.map_or(Err(DAMAGED), |json| read(&json)))
}

/// Undoes LZString's base 64, or its alphabet for addresses, which has `-` for `/`. A `+` may
/// have become a space on the way.
pub fn decompress(code: &str) -> Option<String> {
    let code = (code.len() <= LONGEST_CODE).then(|| code.replace('-', "/").replace(' ', "+"))?;
    lz_str::decompress_from_base64(&code).map(|units| String::from_utf16_lossy(&units))
}

pub fn read(json: &str) -> Result<Puzzle, Cause> {
    let document: Document = serde_json::from_str(json).map_err(|_| DAMAGED)?;
    // A cage with no cells holds a note for SudokuPad, such as `title: Sunday`.
    let is_note = |cage: &Value| cage["cells"][0].is_null();
    for (key, value) in &document.others {
        let mut items = value.as_array().into_iter().flatten();
        let is_set = *value == true || items.any(|item| key != "cage" || !is_note(item));
        if is_set && !SETTINGS.split(' ').any(|setting| setting == key) {
            return Err(Variant::of_rule(key).into());
        }
    }
    let board = squares::table(&document.grid, GridCell::square)?;
    let cells = Cell::all().zip(document.grid.iter().flatten());
    let regions = cells.map(|(cell, square)| square.region.unwrap_or(cell.block()));
    if !variant::are_boxes(&Vec::from_iter(regions)) {
        return Err(Variant::Jigsaw.into());
    } else if !board.has_givens() {
        // Other programs' JSON has `size` and `grid` too, and tells its givens in other ways.
        return Err(Cause::UnknownJson);
    }
    let puzzle = Puzzle::from(board).titled(document.title.as_deref());
    puzzle.unless_named(&document.ruleset.unwrap_or_default())
}
