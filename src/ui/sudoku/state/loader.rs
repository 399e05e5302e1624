//! Bringing another game to the board.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::dialogs::{Dialogs, Question};
use super::errors::Errors;
use super::game::GameState;
use super::results::ResultsState;
use crate::rules::sudoku::game::{Game, Replacement};
use crate::storage::GameId;
use crate::ui::job::JobSlot;
use crate::ui::storage::Storage;

const MODIFIED: &str = "You have changed it since it was last loaded or downloaded.";
const STAYS: &str = "It stays in Recent games.";
const MAY_BE_LOST: &str = "The browser has not stored it, so it may be lost.";
const GONE: &str = "That game could not be opened: it is damaged, or another tab has deleted it.";

#[derive(Clone, Copy)]
pub struct Loader {
    /// Fetches the next board, from a file or the generator.
    pub slot: JobSlot,
    game: GameState,
    results: ResultsState,
    dialogs: Dialogs,
    errors: Errors,
    storage: Storage,
}

impl Loader {
    pub fn new(game: GameState, results: ResultsState, dialogs: Dialogs, errors: Errors) -> Self {
        let slot = JobSlot::new();
        game.on_open(move || slot.cancel());
        Self {
            slot,
            game,
            results,
            dialogs,
            errors,
            storage: expect_context(),
        }
    }

    /// Whether the board may be replaced. The player is asked if they have modified it.
    pub async fn may_replace(self, replacement: Replacement) -> bool {
        self.dialogs.close();
        let must_ask = untrack(|| self.game.with(|game| game.asks_before(replacement)));
        let fate = if self.game.saved.is_keeping() {
            STAYS
        } else {
            MAY_BE_LOST
        };
        let question = Question {
            title: "Replace this board?",
            text: format!("{MODIFIED} {fate}"),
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

    /// Resumes a half-played game of this one's puzzle or, if there is none, offers this one.
    pub fn pick(self, game: Game) {
        let givens = game.board().givens();
        let is_same = |present: &Game| present.board().givens() == givens && !present.is_finished();
        let is_on_board = untrack(|| self.game.with(is_same));
        // An untouched copy, as a file opens, gives way to the half-played game.
        if is_on_board && untrack(|| self.game.with(Game::has_progress)) {
            return self.play_on_as(&game);
        }
        spawn_local(async move {
            self.game.saved.flush().await;
            let earlier = self.storage.store().earlier(&givens, None).await;
            let earlier = self.storage.report(earlier).unwrap_or_default();
            if let Some(day) = earlier.day_to_tick(game.origin()) {
                self.results.set_day(&givens, day).await;
            }
            match earlier.unfinished {
                Some((id, _)) => self.resume_as(id, game).await,
                None if is_on_board => self.play_on_as(&game),
                None => self.offer(Replacement::Fresh, game),
            }
        });
    }

    fn play_on_as(self, picked: &Game) {
        self.dialogs.close();
        self.game.update(|game| game.stand_in_for(picked));
    }

    /// Resumes a stored game in the place of a fresh one of the same puzzle.
    pub async fn resume_as(self, id: GameId, picked: Game) {
        self.resume(id).await;
        self.game.update(|game| game.stand_in_for(&picked));
    }

    /// Puts a stored game back on the board.
    pub async fn resume(self, id: GameId) {
        let saved = self.game.saved;
        if id == untrack(|| saved.id()) {
            return self.dialogs.close();
        }
        saved.flush().await;
        let present_is_stored = saved.is_keeping();
        if !self
            .may_replace(Replacement::Resumed { present_is_stored })
            .await
        {
            return;
        }
        match saved.fetch(id).await {
            Some((game, checkpoint)) => self.game.open(game, checkpoint),
            None => self.errors.show(GONE),
        }
    }
}
