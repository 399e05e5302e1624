//! The breaker's moves, and the start of a round.

use super::{Note, Phase, Round, Secret};
use crate::rules::codebreaking::{Clue, Code, Symbol, score};

impl Round {
    /// Starts a round against this secret, or with `None` against one that stays in a head.
    pub fn set_secret(&mut self, secret: Option<Code>) {
        if self.phase() == Phase::Setting {
            self.secret = secret.map_or(Secret::Withheld, Secret::Known);
        }
    }

    /// Plays a person's guess.
    pub fn guess(&mut self, guess: Code, meanings: bool) {
        if self.phase() == Phase::Guessing {
            self.ask(guess);
            if meanings {
                self.name_digits(self.clues.len());
            }
        }
    }

    /// Plays the computer's guess. It has none if no secret fits the answers.
    pub fn propose(&mut self, guess: Option<Code>) {
        match guess {
            _ if self.phase() != Phase::Thinking => {}
            None => self.contradict(),
            Some(_) if self.left() == 0 => self.resigned = true,
            Some(guess) => self.ask(guess),
        }
    }

    pub(super) fn ask(&mut self, guess: Code) {
        match self.known_secret() {
            Some(secret) => self
                .clues
                .push(Clue::new(guess, score(self.rules.feedback, secret, guess))),
            None => self.asked = Some(guess),
        }
    }

    /// Notes that the meanings so far have been shown, which switching them off cannot undo.
    pub fn show_meanings(&mut self) {
        let unseen = |clue: &Clue| clue.named.is_none();
        if !self.is_over() && self.clues.iter().any(unseen) {
            self.unaided = self.clues.len();
            self.name_digits(self.clues.len());
        }
    }

    pub(super) fn name_digits(&mut self, count: usize) {
        if self.breaker_reads_meanings() {
            for index in 0..count {
                self.clues[index].named = self.named(self.clues[index].guess);
            }
        }
    }

    pub fn can_give_up(&self) -> bool {
        self.phase() == Phase::Guessing && !self.is_withheld()
    }

    pub fn give_up(&mut self) {
        self.resigned |= self.can_give_up();
    }

    pub fn note(&self, symbol: Symbol) -> Note {
        self.notes[symbol.index()]
    }

    pub fn cycle_note(&mut self, symbol: Symbol) {
        self.notes[symbol.index()] = match self.note(symbol) {
            Note::Open => Note::Struck,
            Note::Struck => Note::Pinned,
            Note::Pinned => Note::Open,
        };
    }
}
