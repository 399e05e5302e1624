//! How codes, colours and answers are put into words.

use std::fmt;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::code::{Code, Symbol};
use super::rules::Variant;
use super::score::{Answer, Mark};
use super::space::Space;
use crate::words::{Message, Span, Value, commas, english, msg};

/// What the coach says. `Display` writes it in English, with its symbols and codes as digits.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Sentence {
    message: Message,
    /// What [`parts`](Self::parts) lends out.
    #[serde(skip)]
    english: OnceLock<Vec<Span>>,
}

/// A stretch of a [`Sentence`]. A page draws Mastermind's symbols and codes as pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    /// Words, with their spaces and punctuation.
    Words(&'a str),
    /// One digit or colour.
    Symbol(Symbol),
    /// A guess or a secret.
    Code(Code),
}

impl Sentence {
    /// Its parts in English, in order.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let spans = || english(|catalogue| catalogue.spans(&self.message));
        self.english.get_or_init(spans).iter().map(Part::from)
    }
}

impl<'a> From<&'a Span> for Part<'a> {
    fn from(span: &'a Span) -> Self {
        match span.subject.as_deref().map(str::parse::<Code>) {
            Some(Ok(code)) if code.length() == 1 => Self::Symbol(code.at(0)),
            Some(Ok(code)) => Self::Code(code),
            _ => Self::Words(&span.words),
        }
    }
}

impl From<Message> for Sentence {
    fn from(message: Message) -> Self {
        let english = OnceLock::new();
        Self { message, english }
    }
}

impl From<Sentence> for Message {
    fn from(sentence: Sentence) -> Self {
        sentence.message
    }
}

impl PartialEq for Sentence {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message
    }
}

impl Eq for Sentence {}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl From<Symbol> for Value {
    fn from(symbol: Symbol) -> Self {
        Self::naming(symbol, char::from(symbol))
    }
}

impl From<Code> for Value {
    fn from(code: Code) -> Self {
        Self::naming(code, code.to_string())
    }
}

impl From<Answer> for Value {
    fn from(answer: Answer) -> Self {
        answer.to_string().into()
    }
}

/// The key that a message selects on, to speak of digits or of pegs.
impl From<Variant> for Value {
    fn from(variant: Variant) -> Self {
        match variant {
            Variant::BullsAndCows => "digits".into(),
            Variant::Mastermind => "pegs".into(),
        }
    }
}

/// The name of the Mastermind colour that is written with this digit.
pub fn colour(symbol: Symbol) -> Message {
    match symbol.index() {
        1 => msg!(peg_red),
        2 => msg!(peg_yellow),
        3 => msg!(peg_green),
        4 => msg!(peg_blue),
        5 => msg!(peg_orange),
        6 => msg!(peg_purple),
        7 => msg!(peg_cyan),
        8 => msg!(peg_pink),
        9 => msg!(peg_brown),
        _ => msg!(peg_white),
    }
}

/// `right place`.
pub fn mark_name(mark: Mark) -> Message {
    match mark {
        Mark::Bull => msg!(guessing_mark_bull),
        Mark::Cow => msg!(guessing_mark_cow),
        Mark::Miss => msg!(guessing_mark_miss),
    }
}

/// `1 bull, 2 cows`, or `red right place, blue no match`.
pub fn answer_in_words(variant: Variant, guess: Code, answer: Answer) -> Message {
    let (bulls, cows) = (answer.counts().bulls, answer.counts().cows);
    match (answer, variant) {
        (Answer::Marks(marks), _) => {
            let say = |(symbol, mark)| {
                msg!(
                    guessing_marked_peg,
                    colour = colour(symbol),
                    mark = mark_name(mark)
                )
            };
            commas(guess.iter().zip(marks.iter()).map(say)).into()
        }
        (_, Variant::BullsAndCows) => msg!(guessing_counted_digits, bulls, cows),
        (_, Variant::Mastermind) => msg!(guessing_counted_pegs, bulls, cows),
    }
}

/// What a code is made of: `4 different digits`, or `4 pegs from 6 colours`.
pub fn shape(variant: Variant, space: Space) -> Message {
    let (length, symbols, repeats) = (space.length(), space.symbols().len(), space.repeats());
    match variant {
        Variant::BullsAndCows if symbols == 10 => msg!(guessing_shape_digits, length, repeats),
        Variant::BullsAndCows => msg!(guessing_shape_few_digits, length, symbols, repeats),
        Variant::Mastermind => msg!(guessing_shape_pegs, length, symbols, repeats),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::testing::code;

    #[test]
    fn the_first_colour_is_red_and_the_tenth_is_white() {
        let names = code("10").iter().map(|it| colour(it).to_string());
        assert!(names.eq(["red", "white"]));
    }

    #[test]
    fn a_code_is_told_from_the_words_around_it() {
        let sentence = Sentence::from(msg!(guessing_is_it, guess = code("1134")));
        assert_eq!(sentence.to_string(), "Is it 1134?");
        let parts = [
            Part::Words("Is it "),
            Part::Code(code("1134")),
            Part::Words("?"),
        ];
        assert!(sentence.parts().eq(parts));
    }
}
