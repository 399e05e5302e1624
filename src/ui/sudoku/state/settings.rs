//! The player's preferences, as they are stored.

use leptos::prelude::*;

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::settings::{Choices, Setting};
use crate::ui::stored::stored;

#[derive(Clone, Copy)]
pub struct Settings(RwSignal<Choices>);

impl Settings {
    pub fn new() -> Self {
        Self(stored("sudoku.settings", Choices::default))
    }

    pub fn is_on(self, setting: Setting) -> bool {
        self.0.get().is_on(setting)
    }

    pub fn set(self, setting: Setting, on: bool) {
        self.change(|choices| choices.with(setting, on));
    }

    pub fn flip(self, setting: Setting) {
        self.change(|choices| choices.with(setting, !choices.is_on(setting)));
    }

    /// Turns the expert tools on for a player whose board shows their use.
    pub fn notice(self, board: &Board) {
        self.change(|choices| choices.having_seen(board));
    }

    fn change(self, change: impl FnOnce(Choices) -> Choices) {
        let before = self.0.get_untracked();
        let after = change(before);
        if after != before {
            self.0.set(after);
        }
    }
}
