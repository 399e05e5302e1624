//! JSON: boards alone, in lists or under keys, in one document or one a line.

mod node;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use self::node::{Fault, Role};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::collection::MAX_REPORTS;
use crate::rules::sudoku::format::progress::{advance, extends, solves};
use crate::rules::sudoku::format::squares::{FEWEST_GIVENS, count_digits, is_symbol};
use crate::rules::sudoku::format::{
    Cause, Collection, Collector, LineFinder, Puzzle, ReadError, Unpacker, programs,
};

/// A damaged board with this many symbols is reported under any key. Less might be anything.
const UNMISTAKABLE: usize = 60;

/// Code fences, and the call around older ipuz files.
const WRAPPERS: [(&str, &str); 3] = [("```json", "```"), ("```", "```"), ("ipuz(", ")")];

/// `None` if the text is not JSON. Sections, and lists from program code, begin the same way.
pub fn read(text: &str, unpacker: &Unpacker) -> Option<Result<Collection, ReadError>> {
    let mut body = text.trim();
    while let Some(comment) = body.strip_prefix("//") {
        body = comment.split_once('\n')?.1.trim();
    }
    let inside = |(open, close)| body.strip_prefix(open)?.strip_suffix(close);
    let json = WRAPPERS.into_iter().find_map(inside).unwrap_or(body).trim();
    json.strip_prefix(['{', '['])?;
    let (mut lines, found) = (LineFinder::new(text), Collector::default());
    if let Some(offset) = node::too_deep(json) {
        return Some(Err(Cause::TooDeep.at(lines.of(&json[offset..]))));
    }
    let mut walk = Walk {
        lines,
        found,
        unpacker,
    };
    let (has_keys, mut documents) = (json.contains("\":"), 0);
    for document in Deserializer::from_str(json).into_iter::<&RawValue>() {
        match document {
            Ok(document) => walk.visit(document.get(), true),
            Err(_) if !has_keys => return None,
            Err(error) => {
                let line = walk.lines.of(json) + error.line() - 1;
                let cause = if error.is_eof() {
                    Cause::CutShort("JSON")
                } else {
                    Cause::BadJson {
                        column: error.column(),
                    }
                };
                walk.found.report(cause.at(line));
            }
        }
        documents += 1;
    }
    // Lists one below the other may be the rows of a grid.
    let is_json = has_keys || documents == 1 || walk.found.puzzle_count() > 0;
    is_json.then(|| walk.found.finish(Cause::UnknownJson))
}

struct Walk<'a> {
    lines: LineFinder<'a>,
    found: Collector,
    unpacker: &'a Unpacker,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, json: &'a str, expected: bool) {
        let before = self.found.count();
        let is_meant = || expected || json.matches(is_symbol).count() >= UNMISTAKABLE;
        match node::board(json, self.unpacker) {
            Some(Ok(board)) => self.found.add(self.lines.of(json), board.into()),
            Some(Err(fault)) if is_meant() => self.report(fault),
            None if json.starts_with('[') => self.list(json, expected),
            None if json.starts_with('{') => self.object(json),
            _ => {}
        }
        if self.found.count() == before && count_digits(json) >= FEWEST_GIVENS {
            let line = self.lines.of(json);
            self.found.pass_over(Cause::UnknownJson.at(line));
        }
    }

    fn list(&mut self, json: &'a str, expected: bool) {
        let count = node::items(json).count();
        let has_nine = |row| node::items(row).count() == 9;
        let is_board = count == 81 || (count == 9 && node::items(json).take(1).all(has_nine));
        let mut barren = node::items(json).filter(|item| {
            let before = self.found.count();
            self.visit(item, expected && !is_board);
            self.found.count() == before
        });
        let listed = Vec::from_iter(barren.by_ref().take(MAX_REPORTS));
        let unlisted = barren.count();
        if listed.len() + unlisted < count {
            for place in listed
                .into_iter()
                .chain(std::iter::repeat_n(json, unlisted))
            {
                self.report((place, Cause::NoPuzzle));
            }
        } else if is_board {
            self.report((json, Cause::UnknownJson));
        }
    }

    fn object(&mut self, json: &'a str) {
        let members = node::members(json);
        let member = |name: &str| Some(members.iter().find(|(key, _)| key == name)?.1);
        if let Some(puzzles) = programs::read_document(json, member) {
            for (place, puzzle) in puzzles {
                self.found.take(self.lines.of(place), puzzle);
            }
            return;
        }
        for (key, value) in &members {
            if let Some(variant) = node::declared_variant(key, value) {
                return self.report((value, variant.into()));
            }
        }
        let title = member("title").or(member("name")).unwrap_or_default();
        let title: String = serde_json::from_str(title).unwrap_or_default();
        self.found.note_words(&title);
        self.found.note_words(member("rules").unwrap_or_default());
        let mut values = Vec::from_iter(members.iter().map(|(key, json)| (Role::of(key), *json)));
        values.sort_by_key(|&(role, _)| role);
        let has_place = values.first().is_some_and(|&(role, _)| role <= Role::Board);
        let (before, game) = (self.found.count(), take_game(&mut values, self.unpacker));
        let is_game = game.is_some();
        match game {
            Some(Ok(board)) => {
                let puzzle = Puzzle::from(board).titled(Some(&title));
                self.found.add(self.lines.of(json), puzzle);
            }
            Some(Err(fault)) => self.report(fault),
            None => {}
        }
        for &(role, value) in &values {
            let is_unread = self.found.count() == before;
            match role {
                Role::Marks if is_game && value.starts_with('[') && count_digits(value) > 0 => {
                    self.report((value, Cause::UnknownMarks));
                }
                // It is a solved puzzle only in a document that has no place for another.
                Role::Solution if is_unread && has_place && count_digits(value) >= 81 => {
                    self.report((value, Cause::LoneSolution));
                }
                Role::Solution if is_unread => self.visit(value, false),
                Role::Givens | Role::Board | Role::Unknown => {
                    self.visit(value, role != Role::Unknown && !is_game);
                }
                _ => {}
            }
        }
        if !is_game && self.found.count() > before {
            self.found.name(&title);
        }
    }

    fn report(&mut self, (place, cause): Fault<'a>) {
        self.found.report(cause.at(self.lines.of(place)));
    }
}

/// Takes from an object's values, which come in the order of their roles, the boards that make one
/// game: the givens, and any position or solution. `None` if no key names a board.
fn take_game<'a>(
    values: &mut Vec<(Role, &'a str)>,
    unpacker: &Unpacker,
) -> Option<Result<Board, Fault<'a>>> {
    let mut game: Option<(Role, Result<Board, Fault<'a>>)> = None;
    values.retain(|&(role, json)| {
        let found = (role <= Role::Unknown)
            .then(|| node::board(json, unpacker))
            .flatten();
        // What is small and damaged, such as `"gridSize": [9, 9]`, is no board.
        let Some(found) = found.filter(|found| found.is_ok() || json.len() > 30) else {
            return true;
        };
        match (&mut game, found) {
            (None, _) if role == Role::Unknown => return true,
            (None, found) => game = Some((role, found)),
            // A mask or a list of scores, under a key that is not known.
            (_, found) if role == Role::Unknown && found.iter().all(Board::is_locked) => {}
            (Some((first_role, Ok(board))), Ok(other)) => {
                let (givens, digits) = (board.givens(), other.digits());
                let is_position = (*first_role, role) == (Role::Givens, Role::Board);
                if !is_position && !extends(&digits, &givens) {
                    return true;
                } else if !solves(&digits, &givens)
                    && let Err(cause) = advance(board, &other)
                {
                    game = Some((role, Err((json, cause))));
                }
            }
            // A damaged position, or what follows a damaged puzzle, shares its report.
            (Some((_, outcome @ Ok(_))), fault) => *outcome = fault,
            (Some(_), _) => {}
        }
        false
    });
    game.map(|(_, outcome)| outcome)
}
