//! A move that is being put together, by keys or by dragging. Its text is what the field holds.

use std::fmt::{self, Write};

use crate::rules::codebreaking::answering::marks;
use crate::rules::codebreaking::typed::{GAP, significant};
use crate::rules::codebreaking::{Answer, Counts, Feedback, Mark, Rules, Space, Symbol};

/// A code with some of its places still empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft(Vec<Option<Symbol>>);

impl Draft {
    /// As much of a code as the text begins with.
    pub fn read(space: Space, text: &str) -> Self {
        let place = |written| match written {
            GAP => Some(None),
            _ => space.symbol(written).ok().map(Some),
        };
        let mut places: Vec<_> = significant(text).map_while(place).collect();
        places.resize(space.length(), None);
        Self(places)
    }

    pub fn at(&self, place: usize) -> Option<Symbol> {
        *self.0.get(place)?
    }

    /// Whether an empty place comes before a full one.
    pub fn has_gap(&self) -> bool {
        !self.0.is_sorted_by_key(Option::is_none)
    }

    /// Puts a symbol in this place, or else in the first empty one.
    pub fn put(&mut self, symbol: Symbol, place: Option<usize>) {
        let place = place.or_else(|| self.0.iter().position(Option::is_none));
        if let Some(slot) = place.and_then(|place| self.0.get_mut(place)) {
            *slot = Some(symbol);
        }
    }

    /// Empties this place, or else the last full one.
    pub fn erase(&mut self, place: Option<usize>) {
        let place = place.or_else(|| self.0.iter().rposition(Option::is_some));
        if let Some(slot) = place.and_then(|place| self.0.get_mut(place)) {
            *slot = None;
        }
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        if one.max(other) < self.0.len() {
            self.0.swap(one, other);
        }
    }
}

/// `1_3`: the empty places at its end are left out, so that typing carries on from it.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = self.0.iter().rposition(Option::is_some);
        let mut places = self.0.iter().take(used.map_or(0, |last| last + 1));
        places.try_for_each(|place| f.write_char(place.map_or(GAP, char::from)))
    }
}

impl Answer {
    /// As much of an answer as the text gives, where what it leaves out matches nothing.
    #[doc(hidden)]
    pub fn draft(rules: Rules, text: &str) -> Self {
        match rules.feedback {
            Feedback::Counts => {
                Self::Counts(Counts::read(text).unwrap_or(Counts { bulls: 0, cows: 0 }))
            }
            Feedback::Marks => {
                let given = marks(text).into_iter().map_while(|mark| mark);
                let padded = given.chain(std::iter::repeat(Mark::Miss));
                Self::Marks(padded.take(rules.space.length()).collect())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(text: &str, edit: impl FnOnce(&mut Draft)) -> String {
        let mut draft = Draft::read(Space::MASTERMIND, text);
        edit(&mut draft);
        draft.to_string()
    }

    #[test]
    fn a_draft_stops_at_the_first_fault_or_a_full_row() {
        assert_eq!(edited("1 2 9 3", |_| {}), "12");
        assert_eq!(edited("123456", |_| {}), "1234");
        assert_eq!(Draft::read(Space::MASTERMIND, "1_3").at(1), None);
    }

    #[test]
    fn a_peg_goes_where_it_is_put_or_in_the_first_gap() {
        let five = Symbol::from_index(5);
        assert_eq!(edited("1", |draft| draft.put(five, Some(3))), "1__5");
        assert_eq!(edited("1__5", |draft| draft.put(five, None)), "15_5");
        assert_eq!(edited("1234", |draft| draft.put(five, None)), "1234");
    }

    #[test]
    fn only_an_empty_place_before_a_peg_is_a_gap() {
        let has_gap = |text| Draft::read(Space::MASTERMIND, text).has_gap();
        assert_eq!(["", "12", "1_3"].map(has_gap), [false, false, true]);
    }

    #[test]
    fn the_other_pegs_stay_in_place_when_one_is_moved_or_erased() {
        assert_eq!(edited("123", |draft| draft.swap(0, 3)), "_231");
        assert_eq!(edited("123", |draft| draft.erase(Some(1))), "1_3");
        assert_eq!(edited("1_3", |draft| draft.erase(None)), "1");
    }

    #[test]
    fn what_an_answer_leaves_out_matches_nothing() {
        assert_eq!(Answer::draft(Rules::MASTERMIND, "+-").to_string(), "+-..");
        assert_eq!(Answer::draft(Rules::BULLS_AND_COWS, "").to_string(), "0A0B");
    }
}
