//! What a player has chosen for the rounds to come.

use crate::rules::codebreaking::{Feedback, Rules, Space, Variant};
use crate::rules::record::{Record, RecordError, Recorded, Writer};

/// A daily round or a challenge brings rules of its own, and leaves these alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub rules: Rules,
    pub meanings: bool,
    pub coached: bool,
}

impl Preferences {
    pub const fn new(variant: Variant) -> Self {
        Self {
            rules: variant.standard_rules(),
            meanings: true,
            coached: false,
        }
    }
}

impl Recorded for Preferences {
    fn write(&self, out: &mut Writer) {
        self.rules.write(out);
        out.put("meanings", &self.meanings);
        out.put("coach", &self.coached);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            rules: Rules::read(record)?,
            meanings: record.get("meanings")?,
            coached: record.get("coach")?,
        })
    }
}

/// One of the rules, and a value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Feedback(Feedback),
    Length(usize),
    Colours(usize),
    Repeats(bool),
    Guesses(usize),
}

impl Setting {
    /// The rules with this setting; `None` if the game cannot be played so.
    pub fn applied_to(self, rules: Rules) -> Option<Rules> {
        let (space, mut feedback, mut allowed) = (rules.space, rules.feedback, rules.allowed);
        let (mut length, mut colours, mut repeats) =
            (space.length(), space.symbols().len(), space.repeats());
        match self {
            Self::Feedback(value) => feedback = value,
            Self::Length(value) => length = value,
            Self::Colours(value) => colours = value,
            Self::Repeats(value) => repeats = value,
            Self::Guesses(value) => allowed = value,
        }
        let space = Space::new(length, colours, repeats)?;
        Rules::new(rules.variant, space, feedback, allowed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_repeats_there_must_be_a_colour_for_each_peg() {
        let distinct = Setting::Repeats(false)
            .applied_to(Rules::MASTERMIND)
            .unwrap();
        assert!(Setting::Colours(4).applied_to(distinct).is_some());
        assert_eq!(Setting::Colours(3).applied_to(distinct), None);
        let few = Setting::Colours(3).applied_to(Rules::MASTERMIND).unwrap();
        assert_eq!(Setting::Repeats(false).applied_to(few), None);
    }
}
