//! A session, and the moves of its open round.

use std::collections::BTreeSet;

use rand::Rng;

use super::attempt::{Attempt, Note, Occasion};
use super::challenge::Challenge;
use super::preferences::{Preferences, Setting};
use super::refusal::Refusal;
use super::statistics::{Ending, Tally, tallies};
use crate::rules::codebreaking::round::corrections::Mistake;
use crate::rules::codebreaking::strategy::Position;
use crate::rules::codebreaking::{
    Code, Feedback, Mode, MoveError, Phase, Round, Rules, Symbol, Variant,
};
use crate::rules::daily::Date;
use crate::rules::ledger::{Id, Ledger};

/// All that is kept of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    pub(super) preferences: Preferences,
    pub(super) open: Attempt,
    /// The daily rounds and challenges that were begun, and rounds that a backup brought.
    pub(super) aside: Vec<Attempt>,
    pub(super) ledger: Ledger<Tally, Ending>,
}

impl Session {
    pub fn new(variant: Variant, rng: &mut impl Rng) -> Self {
        Self {
            preferences: Preferences::new(variant),
            open: Attempt::ordinary(variant.standard_rules(), Mode::Solo, rng),
            aside: Vec::new(),
            ledger: Ledger::new(Id::draw(rng)),
        }
    }

    pub fn round(&self) -> &Round {
        &self.open.round
    }

    pub fn occasion(&self) -> Option<Occasion> {
        self.open.occasion
    }

    pub fn meanings(&self) -> bool {
        self.preferences.meanings
    }

    pub fn switch_meanings(&mut self, on: bool) {
        self.preferences.meanings = on;
        if on {
            self.open.round.show_meanings();
        }
    }

    /// On a real board the coach is all there is, so it is always on.
    pub fn is_coached(&self) -> bool {
        self.preferences.coached || self.round().mode() == Mode::RealBoard
    }

    pub fn switch_coach(&mut self, on: bool) {
        self.preferences.coached = on;
    }

    /// Whether the player's other settings leave room for this one.
    pub fn allows(&self, setting: Setting) -> bool {
        setting.applied_to(self.preferences.rules).is_some()
    }

    pub fn note(&self, symbol: Symbol) -> Note {
        self.open.notes[symbol.index()]
    }

    pub fn cycle_note(&mut self, symbol: Symbol) {
        self.open.notes[symbol.index()] = match self.note(symbol) {
            Note::Open => Note::Struck,
            Note::Struck => Note::Pinned,
            Note::Pinned => Note::Open,
        };
    }

    /// What the breaker knows, and what the answers to come will tell.
    pub fn position(&self) -> Position {
        Position {
            feedback: self.coming_feedback(),
            ..self.round().position()
        }
    }

    /// The secret as a challenge, if the player may pass it on: they set it, or have seen it.
    pub fn challenge(&self, rng: &mut impl Rng) -> Option<Challenge> {
        let round = self.round();
        let own = round.known_secret().filter(|_| round.mode() != Mode::Solo);
        Challenge::new(round.rules(), own.or(round.revealed())?, rng)
    }

    /// The days whose round has ended so.
    pub fn days(&self, ending: Phase) -> BTreeSet<Date> {
        let ended = self.attempts().filter(|it| it.round.phase() == ending);
        ended.filter_map(Attempt::date).collect()
    }

    /// Whether this day's round has yet to be opened or begun.
    pub fn is_new_day(&self, date: Date) -> bool {
        self.attempts().all(|attempt| attempt.date() != Some(date))
    }

    /// The statistics for each set of rules, the most recently played first.
    pub fn tallies(&self) -> Vec<Tally> {
        tallies(&self.ledger)
    }

    /// Plays typed text as what the round waits for. When the answers contradict each other that
    /// is the secret, which gives the answer that was wrong.
    pub fn submit(&mut self, text: &str) -> Result<Option<Mistake>, Refusal> {
        let (rules, phase, meanings) =
            (self.round().rules(), self.round().phase(), self.meanings());
        let code = rules.space.read(text);
        let played = self.play(|round| -> Result<_, MoveError> {
            match phase {
                Phase::Setting => round.set_secret(Some(code?))?,
                Phase::Guessing => round.guess(code?)?,
                Phase::Answering(_) => round.answer(text)?,
                Phase::Contradiction => return Ok(round.mistake(code?)),
                Phase::Thinking | Phase::Won | Phase::Lost => return Ok(None),
            }
            if meanings {
                round.name_digits(round.clues().len());
            }
            Ok(None)
        });
        played.map_err(|cause| Refusal::new(rules, phase, cause))
    }

    /// Starts the round against a secret that stays in the player's head, if it waits for one.
    pub fn withhold_secret(&mut self) {
        self.play(|round| round.set_secret(None).ok());
    }

    /// Plays the computer's guess, if the round still waits for one.
    pub fn propose(&mut self, guess: Option<Code>) {
        self.play(|round| round.propose(guess).ok());
    }

    pub fn contradict(&mut self) {
        self.play(Round::contradict);
    }

    pub fn take_back(&mut self) {
        self.play(Round::take_back);
    }

    pub fn correct(&mut self, mistake: Mistake) {
        self.play(|round| round.correct(mistake));
    }

    /// Changes the open round, and counts it if that ends it.
    pub(super) fn play<T>(&mut self, change: impl FnOnce(&mut Round) -> T) -> T {
        let was_over = self.round().is_over();
        let result = change(&mut self.open.round);
        if self.round().is_over() && !was_over {
            self.count_round();
        }
        result
    }

    /// Only the player's own try at a drawn secret is rated. If it is not won, it is lost.
    pub(super) fn count_round(&mut self) {
        let (round, rules) = (self.round(), self.rules_as_played());
        let ending = match (round.mode(), round.phase()) {
            (Mode::Solo, Phase::Won) => Ending::Won(rules, round.clues().len()),
            (Mode::Solo, _) => Ending::Lost(rules),
            _ => Ending::Unrated,
        };
        self.ledger.enter(self.open.id, ending);
    }

    /// The round's rules, where meanings count as marks once they have been shown.
    pub(super) fn rules_as_played(&self) -> Rules {
        let first = self.round().clues().first();
        Rules {
            feedback: first.map_or(self.coming_feedback(), |clue| clue.evidence().feedback()),
            ..self.round().rules()
        }
    }

    /// Opens a round, or the try at it that was set aside, if that got further.
    pub(super) fn switch_to(&mut self, attempt: Attempt) {
        let earlier = self.aside.iter().position(|it| it.is_same_as(&attempt));
        self.open = attempt;
        if let Some(earlier) = earlier.map(|index| self.aside.remove(index)) {
            self.keep(earlier);
        }
        self.switch_meanings(self.meanings());
    }

    /// Sets a round aside if it may be wanted again. Of two tries at one, the further stays.
    pub(super) fn keep(&mut self, attempt: Attempt) {
        let wanted = match attempt.occasion {
            Some(_) => attempt.is_begun(),
            None => attempt.is_under_way() && !self.ledger.has(attempt.id),
        };
        let mut all = std::iter::once(&mut self.open).chain(&mut self.aside);
        match all.find(|own| own.is_same_as(&attempt)) {
            Some(own) if own.progress() < attempt.progress() => *own = attempt,
            None if wanted => self.aside.push(attempt),
            _ => {}
        }
    }

    pub(super) fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        std::iter::once(&self.open).chain(&self.aside)
    }

    fn coming_feedback(&self) -> Feedback {
        if self.meanings() && self.round().meanings_help() {
            Feedback::Marks
        } else {
            self.round().rules().feedback
        }
    }
}
