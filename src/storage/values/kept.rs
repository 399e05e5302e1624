//! One value, as one tab keeps it.
//!
//! Local storage has no transactions: of two tabs that write at the same instant, one silently
//! replaces the other's text. So each text ends with a line that lists its latest changes. A tab
//! that finds one of its own missing there makes that change again, on top of the other's.

use std::fmt;

use super::kinds::Kind;
use super::shelf::Shelf;
use crate::rules::fingerprint::fingerprint;
use crate::rules::record::RecordError;

const CHANGES: &str = "changes: ";
/// How many changes a text lists. Tabs hear of each other within a few milliseconds.
const LISTED: usize = 8;

/// `changes: 41 7be01c55 a90d3f12`: how many there have been, and the ids of the latest.
#[derive(Default)]
struct History {
    count: u64,
    /// The newest first.
    ids: Vec<u32>,
}

impl History {
    fn read(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        let count = words.next()?.parse().ok()?;
        let ids = words.map(|word| u32::from_str_radix(word, 16).ok());
        let ids = ids.collect::<Option<_>>()?;
        Some(Self { count, ids })
    }

    /// Gives the change's number.
    fn add(&mut self, id: u32) -> u64 {
        self.ids.insert(0, id);
        self.ids.truncate(LISTED);
        self.count = self.count.saturating_add(1);
        self.count
    }

    fn number_of(&self, id: u32) -> Option<u64> {
        let age = self.ids.iter().position(|&listed| listed == id)?;
        Some(self.count.saturating_sub(age as u64))
    }

    /// Whether a change of this number is recent enough to be listed.
    fn reaches(&self, number: u64) -> bool {
        self.count.saturating_sub(number) < LISTED as u64
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{CHANGES}{}", self.count)?;
        self.ids.iter().try_for_each(|id| write!(f, " {id:x}"))
    }
}

/// A stored text as its record, and its list of changes if it has one.
fn split(stored: &str) -> (&str, Option<History>) {
    let last_line = stored.trim_end().rfind('\n').map_or(0, |end| end + 1);
    match stored[last_line..]
        .strip_prefix(CHANGES)
        .and_then(History::read)
    {
        Some(history) => (&stored[..last_line], Some(history)),
        None => (stored, None),
    }
}

/// A stored text without its list of changes.
pub fn record_of(stored: &str) -> &str {
    split(stored).0
}

struct Change {
    id: u32,
    number: u64,
    before: String,
    after: String,
}

pub struct Kept {
    pub kind: Kind,
    pub record: String,
    history: History,
    /// This tab's latest changes, the oldest first.
    own: Vec<Change>,
    /// What this tab last read or wrote.
    seen: Option<String>,
}

impl Kept {
    pub fn new(kind: Kind, fresh: String) -> Self {
        Self {
            kind,
            record: fresh,
            history: History::default(),
            own: Vec::new(),
            seen: None,
        }
    }

    /// Takes in what another tab has written, of this release or of any before.
    pub fn catch_up(&mut self, shelf: &mut Shelf) {
        self.follow(shelf);
        let Some(game) = self.kind.game else { return };
        // A game is stored at once, so that a second tab shows the same round.
        if self.seen.is_none() {
            self.write(shelf);
        }
        for name in game.old_names {
            match shelf
                .take_old(name)
                .map(|old| (game.take_in)(&self.record, name, &old))
            {
                Some(Ok(record)) => self.commit(shelf, record),
                Some(Err(_)) => shelf.report_damage(),
                None => {}
            }
        }
    }

    /// Stores the change from `before` to `after`, on top of whatever has happened since `before`.
    pub fn change(&mut self, shelf: &mut Shelf, before: &str, after: String) {
        self.follow(shelf);
        let record = self.redone(before, &after).unwrap_or(after);
        self.commit(shelf, record);
    }

    /// Stores a record that follows from the present one.
    pub fn commit(&mut self, shelf: &mut Shelf, after: String) {
        if after == self.record {
            return;
        }
        // Two tabs that make the very same change give it the same id, so it is made once.
        let id = fingerprint(&format!("{after}{}", self.history)) as u32;
        let number = self.history.add(id);
        let before = std::mem::replace(&mut self.record, after.clone());
        self.own
            .retain(|change| self.history.reaches(change.number));
        self.own.push(Change {
            id,
            number,
            before,
            after,
        });
        self.write(shelf);
    }

    fn follow(&mut self, shelf: &mut Shelf) {
        let name = self.kind.name;
        let Some(stored) = shelf.get(name).filter(|it| Some(it) != self.seen.as_ref()) else {
            return;
        };
        let mut must_write = false;
        if self.adopt(&stored).is_err() {
            // The copy may be whole, and is no older than a value that has yet to be read.
            if let Some(copy) = shelf.copy(name).filter(|_| self.seen.is_none()) {
                let _ = self.adopt(&copy);
            }
            shelf.set_aside(name, &stored);
            must_write = true;
        }
        self.seen = Some(stored);
        if self.redo_lost_changes() || must_write {
            self.write(shelf);
        }
    }

    fn adopt(&mut self, stored: &str) -> Result<(), RecordError> {
        let (record, history) = split(stored);
        self.record = (self.kind.tidy)(record)?;
        // An earlier release lists no changes, so there is no telling what it has missed.
        if history.is_none() {
            self.own.clear();
        }
        self.history = history.unwrap_or_default();
        Ok(())
    }

    /// Gives whether there were any.
    fn redo_lost_changes(&mut self) -> bool {
        let (mut own, count) = (std::mem::take(&mut self.own), self.history.count);
        own.retain_mut(|change| {
            change.number = self.history.number_of(change.id).unwrap_or(change.number);
            self.history.reaches(change.number)
        });
        let listed = self.history.ids.clone();
        for change in own.iter_mut().filter(|change| !listed.contains(&change.id)) {
            if let Ok(record) = self.redone(&change.before, &change.after) {
                self.record = record;
                change.number = self.history.add(change.id);
            }
        }
        self.own = own;
        self.history.count != count
    }

    fn redone(&self, before: &str, after: &str) -> Result<String, RecordError> {
        if self.record == before {
            return Ok(after.into());
        }
        (self.kind.redo)(&self.record, before, after)
    }

    fn write(&mut self, shelf: &mut Shelf) {
        let text = format!("{}{}\n", self.record, self.history);
        shelf.set(self.kind.name, &text);
        self.seen = Some(text);
    }
}
