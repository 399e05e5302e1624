//! The straightened picture, with which the player checks the board.

use leptos::prelude::*;

use super::canvas::PictureCanvas;
use crate::rules::sudoku::Cell;
use crate::ui::sudoku::state::{PictureState, Selection, SelectionState};
use crate::ui::widgets::Button;

#[component]
pub fn PictureCheck() -> impl IntoView {
    let pictures: PictureState = expect_context();
    let selection: SelectionState = expect_context();
    let PictureState {
        doubtful,
        comparing,
        marking,
        ..
    } = pictures;

    let line_of_focus =
        move |line: fn(Cell) -> usize| selection.focus().map(|cell| line(cell).to_string());
    let select_next_doubtful = move || {
        let later = doubtful
            .get()
            .iter()
            .find(|&cell| Some(cell) > selection.focus());
        if let Some(cell) = later.or(doubtful.get().first()) {
            selection.change(|_| Selection::only(cell));
        }
    };
    let doubts = move || match doubtful.get().len() {
        0 => "No square is in doubt.".into(),
        1 => "Check the square marked “?”.".into(),
        count => format!("Check the {count} squares marked “?”."),
    };
    view! {
        <Show when=move || pictures.is_checking()>
            <div class="picture-check">
                <div
                    class="straightened"
                    class:follows=move || selection.focus().is_some()
                    role="img"
                    aria-label="Your picture"
                    style=("--row", move || line_of_focus(Cell::row))
                    style=("--column", move || line_of_focus(Cell::column))
                >
                    <PictureCanvas picture=Signal::derive(move || pictures.straightened()) />
                </div>
                <p aria-live="polite">{doubts}</p>
                <div class="actions">
                    <Show when=move || !doubtful.get().is_empty()>
                        <Button label="Find “?”" icon="later" on_press=select_next_doubtful />
                    </Show>
                    <Button
                        label="Compare"
                        icon="reveal"
                        pressed=comparing
                        on_press=move || comparing.update(|on| *on = !*on)
                    />
                    <Show when=move || pictures.photo().is_some()>
                        <Button
                            label="Corners"
                            icon="corner"
                            on_press=move || marking.set(pictures.photo())
                        />
                    </Show>
                </div>
            </div>
        </Show>
    }
}

/// The picture over the board, square on square. Presses go through it.
#[component]
pub fn PictureOverlay() -> impl IntoView {
    let pictures: PictureState = expect_context();
    view! {
        <Show when=move || pictures.comparing.get() && pictures.is_checking()>
            <div class="picture-overlay">
                <PictureCanvas picture=Signal::derive(move || pictures.straightened()) />
            </div>
        </Show>
    }
}
