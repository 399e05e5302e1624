//! SudokuWiki's packed boards, which have two characters a square.

use super::address::Address;
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant, squares};
use crate::rules::sudoku::{Digit, Digits};

const DAMAGED: Cause = Cause::Damaged("SudokuWiki");

pub fn read_code(address: &Address<'_>) -> Option<Result<Puzzle, Cause>> {
    let code = address
        .parameter("bd")
        .or(address.code().filter(|code| code.len() > 100))?;
    let named =
        || Variant::mentioned(address.rest.split('?').next()?).filter(|_| address.host.is_some());
    Some(match *code.as_bytes() {
        [b'S', b'9', b'B', ..] => unpack(&code[3..], 36, current),
        [kind @ b'A'..=b'Z', size @ b'1'..=b'9', b'B', ..] => Err(match kind {
            b'S' => Variant::Size {
                size: usize::from(size - b'0'),
            },
            b'X' => Variant::Diagonal,
            b'J' => Variant::Jigsaw,
            _ => named().unwrap_or_else(|| Variant::of_rule(&code[..3])),
        }
        .into()),
        _ if code.chars().all(squares::is_symbol) => return None,
        _ if code.len() == 162 || address.is_on("sudokuwiki") => match named() {
            Some(variant) => Err(variant.into()),
            None => unpack(code, 32, older),
        },
        _ => return None,
    })
}

fn unpack(code: &str, radix: u32, square: fn(u16) -> Option<Square>) -> Result<Puzzle, Cause> {
    let number = |pair| u16::from_str_radix(str::from_utf8(pair).ok()?, radix).ok();
    let pairs = code.as_bytes().chunks(2);
    let board = squares::board(pairs.map(|pair| number(pair).and_then(square).ok_or(DAMAGED)));
    board
        .ok()
        .filter(|_| code.len() == 162)
        .map(Puzzle::from)
        .ok_or(DAMAGED)
}

fn current(number: u16) -> Option<Square> {
    match number {
        0..=9 => Some(squares::holding(Digit::new(number as u8), true)),
        10..=18 => Some(squares::holding(Digit::new(number as u8 - 9), false)),
        19..=529 => Some(squares::marked(Digits::from_bits(number - 18))),
        _ => None,
    }
}

/// A mask of digits, above a bit that is set for a given.
fn older(number: u16) -> Option<Square> {
    let (digits, given) = (Digits::from_bits(number >> 1), number & 1 == 1);
    match digits.only() {
        Some(digit) => Some(squares::holding(Some(digit), given)),
        None => (!given).then(|| squares::marked(digits)),
    }
}
