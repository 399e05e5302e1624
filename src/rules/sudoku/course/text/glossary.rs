//! The words that a newcomer would not know.

use serde::{Deserialize, Serialize};

/// Each word, with its meaning.
const GLOSSARY: &[(&str, &str)] = &[
    (
        "box",
        "One of the nine blocks of 3×3 squares, numbered 1 to 9 in reading order.",
    ),
    ("line", "A row or a column."),
    (
        "house",
        "A row, a column or a box: nine squares that hold each digit once.",
    ),
    ("given", "A digit that the puzzle starts with."),
    ("open square", "A square with no digit yet."),
    (
        "see",
        "Two squares see each other if they share a row, a column or a box.",
    ),
    ("candidate", "A digit that a square could still take."),
    ("mark", "A candidate, written small in its square."),
    ("places", "The squares in which a digit could still go."),
    (
        "single",
        "A digit with one square left in a house, or a square with one digit left.",
    ),
    (
        "fish",
        "Some parallel lines in which a digit keeps to as many crossing lines: an X-Wing, a \
         Swordfish or a Jellyfish.",
    ),
    (
        "fin",
        "Extra places for the digit in a fish’s lines, all in one box.",
    ),
    (
        "strong link",
        "The only two places of a digit in a house, or the only two candidates of a square. If \
         one is false, the other is true.",
    ),
    (
        "weak link",
        "Two candidates that clash: in one square, or of one digit in one house. If one is true, \
         the other is false.",
    ),
    (
        "group",
        "Two or three places of a digit that share both a line and a box.",
    ),
    (
        "pivot",
        "The middle square of a wing, which sees the other two.",
    ),
    ("pincer", "One of the two outer squares of a wing."),
    (
        "almost locked set",
        "Squares of one house with one more candidate among them than there are squares. If they \
         lose one digit, they need all the others.",
    ),
    (
        "contradiction",
        "Something that cannot be: a square with no digit left, a house with nowhere for a digit, \
         or a candidate that is both true and false.",
    ),
];

/// Every worked example names squares.
const NOTATION: (&str, &str) = (
    "r4c7",
    "The square in row 4, counted from the top, and column 7, counted from the left.",
);

/// A word and its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub word: String,
    pub meaning: String,
}

/// The terms that a text uses, those that their meanings use in turn, and the notation.
pub fn terms_in(text: &str) -> Vec<Term> {
    let used_in = |text: &str| {
        let words = words_of(text);
        GLOSSARY.iter().filter(move |(word, _)| uses(&words, word))
    };
    let meanings: Vec<&str> = used_in(text).map(|&(_, meaning)| meaning).collect();
    let terms = used_in(&format!("{text} {}", meanings.join(" ")));
    let term = |&(word, meaning): &(&str, &str)| Term {
        word: word.into(),
        meaning: meaning.into(),
    };
    terms.chain([&NOTATION]).map(term).collect()
}

/// The text in lower case, with a space on each side of every word and no punctuation.
fn words_of(text: &str) -> String {
    let spaced = text.replace(|symbol: char| !symbol.is_alphabetic(), " ");
    format!(" {} ", spaced.to_lowercase())
}

fn uses(words: &str, term: &str) -> bool {
    let forms = ["", "s", "es"].map(|ending| format!(" {term}{ending} "));
    forms.iter().any(|form| words.contains(form))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn defined(text: &str) -> Vec<String> {
        terms_in(text).into_iter().map(|term| term.word).collect()
    }

    #[test]
    fn a_term_is_found_as_a_whole_word_in_any_form() {
        assert_eq!(defined("Find the boxes."), ["box", "r4c7"]);
        assert_eq!(defined("Givens, finally."), ["given", "r4c7"]);
    }

    #[test]
    fn the_words_of_a_meaning_are_defined_too() {
        assert_eq!(defined("A house."), ["box", "house", "r4c7"]);
    }
}
