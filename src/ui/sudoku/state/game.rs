//! The game on the board, and the two ways in which it changes: a move, or another game.

use leptos::prelude::*;

use super::errors::Errors;
use super::outline::Outline;
use super::results::ResultsState;
use super::resume::{Resumed, fresh_id};
use super::saved_games::SavedGames;
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Time};
use crate::storage::Checkpoint;
use crate::ui::notices::Notices;
use crate::ui::storage::Storage;

#[derive(Clone, Copy)]
pub struct GameState {
    game: RwSignal<Game>,
    /// Apart from the game, so that a tick of the clock wakes nothing else.
    time: RwSignal<Time>,
    /// Set along with the game. As a memo, it would have each control check on it after each move.
    outline: RwSignal<Outline>,
    opened: Trigger,
    pub board: Memo<Board>,
    pub digits: Memo<Grid>,
    pub givens: Memo<Grid>,
    pub saved: SavedGames,
    errors: Errors,
}

impl GameState {
    pub fn new(resumed: Resumed, results: ResultsState, errors: Errors, notices: Notices) -> Self {
        let time = RwSignal::new(resumed.game.time());
        let outline = RwSignal::new(Outline::of(&resumed.game));
        let game = RwSignal::new(resumed.game);
        let board = Memo::new(move |_| game.read().board().clone());
        let follow = move |joined: Game| {
            if joined.board() != game.read_untracked().board() {
                notices.toast("Brought up to date with another tab.");
            }
            time.set(joined.time());
            outline.set(Outline::of(&joined));
            game.set(joined);
        };
        let saved = SavedGames::new(game.read_only(), follow, resumed.checkpoint, results);
        if let Some(trouble) = resumed.trouble {
            expect_context::<Storage>().complain(trouble);
        }
        Self {
            game,
            time,
            outline,
            opened: Trigger::new(),
            board,
            digits: Memo::new(move |_| board.read().digits()),
            givens: Memo::new(move |_| board.read().givens()),
            saved,
            errors,
        }
    }

    /// Asks the game something.
    pub fn with<T>(self, question: impl FnOnce(&Game) -> T) -> T {
        self.game.with(question)
    }

    pub fn time(self) -> Time {
        self.time.get()
    }

    pub fn outline(self) -> Outline {
        self.outline.get()
    }

    /// Changes the game, and stores it.
    pub fn update<T>(self, change: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.board.get_untracked();
        let outcome = change(&mut self.game.write());
        let outline = Outline::of(&self.game.read_untracked());
        if outline != self.outline.get_untracked() {
            self.outline.set(outline);
        }
        self.saved.save();
        if *self.board.read_untracked() != before {
            self.errors.clear();
        }
        outcome
    }

    pub fn advance_clock(self, time: Time) {
        self.game.write_untracked().advance_clock(time);
        let time = self.game.read_untracked().time();
        self.time.set(time);
        self.saved.save();
    }

    /// Puts a new game on the board, and leaves the last among the recent ones.
    pub fn begin(self, game: Game) {
        self.open(game, Checkpoint::new(fresh_id()));
    }

    /// Puts a game on the board, of which so much is stored.
    pub(super) fn open(self, game: Game, checkpoint: Checkpoint) {
        self.saved.switch(checkpoint);
        self.time.set(game.time());
        self.outline.set(Outline::of(&game));
        self.game.set(game);
        self.saved.save();
        self.errors.clear();
        self.opened.notify();
    }

    /// Calls back whenever another game has taken the board.
    pub fn on_open(self, reset: impl Fn() + 'static) {
        Effect::watch(move || self.opened.track(), move |(), _, _| reset(), false);
    }
}
