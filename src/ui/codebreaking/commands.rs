//! What the controls ask for, where that touches more than one state.

use leptos::prelude::*;

use super::coach::Coach;
use super::state::{Entry, Game};
use crate::browser::entropy;
use crate::browser::frame::on_next_frame;
use crate::rules::codebreaking::session::{Challenge, Request, Session};
use crate::rules::codebreaking::{Mode, Variant};
use crate::ui::menu::Menu;
use crate::ui::route::Router;
use crate::ui::words::Translate;
use crate::words::Question;

/// One guessing game, as it lives above the route.
#[derive(Clone, Copy)]
pub struct Codebreaking {
    pub(super) game: Game,
    pub(super) entry: Entry,
    pub(super) coach: Coach,
    /// A request that waits for the player to accept its cost.
    pub(super) question: RwSignal<Option<(Request, Question)>>,
    pub(super) menu: Menu,
    router: Router,
}

impl Codebreaking {
    pub fn new(variant: Variant) -> Self {
        let game = Game::new(variant);
        let entry = Entry::new(game);
        let this = Self {
            game,
            entry,
            coach: Coach::new(game, entry),
            question: RwSignal::default(),
            menu: expect_context(),
            router: expect_context(),
        };
        this.router
            .on_link(game.page, move |link| this.open_link(link));
        this
    }

    /// Plays the entered text. If it is refused it stays, to be corrected.
    pub(super) fn submit(self) {
        let Self { game, entry, .. } = self;
        self.coach.close();
        // A guess on a real board has been played already.
        if !game.round.read().is_withheld() && self.coach.holds_back(entry.code()) {
            return;
        }
        let played = game.session.write().submit(&entry.field.text.get());
        match played {
            Ok(None) => entry.clear(),
            Ok(mistake) => {
                entry.field.error.set(None);
                entry.mistake.set(mistake);
            }
            Err(refusal) => entry.field.error.set(Some(refusal.message().text())),
        }
    }

    /// Changes the round, which makes whatever was being entered out of date.
    pub(super) fn change(self, change: impl FnOnce(&mut Session)) {
        self.game.session.update(change);
        self.entry.clear();
        self.coach.forget();
    }

    /// Changes the round from a button, and goes back to the field for the next move.
    pub(super) fn change_and_go_on(self, change: fn(&mut Session)) {
        self.change(change);
        self.entry.field.offer_focus();
    }

    /// Grants a request, or first asks if it has a cost.
    pub(super) fn request(self, request: Request) {
        let question = self.game.session.read().question(&request);
        // On a phone the Menu covers the page, but several settings may be changed in one visit.
        if question.is_some() || !matches!(request, Request::Setting(_)) {
            self.menu.close();
        }
        match question {
            Some(question) => self.question.set(Some((request, question))),
            None => self.grant(request),
        }
    }

    /// Goes to this mode, or from it back to the usual one.
    pub(super) fn toggle_mode(self, mode: Mode) {
        let is_on = self.game.mode() == mode;
        self.request(Request::Mode(if is_on { Mode::Solo } else { mode }));
        // Or Enter would press the button again.
        on_next_frame(move || self.entry.field.offer_focus());
    }

    /// The clues that the words on show tell of.
    pub(super) fn cited(self) -> Vec<usize> {
        let Self { game, entry, .. } = self;
        let is_refused = game.mode() == Mode::Puzzle && entry.field.error.read().is_some();
        let refused = is_refused.then(|| game.round.read().objection(entry.code()?));
        match (entry.mistake.get(), refused.flatten()) {
            (Some(mistake), _) => vec![mistake.index()],
            (_, Some(objection)) if !self.coach.has_hint.get() => objection.proof,
            _ => self.coach.cited(),
        }
    }

    pub(super) fn answer_question(self, accepted: bool) {
        let asked = self.question.write().take();
        match asked {
            Some((request, _)) if accepted => self.grant(request),
            _ => self.router.forget_link(),
        }
    }

    fn grant(self, request: Request) {
        let is_for_typing = !matches!(
            request,
            Request::Setting(_) | Request::Mode(_) | Request::Puzzle(_)
        );
        self.change(|session| session.grant(request, &mut entropy::rng()));
        self.router.forget_link();
        // A drop-down keeps the focus, as its arrow keys may not have reached their choice yet.
        if is_for_typing {
            on_next_frame(move || self.entry.field.offer_focus());
        }
    }

    fn open_link(self, link: &str) {
        match Challenge::read(self.game.variant, link) {
            Ok(challenge) => self.request(Request::Challenge(challenge)),
            Err(error) => {
                self.entry.field.error.set(Some(error.message().text()));
                self.router.forget_link();
            }
        }
    }
}
