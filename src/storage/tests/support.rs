//! A device to test on, and tabs that play on it.

use std::cell::Cell;
use std::future::ready;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

pub(super) use crate::rules::sudoku::board::Board;
pub(super) use crate::rules::sudoku::game::*;
pub(super) use crate::rules::sudoku::snapshot::Listing;
pub(super) use crate::rules::sudoku::testing::{PUZZLE, SOLVED, cell, cells, digit, grid, with};
pub(super) use crate::rules::sudoku::{Cells, Grid, Level};
pub(super) use crate::storage::database::{Answer, Batch};
pub(super) use crate::storage::*;

/// A database in memory answers at once.
pub fn wait<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => answer,
        Poll::Pending => unreachable!(),
    }
}

pub const DAMAGE: &str = "garbled\n";

#[derive(Default)]
pub struct Device {
    memory: Memory,
    pub is_full: Cell<bool>,
    /// How many bytes have been read and written.
    pub traffic: Cell<usize>,
}

impl Device {
    pub fn with_store() -> (Rc<Self>, Store) {
        let device = Rc::<Self>::default();
        (Rc::clone(&device), Store::new(device))
    }

    pub fn contents(&self) -> Vec<(String, String)> {
        wait(self.memory.read("")).unwrap()
    }

    pub fn damage(&self, key: &str) {
        wait(self.write(Batch::putting([(key.into(), DAMAGE.into())]))).unwrap();
    }

    fn count(&self, entries: &[(String, String)]) {
        let bytes: usize = entries.iter().map(|entry| entry.1.len()).sum();
        self.traffic.set(self.traffic.get() + bytes);
    }
}

impl Database for Device {
    fn read<'a>(&'a self, beginning: &'a str) -> Answer<'a, Vec<(String, String)>> {
        Box::pin(ready(
            wait(self.memory.read(beginning)).inspect(|found| self.count(found)),
        ))
    }

    fn write(&self, batch: Batch) -> Answer<'_, ()> {
        if self.is_full.get() {
            return Box::pin(ready(Err(StoreError::Refused)));
        }
        self.count(&batch.put);
        self.memory.write(batch)
    }
}

pub struct Tab {
    store: Store,
    pub game: Game,
    pub checkpoint: Checkpoint,
}

impl Tab {
    /// Begins an easy game of the test puzzle.
    pub fn begin(store: &Store, id: GameId) -> Self {
        let mut game = Game::new(Board::new(&grid(PUZZLE)).into(), Origin::Dealt);
        game.set_level(Level::Easy);
        let mut tab = Self {
            store: store.clone(),
            game,
            checkpoint: Checkpoint::new(id),
        };
        tab.save().unwrap();
        tab
    }

    pub fn open(store: &Store, id: GameId) -> Self {
        let (game, checkpoint) = wait(store.load(id)).unwrap().unwrap();
        Self {
            store: store.clone(),
            game,
            checkpoint,
        }
    }

    pub fn save(&mut self) -> Result<(), StoreError> {
        self.checkpoint = wait(self.store.save(&self.checkpoint, &self.game, 1_000_000))?;
        Ok(())
    }

    pub fn place(&mut self, name: &str, value: u8) -> Result<(), StoreError> {
        self.game.place(cells(&[name]), digit(value), true);
        self.save()
    }

    pub fn solve(&mut self, seconds: u32) {
        self.game.advance_clock(Time(seconds));
        for cell in Cells::ALL {
            self.game
                .place(Cells::of(cell), grid(SOLVED)[cell].unwrap(), true);
        }
        self.save().unwrap();
    }

    /// Reads the stored game again. `false` if the two have diverged.
    pub fn refresh(&mut self) -> bool {
        let found = wait(self.store.load(self.checkpoint.id)).unwrap();
        match self.checkpoint.reconcile(&self.game, found) {
            Reconciled::Joined(game) => self.game = *game,
            Reconciled::Unchanged => {}
            Reconciled::Diverged => return false,
        }
        true
    }
}

pub fn ids(store: &Store) -> Vec<GameId> {
    wait(store.recent())
        .unwrap()
        .iter()
        .map(|game| game.0)
        .collect()
}

#[derive(Debug, Default, PartialEq)]
pub struct Figures {
    pub played: u32,
    pub solved: u32,
    pub best: Option<Time>,
}

pub fn easy(store: &Store) -> Figures {
    let easy = wait(store.results()).unwrap().statistics(Level::Easy);
    Figures {
        played: easy.played,
        solved: easy.solved,
        best: easy.unaided.best,
    }
}

/// So many different puzzles, up to 729.
pub fn listing(len: usize) -> Listing {
    let puzzle = |index: usize| {
        let value = |place: usize| (index / place % 9 + 1) as u8;
        let givens = with(&[("r1c1", value(1)), ("r5c5", value(9)), ("r9c9", value(81))]);
        Snapshot {
            title: format!("No. {index}"),
            ..Board::new(&givens).into()
        }
    };
    Listing::new("Book", (0..len).map(puzzle))
}

pub fn keep(store: &Store, listing: &Listing) -> KeptCollection {
    let kept = KeptCollection::of(listing, listing.len() as u64);
    wait(store.keep_collection(&kept, listing)).unwrap();
    kept
}

/// A solved game, a game in play, and a collection.
pub fn used() -> Store {
    let (_, store) = Device::with_store();
    Tab::begin(&store, 1).solve(90);
    Tab::begin(&store, 2).place("r1c3", 5).unwrap();
    wait(store.show_collection(Some(keep(&store, &listing(3)).id))).unwrap();
    store
}
