//! Downloads.

use leptos::prelude::*;

use crate::browser::files;
use crate::rules::record::Recorded;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{export, plain};
use crate::rules::sudoku::game::Game;
use crate::rules::sudoku::snapshot::PUZZLES_A_PAGE;
use crate::ui::sudoku::state::{CollectionState, Errors, GameState};

const WILL_LOCK: &str = "Saved, but the board has a duplicate. This kind of file cannot tell \
    givens from entries, so it will load locked. Save game keeps them apart.";

#[derive(Clone, Copy)]
pub enum Export {
    Puzzle,
    Game,
    Sdk,
    Ss,
}

pub fn save(export: Export, game: GameState, errors: Errors) {
    let board = game.board.get_untracked();
    let digits = board.digits();
    // `held` is the board that the file would load as.
    let (name, text, held) = match export {
        Export::Puzzle => ("sudoku.txt", plain::write(&digits), Board::new(&digits)),
        Export::Game => (
            "sudoku-game.txt",
            game.with(Game::snapshot).to_record(),
            board,
        ),
        Export::Sdk => ("sudoku.sdk", export::sdk(&board), board.without_notes()),
        Export::Ss => ("sudoku.ss", export::ss(&board), Board::new(&digits)),
    };
    files::download(name, &text);
    game.update(|game| game.downloaded(&held));
    if held.is_locked() {
        errors.show(WILL_LOCK);
    }
}

/// Downloads the givens of the listed collection. A page at a time, as it may be huge.
pub async fn export_collection(collection: CollectionState) {
    let len = untrack(|| collection.shown()).map_or(0, |kept| kept.len);
    let mut text = String::new();
    for first in (0..len).step_by(PUZZLES_A_PAGE) {
        let page = collection
            .puzzles((first..len.min(first + PUZZLES_A_PAGE)).collect())
            .await;
        text += &export::sdm(page.iter().map(|(_, puzzle)| puzzle.board.givens()));
    }
    files::download("sudoku.sdm", &text);
}
