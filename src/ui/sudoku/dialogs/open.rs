//! Whichever dialog is open.

use leptos::prelude::*;

use super::help::{HowToPlay, Keyboard};
use super::paste::Paste;
use super::recent::Recent;
use super::rules::Rules;
use super::share::Share;
use super::tools::{More, Rating, SettingsList};
use crate::ui::lazy::lazy_view;
use crate::ui::sudoku::print::{BookletForm, PrintedPages, Printer};
use crate::ui::sudoku::state::{DialogKind, Dialogs, GameState};
use crate::ui::widgets::{Confirm, Dialog};
use crate::ui::words::Translate;

#[component]
pub fn OpenDialogs() -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let game: GameState = expect_context();
    on_cleanup(move || dialogs.close());
    // Kept until it has been read, so that a slip in it can be mended.
    let pasted = RwSignal::new(String::new());
    game.on_open(move || pasted.set(String::new()));

    let printer = Printer::new();

    let dialog = move |kind: DialogKind| lazy_view!(Tools, OpenDialog, kind: DialogKind, pasted: RwSignal<String>, printer: Printer);
    view! {
        {lazy_view!(Tools, PrintedPages, printer: Printer)}
        {move || dialogs.current().map(dialog)}
        <OpenQuestion />
    }
}

/// What the player is being asked. Leaving the page declines it.
#[component]
pub fn OpenQuestion() -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    on_cleanup(move || dialogs.answer(false));
    move || {
        let question = dialogs.question()?;
        Some(view! { <Confirm question on_answer=move |agreed| dialogs.answer(agreed) /> })
    }
}

/// Even its frame waits for the code: behind a modal dialog, Retry could not be pressed.
#[component]
fn OpenDialog(kind: DialogKind, pasted: RwSignal<String>, printer: Printer) -> impl IntoView {
    let dialogs: Dialogs = expect_context();
    let body = move || match kind {
        DialogKind::More => view! { <More /> }.into_any(),
        DialogKind::HowToPlay => view! { <HowToPlay /> }.into_any(),
        DialogKind::Rules => view! { <Rules /> }.into_any(),
        DialogKind::Paste => view! { <Paste text=pasted /> }.into_any(),
        DialogKind::Share => view! { <Share printer /> }.into_any(),
        DialogKind::Booklet => view! { <BookletForm printer /> }.into_any(),
        DialogKind::Recent => view! { <Recent /> }.into_any(),
        DialogKind::Rating => view! { <Rating /> }.into_any(),
        DialogKind::Settings => view! { <SettingsList /> }.into_any(),
        DialogKind::Keyboard => view! { <Keyboard /> }.into_any(),
    };
    view! {
        <Dialog title=kind.title().text() on_close=move || dialogs.close()>
            {body()}
        </Dialog>
    }
}
