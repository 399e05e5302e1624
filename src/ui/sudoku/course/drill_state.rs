//! One sitting of a drill.

use leptos::prelude::*;
use rand::Rng;

use crate::browser::{clock, entropy};
use crate::rules::sudoku::Technique;
use crate::rules::sudoku::course::{Answer, Practice, Round};
use crate::ui::job::JobSlot;
use crate::worker::jobs::course::{DealDrill, JudgeAnswer};

#[derive(Clone, Copy)]
pub struct DrillState {
    technique: Technique,
    seed: u64,
    rounds_dealt: StoredValue<usize>,
    /// `None` until the first has been dealt.
    round: RwSignal<Option<Round>>,
    dealing: JobSlot,
    judging: JobSlot,
    practice: RwSignal<Practice>,
}

impl DrillState {
    pub fn new(technique: Technique, practice: RwSignal<Practice>) -> Self {
        let state = Self {
            technique,
            seed: entropy::rng().next_u64(),
            rounds_dealt: StoredValue::new(0),
            round: RwSignal::new(None),
            dealing: JobSlot::new(),
            judging: JobSlot::new(),
            practice,
        };
        state.deal();
        state
    }

    /// Asks the round on the board something.
    pub fn with<T>(self, question: impl FnOnce(&Round) -> T) -> Option<T> {
        self.round.read().as_ref().map(question)
    }

    /// The position that is there stays until the next has come.
    pub fn deal(self) {
        let Self {
            technique, seed, ..
        } = self;
        let round = self.rounds_dealt.get_value();
        self.rounds_dealt.set_value(round + 1);
        self.dealing.start(async move {
            let drill = self
                .dealing
                .run(DealDrill {
                    technique,
                    seed,
                    round,
                })
                .await;
            self.judging.cancel();
            self.round.set(drill.map(Round::from));
        });
    }

    pub fn is_dealing(self) -> bool {
        self.dealing.is_busy()
    }

    pub fn answer(self, answer: Answer) {
        let asked =
            untrack(|| self.with(|round| round.takes(answer).then(|| round.drill().clone())));
        let Some(drill) = asked.flatten() else { return };
        self.judging.start(async move {
            let judgement = self.judging.run(JudgeAnswer(drill, answer)).await;
            self.change(|round| round.answer(answer, judgement));
        });
    }

    pub fn show(self) {
        self.change(Round::show);
    }

    /// Changes the round, and counts the attempt if that was its first.
    fn change(self, change: impl FnOnce(&mut Round) -> Option<bool>) {
        let attempt = self.round.write().as_mut().and_then(change);
        if let Some(right) = attempt {
            self.practice
                .write()
                .note_attempt(self.technique, right, clock::now());
        }
    }
}
