//! JSON: boards alone, in lists or under keys, in one document or one a line.

mod board;
mod value;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::MAX_DEPTH;
use super::collection::{Collection, Puzzle};
use super::error::{Cause, LineFinder, ReadError, excerpt};
use super::finds::Finds;
use super::kind::{self, Kind, Mention};
use super::squares::{self, Squares};
use value::Value;

/// What a key says of its value, from the surest sign of a puzzle down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Givens,
    /// The puzzle, or the player's position if the givens are there too.
    Board,
    Unknown,
    Solution,
    Title,
    Notes,
}

impl Role {
    fn of(key: &str) -> Self {
        let has = |stems: &[&str]| stems.iter().any(|stem| key.contains(stem));
        if has(&["unsolved", "initial", "original", "start", "given", "clue"]) {
            Self::Givens
        } else if has(&["solution", "solved", "answer"]) {
            Self::Solution
        } else if has(&["candidate", "note", "mark", "mask", "history", "colo"]) {
            Self::Notes
        } else if matches!(key, "title" | "name") {
            Self::Title
        } else if matches!(
            key,
            "puzzle" | "quiz" | "quizzes" | "question" | "mission" | "problem"
        ) {
            Self::Givens
        } else if has(&["current", "progress", "entries"])
            || matches!(
                key,
                "board" | "grid" | "sudoku" | "value" | "cells" | "state"
            )
        {
            Self::Board
        } else {
            Self::Unknown
        }
    }
}

/// `None` if the text is not JSON. Sections, and lists from program code, begin the same way.
pub fn read(text: &str) -> Option<Result<Collection, ReadError>> {
    if !text.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let mut walk = Walk {
        lines: LineFinder::new(text),
        finds: Finds::default(),
    };
    if let Some(offset) = too_deep(text) {
        return Some(Err(Cause::TooDeep.at(walk.lines.at(offset))));
    }
    let mut documents = 0;
    for document in Deserializer::from_str(text).into_iter::<&RawValue>() {
        match document {
            Ok(document) => walk.visit(document.get(), true),
            Err(_) if !text.contains("\":") => return None,
            Err(error) => {
                let message = error.to_string();
                let what = message.split(" at line ").next().unwrap_or_default();
                walk.finds
                    .skip(Cause::Syntax("JSON", excerpt(what, 100)).at(error.line()));
            }
        }
        documents += 1;
    }
    // Lists one below the other may be the rows of a grid.
    let may_be_rows = documents > 1 && walk.finds.count() == 0 && !text.contains("\":");
    (!may_be_rows).then(|| walk.finds.finish(Cause::NoPuzzle.at(1)))
}

/// The place of the first bracket that is nested too deep.
fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    text.bytes().position(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}

struct Walk<'a> {
    lines: LineFinder<'a>,
    finds: Finds,
}

impl<'a> Walk<'a> {
    /// A damaged board is reported only where one is `expected`: any list might be something else.
    fn visit(&mut self, json: &'a str, expected: bool) {
        let value = Value::parse(json);
        match (board::read(json, &value), value) {
            (Some(Ok(squares)), _) => self.finds.add(squares.into(), self.lines.of(json)),
            (Some(Err(fault)), _) if expected => self.skip(fault),
            (None, Value::List(items)) => items.each(|item| self.visit(item, expected)),
            (None, Value::Object(members)) => self.object(json, &members),
            _ => {}
        }
    }

    fn skip(&mut self, (cause, place): board::Fault<'a>) {
        self.finds.skip(cause.at(self.lines.of(place)));
    }

    fn object(&mut self, json: &'a str, members: &[(String, &'a str)]) {
        let other_kind = |(key, value): &(String, &'a str)| Some((other_kind(key, value)?, *value));
        if let Some((kind, place)) = members.iter().find_map(other_kind) {
            return self.skip((Cause::OtherKind(kind), place));
        }
        let with = |role| members.iter().filter(move |(key, _)| Role::of(key) == role);
        let title = with(Role::Title).find_map(|(_, value)| Value::parse(value).into_text());
        let boards = with(Role::Givens)
            .chain(with(Role::Board))
            .filter_map(|(key, value)| {
                Some((
                    Role::of(key),
                    *value,
                    board::read(value, &Value::parse(value))?,
                ))
            });
        match merge(boards) {
            Some(Ok(puzzle)) => self
                .finds
                .add(puzzle.titled(title.as_deref()), self.lines.of(json)),
            Some(Err(fault)) => self.skip(fault),
            None => {
                for (key, value) in members
                    .iter()
                    .filter(|(key, _)| Role::of(key) <= Role::Unknown)
                {
                    let holds_boards = ["puzzle", "board", "grid", "sudoku"]
                        .iter()
                        .any(|stem| key.contains(stem));
                    self.visit(value, holds_boards);
                }
                if self.finds.is_empty() {
                    with(Role::Solution).for_each(|(_, value)| self.visit(value, false));
                }
                if let Some(title) = title.filter(|_| !self.finds.is_empty()) {
                    self.finds.name(&title);
                }
            }
        }
    }
}

/// Makes one puzzle of the boards of one object: the givens first, and then any position.
fn merge<'a>(
    mut boards: impl Iterator<Item = (Role, &'a str, Result<Squares, board::Fault<'a>>)>,
) -> Option<Result<Puzzle, board::Fault<'a>>> {
    let (first_role, _, first) = boards.next()?;
    Some(first.and_then(|first| {
        boards.try_fold(Puzzle::from(first), |mut puzzle, (role, place, board)| {
            let board = board?;
            let (givens, digits) = (puzzle.givens(), squares::digits(&board));
            let differs =
                crate::rules::sudoku::Cell::all().find(|&cell| givens[cell] != digits[cell]);
            match differs {
                None => {}
                Some(_) if super::finds::solves(&digits, &givens) => {}
                Some(cell) if role == first_role => return Err((Cause::Disagrees(cell), place)),
                Some(_) => puzzle.advance(&board).map_err(|cause| (cause, place))?,
            }
            Ok(puzzle)
        })
    }))
}

/// The kind of puzzle that a member such as `"cages": […]` or `"type": "jigsaw"` declares.
fn other_kind(key: &str, json: &str) -> Option<Kind> {
    if let Some(kind) = Kind::named(key) {
        let is_unset =
            matches!(json, "null" | "false" | "0") || !json.contains(char::is_alphanumeric);
        return (!is_unset).then_some(kind);
    }
    let is_type = ["type", "variant", "kind", "mode", "rules"]
        .iter()
        .any(|stem| key.ends_with(stem));
    if !(is_type || Role::of(key) == Role::Title) || key.contains("symmetr") {
        return None;
    }
    match (kind::mention(json), is_type) {
        (Some(mention), true) => Some(mention.kind()),
        (Some(Mention::Declared(kind)), false) => Some(kind),
        (None, true) if json.eq_ignore_ascii_case("\"x\"") => Some(Kind::Diagonal),
        _ => None,
    }
}
