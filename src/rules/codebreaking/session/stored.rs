//! A session in storage: its own record, another device's, and the four records of version 1.

use super::attempt::Attempt;
use super::lines::read_version_1;
use super::preferences::Preferences;
use super::state::Session;
use crate::rules::codebreaking::Mode;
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
        self.ledger.write(out);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let read = |line: &str| Attempt::from_record(&line.replace(JOINT, "\n"));
        let mut attempts = record.texts("round").map(read);
        Ok(Self {
            preferences: Preferences::read(record)?,
            open: attempts.next().ok_or(RecordError::Missing("round"))??,
            aside: attempts.collect::<Result<_, _>>()?,
            ledger: Ledger::read(record)?,
        })
    }

    /// This device's preferences stand. So does its open round, unless nothing has been done in it.
    fn merge(&mut self, other: Self) {
        self.ledger.merge(other.ledger);
        for attempt in other.aside {
            self.keep(attempt);
        }
        let untouched = !self.open.is_begun() && self.round().mode() == Mode::Solo;
        self.receive(other.open.is_under_way() && untouched, other.open);
    }
}

impl Session {
    /// The names of the records in which version 1 kept a game.
    pub const VERSION_1: [&str; 4] = ["settings", "statistics", "daily", "round"];

    /// Takes in one of [`VERSION_1`](Self::VERSION_1), which a tab of that version may have changed
    /// since it was last taken in.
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
