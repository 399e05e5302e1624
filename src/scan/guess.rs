//! What a square seems to hold, before the rules have their say.

use crate::rules::sudoku::Digit;

/// A probability for no digit, then for each digit of the largest board.
pub type Chances = [f32; Digit::MOST + 1];

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// The probabilities of no digit, then of 1 to 16.
    pub digits: Chances,
    /// The probability that its digit, if it has one, is a given.
    pub given: f32,
    /// It is printed in red, and nothing else about it tells a given from an entry.
    pub is_only_red: bool,
}

impl Guess {
    pub fn new(digits: Chances, given: f32) -> Self {
        Self {
            digits,
            given,
            is_only_red: false,
        }
    }

    /// Everything that a square can hold.
    pub fn contents() -> impl Iterator<Item = Option<Digit>> {
        (0..=Digit::MOST as u8).map(Digit::from_value)
    }

    pub fn chance(&self, content: Option<Digit>) -> f32 {
        self.digits[usize::from(content.map_or(0, Digit::get))]
    }

    pub fn likeliest(&self) -> Option<Digit> {
        Self::contents().max_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b)))?
    }

    pub fn confidence(&self) -> f32 {
        self.chance(self.likeliest())
    }

    /// Whether it holds a digit that may as well be a given as an entry.
    pub fn has_unsure_role(&self) -> bool {
        self.likeliest().is_some() && (self.given - 0.5).abs() < 0.3
    }

    /// Multiplies the probability of each digit by `factor`, in favour of an empty square.
    pub fn discount_digits(&mut self, factor: f32) {
        let [none, digits @ ..] = &mut self.digits;
        digits.iter_mut().for_each(|chance| *chance *= factor);
        *none = 1.0 - (1.0 - *none) * factor;
    }

    /// How many times less likely `content` is than the likeliest.
    pub fn odds_against(&self, content: Option<Digit>) -> f32 {
        self.confidence() / self.chance(content)
    }
}
