//! A puzzle that is being set up: how it is typed, and how its givens stand.

use leptos::prelude::*;

use super::game::GameState;
use crate::browser::storage;
use crate::rules::sudoku::game::{Game, Origin};
use crate::rules::sudoku::{Cells, Level, Sudoku};
use crate::storage::GameId;
use crate::ui::job::JobSlot;
use crate::worker::jobs::sudoku::{FindUndecided, Rate, Solutions, Solve};

/// The name, in the tab's own storage, of the id of the draft that Done was pressed on.
const CLOSED_DRAFT: &str = "sudoku.closed-draft";

#[derive(Clone, Copy)]
pub struct SetUpState {
    /// The switch "Type in rows".
    pub in_rows: RwSignal<bool>,
    /// The digits that Start would fix. Blank once it has.
    pub givens: Memo<Sudoku>,
    pub solutions: ReadSignal<Option<Solutions>>,
    pub level: Signal<Option<Level>>,
    /// Whether the player wants to see where several solutions differ.
    pub shows_undecided: RwSignal<bool>,
    /// Those squares, while they are wanted.
    pub undecided: Signal<Cells>,
    /// The game that the editor was last opened on.
    drafted: RwSignal<Option<GameId>>,
    /// Whether the editor is open on the board.
    pub is_editing: Memo<bool>,
    game: GameState,
}

impl SetUpState {
    pub fn new(game: GameState) -> Self {
        let givens = Memo::new(move |_| {
            if game.status().is_started {
                Sudoku::default()
            } else {
                game.board.read().puzzle()
            }
        });
        let drafted = RwSignal::new(None);
        let take_up_draft = move || {
            if untrack(|| game.with(Game::is_draft)) {
                edit(drafted, game);
            }
        };
        if storage::tab::get(CLOSED_DRAFT) != Some(untrack(|| game.saved.id()).to_string()) {
            take_up_draft();
        }
        game.on_open(take_up_draft);
        let is_editing = Memo::new(move |_| {
            !game.status().is_started && drafted.get().is_some_and(|id| id == game.saved.id())
        });
        // The editor asks the solver for itself.
        let is_puzzle = |givens: &Sudoku| !(givens.is_blank() && givens.layout().needs_givens());
        let typed = move || Some(givens.get()).filter(|it| is_puzzle(it) && !is_editing.get());
        let solutions = JobSlot::new().resource(move || typed().map(Solve));
        let grade = JobSlot::new().resource(move || {
            matches!(solutions.get()?, Solutions::One(_))
                .then(|| untrack(typed))?
                .map(Rate)
        });
        let shows_undecided = RwSignal::new(false);
        game.on_open(move || shows_undecided.set(false));
        let undecided = JobSlot::new()
            .resource(move || typed().filter(|_| shows_undecided.get()).map(FindUndecided));
        Self {
            in_rows: RwSignal::new(false),
            givens,
            solutions,
            level: Signal::derive(move || Some(grade.read().as_ref()?.as_ref()?.rating.level())),
            shows_undecided,
            undecided: Signal::derive(move || undecided.get().unwrap_or(Cells::NONE)),
            drafted,
            is_editing,
            game,
        }
    }

    pub fn open_editor(self) {
        edit(self.drafted, self.game);
    }

    pub fn close_editor(self) {
        self.drafted.set(None);
        storage::tab::set(CLOSED_DRAFT, &untrack(|| self.game.saved.id()).to_string());
    }

    /// The draft that the game on the board is a test of.
    pub fn tested_draft(self) -> Option<GameId> {
        self.drafted
            .get()
            .filter(|_| self.game.with(Game::origin) == Origin::Practice)
    }

    /// Whether a digit moves the selection on.
    pub fn is_typing_rows(self) -> bool {
        self.in_rows.get() && !self.game.status().is_started
    }
}

fn edit(drafted: RwSignal<Option<GameId>>, game: GameState) {
    drafted.set(Some(untrack(|| game.saved.id())));
    storage::tab::set(CLOSED_DRAFT, "");
}
