//! The stored session, and the moves that the page can send to it.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::rules::tic_tac_toe::session::{Opponent, Session};
use crate::rules::tic_tac_toe::{Board, Cell, MoveError, Player};
use crate::ui::notices::Notices;
use crate::ui::stored::{follow_version_1, stored};
use crate::ui::widgets::Field;

#[derive(Clone, Copy)]
pub struct TicTacToe {
    pub(super) session: RwSignal<Session>,
    pub(super) board: Memo<Board>,
    pub(super) field: Field,
    notices: Notices,
}

impl TicTacToe {
    pub fn new() -> Self {
        let session = stored("tic-tac-toe.session", || Session::new(&mut entropy::rng()));
        follow_version_1("tic-tac-toe".into(), move |text| {
            session.write().take_in(text)
        });
        Self {
            session,
            board: Memo::new(move |_| session.read().round().board()),
            field: Field::default(),
            notices: expect_context(),
        }
    }

    pub(super) fn opponent(self) -> Opponent {
        self.session.read().round().opponent()
    }

    pub(super) fn side(self) -> Player {
        self.session.read().round().side()
    }

    pub(super) fn computer(self) -> Option<Player> {
        self.session.read().round().computer()
    }

    pub(super) fn play(self, cell: Result<Cell, MoveError>) {
        match cell.and_then(|cell| self.session.write().play(cell, &mut entropy::rng())) {
            Ok(()) => self.field.clear(),
            Err(error) => self.field.error.set(Some(error.to_string())),
        }
    }

    pub(super) fn new_round(self, opponent: Opponent, side: Player) {
        if self.session.read().round().is_under_way() {
            self.notices.toast("Undo brings the last round back.");
        }
        self.change(|session| session.new_round(opponent, side, &mut entropy::rng()));
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Session)) {
        self.session.update(change);
        self.field.clear();
    }
}
