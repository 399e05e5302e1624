//! The dialogs that keep expert tools one step away.

mod keys;
mod lessons;
mod rating;
mod recent;
mod records;
mod share;

use leptos::prelude::*;

use super::actions::{Action, buttons};
use super::settings::SETTINGS;
use super::state::use_state;
use crate::rules::sudoku::hint::Technique;
use crate::ui::widgets::{Button, Dialog, Switch};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Tools,
    Paste,
    Share,
    Recent,
    Records,
    Rating,
    Lessons,
    Lesson(Technique),
    Settings,
    Keys,
}

impl Sheet {
    /// Its title and its icon.
    pub fn face(self) -> (&'static str, &'static str) {
        match self {
            Self::Tools => ("More", "more"),
            Self::Paste => ("Paste a puzzle", "paste"),
            Self::Share => ("Share and print", "share"),
            Self::Recent => ("Recent games", "recent"),
            Self::Records => ("Best times", "trophy"),
            Self::Rating => ("Rating", ""),
            Self::Lessons => ("Lessons", "book"),
            Self::Lesson(technique) => (technique.name(), "book"),
            Self::Settings => ("Settings", "settings"),
            Self::Keys => ("Keyboard", "keyboard"),
        }
    }

    fn body(self) -> AnyView {
        match self {
            Self::Tools => Tools().into_any(),
            Self::Paste => Paste().into_any(),
            Self::Share => share::Share().into_any(),
            Self::Recent => recent::Recent().into_any(),
            Self::Records => records::BestTimes().into_any(),
            Self::Rating => rating::Rating().into_any(),
            Self::Lessons => lessons::Lessons().into_any(),
            Self::Lesson(technique) => view! { <lessons::LessonView technique /> }.into_any(),
            Self::Settings => Preferences().into_any(),
            Self::Keys => keys::Keys().into_any(),
        }
    }
}

#[component]
pub fn Sheets() -> impl IntoView {
    let state = use_state();
    move || {
        state.sheet.get().map(|sheet| {
            view! {
                <Dialog title=sheet.face().0 on_close=move || state.sheet.set(None)>
                    {sheet.body()}
                </Dialog>
            }
        })
    }
}

#[component]
fn Tools() -> impl IntoView {
    use Action::{Restart, RevealAll, RevealSquare, SetBookmark, ToBookmark};
    view! {
        <div class="pairs">{buttons(&[SetBookmark, ToBookmark, RevealSquare, RevealAll, Restart], "")}</div>
        <p class="note">"A game in which anything is revealed sets no best time."</p>
    }
}

#[component]
fn Paste() -> impl IntoView {
    let state = use_state();
    let text = state.pasted;
    let open = move || {
        state.load_text(text.get());
        state.sheet.set(None);
    };
    view! {
        <textarea
            rows="9"
            aria-label="Puzzle text"
            placeholder="Nine rows, a line of 81 symbols, or a link"
            spellcheck="false"
            autofocus
            on:input=move |event| text.set(event_target_value(&event))
        >
            {text.get_untracked()}
        </textarea>
        <p class="note">"You can also paste, or drop a file, anywhere on the page."</p>
        <Button label="Open" class="primary" on_press=open />
    }
}

#[component]
fn Preferences() -> impl IntoView {
    let state = use_state();
    let switch = |(setting, _, _, label)| {
        let on = Signal::derive(move || state.setting(setting));
        view! { <Switch label on on_flip=move |_: bool| state.act(Action::Flip(setting)) /> }
    };
    view! { <div>{SETTINGS.into_iter().map(switch).collect_view()}</div> }
}
