//! Bringing another game to the board. The saver decides which; this asks the player.

use leptos::task::spawn_local;

use super::dialogs::Dialogs;
use super::errors::Errors;
use super::game::GameState;
use crate::rules::sudoku::challenge::Challenge;
use crate::rules::sudoku::game::{Game, Origin, Replacement};
use crate::storage::{GameId, Pick};
use crate::ui::job::JobSlot;
use crate::ui::words::t;
use crate::words::{Question, msg};

#[derive(Clone, Copy)]
pub struct Loader {
    /// Fetches the next board, from a file or the generator.
    pub slot: JobSlot,
    game: GameState,
    dialogs: Dialogs,
    errors: Errors,
}

impl Loader {
    pub fn new(game: GameState, dialogs: Dialogs, errors: Errors) -> Self {
        let slot = JobSlot::new();
        game.on_open(move || slot.cancel());
        Self {
            slot,
            game,
            dialogs,
            errors,
        }
    }

    /// Whether the board may be replaced. The player is asked if they have modified it.
    pub async fn may_replace(self, replacement: Replacement) -> bool {
        self.dialogs.close();
        let saver = self.game.saved.saver();
        let question = Question {
            title: msg!(replace_title),
            text: if saver.is_keeping() {
                msg!(replace_stays)
            } else {
                msg!(replace_may_be_lost)
            },
            action: msg!(replace_action),
        };
        !saver.with(|game| game.asks_before(replacement)) || self.dialogs.ask(question).await
    }

    /// Begins this game, if the board may be replaced.
    pub fn offer(self, replacement: Replacement, game: Game) {
        spawn_local(async move {
            if self.may_replace(replacement).await {
                self.game.begin(game);
            }
        });
    }

    /// Begins the puzzle on the board again, if the board may be replaced.
    pub fn restart(self) {
        spawn_local(async move {
            if self.may_replace(Replacement::Fresh).await {
                self.game.saved.saver().restart();
            }
        });
    }

    /// Goes to the player's own game of this one's puzzle or, if there is none, offers this one.
    pub fn pick(self, game: Game) {
        spawn_local(async move { _ = self.take_up(game).await });
    }

    /// The same, and gives `false` if the player would rather keep the board.
    pub async fn take_up(self, game: Game) -> bool {
        // A puzzle that has just been dealt has no other game, so the database need not be asked.
        let pick = match game.origin() {
            Origin::Dealt => Pick::Begin,
            _ => self.game.saved.saver().pick(&game).await,
        };
        match pick {
            Pick::Resume(id) | Pick::ShowSolved(id) => self.resume_as(id, Some(game)).await,
            Pick::Begin if self.may_replace(Replacement::Fresh).await => self.game.begin(game),
            Pick::Begin => return false,
        }
        true
    }

    /// Opens the puzzle of a challenge, to be played against it.
    pub async fn accept(self, challenge: &Challenge) {
        match self.game.saved.saver().pick_challenge(challenge).await {
            Pick::Resume(id) | Pick::ShowSolved(id) => self.resume(id).await,
            Pick::Begin if self.may_replace(Replacement::Loaded).await => {
                self.game.begin(challenge.puzzle.clone().into());
            }
            Pick::Begin => return,
        }
        self.game.update(|game| challenge.accept_in(game));
    }

    /// Puts a stored game back on the board.
    pub async fn resume(self, id: GameId) {
        self.resume_as(id, None).await;
    }

    /// The same, in the place of a fresh game of its puzzle.
    pub async fn resume_as(self, id: GameId, picked: Option<Game>) {
        let saver = self.game.saved.saver();
        saver.flush().await;
        let present_is_stored = saver.is_keeping() || id == saver.id();
        if self
            .may_replace(Replacement::Resumed { present_is_stored })
            .await
            && saver.resume(id, picked.as_ref()).await.is_err()
        {
            self.errors.show(t!(game_gone));
        }
    }
}
