//! sudoku.coach: `SCv7_32_`, and then JSON, compressed by zlib and written in base 32.
//! A code that begins `32_` holds the whole history of a game.

use data_encoding::BASE32_DNSSEC;
use serde::Deserialize;
use serde_json::Value;

use super::address::Address;
use super::setter::{Palette, Remarks};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{Cause, Puzzle, Unpacker, Variant, progress, squares, variant};
use crate::rules::sudoku::{Cell, Digit, Digits};

const DAMAGED: Cause = Cause::Damaged("sudoku.coach");

/// How the code of a whole history begins: `32_`, and the first byte of zlib.
const HISTORY: &str = "32_f";

/// Every state of a game, each as JSON, and the number of the present one.
#[derive(Deserialize)]
struct History {
    #[serde(rename = "a")]
    states: Vec<String>,
    #[serde(rename = "i")]
    present: usize,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct State {
    grid_size: usize,
    given_digits: String,
    user_digits: String,
    user_cell_candidates: String,
    user_box_candidates: String,
    /// The region of each square. Without it they are the boxes, and an empty list means none.
    regions: Option<Vec<Value>>,
    given_constraints: Vec<Constraint>,
    meta: Value,
    /// The palette. The next three hold numbers in it: the first two for each square, between
    /// commas, and the last as `square+digit+colour`.
    colours: Vec<Value>,
    given_colours: String,
    user_colours: String,
    user_cell_candidates_colours: String,
}

#[derive(Deserialize)]
struct Constraint {
    #[serde(rename = "type")]
    name: String,
}

pub fn read_code(address: &Address<'_>, unpacker: &Unpacker) -> Option<Result<Puzzle, Cause>> {
    let is_code = |part: &&str| {
        (part.starts_with("SCv") && part.contains('_'))
            || (part.starts_with(HISTORY) && part.len() > 40)
    };
    let code = address.parts().find(is_code)?;
    Some(unpack(code, unpacker).and_then(|json| read(&json)))
}

/// The present state.
fn unpack(code: &str, unpacker: &Unpacker) -> Result<String, Cause> {
    let code = code.strip_prefix("SCv7_").unwrap_or(code);
    let code = code.strip_prefix("32_").ok_or(DAMAGED)?;
    // The last group may be short, with anything in its spare bits.
    let padded = code.to_owned() + &"0".repeat(code.len().next_multiple_of(8) - code.len());
    let packed = BASE32_DNSSEC
        .decode(padded.as_bytes())
        .map_err(|_| DAMAGED)?;
    let json = unpacker.zlib(&packed, DAMAGED)?;
    match serde_json::from_str(&json) {
        Ok(History { states, present }) => states.into_iter().nth(present).ok_or(DAMAGED),
        Err(_) => Ok(json),
    }
}

pub fn read(json: &str) -> Result<Puzzle, Cause> {
    let state: State = serde_json::from_str(json).map_err(|_| DAMAGED)?;
    let (constraint, regions) = (state.given_constraints.first(), state.regions.as_deref());
    match (state.grid_size, constraint, regions) {
        (0, ..) => return Err(DAMAGED),
        (size, ..) if size != 9 => return Err(Variant::Size { size }.into()),
        (_, Some(constraint), _) => return Err(Variant::of_rule(&constraint.name).into()),
        (.., Some([])) => return Err(Variant::LatinSquare.into()),
        (.., Some(regions)) if !variant::are_boxes(regions) => return Err(Variant::Jigsaw.into()),
        _ => {}
    }
    let mut board = squares::from_run(&state.given_digits)?;
    if !state.user_digits.is_empty() {
        progress::advance(&mut board, &squares::from_run(&state.user_digits)?)?;
    }
    let centre = marks(&state.user_cell_candidates)?;
    let corner = marks(&state.user_box_candidates)?;
    for cell in board.cells_where(|square| square.digit.is_none()) {
        board[cell].centre = centre[cell.index()];
        board[cell].corner = corner[cell.index()];
    }
    state.paint(&mut board);
    let mut remarks = Remarks {
        is_shaded: numbers(&state.given_colours).next().is_some(),
        ..Remarks::default()
    };
    for (name, value) in state.meta.as_object().into_iter().flatten() {
        remarks.note(name, value)?;
    }
    remarks.puzzle(board)
}

impl State {
    /// Gives the board the player's colours.
    fn paint(&self, board: &mut Board) {
        let mut palette = Palette::default();
        let mut colour = |number: usize| match self.colours.get(number).and_then(Value::as_str) {
            Some(name) => palette.colour(name),
            None => palette.colour(&number.to_string()),
        };
        for (cell, field) in Cell::all().zip(self.user_colours.split(',')) {
            board[cell].colours = numbers(field).map(&mut colour).collect();
        }
        for field in self.user_cell_candidates_colours.split(',') {
            if let [square, digit @ 1..=9, number] = Vec::from_iter(numbers(field))[..]
                && let Some(cell) = Cell::all().nth(square)
                && board[cell].centre.contains(Digit::from_index(digit - 1))
            {
                board[cell].tints[digit - 1] = Some(colour(number));
            }
        }
    }
}

fn numbers(text: &str) -> impl Iterator<Item = usize> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok())
}

/// 81 masks between dashes, in which the digit 1 is worth 2.
fn marks(masks: &str) -> Result<[Digits; 81], Cause> {
    if masks.is_empty() {
        return Ok([Digits::NONE; 81]);
    }
    let mask = |text: &str| Some(Digits::from_bits(text.parse::<u16>().ok()? >> 1));
    let marks: Option<Vec<_>> = masks.split('-').map(mask).collect();
    marks.and_then(|marks| marks.try_into().ok()).ok_or(DAMAGED)
}
