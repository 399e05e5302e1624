//! What a square seems to hold, before the rules have their say.

use crate::rules::sudoku::Digit;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    /// The probabilities of no digit, then of 1 to 9.
    pub digits: [f32; 10],
    /// The probability that its digit, if it has one, is a given.
    pub given: f32,
}

impl Guess {
    /// Everything that a square can hold.
    pub fn contents() -> impl Iterator<Item = Option<Digit>> {
        (0..=9).map(Digit::new)
    }

    pub fn chance(&self, content: Option<Digit>) -> f32 {
        self.digits[usize::from(content.map_or(0, Digit::get))]
    }

    pub fn likeliest(&self) -> Option<Digit> {
        Self::contents().max_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b)))?
    }

    /// Multiplies the probability of each digit by `factor`, in favour of an empty square.
    pub fn discount_digits(&mut self, factor: f32) {
        let [none, digits @ ..] = &mut self.digits;
        digits.iter_mut().for_each(|chance| *chance *= factor);
        *none = 1.0 - (1.0 - *none) * factor;
    }

    /// How many times less likely `content` is than the likeliest.
    pub fn odds_against(&self, content: Option<Digit>) -> f32 {
        self.chance(self.likeliest()) / self.chance(content)
    }
}
