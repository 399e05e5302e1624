//! Devices and tabs, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::rules::record::Recorded;
use crate::storage::local::LocalStorage;
use crate::storage::values::{Kind, Values};
use crate::storage::{Memory, Store, StoreError};

type Texts = Rc<RefCell<BTreeMap<String, String>>>;

fn wait<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(answer) => answer,
        Poll::Pending => unreachable!("a database in memory answers at once"),
    }
}

pub struct Device {
    pub local: Texts,
    pub is_local_full: Rc<Cell<bool>>,
    store: Store,
}

impl Device {
    pub fn new() -> Self {
        Self {
            local: Texts::default(),
            is_local_full: Rc::default(),
            store: Store::new(Rc::new(Memory::default())),
        }
    }

    pub fn put(&self, name: &str, text: &str) {
        self.local.borrow_mut().insert(name.into(), text.into());
    }

    pub fn tab(&self, seed: u64) -> Tab {
        let view = View {
            shared: Rc::clone(&self.local),
            cached: Rc::new(RefCell::new(self.local.borrow().clone())),
            is_full: Rc::clone(&self.is_local_full),
        };
        let copies = wait(self.store.copies()).unwrap();
        Tab {
            values: Values::new(Box::new(view.clone()), copies),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            view,
            store: self.store.clone(),
        }
    }
}

/// Local storage as a browser gives it to a tab: a cache, which hears of other tabs late.
#[derive(Clone)]
struct View {
    shared: Texts,
    cached: Texts,
    is_full: Rc<Cell<bool>>,
}

impl LocalStorage for View {
    fn get(&self, name: &str) -> Option<String> {
        self.cached.borrow().get(name).cloned()
    }

    fn set(&self, name: &str, text: &str) -> Result<(), StoreError> {
        if self.is_full.get() {
            return Err(StoreError::Refused);
        }
        for texts in [&self.shared, &self.cached] {
            texts.borrow_mut().insert(name.into(), text.into());
        }
        Ok(())
    }
}

pub struct Tab {
    pub values: Values,
    rng: Xoshiro256PlusPlus,
    view: View,
    store: Store,
}

impl Tab {
    /// A small game, as its page would show it.
    pub fn game<T: Recorded>(&mut self, kind: Kind) -> T {
        if self.values.record(kind.name).is_none() {
            let fresh = (kind.game.unwrap().fresh)(&mut self.rng);
            self.values.open(kind, fresh);
        }
        T::from_record(self.values.record(kind.name).unwrap()).unwrap()
    }

    pub fn play<T: Recorded, R>(
        &mut self,
        kind: Kind,
        play: impl FnOnce(&mut T, &mut Xoshiro256PlusPlus) -> R,
    ) -> R {
        let mut game: T = self.game(kind);
        let before = game.to_record();
        let answer = play(&mut game, &mut self.rng);
        self.values.change(kind.name, &before, game.to_record());
        self.save().unwrap();
        answer
    }

    /// Learns what the other tabs have written to local storage.
    pub fn hear(&mut self) {
        self.view.cached.replace(self.view.shared.borrow().clone());
        self.values.catch_up();
        self.save().unwrap();
    }

    pub fn focus(&mut self) {
        self.values.refresh(wait(self.store.copies()).unwrap());
    }

    pub fn save(&mut self) -> Result<(), StoreError> {
        wait(self.values.save(self.store.clone()))
    }

    pub fn back_up(&mut self) -> Vec<(String, String)> {
        self.values.back_up(&mut self.rng)
    }

    pub fn restore(&mut self, backup: &[(String, String)]) {
        for (name, text) in backup {
            self.values.restore(name, text, &mut self.rng).unwrap();
        }
        self.save().unwrap();
    }
}
