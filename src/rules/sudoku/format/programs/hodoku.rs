//! HoDoKu's progress: the moves below an `.ss` grid, and the deletions in a line of its library.

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{Cause, Puzzle, squares};
use crate::rules::sudoku::{Cell, Digit};

const DAMAGED: Cause = Cause::Damaged("HoDoKu");

pub fn is_move(line: &str) -> bool {
    let number = line.strip_prefix(['I', 'E']).unwrap_or_default();
    (3..=5).contains(&number.len()) && number.bytes().all(|c| c.is_ascii_digit())
}

/// `I025` enters 5 in square 02, counted from 00, and `E08009` removes the candidate 9 from 08.
pub fn play(line: &str, board: &mut Board) -> Result<(), Cause> {
    let cell = line[1..3].parse().ok().and_then(|n| Cell::all().nth(n));
    let digit = line[3..].parse().ok().and_then(Digit::new);
    let (cell, digit) = cell.zip(digit).ok_or(DAMAGED)?;
    if line.starts_with('E') {
        remove_candidate(board, cell, digit);
    } else if !board[cell].given {
        board[cell] = squares::holding(Some(digit), false);
        for peer in cell.peers() {
            board[peer].centre.set(digit, false);
        }
    } else if board[cell].digit != Some(digit) {
        return Err(Cause::Disagrees(cell));
    }
    Ok(())
}

/// In `:technique:digits:squares:deleted:…`, `436` deletes the candidate 4 from r3c6.
pub fn with_deletions(line: &str, puzzle: Puzzle) -> Result<Puzzle, Cause> {
    let fields = line.trim().strip_prefix(':').unwrap_or_default();
    let Some(deleted) = fields.split(':').nth(3).filter(|field| !field.is_empty()) else {
        return Ok(puzzle);
    };
    puzzle.amended(|board| {
        for word in deleted.split_whitespace() {
            let numbers: Option<Vec<Digit>> = word.chars().map(Digit::from_char).collect();
            if let Some(&[digit, row, column]) = numbers.as_deref() {
                remove_candidate(board, Cell::at(row.index(), column.index()), digit);
            }
        }
        Ok(())
    })
}

/// HoDoKu shows every candidate that is left, so the first removal makes marks of them all.
fn remove_candidate(board: &mut Board, cell: Cell, digit: Digit) {
    if !squares::has_marks(board) {
        let digits = board.digits();
        for open in digits.layout().cells() - digits.filled() {
            board[open].centre = digits.candidates(open);
        }
    }
    board[cell].centre.set(digit, false);
}
