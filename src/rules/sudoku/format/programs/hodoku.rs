//! HoDoKu's progress: the moves below an `.ss` grid, and the deletions in a line of its library.

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{Cause, squares};
use crate::rules::sudoku::{Cell, Digit};

/// `I025` enters 5 in square 02, counted from 00, and `E08009` removes the candidate 9 from 08.
#[derive(Clone, Copy)]
pub struct Move {
    is_entry: bool,
    cell: Cell,
    digit: Digit,
}

impl Move {
    /// `None` if the line is not meant as a move.
    pub fn parse(line: &str) -> Option<Result<Self, Cause>> {
        let (letter, number) = line.split_at_checked(1)?;
        let is_number =
            (3..=5).contains(&number.len()) && number.bytes().all(|c| c.is_ascii_digit());
        if !matches!(letter, "I" | "E") || !is_number {
            return None;
        }
        let cell = Cell::all().nth(number[..2].parse().ok()?);
        let digit = Digit::new(number[2..].parse().unwrap_or(0));
        let is_entry = letter == "I";
        let found = cell.zip(digit).map(|(cell, digit)| Self {
            is_entry,
            cell,
            digit,
        });
        Some(found.ok_or(Cause::Damaged("HoDoKu")))
    }

    pub fn apply(self, board: &mut Board) -> Result<(), Cause> {
        let Self {
            is_entry,
            cell,
            digit,
        } = self;
        if !is_entry {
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
}

/// In `:technique:digits:squares:deleted:…`, `436` deletes the candidate 4 from r3c6.
pub fn apply_deletions(line: &str, board: &mut Board) {
    let fields = line.trim().strip_prefix(':').unwrap_or_default();
    for word in fields
        .split(':')
        .nth(3)
        .unwrap_or_default()
        .split_whitespace()
    {
        let numbers: Option<Vec<Digit>> = word.chars().map(Digit::from_char).collect();
        if let Some(&[digit, row, column]) = numbers.as_deref() {
            remove_candidate(board, Cell::at(row.index(), column.index()), digit);
        }
    }
}

/// HoDoKu shows every candidate that is left, so the first removal makes marks of them all.
fn remove_candidate(board: &mut Board, cell: Cell, digit: Digit) {
    if board
        .cells_where(|square| !square.centre.is_empty())
        .is_empty()
    {
        let digits = board.digits();
        for open in !digits.filled() {
            board[open].centre = digits.candidates(open);
        }
    }
    board[cell].centre.set(digit, false);
}
