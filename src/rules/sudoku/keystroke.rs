//! What a key means on a Sudoku board, on any keyboard layout.

use super::{Digit, Layout};
use crate::rules::numerals::only_digit;

/// A key press, in the terms of the web's `KeyboardEvent`.
#[derive(Clone, Debug, Default)]
pub struct Keystroke {
    /// What the layout makes of the key.
    pub key: String,
    /// Where the key is on the keyboard.
    pub code: String,
    pub shift: bool,
    /// Ctrl, or Command.
    pub control: bool,
    pub num_lock: bool,
}

impl Keystroke {
    /// As [`Keystroke::digit`], among the digits of this layout. From 10 up they are letters.
    pub fn digit_on(&self, layout: &Layout) -> Option<(Digit, bool)> {
        let letter = self.letter().filter(|_| !self.control);
        let by_letter = letter
            .and_then(Digit::from_symbol)
            .map(|digit| (digit, self.shift));
        let found = self.digit().or(by_letter);
        found.filter(|&(digit, _)| layout.digits().contains(digit))
    }

    /// The digit from 1 to 9 that it enters, and whether Shift was held to make that a corner mark.
    pub fn digit(&self) -> Option<(Digit, bool)> {
        // Ctrl with a digit is the browser's, for its tabs.
        if self.control {
            return None;
        }
        let read = |text: &str| only_digit(text).and_then(Digit::new);
        let on_pad = self.code.strip_prefix("Numpad").and_then(read);
        let in_row = self.code.strip_prefix("Digit").and_then(read);
        match (read(&self.key), on_pad, in_row) {
            (Some(digit), Some(_), _) => Some((digit, self.shift)),
            // Where Shift is what makes the key a digit, it means nothing more.
            (Some(digit), None, _) => Some((digit, false)),
            // Shift turns a locked number pad into arrows, and Windows does not report it.
            (None, Some(digit), _) => self.num_lock.then_some((digit, true)),
            (None, None, digit) => Some((digit?, self.shift)),
        }
    }

    /// The Latin capital that it stands for. In another alphabet, or while an input method holds
    /// the key back, the key's place tells.
    pub fn letter(&self) -> Option<char> {
        match self.key.parse::<char>() {
            Ok(typed) if typed.is_ascii() => {
                Some(typed.to_ascii_uppercase()).filter(char::is_ascii_alphabetic)
            }
            Err(_) if self.key != "Process" => None,
            _ => self.code.strip_prefix("Key")?.parse().ok(),
        }
    }

    /// The key's name, with the signs that are shortcuts as they are without an input method.
    pub fn plain_key(&self) -> &str {
        let place = if self.key == "Process" {
            self.code.as_str()
        } else {
            ""
        };
        match (self.key.as_str(), place, self.shift) {
            ("？", ..) | (_, "Slash", true) => "?",
            ("０", ..) | (_, "Digit0" | "Numpad0", false) => "0",
            ("。" | "．", ..) | (_, "Period" | "NumpadDecimal", false) => ".",
            ("「" | "【" | "［", ..) | (_, "BracketLeft", false) => "[",
            ("」" | "】" | "］", ..) | (_, "BracketRight", false) => "]",
            (key, ..) => key,
        }
    }

    /// Its name in a list of shortcuts: `Ctrl+Shift+Z`, `Delete`, `?`.
    pub fn chord(&self) -> String {
        let control = if self.control { "Ctrl+" } else { "" };
        match self.letter() {
            Some(letter) if self.shift => format!("{control}Shift+{letter}"),
            Some(letter) => format!("{control}{letter}"),
            None => format!("{control}{}", self.plain_key()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `held` names the modifiers.
    fn stroke(key: &str, code: &str, held: &str) -> Keystroke {
        Keystroke {
            key: key.into(),
            code: code.into(),
            shift: held.contains("shift"),
            control: held.contains("control"),
            num_lock: held.contains("lock"),
        }
    }

    fn digit(key: &str, code: &str, held: &str) -> Option<(u8, bool)> {
        let (digit, is_corner) = stroke(key, code, held).digit()?;
        Some((digit.get(), is_corner))
    }

    #[test]
    fn the_top_row_gives_digits_on_english_and_french_layouts() {
        assert_eq!(digit("5", "Digit5", ""), Some((5, false)));
        assert_eq!(digit("%", "Digit5", "shift"), Some((5, true)));
        assert_eq!(digit("(", "Digit5", ""), Some((5, false)));
        assert_eq!(digit("5", "Digit5", "shift"), Some((5, false)));
    }

    #[test]
    fn zero_and_the_browsers_tab_keys_are_no_digits() {
        assert_eq!(digit("0", "Digit0", ""), None);
        assert_eq!(digit("1", "Digit1", "control"), None);
    }

    #[test]
    fn the_number_pad_gives_digits_only_with_num_lock() {
        assert_eq!(digit("4", "Numpad4", "lock"), Some((4, false)));
        assert_eq!(digit("ArrowLeft", "Numpad4", "lock"), Some((4, true)));
        assert_eq!(digit("ArrowLeft", "Numpad4", ""), None);
        assert_eq!(digit("ArrowLeft", "Numpad4", "shift"), None);
    }

    #[test]
    fn another_scripts_digit_is_a_digit_and_no_corner_mark() {
        assert_eq!(digit("۵", "Numpad5", "lock"), Some((5, false)));
        assert_eq!(digit("५", "Digit5", ""), Some((5, false)));
    }

    #[test]
    fn a_board_takes_its_own_digits_and_those_above_nine_are_letters() {
        let on = |side, key, held| {
            let (digit, is_corner) =
                stroke(key, "", held).digit_on(&Layout::of_side(side).unwrap())?;
            Some((digit.get(), is_corner))
        };
        assert_eq!(on(6, "6", ""), Some((6, false)));
        assert_eq!(on(6, "7", ""), None);
        assert_eq!(on(9, "a", ""), None);
        assert_eq!(on(12, "c", ""), Some((12, false)));
        assert_eq!(on(12, "d", ""), None);
        assert_eq!(on(16, "G", "shift"), Some((16, true)));
        assert_eq!(on(16, "c", "control"), None);
    }

    #[test]
    fn a_latin_letter_counts_wherever_its_key_is() {
        assert_eq!(stroke("z", "KeyW", "control").chord(), "Ctrl+Z");
        assert_eq!(stroke("?", "KeyM", "shift").chord(), "?");
    }

    #[test]
    fn an_input_method_changes_neither_digits_nor_shortcuts() {
        for key in ["Process", "５"] {
            assert_eq!(digit(key, "Digit5", ""), Some((5, false)));
        }
        for key in ["Process", "ｈ", "く"] {
            assert_eq!(stroke(key, "KeyH", "").chord(), "H");
        }
        for key in ["Process", "？"] {
            assert_eq!(stroke(key, "Slash", "shift").chord(), "?");
        }
        for (wide, code, plain) in [
            ("０", "Numpad0", "0"),
            ("。", "Period", "."),
            ("】", "BracketRight", "]"),
        ] {
            assert_eq!(stroke(wide, code, "").chord(), plain);
            assert_eq!(stroke("Process", code, "").chord(), plain);
        }
    }

    #[test]
    fn another_alphabet_goes_by_the_keys_place() {
        assert_eq!(stroke("я", "KeyZ", "control").chord(), "Ctrl+Z");
        assert_eq!(stroke("Θ", "KeyU", "shift").chord(), "Shift+U");
        assert_eq!(stroke("ё", "Backquote", "").letter(), None);
    }
}
