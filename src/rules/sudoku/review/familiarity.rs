//! What the tallies of finds and misses tell a player.

use super::mastery::{Mastery, Tally};
use crate::rules::sudoku::Technique;
use crate::rules::sudoku::course::Topic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Familiarity {
    /// Missed more often than found.
    Shaky,
    Learning,
    /// Found at least three times, and four times in five.
    Known,
}

impl Tally {
    pub fn tries(self) -> usize {
        self.found + self.missed
    }

    /// The share that was found, if there is anything to go by.
    fn percent(self) -> Option<usize> {
        (100 * self.found).checked_div(self.tries())
    }

    pub fn familiarity(self) -> Option<Familiarity> {
        Some(match self.percent()? {
            ..50 => Familiarity::Shaky,
            80.. if self.found >= 3 => Familiarity::Known,
            _ => Familiarity::Learning,
        })
    }
}

impl Mastery {
    /// So many of the latest solved games count.
    #[cfg(feature = "web")]
    pub const GAMES: usize = 10;

    pub fn tally(&self, technique: Technique) -> Tally {
        let entry = self.tallies.iter().find(|entry| entry.0 == technique);
        entry.map(|entry| entry.1).unwrap_or_default()
    }

    /// The drill to do next. Of the techniques that are not yet known, it is the one with the
    /// lowest share if any has been missed, and otherwise the first in the course.
    pub fn suggestion(&self) -> Option<Technique> {
        let unknown = self.tallies.iter().filter(|&&(technique, tally)| {
            Topic::Technique(technique).drilled().is_some()
                && tally.familiarity() != Some(Familiarity::Known)
        });
        let weakest = unknown.min_by_key(|(_, tally)| tally.percent().unwrap_or(100));
        weakest.map(|&(technique, _)| technique)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::Technique::*;
    use crate::rules::sudoku::course::Practice;

    fn after(drills: &[(Technique, &[bool])]) -> Mastery {
        let mut practice = Practice::default();
        for &(technique, results) in drills {
            results
                .iter()
                .for_each(|&right| practice.note_attempt(technique, right, 0));
        }
        Mastery::new(&practice, &[])
    }

    #[test]
    fn familiarity_grows_with_the_share_that_is_found() {
        use Familiarity::*;
        let tallies = [(1, 2), (1, 1), (2, 0), (3, 1), (3, 0), (4, 1)];
        assert_eq!(
            tallies.map(|(found, missed)| Tally { found, missed }.familiarity()),
            [Shaky, Learning, Learning, Learning, Known, Known].map(Some)
        );
        assert_eq!(Tally::default().familiarity(), None);
    }

    #[test]
    fn with_no_miss_the_suggestion_follows_the_course() {
        assert_eq!(after(&[]).suggestion(), Some(LastSquare));
        let known = after(&[(LastSquare, &[true; 3]), (HiddenSingle, &[true; 3])]);
        assert_eq!(known.suggestion(), Some(NakedSingle));
    }

    #[test]
    fn the_weakest_technique_is_suggested_first() {
        let mastery = after(&[(Pointing, &[true, false]), (XWing, &[false, false, true])]);
        assert_eq!(mastery.suggestion(), Some(XWing));
    }
}
