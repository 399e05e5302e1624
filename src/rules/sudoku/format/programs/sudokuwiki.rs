//! SudokuWiki's packed boards, which have two characters a square.

use super::address::Address;
use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant, squares};
use crate::rules::sudoku::{Digit, Digits};

const DAMAGED: Cause = Cause::Damaged("SudokuWiki");

pub fn read_code(address: &Address<'_>) -> Option<Result<Puzzle, Cause>> {
    let bare = address.code().filter(|code| code.len() > 100);
    let code = address.parameter("bd").or(bare)?;
    let variant = match *code.as_bytes() {
        [b'S', b'9', b'B', ..] => return Some(unpack(&code[3..], 36, current)),
        [b'S', size @ b'1'..=b'8', b'B', ..] => Variant::Size {
            size: usize::from(size - b'0'),
        },
        [b'X', b'1'..=b'9', b'B', ..] => Variant::Diagonal,
        [b'J', b'1'..=b'9', b'B', ..] => Variant::Jigsaw,
        [b'A'..=b'Z', b'1'..=b'9', b'B', ..] => {
            Variant::mentioned(&address.rest).unwrap_or_else(|| Variant::of_rule(&code[..3]))
        }
        _ if code.chars().all(squares::is_symbol) => return None,
        _ if code.len() == 162 || address.is_on("sudokuwiki") => {
            return Some(unpack(code, 32, older));
        }
        _ => return None,
    };
    Some(Err(variant.into()))
}

fn unpack(code: &str, radix: u32, square: fn(u16) -> Option<Square>) -> Result<Puzzle, Cause> {
    if code.len() != 162 {
        return Err(DAMAGED);
    }
    let number = |pair| u16::from_str_radix(str::from_utf8(pair).ok()?, radix).ok();
    let pairs = code.as_bytes().chunks(2);
    squares::board(pairs.map(|pair| number(pair).and_then(square).ok_or(DAMAGED))).map(Puzzle::from)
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
