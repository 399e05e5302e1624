//! The stored session, and the move that is being entered.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::rules::codebreaking::session::{Draft, Session};
use crate::rules::codebreaking::{Code, Mistake, Mode, Phase, Round, Rules, Symbol, Variant};
use crate::rules::numerals::only_digit;
use crate::storage::Kind;
use crate::ui::route::Page;
use crate::ui::stored::stored_as;
use crate::ui::widgets::Field;

/// The session, and the parts of it that most components follow.
#[derive(Clone, Copy)]
pub struct Game {
    pub variant: Variant,
    pub page: Page,
    pub session: RwSignal<Session>,
    pub round: Memo<Round>,
    pub rules: Memo<Rules>,
    pub phase: Memo<Phase>,
}

impl Game {
    pub fn new(variant: Variant) -> Self {
        let (page, kind) = match variant {
            Variant::BullsAndCows => (Page::BullsAndCows, Kind::BULLS_AND_COWS),
            Variant::Mastermind => (Page::Mastermind, Kind::MASTERMIND),
        };
        let session = stored_as(kind, Session::new(variant, &mut entropy::rng()));
        let round = Memo::new(move |_| session.read().round().clone());
        Self {
            variant,
            page,
            session,
            round,
            rules: Memo::new(move |_| round.read().rules()),
            phase: Memo::new(move |_| round.read().phase()),
        }
    }

    pub fn mode(self) -> Mode {
        self.round.read().mode()
    }

    pub fn is_over(self) -> bool {
        self.round.read().is_over()
    }

    pub fn is_guessing(self) -> bool {
        self.phase.get() == Phase::Guessing
    }

    pub fn meanings(self) -> bool {
        self.session.read().meanings()
    }

    pub fn length(self) -> usize {
        self.rules.get().space().length()
    }
}

/// The move that is being entered.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Holds the move as text, whatever the round waits for.
    pub field: Field,
    /// The place that the next key fills, if one is chosen.
    pub place: RwSignal<Option<usize>>,
    /// The keys make notes, and no guess.
    pub noting: RwSignal<bool>,
    /// The wrong answer that an entered secret has shown up.
    pub mistake: RwSignal<Option<Mistake>>,
    rules: Memo<Rules>,
}

impl Entry {
    pub fn new(game: Game) -> Self {
        let field = Field::default();
        let turn = Signal::derive(move || game.session.read().turn());
        field.keep_as(format!("{}.draft", game.page.path()), turn);
        Self {
            field,
            place: RwSignal::default(),
            noting: RwSignal::default(),
            mistake: RwSignal::default(),
            rules: game.rules,
        }
    }

    pub fn draft(self) -> Draft {
        Draft::read(self.rules.get().space(), &self.field.text.read())
    }

    /// The text as a code, if it is a whole one.
    pub fn code(self) -> Option<Code> {
        self.rules.get().space().read(&self.field.text.read()).ok()
    }

    pub fn press(self, symbol: Symbol) {
        self.edit(|draft| draft.put(symbol, self.place.get()));
    }

    /// Puts a typed digit where its key would go, if that is not the end of the text. Gives
    /// whether it did.
    pub fn place_typed(self, typed: &str) -> bool {
        let fills_gap = self.draft().has_gap() && self.field.is_at_end();
        let mut keys = self.rules.get().space().keys();
        let symbol =
            only_digit(typed).and_then(|digit| keys.find(|it| it.index() == usize::from(digit)));
        let symbol = symbol.filter(|_| fills_gap || self.place.get().is_some());
        symbol.inspect(|&symbol| self.press(symbol)).is_some()
    }

    pub fn erase(self) {
        self.edit(|draft| draft.erase(self.place.get()));
    }

    pub fn edit(self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft();
        change(&mut draft);
        self.fill(draft.to_string());
    }

    pub fn fill(self, text: String) {
        self.field.text.set(text);
        self.field.error.set(None);
        self.place.set(None);
    }

    pub fn clear(self) {
        self.fill(String::new());
        self.noting.set(false);
        self.mistake.set(None);
    }
}
