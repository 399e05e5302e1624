//! sudoku.coach: `SCv7_32_`, and then JSON, compressed by zlib and written in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;

use super::address::Address;
use crate::rules::sudoku::Digits;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant, progress, squares, variant};

const DAMAGED: Cause = Cause::Damaged("sudoku.coach");
const LARGEST_STATE: usize = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct State {
    grid_size: usize,
    given_digits: String,
    user_digits: String,
    user_cell_candidates: String,
    user_box_candidates: String,
    /// The region of each square. Without it they are the boxes, and an empty list means none.
    regions: Option<Vec<serde_json::Value>>,
    given_constraints: Vec<Constraint>,
}

#[derive(Deserialize)]
struct Constraint {
    #[serde(rename = "type")]
    name: String,
}

pub fn read_code(address: &Address<'_>) -> Option<Result<Puzzle, Cause>> {
    let is_code = |part: &&str| part.starts_with("SCv") && part.contains('_');
    let code = address.parts().find(is_code)?;
    let json = code.strip_prefix("SCv7_32_").and_then(unpack);
    Some(json.map_or(Err(DAMAGED), |json| read(&json)))
}

fn unpack(code: &str) -> Option<String> {
    // The last group may be short, with anything in its spare bits.
    let padded = code.to_owned() + &"0".repeat(code.len().next_multiple_of(8) - code.len());
    let compressed = BASE32_DNSSEC.decode(padded.as_bytes()).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&compressed, LARGEST_STATE).ok()?).ok()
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
    for cell in !board.digits().filled() {
        board[cell].centre = centre[cell.index()];
        board[cell].corner = corner[cell.index()];
    }
    Ok(board.into())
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
