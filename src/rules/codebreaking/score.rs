//! What the maker of a secret answers to a guess.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::code::Code;

/// How much an answer tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Feedback {
    /// A mark for each place.
    Marks,
    /// Only how many bulls and cows there are.
    Counts,
}

/// The answer that `guess` gets from `secret`, a code of the same length.
pub fn score(feedback: Feedback, secret: Code, guess: Code) -> Answer {
    let marks = Marks::of(secret, guess);
    match feedback {
        Feedback::Marks => Answer::Marks(marks),
        Feedback::Counts => Answer::Counts(marks.counts()),
    }
}

/// What a guess is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    /// Written `.+--`.
    Marks(Marks),
    /// Written `1A2B`.
    Counts(Counts),
}

impl Answer {
    /// Its kind.
    pub fn feedback(self) -> Feedback {
        match self {
            Self::Marks(_) => Feedback::Marks,
            Self::Counts(_) => Feedback::Counts,
        }
    }

    /// Its bulls and cows.
    pub fn counts(self) -> Counts {
        match self {
            Self::Marks(marks) => marks.counts(),
            Self::Counts(counts) => counts,
        }
    }
}

/// How many symbols of a guess match the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counts {
    /// Those in the right place.
    pub bulls: u8,
    /// Those that belong elsewhere.
    pub cows: u8,
}

/// What one place of a guess is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// The right symbol in the right place.
    Bull,
    /// In the secret, but elsewhere.
    Cow,
    /// Neither.
    Miss,
}

impl Mark {
    /// `+`, `-` or `.`.
    pub const fn to_char(self) -> char {
        match self {
            Self::Bull => '+',
            Self::Cow => '-',
            Self::Miss => '.',
        }
    }
}

/// A mark for each place of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Mark>", into = "Vec<Mark>")]
pub struct Marks {
    length: u8,
    /// A bit for each place, as `cows` has.
    bulls: u8,
    cows: u8,
}

impl Marks {
    /// Each symbol of the secret is matched once: exact matches first, then left to right.
    pub(super) fn of(secret: Code, guess: Code) -> Self {
        let pairs = secret.iter().zip(guess.iter());
        let mut unmatched = [0_u8; 10];
        for (hidden, _) in pairs.clone().filter(|(hidden, tried)| hidden != tried) {
            unmatched[hidden.index()] += 1;
        }
        pairs
            .map(|(hidden, tried)| match &mut unmatched[tried.index()] {
                _ if hidden == tried => Mark::Bull,
                0 => Mark::Miss,
                left => {
                    *left -= 1;
                    Mark::Cow
                }
            })
            .collect()
    }

    pub(crate) const fn at(self, place: usize) -> Mark {
        match (self.bulls >> place & 1, self.cows >> place & 1) {
            (1, _) => Mark::Bull,
            (_, 1) => Mark::Cow,
            _ => Mark::Miss,
        }
    }

    /// The marks, from left to right.
    pub fn iter(self) -> impl Iterator<Item = Mark> + Clone {
        (0..self.length.into()).map(move |place| self.at(place))
    }

    pub(super) const fn counts(self) -> Counts {
        Counts {
            bulls: self.bulls.count_ones() as u8,
            cows: self.cows.count_ones() as u8,
        }
    }
}

impl From<Vec<Mark>> for Marks {
    fn from(marks: Vec<Mark>) -> Self {
        marks.into_iter().collect()
    }
}

impl From<Marks> for Vec<Mark> {
    fn from(marks: Marks) -> Self {
        marks.iter().collect()
    }
}

/// Takes as many marks as the longest code has places.
impl FromIterator<Mark> for Marks {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        marks
            .into_iter()
            .take(Code::MAX_LENGTH)
            .fold(Self::default(), |so_far, mark| Self {
                length: so_far.length + 1,
                bulls: so_far.bulls | u8::from(mark == Mark::Bull) << so_far.length,
                cows: so_far.cows | u8::from(mark == Mark::Cow) << so_far.length,
            })
    }
}

/// `.+--` or `1A2B`.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Marks(marks) => marks
                .iter()
                .try_for_each(|mark| f.write_char(mark.to_char())),
            Self::Counts(Counts { bulls, cows }) => write!(f, "{bulls}A{cows}B"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::Space;

    fn answer(feedback: Feedback, secret: &str, guess: &str) -> String {
        score(feedback, secret.parse().unwrap(), guess.parse().unwrap()).to_string()
    }

    #[test]
    fn marks_go_by_position() {
        assert_eq!(answer(Feedback::Marks, "1234", "5243"), ".+--");
    }

    #[test]
    fn each_peg_of_the_secret_is_matched_once() {
        assert_eq!(answer(Feedback::Marks, "1123", "3111"), "-+-.");
        assert_eq!(answer(Feedback::Counts, "1123", "3111"), "1A2B");
    }

    /// Crosses pegs out, as a person would.
    fn naive_marks(secret: &str, guess: &str) -> String {
        let (mut secret, guess) = (secret.as_bytes().to_vec(), guess.as_bytes());
        let mut marks = ['.'; 4];
        for place in 0..4 {
            if secret[place] == guess[place] {
                (secret[place], marks[place]) = (b'x', '+');
            }
        }
        for place in 0..4 {
            if marks[place] == '.'
                && let Some(peg) = secret.iter_mut().find(|peg| **peg == guess[place])
            {
                (*peg, marks[place]) = (b'x', '-');
            }
        }
        marks.iter().collect()
    }

    /// Knuth's definition, which knows nothing of marks.
    fn naive_counts(secret: &str, guess: &str) -> String {
        let bulls = secret
            .bytes()
            .zip(guess.bytes())
            .filter(|(a, b)| a == b)
            .count();
        let count = |code: &str, colour| code.bytes().filter(|&peg| peg == colour).count();
        let shared = (b'1'..=b'6').map(|colour| count(secret, colour).min(count(guess, colour)));
        format!("{bulls}A{}B", shared.sum::<usize>() - bulls)
    }

    #[test]
    fn every_mastermind_pair_scores_as_a_naive_scorer_says() {
        let codes: Vec<_> = Space::MASTERMIND
            .codes()
            .map(|code| (code, code.to_string()))
            .collect();
        for (secret, hidden) in &codes {
            for (guess, tried) in &codes {
                let answer = |feedback| score(feedback, *secret, *guess).to_string();
                assert_eq!(answer(Feedback::Marks), naive_marks(hidden, tried));
                assert_eq!(answer(Feedback::Counts), naive_counts(hidden, tried));
            }
        }
    }
}
