//! Everything that a button or a key can do.

use leptos::prelude::*;

use super::coach::Card;
use super::entry::Mode;
use super::selection::Selection;
use super::settings::Setting;
use super::sheets::Sheet;
use super::state::{Signals, use_state};
use crate::browser::reveal;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Snapshot};
use crate::rules::sudoku::{Cells, Status};
use crate::ui::widgets::Button;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Choose(Mode),
    Erase,
    Undo,
    Redo,
    SelectAll,
    FillMarks,
    SetBookmark,
    ToBookmark,
    Restart,
    Hint,
    Check,
    /// Goes back to before the first mistake that a check found.
    Rewind,
    RevealSquare,
    RevealAll,
    Pause,
    Resume,
    /// The focused square's row (0), column (1) or box (2).
    ReadOut(usize),
    New,
    Daily,
    Load,
    Save,
    SaveGame,
    Blank,
    Start,
    Edit,
    Flip(Setting),
    Open(Sheet),
}

impl Action {
    /// Its label, and the name of its icon if it has one.
    pub fn face(self) -> (&'static str, &'static str) {
        match self {
            Self::Choose(Mode::Digit) => ("Digit", "digit"),
            Self::Choose(Mode::Corner) => ("Corner", "corner"),
            Self::Choose(Mode::Centre) => ("Centre", "centre"),
            Self::Choose(Mode::Colour) => ("Colour", "colour"),
            Self::Choose(Mode::Tint) => ("Tint", "tint"),
            Self::Erase => ("Erase", "erase"),
            Self::Undo => ("Undo", "undo"),
            Self::Redo => ("Redo", "redo"),
            Self::SelectAll => ("Select every square", ""),
            Self::FillMarks => ("Fill marks", "marks"),
            Self::SetBookmark => ("Set bookmark", "bookmark"),
            Self::ToBookmark => ("Return to bookmark", "undo"),
            Self::Restart => ("Restart", "restart"),
            Self::Hint => ("Hint", "hint"),
            Self::Check => ("Check", "check"),
            Self::Rewind => ("Rewind to the first mistake", ""),
            Self::RevealSquare => ("Reveal square", "reveal"),
            Self::RevealAll => ("Reveal solution", "reveal"),
            Self::Pause => ("Pause", "pause"),
            Self::Resume => ("Resume", "play"),
            Self::ReadOut(kind) => (
                ["Read the row", "Read the column", "Read the box"][kind],
                "",
            ),
            Self::New => ("New puzzle", ""),
            Self::Daily => ("Daily puzzle", ""),
            Self::Load => ("Load puzzle", "load"),
            Self::Save => ("Save puzzle", "save"),
            Self::SaveGame => ("Save game", "save"),
            Self::Blank => ("Blank board", "blank"),
            Self::Start => ("Start", "play"),
            Self::Edit => ("Edit puzzle", "edit"),
            Self::Flip(Setting::ShowTimer) => ("Show or hide the timer", ""),
            Self::Flip(_) => ("Digit first, on or off", ""),
            Self::Open(sheet) => sheet.face(),
        }
    }
}

impl Signals {
    pub fn allows(&self, action: Action) -> bool {
        use self::Action::*;
        let in_play = || self.is_open() && self.has_givens() && self.status.get() != Status::Solved;
        match action {
            New | Daily | Load | Blank => true,
            Open(Sheet::Paste | Sheet::Recent | Sheet::Lessons | Sheet::Lesson(_)) => true,
            Open(Sheet::Rating) => self.verdict.grade.read().is_some(),
            Open(_) | Flip(_) | Save | SaveGame => !self.locked.get(),
            Edit => self.has_givens() && !self.timer.paused.get(),
            Start => !self.has_givens(),
            Resume => self.timer.paused.get(),
            Hint => self.is_open() && self.status.get() != Status::Solved,
            Check | RevealAll | Pause => in_play(),
            RevealSquare => in_play() && self.selection.get().focus().is_some(),
            Rewind => matches!(*self.coach.card.read(), Some(Card::Mistakes(_))),
            Restart => self.is_open() && self.has_givens(),
            Undo => self.is_open() && self.game.read().can_undo(),
            Redo => self.is_open() && self.game.read().can_redo(),
            ToBookmark => self.is_open() && self.game.read().can_return_to_bookmark(),
            Choose(_) | Erase | SelectAll | FillMarks | SetBookmark | ReadOut(_) => self.is_open(),
        }
    }

    pub fn act(&'static self, action: Action) {
        if !self.allows(action) {
            return;
        }
        match action {
            Action::Choose(mode) => self.choose(mode),
            Action::Erase => self.erase(),
            Action::Undo => self.step(&Game::undo, "Undone."),
            Action::Redo => self.step(&Game::redo, "Redone."),
            Action::SelectAll => self.select(&|now| Selection {
                cells: Cells::ALL,
                ..now
            }),
            Action::FillMarks => {
                self.update(&Game::fill_marks);
                self.notices.say("Candidates filled in.");
            }
            Action::SetBookmark => {
                self.update(&Game::set_bookmark);
                self.notices.toast("Bookmark set.");
            }
            Action::ToBookmark => {
                self.update(&Game::return_to_bookmark);
                self.notices.toast("Back at the bookmark.");
            }
            Action::Restart => self.replace(Box::new(|| self.begin(self.game.get().restarted()))),
            Action::Hint => self.hint(),
            Action::Check => self.check(),
            Action::Rewind => self.rewind(),
            Action::RevealSquare => self.reveal(self.selection.get().focus().into_iter().collect()),
            Action::RevealAll => self.reveal(Cells::ALL),
            Action::Pause | Action::Resume => {
                self.coach.move_on();
                self.timer.paused.set(action == Action::Pause);
            }
            Action::ReadOut(kind) => self.read_out(kind),
            Action::New => self.deal(),
            Action::Daily => self.deal_daily(),
            Action::Load => super::loading::open_picker(),
            Action::Save => self.save_puzzle(),
            Action::SaveGame => self.save_game(),
            Action::Blank => self.offer(Snapshot::from(Board::default())),
            Action::Start => match self.game.get().start() {
                Ok(()) => {
                    self.update(&|game| game.start().unwrap_or_default());
                    reveal(".standing");
                }
                Err(refusal) => self.fail(&refusal),
            },
            Action::Edit => self.update(&Game::edit),
            Action::Flip(setting) => {
                self.settings.write().flip(setting);
                self.armed.set(None);
            }
            Action::Open(sheet) => self.sheet.set(Some(sheet)),
        }
    }

    fn step(&self, through_history: &dyn Fn(&mut Game), word: &str) {
        self.update(through_history);
        self.notices.say(word);
    }
}

#[component]
pub fn ActionButton(action: Action, #[prop(optional)] class: &'static str) -> impl IntoView {
    let state = use_state();
    let (label, icon) = action.face();
    let pressed = match action {
        Action::Choose(mode) => Some(Signal::derive(move || state.mode.get() == mode)),
        _ => None,
    };
    let press = move || {
        if state.sheet.get() == Some(Sheet::Tools) {
            state.sheet.set(None);
        }
        state.act(action);
    };
    view! {
        <Button
            label
            class
            nostrip:icon=(!icon.is_empty()).then_some(icon)
            nostrip:pressed=pressed
            disabled=Signal::derive(move || !state.allows(action))
            on_press=press
        />
    }
}

/// A button for each action.
pub fn buttons(actions: &[Action], class: &'static str) -> impl IntoView + use<> {
    let button = |&action| view! { <ActionButton action class /> };
    actions.iter().map(button).collect_view()
}
