//! The move that is being entered.

use leptos::prelude::*;

use crate::rules::codebreaking::session::{Draft, Mistake};
use crate::rules::codebreaking::{Code, Rules, Symbol};
use crate::ui::widgets::Field;

#[derive(Clone, Copy)]
pub struct Entry {
    /// Holds the move as text, whatever the round waits for.
    pub field: Field,
    /// The place that the next key fills, if one is chosen.
    pub place: RwSignal<Option<usize>>,
    /// The keys make notes, and no guess.
    pub noting: RwSignal<bool>,
    /// The wrong answer that an entered secret has shown up.
    pub mistake: RwSignal<Option<Mistake>>,
    rules: Memo<Rules>,
}

impl Entry {
    pub fn new(rules: Memo<Rules>) -> Self {
        Self {
            field: Field::default(),
            place: RwSignal::default(),
            noting: RwSignal::default(),
            mistake: RwSignal::default(),
            rules,
        }
    }

    pub fn draft(self) -> Draft {
        Draft::read(self.rules.get().space(), &self.field.text.read())
    }

    /// The text as a code, if it is a whole one.
    pub fn code(self) -> Option<Code> {
        self.rules.get().space().read(&self.field.text.read()).ok()
    }

    pub fn press(self, symbol: Symbol) {
        self.edit(|draft| draft.put(symbol, self.place.get()));
    }

    pub fn erase(self) {
        self.edit(|draft| draft.erase(self.place.get()));
    }

    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft();
        change(&mut draft);
        self.fill(draft.to_string());
    }

    pub fn fill(self, text: String) {
        self.field.text.set(text);
        self.field.error.set(None);
        self.place.set(None);
    }

    pub fn clear(self) {
        self.fill(String::new());
        self.noting.set(false);
        self.mistake.set(None);
    }
}
