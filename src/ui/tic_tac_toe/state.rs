//! The stored session, and the moves that the page can send to it.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::rules::tic_tac_toe::session::{Opponent, Session};
use crate::rules::tic_tac_toe::{Board, Cell, MoveError, Player};
use crate::storage::Kind;
use crate::ui::notices::Notices;
use crate::ui::stored::stored_as;
use crate::ui::widgets::Field;
use crate::ui::words::{Translate, t};

#[derive(Clone, Copy)]
pub struct TicTacToe {
    pub(super) session: RwSignal<Session>,
    pub(super) board: Memo<Board>,
    pub(super) field: Field,
    notices: Notices,
}

impl TicTacToe {
    pub fn new() -> Self {
        let session = stored_as(Kind::TIC_TAC_TOE, Session::new(&mut entropy::rng()));
        let field = Field::default();
        let turn = Signal::derive(move || Some(session.read().round().turn()));
        field.keep_as("tic-tac-toe.draft".into(), turn);
        Self {
            session,
            board: Memo::new(move |_| session.read().round().board()),
            field,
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
            Err(error) => self.field.error.set(Some(error.message().text())),
        }
    }

    pub(super) fn new_round(self, opponent: Opponent, side: Player) {
        if self.session.read().round().is_under_way() {
            self.notices.toast(&t!(noughts_undo_brings_back));
        }
        self.change(|session| session.new_round(opponent, side, &mut entropy::rng()));
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Session)) {
        self.session.update(change);
        self.field.clear();
    }
}
