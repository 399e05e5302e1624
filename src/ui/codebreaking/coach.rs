//! The coach: what is still possible, a warning, and hints. It is silent until it is asked.

use leptos::prelude::*;

use super::pegs;
use super::state::State;
use crate::rules::codebreaking::coach::{Deduction, Possibilities};
use crate::rules::codebreaking::strategy::{Advice, Position};
use crate::rules::codebreaking::{Code, Origin, Phase, Space, Symbols};
use crate::ui::effect::effect;
use crate::ui::lane::Lane;
use crate::ui::table;
use crate::ui::widgets::{Button, Switch};
use crate::worker::jobs::codebreaking::{Advise, Hint, Survey};

#[derive(Clone, Copy)]
pub struct Coach {
    state: State,
    /// What the breaker knows, while the round is in play.
    position: Memo<Option<Position>>,
    on: Memo<bool>,
    possibilities: RwSignal<Option<Possibilities>>,
    deduction: RwSignal<Option<Deduction>>,
    advice: RwSignal<Option<Advice>>,
    hints: Lane,
    /// The typed guess, if it cannot be the secret: the clue that says so, and the words.
    objection: Memo<Option<(usize, String)>>,
    /// The typed guess has been held back once, so the next press plays it.
    held: RwSignal<bool>,
    /// The clues that its words point to.
    pub cited: Signal<Vec<usize>>,
}

impl Coach {
    pub fn new(state: State) -> Self {
        let real = state.when(|round| round.origin() == Origin::RealBoard);
        let on = Memo::new(move |_| state.preferences.read().coached || real.get());
        let position = Memo::new(move |_| {
            let round = state.round.read();
            let in_play = round.phase() != Phase::Setting && !round.is_over();
            in_play.then(|| round.position(state.meanings()))
        });
        let (deduction, advice) = (
            RwSignal::new(None::<Deduction>),
            RwSignal::new(None::<Advice>),
        );
        let objection = Memo::new(move |_| {
            let guess = state.rules.get().space.read(&state.typed.read()).ok()?;
            // The best guess is often one that cannot win.
            let advised = advice
                .read()
                .as_ref()
                .is_some_and(|advice| advice.guess == guess);
            (on.get() && state.phase.get() == Phase::Guessing && !advised).then_some(())?;
            state.round.read().objection(guess)
        });
        let cited = Signal::derive(move || match (objection.get(), deduction.get()) {
            (Some((index, _)), _) => vec![index],
            (None, deduction) => deduction
                .map(|deduction| deduction.proof)
                .unwrap_or_default(),
        });
        let coach = Self {
            state,
            position,
            on,
            possibilities: RwSignal::default(),
            deduction,
            advice,
            hints: Lane::new(),
            objection,
            held: RwSignal::default(),
            cited,
        };
        coach.follow(Memo::new(move |_| real.get()));
        coach
    }

    fn follow(self, real: Memo<bool>) {
        let surveys = Lane::new();
        effect(move || {
            let position = self.position.get();
            surveys.cancel();
            self.hints.cancel();
            self.possibilities.set(None);
            self.deduction.set(None);
            self.advice.set(None);
            let Some(position) = position.filter(|_| self.on.get()) else {
                return;
            };
            if real.get() {
                self.advise(position.clone());
            }
            surveys.run(&Survey(position), move |found| {
                if found.count == 0 {
                    self.state.round.write().contradict();
                }
                self.possibilities.set(Some(found));
            });
        });
        effect(move || {
            self.objection.track();
            self.held.set(false);
        });
    }

    /// First a deduction, if there is one, and then a guess.
    fn hint(self) {
        let Some(position) = self.position.get() else {
            return;
        };
        if self.deduction.read().is_some() {
            return self.advise(position);
        }
        self.hints
            .run(&Hint(position.clone()), move |deduction| match deduction {
                Some(_) => self.deduction.set(deduction),
                None => self.advise(position.clone()),
            });
    }

    fn advise(self, position: Position) {
        self.hints
            .run(&Advise(position), move |advice| self.advice.set(advice));
    }

    /// Holds a guess that cannot be the secret back once, so that the warning is not missed.
    pub fn holds_guess(self) -> bool {
        let spent_here = !self.state.withheld.get();
        let holds = spent_here && self.objection.read().is_some() && !self.held.get();
        self.held.set(holds);
        holds
    }

    pub fn warning(self) -> Option<AnyView> {
        let (_, text) = self.objection.get()?;
        let again = self
            .held
            .get()
            .then_some(" Enter it again to play it anyway.");
        Some(view! { <p>{text}<b>{again}</b></p> }.into_any())
    }
}

#[component]
pub fn CoachCard(coach: Coach) -> impl IntoView {
    let state = coach.state;
    let not_guessing = Signal::derive(move || state.phase.get() != Phase::Guessing);
    let hint = move || {
        let deduction = coach.deduction.get().map(|deduction| deduction.text);
        let next = match coach.advice.get() {
            _ if coach.hints.progress().is_some() => table::note("Thinking…"),
            Some(Advice { guess, text, .. }) => {
                view! { <div class="advice">{pick(state, guess)}<p>{text}</p></div> }.into_any()
            }
            None if deduction.is_some() => table::note("Press Hint again for a guess."),
            None => return None,
        };
        Some(
            view! { <div class="stack">{deduction.map(|text| view! { <p>{text}</p> })}{next}</div> },
        )
    };
    let survey = move || {
        (coach.on.get() && coach.position.read().is_some()).then_some(())?;
        Some(match coach.possibilities.get() {
            Some(found) => possibilities(state, found),
            None => table::note("Counting…"),
        })
    };
    // On a real board the coach is all there is, so it has no switch.
    let real = state.when(|round| round.origin() == Origin::RealBoard);
    view! {
        <section class="tray coach" aria-label="Coaching">
            <header>
                <h2 hidden=move || !real.get()>"Coach"</h2>
                <div hidden=move || real.get()>
                    <Switch label="Coach" on=coach.on on_flip=move |on| state.preferences.write().coached = on />
                </div>
                <Button label="Hint" icon="hint" class="quiet" disabled=not_guessing on_press=move || coach.hint() />
            </header>
            <div class="hint" aria-live="polite">{hint}</div>
            <div class="survey">{survey}</div>
        </section>
    }
}

fn possibilities(state: State, found: Possibilities) -> AnyView {
    let space = state.rules.get().space;
    let places = (1..)
        .zip(found.places)
        .map(|(number, symbols)| place(space, number, symbols));
    let places =
        (found.count > 0).then(|| view! { <ul class="places">{places.collect_view()}</ul> });
    let list = found.list.into_iter().map(|code| pick(state, code));
    view! {
        <div class="stack">
            <p class="count" aria-live="polite">{found.text}</p>
            {places}
            <div class="shortlist">{list.collect_view()}</div>
        </div>
    }
    .into_any()
}

/// The symbols that can be at one place, each in its own column.
fn place(space: Space, number: usize, symbols: Symbols) -> impl IntoView {
    let pegs = space
        .keys()
        .map(|symbol| pegs::peg(symbols.contains(symbol).then_some(symbol), None));
    view! { <li><span class="note">{format!("Place {number} ")}</span>{pegs::row(pegs.collect())}</li> }
}

/// A code that a press puts into the field.
fn pick(state: State, code: Code) -> AnyView {
    let fill = move |_| {
        state.fill(code);
        table::offer_focus();
    };
    view! {
        <button type="button" class="pick" title="Use this guess" disabled=move || state.phase.get() != Phase::Guessing on:click=fill>
            {code.to_string()}
        </button>
    }
    .into_any()
}
