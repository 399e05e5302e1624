//! Bringing another game to the board.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::dialogs::{Dialogs, Question};
use super::game::GameState;
use crate::rules::sudoku::game::{Game, Replacement};
use crate::ui::job::JobSlot;

const MODIFIED: &str = "You have changed it since it was last loaded or downloaded. It stays in \
    Recent games.";

#[derive(Clone, Copy)]
pub struct Loader {
    /// Fetches the next board, from a file or the generator.
    pub slot: JobSlot,
    game: GameState,
    dialogs: Dialogs,
}

impl Loader {
    pub fn new(game: GameState, dialogs: Dialogs) -> Self {
        let slot = JobSlot::new();
        game.on_open(move || slot.cancel());
        Self {
            slot,
            game,
            dialogs,
        }
    }

    /// Whether the board may be replaced. The player is asked if they have modified it.
    pub async fn may_replace(self, replacement: Replacement) -> bool {
        self.dialogs.close();
        let must_ask = untrack(|| self.game.with(|game| game.asks_before(replacement)));
        let question = Question {
            title: "Replace this board?",
            text: MODIFIED.into(),
            action: "Replace",
        };
        !must_ask || self.dialogs.ask(question).await
    }

    /// Begins this game, if the board may be replaced.
    pub fn offer(self, replacement: Replacement, game: Game) {
        spawn_local(async move {
            if self.may_replace(replacement).await {
                self.game.begin(game);
            }
        });
    }
}
