//! Whether today's puzzle is on offer.

use leptos::prelude::*;

use super::game::GameState;
use crate::rules::daily::Date;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::ui::stored::stored;
use crate::ui::today::{follow_today, today};

/// The last day on which the player took up a puzzle, or declined that day's.
struct LastChoice(Date);

impl Recorded for LastChoice {
    fn write(&self, out: &mut Writer) {
        out.put("day", &self.0);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        record.get("day").map(Self)
    }

    fn merge(&mut self, restored: Self) {
        self.0 = self.0.max(restored.0);
    }
}

#[derive(Clone, Copy)]
pub struct Daily {
    pub today: Memo<Date>,
    last_choice: RwSignal<LastChoice>,
    game: GameState,
}

impl Daily {
    pub fn new(game: GameState) -> Self {
        let daily = Self {
            today: follow_today(),
            last_choice: stored("sudoku.day", || LastChoice(Date::EPOCH)),
            game,
        };
        Effect::watch(
            move || game.givens.get(),
            move |_, _, _| daily.withdraw(),
            false,
        );
        daily
    }

    /// It is offered to a player who comes back to the puzzle of an earlier day.
    pub fn is_offered(self) -> bool {
        self.last_choice.read().0 != self.today.get() && self.game.status().is_started
    }

    /// Takes the offer away until tomorrow.
    pub fn withdraw(self) {
        self.last_choice.set(LastChoice(today()));
    }
}
