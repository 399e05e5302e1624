//! One guessing game's round, what is kept beside it, and the moves that the page can send.

use leptos::prelude::*;

use crate::browser::{clock, entropy};
use crate::rules::codebreaking::{
    Code, Game, Mistake, Origin, Phase, Preferences, Round, Rules, Statistics, Symbol, challenge,
};
use crate::ui::stored::stored;

#[derive(Clone, Copy)]
pub struct State {
    pub game: Game,
    pub round: RwSignal<Round>,
    pub preferences: RwSignal<Preferences>,
    pub statistics: RwSignal<Statistics>,
    /// The last daily round that was left, so that it can be resumed but not replayed.
    daily: RwSignal<Round>,

    pub rules: Memo<Rules>,
    pub phase: Memo<Phase>,
    pub withheld: Memo<bool>,

    /// The text of the one field, whatever it now asks for.
    pub typed: RwSignal<String>,
    /// The peg of the guess that the next colour replaces.
    pub place: RwSignal<Option<usize>>,
    pub error: RwSignal<Option<String>>,
    pub mistake: RwSignal<Option<Mistake>>,
    /// A round that waits for leave to replace this one.
    pub offered: RwSignal<Option<Round>>,
}

macro_rules! storage_names {
    ($game:literal) => {
        [
            concat!($game, ".round"),
            concat!($game, ".settings"),
            concat!($game, ".statistics"),
            concat!($game, ".daily"),
        ]
    };
}

impl State {
    pub fn new(game: Game) -> Self {
        let [round, settings, statistics, daily] = match game {
            Game::BullsAndCows => storage_names!("bulls-and-cows"),
            Game::Mastermind => storage_names!("mastermind"),
        };
        let preferences = stored(settings, || Preferences::new(game));
        let fresh = || Round::new(preferences.get().rules, Origin::Drawn, &mut entropy::rng());
        let round = stored(round, fresh);
        Self {
            game,
            round,
            preferences,
            statistics: stored(statistics, Statistics::default),
            daily: stored(daily, || Round::daily(game.standard_rules(), 0)),
            rules: Memo::new(move |_| round.read().rules()),
            phase: Memo::new(move |_| round.read().phase()),
            withheld: Memo::new(move |_| round.read().is_withheld()),
            typed: RwSignal::default(),
            place: RwSignal::default(),
            error: RwSignal::default(),
            mistake: RwSignal::default(),
            offered: RwSignal::default(),
        }
    }

    /// Follows a fact about the round.
    pub fn when(self, fact: fn(&Round) -> bool) -> Signal<bool> {
        Signal::derive(move || fact(&self.round.read()))
    }

    pub fn meanings(self) -> bool {
        self.preferences.read().meanings
    }

    /// The pegs of the code that is being typed.
    pub fn draft(self) -> Vec<Symbol> {
        self.rules.get().space.draft(&self.typed.read())
    }

    /// Adds a peg to the code that is being typed, or changes the chosen one.
    pub fn press(self, symbol: Symbol) {
        let mut draft = self.draft();
        match self.place.get().and_then(|place| draft.get_mut(place)) {
            Some(peg) => *peg = symbol,
            None => draft.push(symbol),
        }
        draft.truncate(self.rules.get().space.length());
        self.fill(draft.into_iter().collect());
    }

    /// Removes the chosen peg, or else the last.
    pub fn erase(self) {
        let mut draft = self.draft();
        if let Some(last) = draft.len().checked_sub(1) {
            draft.remove(self.place.get().unwrap_or(last).min(last));
        }
        self.fill(draft.into_iter().collect());
    }

    pub fn fill(self, code: Code) {
        self.typed.set(code.to_string());
        self.place.set(None);
    }

    /// Does with the typed text what the round waits for. Refused text stays, to be corrected.
    pub fn submit(self) {
        let (rules, text) = (self.rules.get(), self.typed.get());
        let meanings = self.meanings();
        let done = match self.phase.get() {
            Phase::Setting => rules
                .read_secret(&text)
                .map(|secret| self.set_secret(Some(secret))),
            Phase::Guessing => rules
                .read_guess(&text)
                .map(|guess| self.play(&|round| round.guess(guess, meanings))),
            Phase::Answering(guess) => (rules.space.read_answer(rules.feedback, guess, &text))
                .map(|answer| self.play(&|round| round.answer(answer)))
                .map_err(|error| error.to_string()),
            Phase::Contradiction => rules
                .read_secret(&text)
                .map(|secret| self.mistake.set(self.round.read().mistake(secret))),
            Phase::Thinking | Phase::Won | Phase::Lost => Ok(()),
        };
        self.error.set(done.err());
    }

    pub fn set_secret(self, secret: Option<Code>) {
        self.play(&|round| round.set_secret(secret));
    }

    pub fn give_up(self) {
        self.play(&Round::give_up);
    }

    pub fn take_back(self) {
        self.play(&Round::take_back);
    }

    pub fn correct(self, mistake: Mistake) {
        self.play(&|round| round.correct(mistake));
    }

    fn play(self, change: &dyn Fn(&mut Round)) {
        let was_over = self.round.read().is_over();
        self.round.update(change);
        if !was_over && self.round.read().is_over() {
            self.count_round();
        }
        self.clear_entry();
    }

    fn count_round(self) {
        self.statistics
            .write()
            .record(&self.round.read(), self.meanings());
    }

    fn clear_entry(self) {
        self.fill(Code::EMPTY);
        self.error.set(None);
        self.mistake.set(None);
    }

    pub fn switch_meanings(self, on: bool) {
        self.preferences.write().meanings = on;
        if on {
            self.round.write().show_meanings();
        }
    }

    pub fn new_round(self) {
        let origin = self.round.read().origin();
        self.replace(Round::new(
            self.preferences.get().rules,
            origin,
            &mut entropy::rng(),
        ));
    }

    pub fn change_origin(self, origin: Origin) {
        self.offer(Round::new(
            self.preferences.get().rules,
            origin,
            &mut entropy::rng(),
        ));
    }

    pub fn change_rules(self, rules: Rules) {
        let origin = self.round.read().origin();
        self.offer(Round::new(rules, origin, &mut entropy::rng()));
    }

    /// Opens today's round; `false` if it is open already.
    pub fn open_daily(self) -> bool {
        let today = Round::daily(self.preferences.get().rules, clock::today());
        if self.round.read().origin() == today.origin() {
            return false;
        }
        let left = self.daily.get();
        let begun = left.origin() == today.origin() && (left.is_under_way() || left.is_over());
        self.offer(if begun { left } else { today });
        true
    }

    pub fn open_challenge(self, payload: &str) {
        match challenge::read(self.game, payload) {
            Ok(round) => self.offer(round),
            Err(error) => self.error.set(Some(error.to_string())),
        }
    }

    fn offer(self, round: Round) {
        if self.round.read().is_under_way() {
            self.offered.set(Some(round));
        } else {
            self.replace(round);
        }
    }

    pub fn settle_offer(self, accepted: bool) {
        let offered = self.offered.write().take();
        if let Some(round) = offered.filter(|_| accepted) {
            self.replace(round);
        }
    }

    fn replace(self, mut round: Round) {
        let old = self.round.get();
        match old.origin() {
            Origin::Daily(_) => self.daily.set(old),
            _ if old.is_under_way() => self.count_round(),
            _ => {}
        }
        if !matches!(round.origin(), Origin::Daily(_) | Origin::Challenge) {
            self.preferences.write().rules = round.rules();
        }
        if self.meanings() {
            round.show_meanings();
        }
        self.round.set(round);
        self.clear_entry();
    }
}
