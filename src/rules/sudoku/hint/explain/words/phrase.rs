//! The phrases that sentences are made of.

use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::explain::text::{Subject, Text};
use crate::rules::sudoku::hint::pattern::Node;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House};

/// Like `format!` with every argument named, but it makes a [`Text`], in which squares, houses
/// and candidates keep their subjects.
macro_rules! say {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Lets the compiler check the names against the template.
        let _ = format_args!(concat!($template) $(, $name = "")*);
        $crate::rules::sudoku::hint::explain::words::phrase::fill(
            $template,
            &[$((stringify!($name), say!(@value $name $($value)?).into())),*],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(super) use say;

pub fn fill(template: &str, values: &[(&str, Text)]) -> Text {
    let mut text = Text::default();
    for part in template.split_inclusive('}') {
        let (words, name) = part
            .trim_end_matches('}')
            .split_once('{')
            .unwrap_or((part, ""));
        text.push(words);
        if let Some((_, value)) = values.iter().find(|value| value.0 == name) {
            text.push(value.clone());
        }
    }
    text
}

impl From<Cell> for Text {
    fn from(cell: Cell) -> Self {
        Self::naming(Subject::Square(cell), cell)
    }
}

impl From<House> for Text {
    fn from(house: House) -> Self {
        Self::naming(Subject::House(house), house)
    }
}

impl From<Digit> for Text {
    fn from(digit: Digit) -> Self {
        digit.to_string().as_str().into()
    }
}

impl From<usize> for Text {
    fn from(number: usize) -> Self {
        number.to_string().as_str().into()
    }
}

/// `a`, `a and b`, or `a, b and c`.
pub fn and(items: impl IntoIterator<Item: Into<Text>>) -> Text {
    join(items, ", ", " and ")
}

/// `a`, `a or b`, or `a, b or c`.
pub fn or(items: impl IntoIterator<Item: Into<Text>>) -> Text {
    join(items, ", ", " or ")
}

pub fn sentences(sentences: impl IntoIterator<Item = Text>) -> Text {
    join(sentences, " ", " ")
}

/// `a; b; c`.
pub fn clauses(clauses: impl IntoIterator<Item = Text>) -> Text {
    join(clauses, "; ", "; ")
}

pub fn join(items: impl IntoIterator<Item: Into<Text>>, between: &str, before_last: &str) -> Text {
    let mut text = Text::default();
    let mut items = items.into_iter().enumerate().peekable();
    while let Some((place, item)) = items.next() {
        if place > 0 {
            text.push(if items.peek().is_some() {
                between
            } else {
                before_last
            });
        }
        text.push(item);
    }
    text
}

/// `r1c2 (row 1, column 2)`, for someone who may not know the notation yet.
pub fn spelt_out(cell: Cell) -> Text {
    say!(
        "{cell} (row {row}, column {column})",
        cell,
        row = cell.row() + 1,
        column = cell.column() + 1
    )
}

/// `r1c1 is 5`, or of a group `r1c1 or r1c2 is 5`.
pub fn is(node: impl Into<Node>) -> Text {
    claim(node.into(), true)
}

/// `r1c1 is not 5`, or of a group `r1c1 and r1c2 are not 5`.
pub fn is_not(node: impl Into<Node>) -> Text {
    claim(node.into(), false)
}

pub fn claim(Node { cells, digit }: Node, truth: bool) -> Text {
    let Some(cell) = cells.only() else {
        return match truth {
            true => say!("{cells} is {digit}", cells = or(cells), digit),
            false => say!("{cells} are not {digit}", cells = and(cells), digit),
        };
    };
    let words = match truth {
        true => format!("{cell} is {digit}"),
        false => format!("{cell} is not {digit}"),
    };
    Text::naming(Subject::Candidate(Candidate::new(cell, digit)), words)
}

/// How a pattern that leaves the digit in one of these squares ends.
pub fn one_of(cells: Cells, digit: Digit) -> Text {
    say!(
        "At least one of {cells} is therefore {digit}, and a square that shares a row, column or \
         box with each of them cannot be.",
        cells = and(cells),
        digit
    )
}

/// `1 and 2 from r1c1; 5 from r2c2 and r3c3`.
pub fn removal(candidates: Candidates) -> Text {
    let mut groups: Vec<(Digits, Cells)> = Vec::new();
    for digit in candidates.digits() {
        let cells = candidates[digit];
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some((digits, _)) => digits.set(digit, true),
            None => groups.push((Digits::of(digit), cells)),
        }
    }
    clauses(groups.into_iter().map(|(digits, cells)| {
        say!(
            "{digits} from {cells}",
            digits = and(digits),
            cells = and(cells)
        )
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{cell, cells, digits};

    #[test]
    fn a_list_has_commas_and_one_conjunction() {
        assert_eq!(and(digits("1")).to_string(), "1");
        assert_eq!(or(digits("12")).to_string(), "1 or 2");
        assert_eq!(and(digits("123")).to_string(), "1, 2 and 3");
    }

    #[test]
    fn digits_removed_from_the_same_squares_are_named_together() {
        let removed = Candidates::of(cells(&["r1c1"]), digits("12"))
            | Candidates::of(cells(&["r2c2", "r3c3"]), digits("5"));
        assert_eq!(
            removal(removed).to_string(),
            "1 and 2 from r1c1; 5 from r2c2 and r3c3"
        );
    }

    #[test]
    fn a_name_in_a_sentence_keeps_its_subject() {
        let (cell, house) = (cell("r1c2"), House::row(0));
        let text = say!("{cell} lies in {house}.", cell, house);
        let subjects: Vec<_> = text
            .spans()
            .iter()
            .filter_map(|span| span.subject)
            .collect();
        assert_eq!(text.to_string(), "r1c2 lies in row 1.");
        assert_eq!(subjects, [Subject::Square(cell), Subject::House(house)]);
    }
}
