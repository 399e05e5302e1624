//! Every way out for a board but "Save puzzle".

use leptos::prelude::*;

use crate::browser::location;
use crate::rules::sudoku::game::{Game, puzzle_link};
use crate::ui::notices::Notices;
use crate::ui::sudoku::files::{Export, save};
use crate::ui::sudoku::state::{Dialogs, Errors, GameState};
use crate::ui::widgets::Button;

#[component]
pub fn Share() -> impl IntoView {
    let game: GameState = expect_context();
    let dialogs: Dialogs = expect_context();
    let errors: Errors = expect_context();
    let notices: Notices = expect_context();
    let copy_link =
        move |payload: String| notices.copy(&location::link(&format!("sudoku/{payload}")));
    view! {
        <div class="pairs" on:click=move |_| dialogs.close()>
            <Button
                label="Copy puzzle link"
                icon="share"
                on_press=move || copy_link(puzzle_link(&game.board.read().puzzle()))
            />
            <Button
                label="Copy progress link"
                icon="share"
                on_press=move || copy_link(game.with(Game::snapshot).to_link())
            />
            <Button
                label="Copy as a line"
                icon="copy"
                on_press=move || notices.copy(&game.digits.get().to_string())
            />
            <Button
                label="Save game"
                icon="save"
                on_press=move || save(Export::Game, game, errors)
            />
            <Button
                label="Export .sdk"
                icon="save"
                on_press=move || save(Export::Sdk, game, errors)
            />
            <Button
                label="Export .ss"
                icon="save"
                on_press=move || save(Export::Ss, game, errors)
            />
            <Button label="Print puzzle" icon="print" on_press=move || print(game.has_givens()) />
            <Button label="Print with progress" icon="print" on_press=move || print(false) />
        </div>
        <p class="note">
            "A saved game and a progress link keep your entries, marks, colours, bookmark and time."
        </p>
    }
}

/// The print style sheet hides the progress while the root says so.
fn print(givens_only: bool) {
    let mark = |on| {
        if let Some(root) = document().document_element() {
            let _ = root.toggle_attribute_with_force("data-givens-only", on);
        }
    };
    mark(givens_only);
    window().set_onafterprint(Some(
        &wasm_bindgen::closure::Closure::once_into_js(move || {
            mark(false);
            window().set_onafterprint(None);
        })
        .into(),
    ));
    request_animation_frame(|| drop(window().print()));
}
