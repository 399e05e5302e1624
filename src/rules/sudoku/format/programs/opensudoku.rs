//! OpenSudoku's XML: a `<game>` for each puzzle inside `<opensudoku>`, perhaps in named folders.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::rules::sudoku::board::{Board, Square};
use crate::rules::sudoku::format::{
    Cause, Collector, LineFinder, Puzzle, ReadError, error, squares,
};
use crate::rules::sudoku::{Digit, Digits};

const DAMAGED: Cause = Cause::Damaged("OpenSudoku");

/// `None` if the text is not XML. A grid may begin with a tag too, such as `<pre>`.
pub fn read(text: &str) -> Option<Collector> {
    let start = text.trim_start();
    let mut collector = Collector::default();
    collector.explain_nothing(Cause::OtherFormat("XML that holds no OpenSudoku game").at(1));
    if !start.starts_with('<') || !text.contains("<opensudoku") {
        return start.starts_with("<?xml").then_some(collector);
    }
    // The games before any damage are whole.
    collect(text, &mut collector).unwrap_or_else(|error| collector.report(error));
    Some(collector)
}

fn collect(text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    let (mut reader, mut lines) = (Reader::from_str(text), LineFinder::new(text));
    let (mut depth, mut folder) = (0, None);
    loop {
        let line = lines.at(reader.buffer_position() as usize);
        let event = reader
            .read_event()
            .map_err(|error| syntax(&error).at(line))?;
        match &event {
            Event::Start(_) | Event::Empty(_) if depth == error::MAX_DEPTH => {
                return Err(Cause::TooDeep.at(line));
            }
            Event::Start(tag) | Event::Empty(tag) => {
                match tag.name().as_ref() {
                    "game" => {
                        let puzzle =
                            game(tag).map(|board| Puzzle::from(board).titled(folder.as_deref()));
                        collector.take(line, puzzle);
                    }
                    "folder" => folder = attribute(tag, "name").map_err(|cause| cause.at(line))?,
                    "name" if depth == 1 => {
                        let rest = text.get(reader.buffer_position() as usize..);
                        let raw = rest
                            .and_then(|rest| rest.split('<').next())
                            .unwrap_or_default();
                        let name = escape::unescape(raw).unwrap_or(raw.into());
                        collector.note_words(&name);
                        collector.name(&name);
                    }
                    _ => {}
                }
                depth += usize::from(matches!(event, Event::Start(_)));
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                folder.take_if(|_| tag.name().as_ref() == "folder");
            }
            Event::Eof if depth > 0 => return Err(syntax(&"it is cut short").at(line)),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn syntax(error: &dyn ToString) -> Cause {
    Cause::syntax("XML", error)
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, Cause> {
    let found = tag
        .try_get_attribute(name)
        .map_err(|error| syntax(&error))?;
    let value = found.map(|found| found.normalized_value(XmlVersion::Implicit1_0));
    Ok(value
        .transpose()
        .map_err(|error| syntax(&error))?
        .map(Into::into))
}

/// 81 digits, or `version: N` and then the fields of each square, each ended by a bar.
fn game(tag: &BytesStart<'_>) -> Result<Board, Cause> {
    let data = attribute(tag, "cells_data")?
        .or(attribute(tag, "data")?)
        .ok_or(DAMAGED)?;
    let Some(rest) = data.trim().strip_prefix("version:") else {
        return squares::from_run(data.trim());
    };
    let (version, body) = rest
        .trim_start()
        .split_once(char::is_whitespace)
        .ok_or(DAMAGED)?;
    // Version 2 doubles the bar after marks.
    let fields = body
        .split('|')
        .map(str::trim)
        .filter(|field| version == "1" || !field.is_empty());
    let fields: Vec<&str> = fields.take(81 * 6).collect();
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(DAMAGED),
    };
    let groups = fields.strip_suffix(&[""]).unwrap_or(&fields).chunks(width);
    let whole = |fields: &[&str]| square(version, fields).filter(|_| fields.len() == width);
    squares::board(groups.map(|fields| whole(fields).ok_or(DAMAGED))).map_err(|_| DAMAGED)
}

/// `value|marks|editable`. Version 4 adds second marks after the first, and version 5 a colour.
fn square(version: &str, fields: &[&str]) -> Option<Square> {
    let [value, first, others @ .., editable @ ("0" | "1")] = fields else {
        return None;
    };
    let marks = |field: &str| match version {
        "1" => Some(field.chars().filter_map(Digit::from_char).collect()),
        _ => Some(Digits::from_bits(
            field.parse().ok().filter(|&mask| mask < 512)?,
        )),
    };
    let (centre, corner) = (marks(first)?, marks(others.first().unwrap_or(&"0"))?);
    match value.parse::<u8>().ok()? {
        0 => Some(Square {
            corner,
            ..squares::marked(centre)
        }),
        value => Some(squares::holding(Some(Digit::new(value)?), *editable == "0")),
    }
}
