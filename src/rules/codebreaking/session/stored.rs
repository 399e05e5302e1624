//! A session in storage: its own record, another device's or tab's, and the four records of version 1.

use super::attempt::Attempt;
use super::challenge::Challenge;
use super::preferences::Preferences;
use super::state::Session;
use super::statistics::{Ending, read_version_1};
use crate::rules::codebreaking::{Mode, Phase};
use crate::rules::ledger::{Id, Ledger};
use crate::rules::record::{Record, RecordError, Recorded, Writer};

/// Stands for the line breaks of a round's record, which is written as one line.
const JOINT: &str = "; ";

impl Recorded for Session {
    fn write(&self, out: &mut Writer) {
        self.preferences.write(out);
        for attempt in self.attempts() {
            out.put(
                "round",
                &attempt.to_record().trim_end().replace('\n', JOINT),
            );
        }
        for link in &self.sent {
            out.put("sent", link);
        }
        self.ledger.write(out);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let read = |line: &str| Attempt::from_record(&line.replace(JOINT, "\n"));
        let mut attempts = record.texts("round").map(read);
        let preferences = Preferences::read(record)?;
        let link = |text| Challenge::read(preferences.rules.variant, text).ok();
        let sent: Option<_> = record.texts("sent").map(link).collect();
        Ok(Self {
            preferences,
            sent: sent.ok_or(RecordError::Invalid("sent"))?,
            open: attempts.next().ok_or(RecordError::Missing("round"))??,
            aside: attempts.collect::<Result<_, _>>()?,
            ledger: Ledger::read(record)?,
        })
    }

    /// This device's preferences stand, and so does its open round, unless they are untouched.
    fn merge(&mut self, other: Self) {
        if self.preferences == Preferences::new(self.preferences.rules.variant) {
            self.preferences = other.preferences;
        }
        let is_unplayed = self.is_untouched() && self.ledger.entries().next().is_none();
        self.absorb(&other);
        if is_unplayed && !self.open.is_begun() {
            self.exchange(other.open);
        } else {
            self.offer(other.open);
        }
        self.unrate_own_challenges();
        self.tidy();
    }
}

impl Session {
    /// Makes the change that led from `before` to `after` in a tab that did not know of this state.
    pub fn redo(&mut self, before: &Self, mut after: Self) {
        if before.preferences != after.preferences {
            self.preferences = after.preferences;
        }
        let was_here = self.open == before.open;
        let stayed = after.open.is_same_as(&before.open);
        if stayed && !was_here && self.replay(&before.open, &after.open) {
            after.ledger.remove(after.open.id);
            after.open = self.open.clone();
        }
        self.ledger.redo(&before.ledger, &after.ledger);
        if was_here {
            self.switch_to(after.open.clone());
        }
        self.absorb(&after);
        if !stayed {
            self.exchange(after.open);
        } else if after.open != before.open {
            self.offer(after.open);
        }
        self.tidy();
    }

    /// Adds another tab's guesses and notes to the open round, if they belong there and fit.
    fn replay(&mut self, before: &Attempt, after: &Attempt) -> bool {
        let taken = before.round.clues().len();
        let Some(added) = after.round.clues().get(taken..) else {
            return false;
        };
        let can_guess = self.round().phase() == Phase::Guessing && !self.round().is_withheld();
        if !(can_guess && self.open.is_same_as(after) && self.open.has_secret_of(&after.round)) {
            return false;
        }
        for (index, &note) in after.notes.iter().enumerate() {
            if note != before.notes[index] {
                self.open.notes[index] = note;
            }
        }
        for clue in added {
            if !self
                .round()
                .clues()
                .iter()
                .skip(taken)
                .any(|it| it.guess == clue.guess)
            {
                // Only the end of the round can refuse it.
                let _ = self.submit(&clue.guess.to_string());
            }
        }
        self.round().is_over() || !after.round.is_over()
    }

    /// Takes in all of another session but its preferences and its open round.
    fn absorb(&mut self, other: &Self) {
        self.ledger.merge(other.ledger.clone());
        for link in &other.sent {
            if !self.sent.contains(link) {
                self.sent.push(link.clone());
            }
        }
        for attempt in &other.aside {
            self.keep(attempt.clone());
        }
    }

    /// Opens a round that is under way if nothing is being played, and otherwise keeps it.
    fn offer(&mut self, attempt: Attempt) {
        self.receive(attempt.is_under_way() && self.is_untouched(), attempt);
    }

    fn is_untouched(&self) -> bool {
        !self.open.is_begun() && self.round().mode() == Mode::Solo
    }

    /// A challenge that counted on one device may have been made on the other.
    fn unrate_own_challenges(&mut self) {
        let unrated = self.attempts().filter(|it| !self.is_rated(it));
        for id in unrated.map(|it| it.id).collect::<Vec<_>>() {
            self.ledger.amend(id, Ending::Unrated);
        }
    }

    /// Takes in a record of version 1: `settings`, `statistics`, `daily` or `round`. A tab of that
    /// version may have changed it since it was last taken in.
    pub fn take_in(&mut self, name: &str, text: &str) -> Result<(), RecordError> {
        let record = Record::parse(text)?;
        match name {
            "settings" => self.preferences = Preferences::read(&record)?,
            "statistics" => self.ledger.set_totals(read_version_1(&record)?),
            // Until a daily round had been left, one of no date stood in for it.
            "daily" if record.texts("date").eq(["0"]) => {}
            _ => {
                let mut attempt = Attempt::read(&record)?;
                // The same round must get the same id each time.
                let secret = record.get("secret").unwrap_or(0_u64);
                attempt.id = Id(self.ledger.device().0 ^ secret);
                self.receive(name == "round" && !self.open.is_begun(), attempt);
            }
        }
        Ok(())
    }

    fn receive(&mut self, may_open: bool, attempt: Attempt) {
        if may_open && !self.ledger.has(attempt.id) {
            self.switch_to(attempt);
        } else {
            self.keep(attempt);
        }
    }
}
