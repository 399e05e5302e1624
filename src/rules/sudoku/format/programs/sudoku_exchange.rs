//! Sudoku Exchange's short form, which SudokuPad uses too. Each character is a number in base 62:
//! its last decimal digit is a square, and its tens count the blanks after that.

use super::address::Address;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{Cause, Puzzle, squares};
use crate::rules::sudoku::{Cell, Digit};

const DAMAGED: Cause = Cause::Damaged("Sudoku Exchange");
const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn read_code(address: &Address<'_>) -> Option<Result<Puzzle, Cause>> {
    let code = address.parameter("s").or(address.code())?;
    let board = split_short_form(code).and_then(|(board, rest)| rest.is_empty().then_some(board));
    if address.is_on("sudokuexchange") {
        return Some(board.map(Puzzle::from).ok_or(DAMAGED));
    }
    // Elsewhere any word might be taken for one, so it must make sense as a puzzle.
    let is_puzzle = |board: &Board| {
        !code.chars().all(squares::is_symbol)
            && !board.is_locked()
            && board.givens().filled().len() >= squares::FEWEST_GIVENS
    };
    board.filter(is_puzzle).map(|board| Ok(board.into()))
}

/// The board that a code begins with, and the rest of the code.
pub fn split_short_form(code: &str) -> Option<(Board, &str)> {
    let (mut board, mut index, mut symbols) = (Board::default(), 0, code.chars());
    while index < 81 {
        let number = ALPHABET.find(symbols.next()?)?;
        board[Cell::from_index(index)] = squares::holding(Digit::new(number as u8 % 10), true);
        index += 1 + number / 10;
    }
    (index == 81).then_some((board, symbols.as_str()))
}
