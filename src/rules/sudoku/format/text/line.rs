//! Puzzles of one line: alone, among other fields, or in a link.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::split;
use crate::rules::sudoku::format::collection::Puzzle;
use crate::rules::sudoku::format::error::Cause;
use crate::rules::sudoku::format::finds::solves;
use crate::rules::sudoku::format::kind::{self, Kind, Mention};
use crate::rules::sudoku::format::squares::{self, Square, Squares, is_symbol};
use crate::rules::sudoku::game::Snapshot;
use crate::rules::sudoku::{Cell, Digit};

/// A run of symbols this long is meant as a puzzle, and not as a row or a number.
const SHORTEST_RUN: usize = 24;

/// `None` if the line is not meant to hold a whole puzzle.
pub fn puzzles(line: &str) -> Option<Result<Vec<Puzzle>, Cause>> {
    // The code in which forums exchange killers.
    if line.starts_with("3x3:") && line.contains(":k:") {
        return Some(Err(Cause::OtherKind(Kind::Killer)));
    }
    if let Some((_, rest)) = line.split_once("#/sudoku/") {
        let payload = rest
            .split(|c: char| c.is_whitespace() || "\"'<>)]".contains(c))
            .next()?;
        let game = Snapshot::from_link(payload).map_err(Cause::Link);
        return Some(game.map(|game| vec![game.into()]));
    }
    Some(boards(line)?.map(|boards| boards.into_iter().map(Puzzle::from).collect()))
}

/// At least one board, in the line's order.
pub fn boards(line: &str) -> Option<Result<Vec<Squares>, Cause>> {
    let is_link = line.contains("://") || line.contains("www.");
    let line = if is_link {
        percent_decode_str(line).decode_utf8_lossy()
    } else {
        Cow::from(line)
    };
    let boards = runs(&line).or_else(|| Some(separated(&line)?.map(|board| vec![board])))?;
    Some(match other_kind(&line, is_link) {
        Some(kind) => Err(Cause::OtherKind(kind)),
        None => boards,
    })
}

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let ends_field = |c| split::is_separator(c) || matches!(c, '=' | '&' | '?' | '#' | '/' | '<');
    line.split(ends_field).filter(|field| !field.is_empty())
}

fn is_run(field: &str) -> bool {
    if field.len() < SHORTEST_RUN {
        return false;
    }
    let strays = field.chars().filter(|&c| !is_symbol(c) && c != '+').count();
    let is_rule = !field.contains(|c: char| c.is_ascii_digit() || matches!(c, 'x' | 'X'));
    let is_blank_grid = field.len() == 81 && field.bytes().all(|byte| byte == b'.');
    strays * 10 <= field.len() && (!is_rule || is_blank_grid)
}

/// Boards written as 81 symbols side by side.
fn runs(line: &str) -> Option<Result<Vec<Squares>, Cause>> {
    let mut boards: Vec<Squares> = Vec::new();
    let mut damaged = None;
    for field in fields(line) {
        if is_rounded(field, line) {
            damaged.get_or_insert((field, Cause::Rounded));
        } else if is_run(field) {
            match squares::from_run(field) {
                Ok(board) if boards.last() == Some(&board) => {}
                Ok(board) => boards.push(board),
                // A hash or a long id, unless nothing better comes.
                Err(cause)
                    if damaged
                        .as_ref()
                        .is_none_or(|(worst, _): &(&str, _)| worst.len() < field.len()) =>
                {
                    damaged = Some((field, cause));
                }
                Err(_) => {}
            }
        }
    }
    let has_puzzle = boards.iter().any(|board| board.contains(&Square::Blank));
    if let Some((field, cause)) = damaged.filter(|_| !has_puzzle) {
        return Some(restore_zeros(field, boards.first(), cause).map(|board| vec![board]));
    }
    if let [board] = &mut boards[..] {
        apply_deletions(line, board);
    }
    (!boards.is_empty()).then_some(Ok(boards))
}

/// A spreadsheet keeps 15 digits of a number, and shows it as `4.30021E+78` or pads it with zeros.
fn is_rounded(field: &str, line: &str) -> bool {
    let is_number = |text: &str| {
        text.bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
    };
    match field.split_once(['E', 'e']) {
        Some((digits, power)) => {
            is_number(digits)
                && !digits.is_empty()
                && (power.starts_with('+') || digits.contains('.'))
                && power
                    .parse()
                    .is_ok_and(|power: u8| (50..=80).contains(&power))
        }
        None => {
            let kept = field.trim_end_matches('0');
            field.len() > 60
                && (13..=15).contains(&kept.len())
                && line.contains([',', ';'])
                && !kept.starts_with('0')
                && kept.bytes().all(|byte| byte.is_ascii_digit())
        }
    }
}

/// Puts back the leading zeros that a spreadsheet dropped, if a solution proves it right.
fn restore_zeros(field: &str, solution: Option<&Squares>, cause: Cause) -> Result<Squares, Cause> {
    let is_number = !field.starts_with('0')
        && field.contains('0')
        && field.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number || !(60..81).contains(&field.len()) || cause == Cause::Rounded {
        return Err(cause);
    }
    let board = squares::from_run(&format!("{field:0>81}"))?;
    let is_proved = solution
        .is_some_and(|solution| solves(&squares::digits(solution), &squares::digits(&board)));
    is_proved
        .then_some(board)
        .ok_or(Cause::ShortNumber(field.len()))
}

/// In HoDoKu's `:technique:digits:squares:deleted:…`, `436` deletes the candidate 4 from r3c6.
fn apply_deletions(line: &str, board: &mut Squares) {
    let deleted = line
        .trim()
        .strip_prefix(':')
        .and_then(|rest| rest.split(':').nth(3));
    let Some(deleted) = deleted.filter(|deleted| !deleted.trim().is_empty()) else {
        return;
    };
    let digits = squares::digits(board);
    for cell in !digits.filled() {
        board[cell.index()] = Square::Marks(digits.candidates(cell));
    }
    for word in deleted.split_whitespace() {
        let numbers: Option<Vec<Digit>> = word.chars().map(Digit::from_char).collect();
        if let Some(&[digit, row, column]) = numbers.as_deref()
            && let Square::Marks(marks) = &mut board[Cell::at(row.index(), column.index()).index()]
        {
            *marks = marks.without(digit);
        }
    }
}

/// A board with something between its squares, boxes or rows.
fn separated(line: &str) -> Option<Result<Squares, Cause>> {
    if line.len() < 80 {
        return None;
    }
    let words = line
        .split(|c| split::is_separator(c) || c == '/')
        .filter(|word| !word.is_empty());
    let mut delimiters = [',', ';', '\t'].into_iter();
    let squares: Vec<Square> = if let Some(delimiter) =
        delimiters.find(|&c| line.matches(c).count() == 80 && !line.contains('['))
    {
        line.split(delimiter)
            .map(|field| Square::from_word(split::field(field)).ok())
            .collect::<Option<_>>()?
    } else if words.clone().take(82).count() == 81 {
        words
            .clone()
            .map(|word| Square::from_word(word).ok())
            .collect::<Option<_>>()?
    } else {
        let symbols = words.clone().flat_map(str::chars).take(82);
        let squares: Vec<_> = symbols
            .map(|c| Square::from_symbol(c).ok())
            .collect::<Option<_>>()?;
        let length = words.clone().next()?.len();
        let is_even =
            matches!(length, 3 | 9 | 27) && words.clone().all(|word| word.len() == length);
        let is_marks = words.clone().all(|word| Square::from_word(word).is_ok());
        if squares.len() != 81
            || !line.contains(char::is_alphanumeric)
            || (is_marks && words.clone().count() <= 10)
        {
            return None;
        } else if !is_even {
            return Some(Err(Cause::UnevenRows));
        }
        squares
    };
    // Whatever ends a row or a box must come after whole boxes.
    let mut parts = line
        .split([']', '}', ')', '/'])
        .filter(|_| line.contains([']', '}', ')', '/']));
    let symbols = |part: &str| {
        split::words(part)
            .map(|word| {
                if squares::is_null(word) {
                    1
                } else {
                    word.len()
                }
            })
            .sum::<usize>()
    };
    if parts.any(|part| symbols(part) % 9 != 0) {
        return Some(Err(Cause::UnevenRows));
    }
    let squares: Squares = squares.try_into().ok()?;
    Some(match squares::doubtful_marks(&squares) {
        Some((_, marks)) => Err(Cause::stray(&marks.to_string())),
        None => Ok(squares),
    })
}

/// The kind that the line's other fields, or its address, say the puzzle is.
fn other_kind(line: &str, is_link: bool) -> Option<Kind> {
    if line.len() <= 81 {
        return None;
    }
    let is_map =
        |field: &str| field.len() == 81 && kind::is_region_map(|index| field.as_bytes()[index]);
    if fields(line).any(is_map) && !fields(line).all(is_map) {
        return Some(Kind::Jigsaw);
    }
    let rest: Vec<&str> = fields(line)
        .filter(|field| field.len() < 60 && field.contains(char::is_alphabetic))
        .take(20)
        .collect();
    match kind::mention(&rest.join(" "))? {
        // In a list, “diagonal” is the symmetry of the givens.
        Mention::Declared(Kind::Diagonal)
            if rest.len() == 1 && rest[0].eq_ignore_ascii_case("diagonal") =>
        {
            None
        }
        Mention::Declared(kind) => Some(kind),
        Mention::Passing(kind) => is_link.then_some(kind),
    }
}

/// The name or comment after the puzzle.
pub fn name(line: &str) -> Option<&str> {
    let last = fields(line).filter(|field| is_run(field)).last()?;
    let after = &line[last.as_ptr().addr() - line.as_ptr().addr() + last.len()..];
    let is_name = |field: &&str| {
        field
            .split(|c: char| !c.is_alphabetic())
            .any(|word| word.len() > 2)
    };
    let name = after
        .split([',', ';', '\t', '|'])
        .find(is_name)
        .filter(|_| !line.contains("://"))?;
    Some(name.trim_matches(|c: char| c.is_whitespace() || "#/:\"".contains(c)))
}
