//! What the coach has been asked, and what it has to say.

use leptos::prelude::*;

use super::state::{Entry, Game};
use crate::rules::codebreaking::coach::{Advice, Deduction, Possibilities};
use crate::rules::codebreaking::strategy::Position;
use crate::rules::codebreaking::{Code, Mode, Phase};
use crate::ui::job::JobSlot;
use crate::ui::route::Router;
use crate::words::Message;
use crate::worker::jobs::codebreaking::{Advise, Deduce, Survey};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Deduction,
    Guess,
}

#[derive(Clone, Copy)]
pub struct Coach {
    /// What the breaker knows, while a round is in play and on show.
    position: Memo<Option<Position>>,
    /// How far Hint has been pressed, and in what position.
    asked: RwSignal<Option<(Position, Hint)>>,
    hint: Memo<Option<Hint>>,
    /// The guess that was last held back.
    held: RwSignal<Option<Code>>,
    slots: [JobSlot; 2],
    pub possibilities: ReadSignal<Option<Possibilities<Message>>>,
    deduction: ReadSignal<Option<Option<Deduction>>>,
    advice: ReadSignal<Option<Option<Advice>>>,
    /// Why the typed guess cannot be the secret.
    pub objection: Memo<Option<Deduction>>,
}

impl Coach {
    pub fn new(game: Game, entry: Entry) -> Self {
        let router = expect_context::<Router>();
        let position = Memo::new(move |_| {
            let in_play = game.phase.get() != Phase::Setting && !game.is_over();
            (in_play && router.page() == game.page).then(|| game.session.read().position())
        });
        let asked = RwSignal::new(None::<(Position, Hint)>);
        let hint = Memo::new(move |_| {
            let (asked_in, hint) = asked.get()?;
            (Some(asked_in) == position.get() && game.is_guessing()).then_some(hint)
        });
        let is_on = Memo::new(move |_| game.session.read().is_coached());
        let wants_deduction = Memo::new(move |_| hint.get().is_some());
        let wants_advice = Memo::new(move |_| {
            hint.get() == Some(Hint::Guess)
                || (game.mode() == Mode::RealBoard && game.is_guessing())
        });
        let position_if = move |wanted: Memo<bool>| position.get().filter(|_| wanted.get());

        let slots = [JobSlot::new(), JobSlot::new()];
        let deduction = slots[0].resource(move || position_if(wants_deduction).map(Deduce));
        let advice = slots[1].resource(move || position_if(wants_advice).map(Advise));
        let possibilities = JobSlot::new().resource(move || position_if(is_on).map(Survey));
        Effect::new(move || {
            if possibilities.get().is_some_and(|found| found.count == 0) {
                game.session.write().contradict();
            }
        });

        let objection = Memo::new(move |_| {
            let guess = entry.code().filter(|_| is_on.get() && game.is_guessing())?;
            // The best guess is often one that cannot win.
            let is_advised = advice.get().flatten().is_some_and(|it| it.guess == guess);
            game.round.read().objection(guess).filter(|_| !is_advised)
        });
        Self {
            position,
            asked,
            hint,
            held: RwSignal::default(),
            slots,
            possibilities,
            deduction,
            advice,
            objection,
        }
    }

    pub fn deduction(self) -> Option<Deduction> {
        self.deduction.get().flatten()
    }

    pub fn advice(self) -> Option<Advice> {
        self.advice.get().flatten()
    }

    pub fn is_thinking(self) -> bool {
        self.slots.into_iter().any(JobSlot::is_busy)
    }

    pub fn is_following(self) -> bool {
        self.position.read().is_some()
    }

    pub fn has_hint(self) -> bool {
        self.hint.get().is_some()
    }

    /// The clues that its words tell of.
    pub fn cited(self) -> Vec<usize> {
        let hinted = || self.deduction().filter(|_| self.advice().is_none());
        let latest = self.objection.get().or_else(hinted);
        latest.map(|deduction| deduction.proof).unwrap_or_default()
    }

    /// First a deduction, if there are clues, and then a guess.
    pub fn hint(self) {
        self.asked.set(self.position.get().map(|position| {
            let is_first = !self.has_hint() && !position.clues.is_empty();
            (
                position,
                if is_first {
                    Hint::Deduction
                } else {
                    Hint::Guess
                },
            )
        }));
    }

    /// Forgets the hint, and the guess that was held back.
    pub fn dismiss(self) {
        self.asked.set(None);
        self.held.set(None);
    }

    /// Holds a guess that cannot be the secret back once, so that the warning is not missed.
    pub fn holds_back(self, guess: Option<Code>) -> bool {
        let holds = self.objection.read().is_some() && !self.is_holding(guess);
        self.held.set(guess.filter(|_| holds));
        holds
    }

    pub fn is_holding(self, guess: Option<Code>) -> bool {
        self.held.get() == guess
    }
}
