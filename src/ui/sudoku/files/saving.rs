//! Downloads.

use leptos::prelude::*;

use crate::browser::files;
use crate::rules::record::Recorded;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::{export, plain};
use crate::rules::sudoku::game::Game;
use crate::ui::sudoku::state::{Errors, GameState};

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
