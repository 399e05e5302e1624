//! OpenSudoku's XML: `<game data="…">` inside `<opensudoku>`, perhaps in named folders.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::MAX_DEPTH;
use super::collection::{self, Collection, Puzzle};
use super::error::{Cause, LineFinder, ReadError, excerpt};
use super::finds::Finds;
use super::kind::{self, Mention};
use super::squares::{self, Square, Squares};
use crate::rules::sudoku::{Digit, Digits};

/// `None` if the text is not XML. A grid may begin with a tag too, such as `<pre>`.
pub fn read(text: &str) -> Option<Result<Collection, ReadError>> {
    let start = text.trim_start();
    if !start.starts_with('<') {
        return None;
    }
    let mut document = Document {
        reader: Reader::from_str(text),
        lines: LineFinder::new(text),
        text,
        finds: Finds::default(),
        folder: None,
    };
    let outcome = document.read();
    let is_xml = start.starts_with("<?xml") || text.contains("<opensudoku");
    match outcome {
        Err(error) if error.cause == Cause::TooDeep => return Some(Err(error)),
        _ if !is_xml => return None,
        // The games before the damage are whole.
        Err(error) => document.finds.skip(error),
        Ok(()) => {}
    }
    Some(document.finds.finish(Cause::NoGame.at(1)))
}

struct Document<'a> {
    reader: Reader<&'a [u8]>,
    lines: LineFinder<'a>,
    text: &'a str,
    finds: Finds,
    folder: Option<Box<str>>,
}

impl Document<'_> {
    fn read(&mut self) -> Result<(), ReadError> {
        let mut depth = 0;
        let mut inside = false;
        loop {
            let offset = self.reader.buffer_position() as usize;
            let line = self.lines.at(offset);
            let event = self
                .reader
                .read_event()
                .map_err(|error| syntax(&error).at(line))?;
            match &event {
                Event::Start(_) | Event::Empty(_) if depth == MAX_DEPTH => {
                    return Err(Cause::TooDeep.at(line));
                }
                Event::Start(tag) | Event::Empty(tag) => {
                    inside |= tag.name().as_ref() == "opensudoku";
                    if inside && let Err(cause) = self.element(tag, depth, line) {
                        self.finds.skip(cause.at(line));
                    }
                    depth += usize::from(matches!(event, Event::Start(_)));
                }
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    self.folder.take_if(|_| tag.name().as_ref() == "folder");
                }
                Event::Eof if depth > 0 => return Err(syntax(&"it is cut short").at(line)),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    fn element(&mut self, tag: &BytesStart<'_>, depth: usize, line: usize) -> Result<(), Cause> {
        match tag.name().as_ref() {
            "game" => {
                let puzzle = Puzzle::from(game(&attribute(tag, "data")?)?);
                self.finds.add(puzzle.titled(self.folder.as_deref()), line);
            }
            "folder" => self.folder = collection::title(&attribute(tag, "name")?),
            "name" if depth == 1 => {
                let rest = self.text.get(self.reader.buffer_position() as usize..);
                let raw = rest
                    .and_then(|rest| rest.split('<').next())
                    .unwrap_or_default();
                let name = escape::unescape(raw).unwrap_or(raw.into());
                if let Some(Mention::Declared(kind)) = kind::mention(&name) {
                    self.finds.refuse(Cause::OtherKind(kind).at(line));
                }
                self.finds.name(&name);
            }
            _ => {}
        }
        Ok(())
    }
}

fn syntax(error: &dyn ToString) -> Cause {
    Cause::Syntax("XML", excerpt(&error.to_string(), 100))
}

/// The attribute's value, which is empty if the tag lacks it.
fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<String, Cause> {
    let Some(found) = tag
        .try_get_attribute(name)
        .map_err(|error| syntax(&error))?
    else {
        return Ok(String::new());
    };
    let value = found.normalized_value(XmlVersion::Implicit1_0);
    Ok(value.map_err(|error| syntax(&error))?.into_owned())
}

/// 81 digits, or `version: N` and then `value|marks|editable|` for each square.
fn game(data: &str) -> Result<Squares, Cause> {
    let Some(rest) = data.trim().strip_prefix("version:") else {
        return squares::from_run(data.trim());
    };
    let (version, body) = rest
        .trim_start()
        .split_once(char::is_whitespace)
        .ok_or(Cause::GameData)?;
    let mut fields = body.split_terminator('|').map(str::trim);
    let mut squares = [Square::Blank; 81];
    for place in &mut squares {
        *place = square(version, &mut fields).ok_or(Cause::GameData)?;
    }
    fields
        .next()
        .is_none()
        .then_some(squares)
        .ok_or(Cause::GameData)
}

fn square<'a>(version: &str, fields: &mut impl Iterator<Item = &'a str>) -> Option<Square> {
    let value: u8 = fields.next()?.parse().ok().filter(|&value| value <= 9)?;
    let marks = match (version, fields.next()?) {
        ("1", "-" | "") => Digits::NONE,
        ("1", list) => (list.split_terminator(','))
            .map(|mark| Digit::new(mark.parse().ok()?))
            .collect::<Option<_>>()?,
        ("2" | "3", mask) => Digits::from_bits(mask.parse().ok().filter(|&mask| mask < 512)?),
        _ => return None,
    };
    match (Digit::new(value), fields.next()?) {
        (Some(digit), "0") => Some(Square::Given(digit)),
        (Some(digit), "1") => Some(Square::Entry(digit)),
        (None, "0" | "1") if marks.is_empty() => Some(Square::Blank),
        (None, "0" | "1") => Some(Square::Marks(marks)),
        _ => None,
    }
}
