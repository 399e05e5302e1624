//! OpenSudoku's XML: a `<game>` for each puzzle inside `<opensudoku>`, perhaps in named folders.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::format::error::MAX_DEPTH;
use crate::rules::sudoku::format::{
    Cause, Collection, Collector, LineFinder, OtherFormat, Puzzle, ReadError, squares,
};
use crate::rules::sudoku::{Digit, Digits};

const DAMAGED: Cause = Cause::Damaged("OpenSudoku");
const OTHER_XML: Cause = Cause::OtherFormat(OtherFormat::Xml);

/// `None` if the text is not XML. A grid may begin with a tag too, such as `<pre>`.
pub fn read(text: &str) -> Option<Result<Collection, ReadError>> {
    let start = text.trim_start();
    if !start.starts_with('<') || !text.contains("<opensudoku") {
        return start.starts_with("<?xml").then(|| Err(OTHER_XML.at(1)));
    }
    let (mut collector, mut lines) = (Collector::default(), LineFinder::new(text));
    // The games before any damage are whole.
    if let Err(cause) = collect(text, &mut lines, &mut collector) {
        collector.report(cause.at(lines.last()));
    }
    Some(collector.finish(OTHER_XML))
}

fn collect(text: &str, lines: &mut LineFinder<'_>, collector: &mut Collector) -> Result<(), Cause> {
    let (mut reader, mut depth, mut folder) = (Reader::from_str(text), 0, None);
    loop {
        let line = lines.at(reader.buffer_position() as usize);
        let event = reader.read_event().map_err(|_| Cause::BadXml)?;
        match &event {
            Event::Start(_) | Event::Empty(_) if depth == MAX_DEPTH => return Err(Cause::TooDeep),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "game" => {
                    let puzzle = game(tag).map(|game| game.titled(folder.as_deref()));
                    collector.take(line, puzzle);
                }
                "folder" => folder = attribute(tag, "name")?,
                "name" if depth == 1 => {
                    let rest = text.get(reader.buffer_position() as usize..);
                    let raw = rest.and_then(|rest| rest.split('<').next()).unwrap_or("");
                    let name = escape::unescape(raw).unwrap_or(raw.into());
                    collector.note_words(&name);
                    collector.name(&name);
                }
                _ => {}
            },
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                folder.take_if(|_| tag.name().as_ref() == "folder");
            }
            Event::Eof if depth > 0 => return Err(Cause::CutShort("XML")),
            Event::Eof => return Ok(()),
            _ => {}
        }
        depth += usize::from(matches!(event, Event::Start(_)));
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, Cause> {
    let found = tag.try_get_attribute(name).map_err(|_| Cause::BadXml)?;
    let value = found.map(|found| found.normalized_value(XmlVersion::Implicit1_0));
    Ok(value
        .transpose()
        .map_err(|_| Cause::BadXml)?
        .map(Into::into))
}

/// 81 digits, or `version: N` and then the fields of each square, each ended by a bar.
fn game(tag: &BytesStart<'_>) -> Result<Puzzle, Cause> {
    let data = attribute(tag, "cells_data")?.or(attribute(tag, "data")?);
    let data = data.as_deref().ok_or(DAMAGED)?.trim();
    let Some(rest) = data.strip_prefix("version:").map(str::trim) else {
        return squares::from_run(data).map(Puzzle::from);
    };
    let (version, body) = rest.split_once(char::is_whitespace).ok_or(DAMAGED)?;
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(DAMAGED),
    };
    // Version 2 doubles the bar after marks.
    let fields = body.split_terminator('|').map(str::trim).take(81 * 7);
    let fields = Vec::from_iter(fields.filter(|field| version == "1" || !field.is_empty()));
    if fields.len() != 81 * width {
        return Err(DAMAGED);
    }
    let square = |fields| square(version, fields).ok_or(DAMAGED);
    squares::board(fields.chunks(width).map(square)).map(Puzzle::from)
}

/// `value|marks|editable`. Version 4 adds second marks after the first, and version 5 a colour.
fn square(version: &str, fields: &[&str]) -> Option<Square> {
    let [value, first, others @ .., editable @ ("0" | "1")] = fields else {
        return None;
    };
    let marks = |field: &str| match version {
        "1" => Some(field.chars().filter_map(Digit::from_char).collect()),
        _ => field
            .parse()
            .ok()
            .filter(|&mask| mask < 512)
            .map(Digits::from_bits),
    };
    let (centre, corner) = (marks(first)?, marks(others.first().unwrap_or(&"0"))?);
    let square = match value.parse::<u8>().ok()? {
        0 => Square {
            corner,
            ..squares::marked(centre)
        },
        value => squares::holding(Some(Digit::new(value)?), *editable == "0"),
    };
    let colour = others
        .get(1)
        .and_then(|number| Digit::new(number.parse().ok()?));
    let colours = colour.into_iter().collect();
    Some(Square { colours, ..square })
}
