//! What the coach is showing.

use std::sync::Arc;

use leptos::prelude::*;

use super::game::GameState;
use crate::rules::sudoku::game::{Help, HelpSeen};
use crate::rules::sudoku::hint::{Explanation, Hint, Sketch};
use crate::rules::sudoku::{Cells, Grid, Step};
use crate::ui::job::JobSlot;
use crate::ui::sudoku::step::Spotlight;

#[derive(Clone)]
pub enum Card {
    /// A hint's first press: where to look.
    Where(Arc<OpenHint>),
    /// Its second: the reason, drawn on the board.
    Why(Arc<OpenHint>),
    /// What a check found wrong.
    Mistakes(Cells),
    Note(&'static str),
    Analysis(Analysis),
}

pub struct OpenHint {
    pub hint: Hint,
    pub explanation: Explanation,
    /// How many hints for this board came before it.
    pub passed: usize,
}

#[derive(Clone)]
pub enum Analysis {
    /// Every step from the givens to the solution.
    Path(Vec<Arc<Step>>),
    /// Every step that the board offers, by technique.
    Steps(Vec<Arc<Step>>),
    /// The player's own links.
    Links,
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub card: ReadSignal<Option<Card>>,
    set_card: WriteSignal<Option<Card>>,
    pub spotlight: Spotlight,
    /// The step of an analysis that is drawn on the board.
    pub chosen: RwSignal<Option<Arc<Step>>>,
    pub sketch: RwSignal<Sketch>,
    pub slot: JobSlot,
    /// How many presses of Hint wait for the task in the slot. None do if it is other work.
    pub hint_presses: StoredValue<u8>,
    seen: StoredValue<HelpSeen>,
    /// The entries that the last check found wrong.
    checked: RwSignal<Grid>,
    game: GameState,
}

impl Coach {
    pub fn new(game: GameState) -> Self {
        let (card, set_card) = signal(None);
        let coach = Self {
            card,
            set_card,
            spotlight: Spotlight::default(),
            chosen: RwSignal::default(),
            sketch: RwSignal::default(),
            slot: JobSlot::new(),
            hint_presses: StoredValue::new(0),
            seen: StoredValue::default(),
            checked: RwSignal::new(Grid::BLANK),
            game,
        };
        let paused = Memo::new(move |_| game.outline().is_paused);
        let on_change = move |_: &_, _: Option<&_>, _| {
            // The player's own links are notes, and outlast a move.
            if coach.is_sketching() && !paused.get() {
                coach.slot.cancel();
            } else {
                coach.move_on();
            }
        };
        Effect::watch(move || (game.board.get(), paused.get()), on_change, false);
        game.on_open(move || {
            coach.close();
            coach.sketch.set(Sketch::default());
            coach.seen.set_value(HelpSeen::default());
        });
        coach
    }

    /// Begins some work, in place of any that is under way.
    pub fn start(self, task: impl Future<Output = ()> + 'static) {
        self.hint_presses.set_value(0);
        self.slot.start(task);
    }

    pub fn is_seeking_hint(self) -> bool {
        self.slot.is_busy() && self.hint_presses.get_value() > 0
    }

    pub fn count(self, help: Help) {
        self.game
            .update(|game| game.count_help(help, &mut self.seen.write_value()));
    }

    pub fn show(self, card: Card) {
        self.choose(None);
        self.set_card.set(Some(card));
    }

    pub fn choose(self, step: Option<Arc<Step>>) {
        self.spotlight.restart();
        self.chosen.set(step);
    }

    pub fn is_sketching(self) -> bool {
        matches!(*self.card.read(), Some(Card::Analysis(Analysis::Links)))
    }

    /// Marks these entries as wrong, each until it is changed.
    pub fn mark_wrong(self, cells: Cells) {
        let digits = self.game.digits.get_untracked();
        self.checked.set(Grid::from_fn(|cell| {
            digits[cell].filter(|_| cells.contains(cell))
        }));
    }

    pub fn wrong(self) -> Cells {
        let (checked, digits) = (self.checked.get(), self.game.digits.get());
        checked
            .filled()
            .iter()
            .filter(|&cell| checked[cell] == digits[cell])
            .collect()
    }

    /// Drops the card, and any answer that is on its way.
    pub fn move_on(self) {
        self.slot.cancel();
        self.set_card.maybe_update(|card| card.take().is_some());
    }

    /// Also drops the marks of a check.
    pub fn close(self) {
        self.move_on();
        self.checked.set(Grid::BLANK);
    }
}
