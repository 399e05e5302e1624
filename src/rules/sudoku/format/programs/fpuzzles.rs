//! f-puzzles: JSON with `size` and `grid`, compressed in its own links and in SudokuPad's.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::address::Address;
use super::setter::{self, Palette, Remarks};
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::format::{Cause, Puzzle, Unpacker, Variant, squares, variant};
use crate::rules::sudoku::{Cell, Digits};

const DAMAGED: Cause = Cause::Damaged("f-puzzles");

/// Keys that add no rule.
const SETTINGS: &str =
    "solution activeConstraints highlightConflicts disabledlogic truecandidatesoptions";

/// How any compressed text that begins `{"` begins.
pub const JSON_START: &str = "N4I";

#[derive(Deserialize)]
struct Document {
    grid: Vec<Vec<GridCell>>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct GridCell {
    value: Value,
    given: bool,
    center_pencil_marks: Vec<Value>,
    corner_pencil_marks: Vec<Value>,
    given_pencil_marks: Option<Vec<Value>>,
    region: Region,
    /// The setter's colour or colours, and the player's.
    c: Option<Value>,
    c_array: Vec<Value>,
    highlight: Value,
}

/// A square's `region` is missing for its box, and `null` for no region at all.
#[derive(Clone, Copy, Default)]
enum Region {
    #[default]
    Box,
    Other(Option<usize>),
}

impl<'de> Deserialize<'de> for Region {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Option::deserialize(deserializer).map(Self::Other)
    }
}

impl GridCell {
    fn square(&self) -> Result<Square, Cause> {
        let digit = squares::from_value(&self.value.to_string())?.digit;
        Ok(Square {
            centre: setter::marks(&self.center_pencil_marks),
            corner: setter::marks(&self.corner_pencil_marks),
            ..squares::holding(digit, self.given)
        })
    }

    fn is_restricted(&self) -> bool {
        self.given_pencil_marks.iter().flatten().next().is_some()
    }
}

pub fn read_code(address: &Address<'_>, unpacker: &Unpacker) -> Option<Result<Puzzle, Cause>> {
    let after = |prefix| Some(address.rest.split_once(prefix)?.1);
    let mut codes = ["load=", "fpuzzles", "fpuz"].into_iter().filter_map(after);
    let code = codes.find(|code| code.starts_with(JSON_START))?;
    let json = unpacker.lz_string(code.split(['?', '&', '#']).next()?, DAMAGED);
    Some(json.and_then(|json| read(&json)))
}

pub fn read(json: &str) -> Result<Puzzle, Cause> {
    let document: Document = serde_json::from_str(json).map_err(|_| DAMAGED)?;
    let mut remarks = document.remarks()?;
    let mut board = squares::table(&document.grid, GridCell::square)?;
    if let Some(variant) = document.variant_of_squares() {
        return Err(variant.into());
    } else if !board.has_givens() {
        // Other programs' JSON has `size` and `grid` too, and tells its givens in other ways.
        return Err(Cause::UnknownJson);
    }
    let mut palette = Palette::default();
    for (cell, square) in document.squares() {
        remarks.is_shaded |= square.c.is_some() || !square.c_array.is_empty();
        if let Some(name) = square.highlight.as_str() {
            board[cell].colours = Digits::of(palette.colour(name));
        }
    }
    remarks.puzzle(board)
}

impl Document {
    fn squares(&self) -> impl Iterator<Item = (Cell, &GridCell)> {
        Cell::all().zip(self.grid.iter().flatten())
    }

    /// Any key that is switched on, or lists something, adds a rule.
    fn remarks(&self) -> Result<Remarks, Cause> {
        // A cage with no cells holds a note for SudokuPad.
        let is_note = |cage: &Value| cage["cells"][0].is_null();
        let mut remarks = Remarks::default();
        for (key, value) in &self.others {
            let items = value.as_array().map_or(&[][..], Vec::as_slice);
            let is_setting = SETTINGS.split(' ').any(|setting| setting == key);
            if key == "cage" && items.iter().all(is_note) {
                items
                    .iter()
                    .try_for_each(|cage| remarks.note_cage(&cage["value"]))?;
            } else if !is_setting && (*value == true || !items.is_empty()) {
                return Err(Variant::of_rule(key).into());
            } else {
                remarks.note(key, value)?;
            }
        }
        Ok(remarks)
    }

    fn variant_of_squares(&self) -> Option<Variant> {
        let regions = Vec::from_iter(self.squares().map(|(cell, square)| match square.region {
            Region::Box => Some(cell.block()),
            Region::Other(region) => region,
        }));
        if regions.iter().all(Option::is_none) {
            Some(Variant::LatinSquare)
        } else if regions.contains(&None) || !variant::are_boxes(&regions) {
            Some(Variant::Jigsaw)
        } else {
            let is_restricted = self.squares().any(|(_, square)| square.is_restricted());
            is_restricted.then_some(Variant::GivenMarks)
        }
    }
}
