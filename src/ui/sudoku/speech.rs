//! What a screen reader hears of a square.

use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Grid};

const COLOURS: [&str; 9] = [
    "blue", "green", "orange", "purple", "pink", "teal", "lime", "brown", "grey",
];
const HOUSES: [&str; 3] = ["row", "column", "box"];

/// The name of the colour with this number.
pub fn colour_name(colour: Digit) -> &'static str {
    COLOURS[colour.index()]
}

/// Whether the cell's digit is repeated in its row, its column and its box.
pub fn repeats(digits: &Grid, cell: Cell) -> [bool; 3] {
    let repeats_in =
        |house| digits[cell].is_some_and(|digit| digits.repeated_in(house).contains(digit));
    cell.houses().map(repeats_in)
}

/// What is in the square, in words. It is `wrong` if a check has found so.
pub fn describe(square: &Square, repeats: [bool; 3], wrong: bool) -> String {
    let mut parts = vec![
        square
            .digit
            .map_or("empty".into(), |digit| digit.to_string()),
    ];
    parts.extend(square.given.then(|| "given".into()));
    let houses = HOUSES.iter().zip(repeats).filter(|(_, repeats)| *repeats);
    parts.extend(houses.map(|(house, _)| format!("repeated in its {house}")));
    parts.extend(wrong.then(|| "not the solution".into()));
    if square.digit.is_none() {
        parts.extend(marks("corner marks", square.corner, square));
        parts.extend(marks("centre marks", square.centre, square));
    }
    parts.extend(
        square
            .colours
            .iter()
            .map(|colour| format!("coloured {}", colour_name(colour))),
    );
    parts.join(", ")
}

fn marks(kind: &str, digits: Digits, square: &Square) -> Option<String> {
    let mut words = kind.to_owned();
    for digit in digits {
        words.extend([' ', digit.to_char()]);
        if let Some(tint) = square.tints[digit.index()] {
            words.extend([" in ", colour_name(tint)]);
        }
    }
    (!digits.is_empty()).then_some(words)
}

/// What a check found.
pub fn mistakes(cells: Cells) -> String {
    let names: Vec<String> = cells.iter().map(|cell| cell.to_string()).collect();
    let differ = if names.len() == 1 {
        "entry differs"
    } else {
        "entries differ"
    };
    format!(
        "{} {differ} from the solution: {}.",
        names.len(),
        names.join(", ")
    )
}
