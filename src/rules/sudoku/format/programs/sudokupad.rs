//! SudokuPad: `scf` and a short form of the givens, or `scl` or `ctc` and compressed JSON.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::address::Address;
use super::setter::{self, Remarks};
use super::{fpuzzles, sudoku_exchange};
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::format::{Cause, Puzzle, Unpacker, Variant, squares, variant};

const DAMAGED: Cause = Cause::Damaged("SudokuPad");

/// Links shorten the keys, as the aliases do.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Document {
    #[serde(alias = "ce")]
    cells: Vec<Vec<GridCell>>,
    #[serde(alias = "re")]
    regions: Vec<Vec<(usize, usize)>>,
    #[serde(alias = "ca")]
    cages: Vec<Cage>,
    #[serde(alias = "l")]
    lines: Vec<IgnoredAny>,
    #[serde(alias = "a")]
    arrows: Vec<IgnoredAny>,
    #[serde(alias = "o")]
    overlays: Vec<IgnoredAny>,
    #[serde(alias = "u")]
    underlays: Vec<IgnoredAny>,
    #[serde(alias = "metaData")]
    metadata: Value,
    /// The names of rules that hold everywhere.
    global: Vec<String>,
    foglight: Option<IgnoredAny>,
    /// The phone app shares only this, the short form of the givens.
    p: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GridCell {
    #[serde(alias = "v")]
    value: Value,
    given: Option<bool>,
    #[serde(alias = "cm")]
    centremarks: Vec<Value>,
    #[serde(rename = "pencilMarks", alias = "pm")]
    corner_marks: Vec<Value>,
}

/// A cage with no cells holds a note, such as `title: Sunday`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Cage {
    #[serde(alias = "ce")]
    cells: Vec<IgnoredAny>,
    #[serde(alias = "v")]
    value: Value,
    #[serde(rename = "type")]
    kind: String,
}

pub fn read_code(address: &Address<'_>, unpacker: &Unpacker) -> Option<Result<Puzzle, Cause>> {
    let is_site = address.is_on("sudokupad") || address.is_on("crackingthecryptic");
    let path = address.rest.split(['?', '#']).next().filter(|_| is_site);
    let code = address.parameter("puzzleid").or(path).or(address.code())?;
    let code = code.strip_prefix("sudoku/").unwrap_or(code);
    let code = code.strip_prefix("puzzle/").unwrap_or(code);
    // Anything shorter is an id, or a word that happens to begin like a code.
    let (prefix, payload) = code.split_at_checked(3).filter(|_| code.len() > 20)?;
    match prefix {
        "scf" => Some(read_short_form(payload)),
        "scl" | "ctc" if payload.len() > 60 => Some(read_compressed(payload, unpacker)),
        fpuzzles::JSON_START => Some(read_compressed(code, unpacker)),
        _ => None,
    }
}

/// After the givens, `x` and `w` add rules, and `t` and `a` begin a title and an author.
fn read_short_form(code: &str) -> Result<Puzzle, Cause> {
    let (board, rest) = sudoku_exchange::split_short_form(code).ok_or(DAMAGED)?;
    let mut title = None;
    for option in rest.split('*') {
        match option.split_at_checked(1) {
            Some(("x", _)) => return Err(Variant::Diagonal.into()),
            Some(("w", _)) => return Err(Variant::of_rule("windoku").into()),
            Some(("t", text)) => title = Some(text),
            _ => {}
        }
    }
    let title = title.map(String::from);
    Remarks {
        title,
        ..Remarks::default()
    }
    .puzzle(board)
}

fn read_compressed(code: &str, unpacker: &Unpacker) -> Result<Puzzle, Cause> {
    let text = unpacker.lz_string(code, DAMAGED)?;
    match text.starts_with("{\"") {
        true if text.contains("\"grid\"") => fpuzzles::read(&text),
        true => read(&text),
        false => read(&restore_json(&text)),
    }
}

pub fn read(json: &str) -> Result<Puzzle, Cause> {
    let document: Document = serde_json::from_str(json).map_err(|_| DAMAGED)?;
    if let Some(code) = &document.p {
        return read_short_form(code);
    }
    let board = squares::table(&document.cells, |cell| {
        let digit = squares::from_value(&cell.value.to_string())?.digit;
        Ok(Square {
            centre: setter::marks(&cell.centremarks),
            corner: setter::marks(&cell.corner_marks),
            ..squares::holding(digit, cell.given != Some(false))
        })
    })?;
    if let Some(variant) = document.variant() {
        return Err(variant.into());
    }
    let mut remarks = Remarks::default();
    for cage in &document.cages {
        remarks.note_cage(&cage.value)?;
    }
    for (name, value) in document.metadata.as_object().into_iter().flatten() {
        remarks.note(name, value)?;
    }
    remarks.puzzle(board)
}

impl Document {
    /// SudokuPad keeps what is drawn on the board, and not the rule that it stands for.
    fn variant(&self) -> Option<Variant> {
        let region_of = |place| self.regions.iter().position(|cells| cells.contains(&place));
        let regions = Vec::from_iter((0..81).map(|n| region_of((n / 9, n % 9))));
        let is_killer = |cage: &Cage| !cage.cells.is_empty() && cage.kind != "rowcol";
        let drawings = [
            (&self.arrows, Variant::of_rule("arrows")),
            (&self.lines, Variant::Drawn),
            (&self.overlays, Variant::Drawn),
            (&self.underlays, Variant::Shaded),
        ];
        if let Some(name) = self.global.first() {
            Some(Variant::of_rule(name))
        } else if self.foglight.is_some() {
            Some(Variant::of_rule("foglight"))
        } else if self.cages.iter().any(is_killer) {
            Some(Variant::Killer)
        } else if !self.regions.is_empty() && !variant::are_boxes(&regions) {
            Some(Variant::Jigsaw)
        } else {
            let (_, variant) = drawings.into_iter().find(|(drawn, _)| !drawn.is_empty())?;
            Some(variant)
        }
    }
}

/// Links save space with single quotes, bare keys and colours, `t` and `f` for the booleans, and
/// nothing at all for an empty object in a list.
fn restore_json(short: &str) -> String {
    let mut json = String::new();
    let parts = short.replace("\\'", "’");
    for (index, part) in parts.split('\'').enumerate() {
        if index % 2 == 1 {
            json += &format!("\"{part}\"");
            continue;
        }
        for piece in part.split_inclusive(['{', '}', '[', ']', ',', ':']) {
            let (word, mark) = piece.split_at(piece.floor_char_boundary(piece.len() - 1));
            match (word, mark) {
                ("", "," | "]") if json.ends_with(['[', ',']) => json += "{}",
                ("t", "," | "}") => json += "true",
                ("f", "," | "}") => json += "false",
                _ if word.is_empty() || (word.len() < 6 && word.parse::<f64>().is_ok()) => {
                    json += word;
                }
                _ => json += &format!("\"{word}\""),
            }
            json += mark;
        }
    }
    json
}
