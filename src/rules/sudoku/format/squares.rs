//! What a file can say of a square, and of all 81.

use super::{Cause, OtherFormat, Variant};
use crate::rules::sudoku::board::{Board, Square};
use crate::rules::sudoku::{Cell, Digit, Digits, Grid};

/// No Sudoku with one solution has fewer givens, so less cannot be a puzzle in any notation.
pub const FEWEST_GIVENS: usize = 17;

pub const TRIPLES: Cause = Cause::OtherFormat(OtherFormat::Triples);

pub const BLANKS: [char; 8] = ['.', 'X', 'x', '0', '_', '*', '-', '?'];

/// How programming languages print a missing value.
const NULLS: [&str; 4] = ["null", "none", "nil", "nan"];

/// What forums write beside the marks that a deduction uses.
const POINTERS: [char; 6] = ['*', '#', '-', '^', '@', '%'];

pub fn is_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit() || BLANKS.contains(&symbol)
}

pub fn count_digits(text: &str) -> usize {
    text.bytes().filter(|c| matches!(c, b'1'..=b'9')).count()
}

/// A square with this digit, or a blank one.
pub fn holding(digit: Option<Digit>, given: bool) -> Square {
    Square {
        digit,
        given: given && digit.is_some(),
        ..Square::default()
    }
}

pub fn marked(centre: Digits) -> Square {
    Square {
        centre,
        ..Square::default()
    }
}

fn from_symbol(symbol: char) -> Option<Square> {
    is_symbol(symbol).then(|| holding(Digit::from_char(symbol), true))
}

/// A square that is set apart from its neighbours, so that it can be empty, or longer than one
/// symbol: `u5` is an entry, `158` are marks, and `5.0` is a number from a table.
pub fn from_word(word: &str) -> Result<Square, Cause> {
    let square = match *word.as_bytes() {
        [] => Some(Square::default()),
        [symbol] => from_symbol(symbol.into()),
        [b'u' | b'U' | b'+', digit @ b'1'..=b'9'] => Some(holding(Digit::new(digit - b'0'), false)),
        _ if let Some(value) = number(word) => Some(holding(Digit::new(value), true)),
        _ if NULLS.iter().any(|null| word.eq_ignore_ascii_case(null)) => Some(Square::default()),
        _ => marks(word).map(marked),
    };
    square.ok_or_else(|| Cause::stray(word))
}

/// A whole number up to 9 as a table of fractions writes it: `5.`, `5.0` or `5E+00`.
pub fn number(word: &str) -> Option<u8> {
    word.get(1..)?.strip_prefix(['.', 'e', 'E'])?;
    let number: f64 = word.parse().ok()?;
    (0..=9).find(|&value| f64::from(value) == number)
}

fn marks(word: &str) -> Option<Digits> {
    let symbols = word.chars().filter(|c| !POINTERS.contains(c));
    let digits = symbols.clone().map(Digit::from_char);
    let marks: Digits = digits.collect::<Option<_>>()?;
    (!marks.is_empty() && marks.len() == symbols.count()).then_some(marks)
}

pub fn has_marks(board: &Board) -> bool {
    !board
        .cells_where(|square| !square.centre.is_empty())
        .is_empty()
}

/// A value of a structured file: a given or a blank, as a number, a string or `null`.
pub fn from_value(json: &str) -> Result<Square, Cause> {
    let word = json.trim_matches('"').trim();
    let square = from_word(word).ok();
    (square.filter(|square| square.given || *square == Square::default()))
        .ok_or_else(|| Cause::stray(word))
}

/// Symbols side by side, where `+` before a digit makes it an entry.
pub fn from_run(run: &str) -> Result<Board, Cause> {
    // A table of fractions writes a number of 81 digits with `.0` after it.
    let whole = run
        .strip_suffix(".0")
        .filter(|number| !number.contains('.'));
    if let Some(givens) = Grid::from_line(run).or_else(|| Grid::from_line(whole?)) {
        return Ok(Board::new(&givens));
    }
    let mut symbols = run.chars();
    board(std::iter::from_fn(|| {
        let symbol = symbols.next()?;
        let entry = |digit| holding(Some(digit), false);
        let square = match symbol {
            '+' => symbols.next().and_then(Digit::from_char).map(entry),
            _ => from_symbol(symbol),
        };
        Some(square.ok_or_else(|| Cause::stray(&symbol.to_string())))
    }))
}

/// The board of exactly 81 squares, in reading order.
pub fn board(squares: impl IntoIterator<Item = Result<Square, Cause>>) -> Result<Board, Cause> {
    let (mut board, mut cells, mut count) = (Board::default(), Cell::all(), 0);
    for square in squares {
        let square = square?;
        if let Some(cell) = cells.next() {
            board[cell] = square;
        }
        count += 1;
    }
    (count == 81)
        .then_some(board)
        .ok_or_else(|| Cause::length(count))
}

/// The board of exactly nine rows of nine, or the first row that has a fault.
pub fn table<T>(
    rows: &[Vec<T>],
    square: impl Fn(&T) -> Result<Square, Cause>,
) -> Result<Board, (usize, Cause)> {
    let count = rows.len();
    let is_square = rows.iter().all(|row| row.len() == count);
    if let Some(variant) = Variant::of_side(count).filter(|_| is_square) {
        return Err((0, variant.into()));
    }
    if count >= FEWEST_GIVENS && rows.iter().all(|row| row.len() == 3) {
        return Err((0, TRIPLES));
    }
    for (index, row) in rows.iter().enumerate() {
        let stray = row.iter().find_map(|value| square(value).err());
        if let Some(cause) = stray.or((row.len() != 9).then_some(Cause::RowLength(row.len()))) {
            return Err((index, cause));
        }
    }
    match count {
        9 => board(rows.iter().flatten().map(square)).map_err(|cause| (0, cause)),
        10.. => Err((9, Cause::ExtraRows(count))),
        _ => Err((count.saturating_sub(1), Cause::MissingRows(count))),
    }
}

/// Accepts groups of digits as marks only in a pencil-mark grid, where a lone digit is a given.
/// Elsewhere `12` is likelier a slip of the finger: the error is its cell.
pub fn settle_marks(mut board: Board) -> Result<Board, Cell> {
    let marked = board.cells_where(|square| !square.centre.is_empty());
    let blanks = board.cells_where(|square| *square == Square::default());
    let has_entries = board.digits() != board.givens();
    if let Some(cell) = marked.first()
        && !has_entries
        && marked.len() <= blanks.len().max(1)
    {
        return Err(cell);
    }
    for cell in marked {
        if let Some(digit) = board[cell].centre.only() {
            board[cell] = holding(Some(digit), true);
        }
    }
    Ok(board)
}
