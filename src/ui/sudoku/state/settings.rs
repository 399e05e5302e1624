//! The player's preferences.

use leptos::prelude::*;

use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::ui::stored::stored;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    TidyMarks,
    HighlightDigit,
    DigitFirst,
    MarksInPlace,
    ShowTimer,
    LetterKeys,
}

/// Each setting with its stored name, its default and its label, in the order of the enum.
pub const SETTINGS: [(Setting, &str, bool, &str); 6] = [
    (
        Setting::TidyMarks,
        "tidy marks",
        true,
        "Placing a digit clears it from intersecting marks",
    ),
    (
        Setting::HighlightDigit,
        "highlight digit",
        true,
        "Highlight the selected digit everywhere",
    ),
    (
        Setting::DigitFirst,
        "digit first",
        false,
        "Digit first: pick a digit, then its squares",
    ),
    (
        Setting::MarksInPlace,
        "marks in place",
        false,
        "Always lay centre marks out three by three",
    ),
    (Setting::ShowTimer, "show timer", true, "Show the timer"),
    (
        Setting::LetterKeys,
        "letter keys",
        true,
        "Single letters are shortcuts",
    ),
];

#[derive(Clone, Copy)]
pub struct Settings(RwSignal<Switches>);

impl Settings {
    pub fn new() -> Self {
        Self(stored("sudoku.settings", Switches::default))
    }

    pub fn is_on(self, setting: Setting) -> bool {
        self.0.read().0[setting as usize]
    }

    pub fn flip(self, setting: Setting) {
        self.0.write().0[setting as usize] ^= true;
    }
}

struct Switches([bool; SETTINGS.len()]);

impl Default for Switches {
    fn default() -> Self {
        Self(SETTINGS.map(|(_, _, default, _)| default))
    }
}

impl Recorded for Switches {
    fn write(&self, out: &mut Writer) {
        for (setting, name, ..) in SETTINGS {
            out.put(name, &self.0[setting as usize]);
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let mut settings = Self::default();
        for (setting, name, default, _) in SETTINGS {
            settings.0[setting as usize] = record.optional(name)?.unwrap_or(default);
        }
        Ok(settings)
    }
}
