//! The phrases that explanations are made of.

use std::fmt::Display;

use super::candidate::{Candidate, Candidates};
use crate::rules::sudoku::{Cells, Digits};

/// `a`, `a and b`, or `a, b and c`.
pub fn and(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "and")
}

/// `a`, `a or b`, or `a, b or c`.
pub fn or(items: impl IntoIterator<Item: Display>) -> String {
    list(items, "or")
}

fn list(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// `r1c1 is 5`.
pub fn is(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell} is {digit}")
}

/// `r1c1 is not 5`.
pub fn is_not(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell} is not {digit}")
}

/// `1 and 2 from r1c1; 5 from r2c2 and r3c3`.
pub fn removal(candidates: Candidates) -> String {
    let mut groups: Vec<(Digits, Cells)> = Vec::new();
    for digit in candidates.digits() {
        let cells = candidates[digit];
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some((digits, _)) => digits.set(digit, true),
            None => groups.push((Digits::of(digit), cells)),
        }
    }
    let phrase = |(digits, cells)| format!("{} from {}", and(digits), and(cells));
    let phrases: Vec<String> = groups.into_iter().map(phrase).collect();
    phrases.join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{cells, digits};

    #[test]
    fn a_list_has_commas_and_one_conjunction() {
        assert_eq!(and([1]), "1");
        assert_eq!(or([1, 2]), "1 or 2");
        assert_eq!(and([1, 2, 3]), "1, 2 and 3");
    }

    #[test]
    fn digits_removed_from_the_same_squares_are_named_together() {
        let removed = Candidates::of(cells(&["r1c1"]), digits("12"))
            | Candidates::of(cells(&["r2c2", "r3c3"]), digits("5"));
        assert_eq!(removal(removed), "1 and 2 from r1c1; 5 from r2c2 and r3c3");
    }
}
