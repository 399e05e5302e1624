//! What the coach is showing.

use std::sync::Arc;

use leptos::prelude::*;

use super::game::GameState;
use crate::rules::sudoku::game::{Conclusion, Shown};
use crate::rules::sudoku::hint::{Explanation, Hint, Sketch};
use crate::rules::sudoku::{Candidate, Cells, Step};
use crate::ui::effects::watch;
use crate::ui::job::JobSlot;
use crate::ui::sudoku::spotlight::Spotlight;
use crate::words::Message;

#[derive(Clone)]
pub enum Card {
    /// A hint's first press: where to look.
    Where(Arc<OpenHint>),
    /// Its second: the reason, drawn on the board.
    Why(Arc<OpenHint>),
    /// What a check found wrong.
    Mistakes(Cells),
    /// The coach knows no step, and offers to reveal a square.
    NoStep,
    Note(Message),
    Analysis(Analysis),
}

impl Card {
    fn help(&self) -> Option<Shown> {
        match self {
            Self::Where(open) => Shown::hint(&open.hint, false),
            Self::Why(open) => Shown::hint(&open.hint, true),
            Self::Analysis(Analysis::Path(_)) => Some(Shown::Path),
            Self::Analysis(Analysis::Steps(_)) => Some(Shown::List),
            Self::Analysis(Analysis::Links) | Self::Mistakes(_) | Self::NoStep | Self::Note(_) => {
                None
            }
        }
    }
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
    /// The entries that the last check found wrong.
    checked: RwSignal<Vec<Candidate>>,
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
            sketch: sketch_of(game),
            slot: JobSlot::new(),
            hint_presses: StoredValue::new(0),
            checked: RwSignal::default(),
            game,
        };
        let paused = Memo::new(move |_| game.status().is_paused);
        let on_change = move |_: &_, _: Option<&_>| {
            // The player's own links are notes, and outlast a move.
            if coach.is_sketching() && !paused.get() {
                coach.slot.cancel();
            } else {
                coach.move_on();
            }
        };
        watch(move || game.board.with(|_| paused.get()), on_change, false);
        game.on_open(move || coach.close());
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

    /// Logs that the player has opened these steps of one technique, in the list of all steps.
    pub fn log_listed(self, steps: &[Arc<Step>]) {
        if let Some(listed) = Conclusion::of(steps.iter().map(Arc::as_ref)) {
            self.game
                .update(|game| game.log_help(Shown::Listed(listed)));
        }
    }

    /// Shows a card. The game's log hears of all that it gives away.
    pub fn show(self, card: Card) {
        if let Some(shown) = card.help() {
            self.game.update(|game| game.log_help(shown));
        }
        self.choose(None);
        self.set_card.set(Some(card));
    }

    pub fn choose(self, step: Option<Arc<Step>>) {
        self.spotlight.restart();
        self.chosen.set(step);
    }

    /// Whether a step of the solving path covers the player's board with a position of its own.
    pub fn hides_board(self) -> bool {
        matches!(*self.card.read(), Some(Card::Analysis(Analysis::Path(_))))
            && self.chosen.read().is_some()
    }

    pub fn is_sketching(self) -> bool {
        matches!(*self.card.read(), Some(Card::Analysis(Analysis::Links)))
    }

    /// Marks these entries as wrong, each until it is changed.
    pub fn mark_wrong(self, cells: Cells) {
        let board = self.game.board.read_untracked();
        let entry = |cell| Some(Candidate::new(cell, board[cell].digit?));
        self.checked.set(cells.iter().filter_map(entry).collect());
    }

    pub fn wrong(self) -> Cells {
        let stands =
            |entry: &&Candidate| self.game.board.read()[entry.cell].digit == Some(entry.digit);
        self.checked
            .read()
            .iter()
            .filter(stands)
            .map(|entry| entry.cell)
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
        self.checked.set(Vec::new());
    }
}

/// The links that the player is drawing. The game keeps them, and the sketch adds only the pen.
fn sketch_of(game: GameState) -> RwSignal<Sketch> {
    let kept = Memo::new(move |_| game.with(|game| game.links().to_vec()));
    let afresh = move || Sketch::of(&kept.read_untracked());
    let sketch = RwSignal::new(afresh());
    let differ = move || sketch.read_untracked().links() != kept.read_untracked().as_slice();
    let to_game = move |sketch: &Sketch, _: Option<&Sketch>| {
        if differ() {
            game.update(|game| game.set_links(sketch.links().to_vec()));
        }
    };
    let from_game = move |_: &(), _: Option<&()>| {
        if differ() {
            sketch.set(afresh());
        }
    };
    watch(move || sketch.get(), to_game, false);
    watch(move || kept.with(|_| ()), from_game, false);
    game.on_open(move || sketch.set(afresh()));
    sketch
}
