//! What Bulls and Cows meanings have told the breaker, and what the clues rule out.

use super::state::{Mode, Round};
use crate::rules::codebreaking::bulls_and_cows::meaning;
use crate::rules::codebreaking::coach::Deduction;
use crate::rules::codebreaking::sentence::shown;
use crate::rules::codebreaking::{Code, Mark, Marks, Sentence, Symbol, Variant, score};

impl Round {
    /// Whether a meaning, if shown, would be seen by the breaker.
    pub(crate) fn meanings_help(&self) -> bool {
        self.rules.variant == Variant::BullsAndCows
            && self.mode != Mode::Computer
            && !self.is_withheld()
    }

    /// Notes that the meanings so far have been shown, which switching them off cannot undo.
    pub(crate) fn show_meanings(&mut self) {
        let unseen = self.clues.iter().any(|clue| clue.named.is_none());
        if self.meanings_help() && unseen && !self.is_over() {
            self.unaided = self.clues.len();
            self.name_digits(self.clues.len());
        }
    }

    /// Adds its meaning to each of the first `count` clues.
    pub(crate) fn name_digits(&mut self, count: usize) {
        if self.meanings_help() {
            for index in 0..count {
                self.clues[index].named = self.named(self.clues[index].guess);
            }
        }
    }

    /// The most that the meanings have told of a digit: it was a bull, only ever a cow, or a miss.
    pub(crate) fn told(&self, digit: Symbol) -> Option<Mark> {
        let marks = self.clues.iter().filter_map(|clue| {
            let place = clue.guess.iter().position(|it| it == digit)?;
            Some(clue.named?.at(place))
        });
        marks.min_by_key(|&mark| mark != Mark::Bull)
    }

    /// Why this code cannot be the secret, by the first clue that says so.
    pub(crate) fn objection(&self, code: Code) -> Option<Deduction> {
        let index = self.clues.iter().position(|clue| !clue.admits(code))?;
        let (clue, number) = (self.clues[index], index + 1);
        let would = score(self.rules.feedback, code, clue.guess);
        let [got, would] = match clue.named {
            Some(marks) if would == clue.answer => {
                [marks, Marks::of(code, clue.guess)].map(|marks| meaning(clue.guess, marks))
            }
            _ => [clue.answer, would].map(|answer| answer.to_string()),
        };
        let text = format!(
            "{} cannot be the secret. If it were, guess {number} would have got “{would}”, \
             not “{got}”.",
            shown(code)
        );
        Some(Deduction {
            text: Sentence(text),
            proof: vec![index],
        })
    }
}
