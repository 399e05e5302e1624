//! Which game the address asks for.

use leptos::prelude::*;

use super::effect::effect;
use crate::browser::{self, location};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Sudoku,
    BullsAndCows,
    Mastermind,
    TicTacToe,
}

impl Page {
    pub const ALL: [Self; 4] = [
        Self::Sudoku,
        Self::BullsAndCows,
        Self::Mastermind,
        Self::TicTacToe,
    ];

    pub fn path(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::BullsAndCows => "bulls-and-cows",
            Self::Mastermind => "mastermind",
            Self::TicTacToe => "tic-tac-toe",
        }
    }
}

/// An address is `#/<game>`, or `#/<game>/<payload>` for a link that carries something.
#[derive(Clone, Copy)]
pub struct Route {
    path: RwSignal<String>,
    pub page: Memo<Page>,
}

impl Route {
    pub fn follow() -> Self {
        let path = RwSignal::new(location::path());
        browser::listen("hashchange", Box::new(move |_| path.set(location::path())));
        let page = Memo::new(move |_| {
            let path = path.read();
            let named = |page: &Page| path.split('/').next() == Some(page.path());
            Page::ALL.into_iter().find(named).unwrap_or(Page::Sudoku)
        });
        Self { path, page }
    }
}

/// Opens each link to this game once: its payload leaves the address, so a reload does not open
/// it again.
pub fn on_link(page: Page, open: impl Fn(&str) + 'static) {
    let route = expect_context::<Route>();
    effect(move || {
        if let Some((game, payload)) = route.path.get().split_once('/')
            && game == page.path()
            && !payload.is_empty()
        {
            location::replace(game);
            route.path.update_untracked(|path| game.clone_into(path));
            untrack(|| open(payload));
        }
    });
}
