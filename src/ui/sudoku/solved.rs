//! What happens when a puzzle is solved.

use leptos::prelude::*;

use super::coach::Card;
use super::state::Signals;
use crate::rules::sudoku::{Level, Status};
use crate::ui::effect::effect;

impl Signals {
    fn level(&self) -> Option<Level> {
        Some(self.verdict.grade.read().as_ref()?.rating.level())
    }

    pub fn notice_solves(&'static self) {
        effect(move || {
            if self.digits.read().status() == Status::Solved {
                self.coach.card.set(Some(Card::Solved));
                self.notices.say(&untrack(|| self.solved_notice()));
            }
        });
    }

    pub fn solved_notice(&self) -> String {
        let (game, time) = (self.game.read(), self.timer.time.get());
        if !game.can_undo() && time.0 == 0 {
            return "This puzzle is already complete.".into();
        }
        let hints = match game.hints() {
            0 => "no hints".into(),
            1 => "1 hint".into(),
            count => format!("{count} hints"),
        };
        let best = self
            .level()
            .and_then(|level| self.records.read().tally(level).best);
        let record = match best {
            _ if game.unranked().is_some() => " This game sets no best time.".into(),
            Some(best) if best == time => " That is your best time at this level.".into(),
            Some(best) => format!(" Your best at this level is {best}."),
            None => String::new(),
        };
        format!("Finished in {time}, with {hints}.{record}")
    }
}
