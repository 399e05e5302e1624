//! What has been done before with the puzzle on the board.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::game::GameState;
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::game::Game;
use crate::storage::{GameId, Summary};
use crate::ui::storage::Storage;

/// A half-played game of a puzzle that has just been opened afresh.
#[derive(Clone, Copy)]
pub struct EarlierOffer {
    found: RwSignal<Option<(GameId, Summary)>>,
    untouched: Memo<bool>,
}

impl EarlierOffer {
    pub fn new(game: GameState) -> Self {
        let storage: Storage = expect_context();
        let found = RwSignal::new(None);
        let on_board = move || (game.saved.id(), game.givens.get());
        let look_up = move |(id, givens): (GameId, Grid)| async move {
            game.saved.flush().await;
            let earlier = storage.store().earlier(&givens, Some(id)).await;
            if let Some(earlier) = storage
                .report(earlier)
                .filter(|_| untrack(on_board) == (id, givens))
            {
                found.set(earlier.unfinished);
                if earlier.was_solved {
                    game.update(Game::count_as_replay);
                }
            }
        };
        let changed = move |&puzzle: &(GameId, Grid), _: Option<&_>, _| {
            found.set(None);
            spawn_local(look_up(puzzle));
        };
        Effect::watch(on_board, changed, false);
        Self {
            found,
            untouched: Memo::new(move |_| game.with(|game| game.log().is_empty())),
        }
    }

    /// It is offered until the first move.
    pub fn get(self) -> Option<(GameId, Summary)> {
        self.found.get().filter(|_| self.untouched.get())
    }

    pub fn dismiss(self) {
        self.found.set(None);
    }
}
