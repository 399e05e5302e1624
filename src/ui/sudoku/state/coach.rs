//! What the coach is showing.

use std::sync::Arc;

use leptos::prelude::*;

use super::game::GameState;
use crate::rules::sudoku::game::Game;
use crate::rules::sudoku::hint::{Explanation, Hint};
use crate::rules::sudoku::{Cell, Cells, Grid, House};
use crate::ui::job::JobSlot;

#[derive(Clone)]
pub enum Card {
    /// A hint's first press: where to look.
    Where(Arc<Hint>),
    /// Its second: the reason, drawn on the board.
    Why(Arc<Hint>),
    /// What a check found wrong.
    Mistakes(Cells),
    Note(&'static str),
}

#[derive(Clone, Copy)]
pub struct Coach {
    pub card: RwSignal<Option<Card>>,
    pub slot: JobSlot,
    /// Hint was pressed again while the engine was still at work.
    pub impatient: StoredValue<bool>,
    /// The entries that the last check found wrong.
    checked: RwSignal<Grid>,
    game: GameState,
}

impl Coach {
    pub fn new(game: GameState) -> Self {
        let coach = Self {
            card: RwSignal::new(None),
            slot: JobSlot::new(),
            impatient: StoredValue::new(false),
            checked: RwSignal::new(Grid::BLANK),
            game,
        };
        let paused = Memo::new(move |_| game.with(Game::is_paused));
        let position = move || (game.board.get(), paused.get());
        Effect::watch(position, move |_, _, _| coach.move_on(), false);
        game.on_open(move || coach.close());
        coach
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
        self.card.maybe_update(|card| card.take().is_some());
    }

    pub fn close(self) {
        self.move_on();
        self.checked.set(Grid::BLANK);
    }
}

impl Card {
    /// The squares in which to look.
    pub fn focus(hint: &Hint) -> Cells {
        explanation(hint).focus
    }

    pub fn words(&self) -> String {
        match self {
            Self::Where(hint) => explanation(hint).look,
            Self::Why(hint) => explanation(hint).text,
            Self::Mistakes(cells) => {
                let names: Vec<String> = cells.iter().map(|cell| cell.to_string()).collect();
                let what = if names.len() == 1 {
                    "entry differs"
                } else {
                    "entries differ"
                };
                format!(
                    "{} {what} from the solution: {}.",
                    names.len(),
                    names.join(", ")
                )
            }
            Self::Note(text) => (*text).into(),
        }
    }
}

fn spelt_out(cell: Cell) -> String {
    format!(
        "{cell} (row {}, column {})",
        cell.row() + 1,
        cell.column() + 1
    )
}

/// A step brings its own explanation, and a mistake gets one here.
fn explanation(hint: &Hint) -> Explanation {
    let mistake = |cell: Cell, what: &str, text| {
        let block = House::block(cell.block());
        let look = format!("First, a mistake: {what} in {block} cannot be right.");
        Explanation {
            look,
            focus: block.cells(),
            text,
            ..Explanation::default()
        }
    };
    match *hint {
        Hint::Step(ref step) => step.explanation.clone(),
        Hint::WrongEntry(cell) => mistake(
            cell,
            "an entry",
            format!(
                "The entry in {} is wrong: no solution has it. Erase it.",
                spelt_out(cell)
            ),
        ),
        Hint::MissingMark(missing) => {
            let text = format!(
                "The centre marks in {} leave out its true digit. Mark all its candidates again.",
                spelt_out(missing.cell)
            );
            mistake(missing.cell, "a list of centre marks", text)
        }
        Hint::NoSolution | Hint::SeveralSolutions | Hint::Solved => Explanation::default(),
    }
}
