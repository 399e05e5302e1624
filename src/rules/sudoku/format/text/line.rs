//! Puzzles of one line: alone, among other fields, or as a link or a code.

use super::{row, titles};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::programs::{self, Address, hodoku};
use crate::rules::sudoku::format::progress::{advance, extends, is_full, solves};
use crate::rules::sudoku::format::squares::{self, FEWEST_GIVENS, count_digits, is_symbol};
use crate::rules::sudoku::format::variant::is_region_map;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant};

/// A run of symbols this long is meant as a puzzle, and not as a row or a number.
const SHORTEST_RUN: usize = 24;

/// A run this long is not an id or a hash either.
const LONG_RUN: usize = 66;

/// Each puzzle that the line is meant to hold, or its fault.
pub fn read(line: &str) -> Vec<Result<Puzzle, Cause>> {
    let (mut found, mut runs) = (Vec::new(), Vec::new());
    let words = line.split(|c: char| c.is_whitespace() || ",;\"'`<>()[]".contains(c));
    for word in words.filter(|word| word.len() > 8) {
        let fields = word.split(|c| row::is_separator(c) || "=&#/".contains(c));
        match programs::read_code(&Address::new(word)) {
            // A link among words only says where something is from.
            Some(Err(Cause::OnSite(_))) if line.trim().len() > word.len() + 2 => {}
            Some(outcome) => found.push(outcome),
            None => runs.extend(fields.filter(|field| is_run(field) || is_rounded(field, line))),
        }
    }
    found.extend(read_runs(line, &runs));
    // A link's text may repeat its address.
    found.dedup_by(|a, b| matches!((a, b), (Ok(a), Ok(b)) if a.givens() == b.givens()));
    if found.is_empty() {
        found.extend(separated(line).map(|board| board.map(Puzzle::from)));
    }
    found
}

/// The fault of a link among words, if only its site has the puzzle.
pub fn link_to_site(line: &str) -> Option<Cause> {
    let links = line
        .split([' ', '<', '>', '(', ')'])
        .filter(|word| word.contains("://"));
    links
        .filter_map(|link| programs::read_code(&Address::new(link))?.err())
        .find(|cause| matches!(cause, Cause::OnSite(_)))
}

fn is_run(field: &str) -> bool {
    let strays = field.matches(|c| !is_symbol(c) && c != '+').count();
    let is_rule = !field.contains(|c: char| c.is_ascii_digit() || matches!(c, 'x' | 'X'));
    let is_whole = count_digits(field) >= FEWEST_GIVENS || field.bytes().all(|byte| byte == b'.');
    (field.len() >= SHORTEST_RUN && strays * 10 <= field.len() && !is_rule)
        || (field.len() == 81 && (is_whole || is_region_map(field.as_bytes())))
}

/// The puzzles among runs of symbols, with their progress and their solutions.
fn read_runs(line: &str, runs: &[&str]) -> Vec<Result<Puzzle, Cause>> {
    let (mut boards, mut damaged) = (Vec::<Board>::new(), Vec::new());
    for &run in runs {
        let board = squares::from_run(run);
        let digits = board
            .as_ref()
            .ok()
            .map(Board::digits)
            .filter(|digits| !is_full(digits));
        match (board, boards.last_mut()) {
            _ if runs.len() > 1 && is_region_map(run.as_bytes()) => {
                return vec![Err(Variant::Jigsaw.into())];
            }
            _ if is_rounded(run, line) => damaged.push((run, Cause::Rounded)),
            (Ok(later), Some(board))
                if digits.is_some_and(|digits| extends(&digits, &board.givens())) =>
            {
                damaged.extend(advance(board, &later).err().map(|cause| (run, cause)));
            }
            (Ok(board), _) => boards.push(board),
            (Err(cause), _) => damaged.push((run, cause)),
        }
    }
    if boards.iter().any(|board| !is_full(&board.digits())) {
        // Beside a puzzle, a short run is an id, and one with no blanks a damaged solution.
        damaged.retain(|(run, _)| run.len() >= LONG_RUN && count_digits(run) < LONG_RUN);
    } else if let Some((run, cause)) = damaged.drain(..).rev().max_by_key(|(run, _)| run.len()) {
        return vec![restore_zeros(run, boards.first(), cause).map(Puzzle::from)];
    } else if !boards.is_empty() && follows_missing_field(line, runs[0]) {
        return vec![Err(Cause::LoneSolution)];
    }
    let after = runs.last().and_then(|last| Some(line.rsplit_once(last)?.1));
    let puzzle = |mut board: Board| {
        let named =
            Variant::mentioned(line).and_then(|named| named.unless_classic(&board.givens()));
        hodoku::apply_deletions(line, &mut board);
        let puzzle = Puzzle::from(board).titled(after.and_then(titles::name));
        named.map_or(Ok(puzzle), |variant| Err(variant.into()))
    };
    let faults = damaged.into_iter().map(|(_, cause)| Err(cause));
    boards.into_iter().map(puzzle).chain(faults).collect()
}

/// Whether a field before the run is empty, or says that its value is missing.
fn follows_missing_field(line: &str, run: &str) -> bool {
    let (before, _) = line.trim_start().split_once(run).unwrap_or_default();
    let fields = before.rsplit([',', ';', '\t']).skip(1);
    fields
        .map(|field| field.trim_matches([' ', '"']))
        .any(|field| matches!(field, "" | "N/A" | "NULL") || titles::is_formula_error(field))
}

/// A spreadsheet keeps 15 digits of a number, and shows it as `4.30021E+78` or pads it with zeros.
fn is_rounded(field: &str, line: &str) -> bool {
    let is_long = field
        .parse()
        .is_ok_and(|number: f64| (1e50..1e99).contains(&number));
    let is_padded =
        (13..=15).contains(&field.trim_end_matches('0').len()) && !field.starts_with('0');
    let is_scientific = field.contains(['E', 'e']) && field.contains(['+', '.']);
    is_long && (is_scientific || (is_padded && line.contains([',', ';'])))
}

/// Puts back the leading zeros that a spreadsheet dropped, if a solution proves it right.
fn restore_zeros(run: &str, solution: Option<&Board>, cause: Cause) -> Result<Board, Cause> {
    let is_number = run.contains('0') && !run.starts_with('0') && run.chars().all(char::is_numeric);
    if !is_number || !(60..81).contains(&run.len()) || cause == Cause::Rounded {
        return Err(cause);
    }
    let board = squares::from_run(&format!("{run:0>81}"))?;
    let is_proved = solution.is_some_and(|solution| solves(&solution.digits(), &board.digits()));
    is_proved
        .then_some(board)
        .ok_or(Cause::ShortNumber(run.len()))
}

/// A board with something between its squares, boxes or rows.
fn separated(line: &str) -> Option<Result<Board, Cause>> {
    if !(80..row::LONGEST_LINE).contains(&line.len()) || !line.contains(char::is_alphanumeric) {
        return None;
    }
    let line = line.replace('/', " )");
    let (mut cells, words) = (row::cut(&line), Vec::from_iter(row::words(&line)));
    let mut groups = line
        .split([']', '}', ')'])
        .map(|group| row::words(group).count());
    let mut is_even = groups.all(|count| count % 9 == 0) || cells.contains(&"");
    // Nine groups of different digits are a row of pencil marks.
    if cells.len() != 81 && words.iter().any(|word| squares::from_word(word).is_err()) {
        cells = line.matches(|c| !row::is_separator(c)).collect();
        is_even = words.iter().all(|word| word.len() == words[0].len()) && words[0].len() % 3 == 0;
    }
    let board = squares::board(cells.iter().map(|cell| squares::from_word(cell))).ok()?;
    let board = squares::settle_marks(board).map_err(|cell| Cause::stray(cells[cell.index()]));
    Some(board.and_then(|board| is_even.then_some(board).ok_or(Cause::UnevenRows)))
}
