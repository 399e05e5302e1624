//! Downloads.

use leptos::prelude::*;

use super::state::Signals;
use crate::browser::files;
use crate::rules::record::Recorded;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{export, plain};

const WILL_LOCK: &str = "Saved, but the board has a duplicate. This kind of file cannot tell \
    givens from entries, so it will load locked. Save game keeps them apart.";

impl Signals {
    pub fn save_puzzle(&self) {
        let digits = self.board().digits();
        self.download("sudoku.txt", &plain::write(&digits), &Board::new(&digits));
    }

    pub fn save_game(&self) {
        self.download(
            "sudoku-game.txt",
            &self.snapshot().to_record(),
            &self.board(),
        );
    }

    pub fn export_sdk(&self) {
        let board = self.board();
        self.download("sudoku.sdk", &export::sdk(&board), &board.without_notes());
    }

    pub fn export_ss(&self) {
        let board = self.board();
        self.download(
            "sudoku.ss",
            &export::ss(&board),
            &Board::new(&board.digits()),
        );
    }

    /// `held` is the board that the file would load as.
    fn download(&self, name: &str, text: &str, held: &Board) {
        files::download(name, text);
        self.update(&|game| game.downloaded(held));
        if held.is_locked() {
            self.sheet.set(None);
            self.fail(&WILL_LOCK);
        }
    }
}
