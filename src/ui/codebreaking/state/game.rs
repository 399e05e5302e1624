//! The stored session, and the parts of it that most components follow.

use leptos::prelude::*;

use crate::browser::entropy;
use crate::rules::codebreaking::session::Session;
use crate::rules::codebreaking::{Mode, Phase, Round, Rules, Variant};
use crate::ui::route::Page;
use crate::ui::stored::{follow_version_1, stored};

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
        let (page, name) = match variant {
            Variant::BullsAndCows => (Page::BullsAndCows, "bulls-and-cows.session"),
            Variant::Mastermind => (Page::Mastermind, "mastermind.session"),
        };
        let session = stored(name, || Session::new(variant, &mut entropy::rng()));
        for part in Session::VERSION_1 {
            let name = format!("{}.{part}", page.path());
            follow_version_1(name, move |text| session.write().take_in(part, text));
        }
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
