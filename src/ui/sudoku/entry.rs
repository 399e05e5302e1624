//! Selecting squares and writing in them.

use leptos::prelude::*;

use super::look::Look;
use super::selection::Selection;
use super::settings::Setting;
use super::state::Signals;
use crate::rules::sudoku::game::Layer;
use crate::rules::sudoku::{Cell, Cells, Digit};

/// What the digit keys write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Digit,
    Corner,
    Centre,
    Colour,
    Tint,
}

/// The name of the colour with this number.
pub fn colour_name(colour: Digit) -> &'static str {
    [
        "blue", "green", "orange", "purple", "pink", "teal", "lime", "brown", "grey",
    ][colour.index()]
}

impl Signals {
    pub fn select(&self, change: &dyn Fn(Selection) -> Selection) {
        let before = self.selection.get_untracked();
        let after = change(before);
        if after != before && untrack(|| self.is_open()) {
            self.selection.set(after);
            if !untrack(|| self.setting(Setting::DigitFirst)) {
                self.armed.set(None);
            }
        }
    }

    /// Choosing Tint a second time takes the next colour.
    pub fn choose(&self, mode: Mode) {
        if mode == Mode::Tint && self.mode.get() == mode {
            self.brush
                .update(|brush| *brush = Digit::from_index((brush.index() + 1) % 9));
            self.notices.say(colour_name(self.brush.get()));
        }
        self.mode.set(mode);
    }

    fn layer(&self, mode: Mode) -> Layer {
        match mode {
            Mode::Digit => Layer::Digit,
            Mode::Corner => Layer::Corner,
            Mode::Centre => Layer::Centre,
            Mode::Colour => Layer::Colour,
            Mode::Tint => Layer::Tint(self.brush.get()),
        }
    }

    /// Writes a digit in the selected squares. With none, it only highlights the digit.
    pub fn enter(&self, digit: Digit, mode: Mode) {
        match self.selection.get().cells {
            _ if !self.is_open() => {}
            Cells::NONE => self.arm(digit),
            cells => self.write(cells, digit, mode),
        }
    }

    pub fn arm(&self, digit: Digit) {
        self.armed
            .update(|armed| *armed = (*armed != Some(digit)).then_some(digit));
    }

    /// In digit-first entry, writes the chosen digit in a square, or takes it out again.
    pub fn stamp(&self, cell: Cell) {
        let armed = self
            .armed
            .get()
            .filter(|_| self.is_open() && self.setting(Setting::DigitFirst));
        match (armed, self.mode.get()) {
            (None, _) => {}
            (Some(digit), Mode::Digit) if self.digits.get()[cell] == Some(digit) => {
                self.update(&|game| game.toggle(Cells::of(cell), Layer::Digit, digit));
            }
            (Some(digit), mode) => self.write(Cells::of(cell), digit, mode),
        }
    }

    fn write(&self, cells: Cells, digit: Digit, mode: Mode) {
        self.update(&|game| match self.layer(mode) {
            Layer::Digit => game.place(cells, digit, self.setting(Setting::TidyMarks)),
            layer => game.toggle(cells, layer, digit),
        });
        if mode == Mode::Colour {
            self.brush.set(digit);
        }
        self.say_focus();
    }

    pub fn erase(&self) {
        self.update(&|game| game.erase(self.selection.get().cells, self.layer(self.mode.get())));
        self.say_focus();
    }

    /// Screen readers do not notice by themselves that the focused square has changed.
    pub fn say_focus(&self) {
        if let Some(cell) = self.selection.get().focus() {
            self.notices.say(&Look::all(self)[cell.index()].contents());
        }
    }

    /// Reads out the focused square's row (0), column (1) or box (2).
    pub fn read_out(&self, kind: usize) {
        let house = self.selection.get().cursor.houses()[kind];
        let digits = self.digits.get();
        let word = |cell| digits[cell].map_or("blank".into(), |digit: Digit| digit.to_string());
        let words: Vec<String> = house.cells().iter().map(word).collect();
        self.notices
            .toast(&format!("In {house}: {}.", words.join(", ")));
    }
}
