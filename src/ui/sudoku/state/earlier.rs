//! The offer of a half-played game of a puzzle that has just been opened afresh.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::game::GameState;
use crate::storage::GameId;

#[derive(Clone, Copy)]
pub struct EarlierOffer {
    /// The game, and how much of it is filled, in percent.
    found: RwSignal<Option<(GameId, usize)>>,
    untouched: Memo<bool>,
}

impl EarlierOffer {
    pub fn new(game: GameState) -> Self {
        let found = RwSignal::new(None);
        let look_up = move |&id: &GameId, _: Option<&_>, _| {
            found.set(None);
            spawn_local(async move {
                let saver = game.saved.saver();
                let earlier = saver.earlier_game().await.filter(|_| saver.id() == id);
                found.set(earlier.map(|(id, summary)| (id, summary.percent())));
            });
        };
        Effect::watch(move || game.saved.id(), look_up, false);
        Self {
            found,
            untouched: Memo::new(move |_| game.with(|game| game.log().is_empty())),
        }
    }

    /// It is offered until the first move.
    pub fn get(self) -> Option<(GameId, usize)> {
        self.found.get().filter(|_| self.untouched.get())
    }

    pub fn dismiss(self) {
        self.found.set(None);
    }
}
