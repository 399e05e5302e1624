//! Downloads.

use leptos::prelude::*;

use crate::browser::{files, location};
use crate::rules::sudoku::format::export::{Export, sdm_line};
use crate::rules::sudoku::snapshot::PUZZLES_A_PAGE;
use crate::ui::sudoku::state::{CollectionState, Errors, GameState};
use crate::ui::words::t;

pub fn save(export: Export, game: GameState, errors: Errors) {
    let file = export.download(&untrack(|| game.snapshot()));
    files::download(file.name, &file.text);
    game.update(|game| game.downloaded(&file.board));
    if file.board.is_locked() {
        errors.show(t!(save_will_lock));
    }
}

/// Downloads the givens of the listed collection. A page at a time, as it may be huge.
pub async fn export_collection(collection: CollectionState) {
    let len = untrack(|| collection.shown()).map_or(0, |kept| kept.len);
    let (mut text, address) = (String::new(), location::link("sudoku/"));
    for first in (0..len).step_by(PUZZLES_A_PAGE) {
        let page = (first..len.min(first + PUZZLES_A_PAGE)).collect();
        for (_, puzzle) in collection.puzzles(page).await {
            text += &sdm_line(&puzzle.board.givens(), &address);
        }
    }
    files::download("sudoku.sdm", &text);
}
