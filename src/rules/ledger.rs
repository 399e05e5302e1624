//! Results that can be merged with another device's, so that none is lost or counted twice.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::str::FromStr;

use rand::Rng;

use super::record::{Record, RecordError, Recorded, Writer};

/// Tells one round, or one device, from every other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Id(pub u64);

impl Id {
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self(rng.next_u64())
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// An `Entry` for each round, after the `Total`s that version 1 kept in their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ledger<Total, Entry> {
    device: Id,
    /// By the device that they were counted on.
    totals: Vec<(Id, Total)>,
    /// By round, oldest first.
    entries: Vec<(Id, Entry)>,
}

impl<Total, Entry> Ledger<Total, Entry> {
    pub fn new(device: Id) -> Self {
        Self {
            device,
            totals: Vec::new(),
            entries: Vec::new(),
        }
    }

    pub fn device(&self) -> Id {
        self.device
    }

    pub fn totals(&self) -> impl Iterator<Item = &Total> {
        self.totals.iter().map(|(_, total)| total)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().map(|(_, entry)| entry)
    }

    pub fn has(&self, round: Id) -> bool {
        self.entries.iter().any(|&(id, _)| id == round)
    }

    /// Enters a round, unless it has been entered.
    pub fn enter(&mut self, round: Id, entry: Entry) {
        if !self.has(round) {
            self.entries.push((round, entry));
        }
    }

    /// Replaces a round's entry, if it has one.
    pub fn amend(&mut self, round: Id, entry: Entry) {
        if let Some((_, own)) = self.entries.iter_mut().find(|(id, _)| *id == round) {
            *own = entry;
        }
    }

    pub fn remove(&mut self, round: Id) {
        self.entries.retain(|&(id, _)| id != round);
    }

    /// Leaves one entry, under `round`, for a round that also goes by `alias`.
    pub fn unite(&mut self, round: Id, alias: Id) {
        if round != alias && self.has(round) {
            self.remove(alias);
        } else if let Some((id, _)) = self.entries.iter_mut().find(|(id, _)| *id == alias) {
            *id = round;
        }
    }

    /// Replaces the totals of this device.
    pub fn set_totals(&mut self, totals: Vec<Total>) {
        let own = self.device;
        self.totals.retain(|&(device, _)| device != own);
        self.totals
            .extend(totals.into_iter().map(|total| (own, total)));
    }

    pub fn retain(&mut self, total: impl Fn(&Total) -> bool, entry: impl Fn(&Entry) -> bool) {
        self.totals.retain(|(_, it)| total(it));
        self.entries.retain(|(_, it)| entry(it));
    }
}

impl<Total: Clone + PartialEq, Entry: Clone> Ledger<Total, Entry> {
    /// Makes the change that led from `before` to `after`.
    pub fn redo(&mut self, before: &Self, after: &Self) {
        let ids = |it: &Self| -> HashSet<Id> { it.entries.iter().map(|&(id, _)| id).collect() };
        let (had, has) = (ids(before), ids(after));
        self.entries
            .retain(|(id, _)| has.contains(id) || !had.contains(id));
        let added = after.entries.iter().filter(|(id, _)| !had.contains(id));
        add_unknown(&mut self.entries, added.cloned().collect());
        if before.totals != after.totals {
            self.totals.retain(|total| !before.totals.contains(total));
            add_unknown(&mut self.totals, after.totals.clone());
        }
    }
}

impl<Total: Display + FromStr, Entry: Display + FromStr> Recorded for Ledger<Total, Entry> {
    fn write(&self, out: &mut Writer) {
        out.put("device", &self.device);
        for (device, total) in &self.totals {
            out.put("total", &format_args!("{device} {total}"));
        }
        for (round, entry) in &self.entries {
            out.put("entry", &format_args!("{round} {entry}"));
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        Ok(Self {
            device: record.get("device")?,
            totals: read_lines(record, "total")?,
            entries: read_lines(record, "entry")?,
        })
    }

    fn merge(&mut self, other: Self) {
        add_unknown(&mut self.totals, other.totals);
        add_unknown(&mut self.entries, other.entries);
    }
}

fn read_lines<T: FromStr>(
    record: &Record,
    name: &'static str,
) -> Result<Vec<(Id, T)>, RecordError> {
    let read = |line: &str| {
        let (id, value) = line.split_once(' ')?;
        Some((id.parse().ok()?, value.parse().ok()?))
    };
    let lines: Option<_> = record.texts(name).map(read).collect();
    lines.ok_or(RecordError::Invalid(name))
}

fn add_unknown<T>(own: &mut Vec<(Id, T)>, other: Vec<(Id, T)>) {
    let known: HashSet<Id> = own.iter().map(|&(id, _)| id).collect();
    own.extend(other.into_iter().filter(|(id, _)| !known.contains(id)));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ledger(device: u64, total: u32, rounds: &[u64]) -> Ledger<u32, u64> {
        let mut ledger = Ledger::new(Id(device));
        ledger.set_totals(vec![total]);
        for &round in rounds {
            ledger.enter(Id(round), round);
        }
        ledger
    }

    #[test]
    fn merging_loses_nothing_and_merging_again_adds_nothing() {
        let (mut own, other) = (ledger(1, 7, &[10, 11]), ledger(2, 7, &[11, 12]));
        for _ in 0..2 {
            own.merge(Ledger::from_record(&other.to_record()).unwrap());
            assert!(own.totals().eq(&[7, 7]) && own.entries().eq(&[10, 11, 12]));
        }
    }

    #[test]
    fn a_devices_newer_totals_replace_its_older_ones() {
        let mut own = ledger(1, 7, &[]);
        let backup = own.clone();
        own.set_totals(vec![8]);
        own.merge(backup);
        assert!(own.totals().eq(&[8]));
    }
}
