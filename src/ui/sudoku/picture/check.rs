//! The straightened picture, with which the player checks the board.

use leptos::prelude::*;

use super::canvas::PictureCanvas;
use super::others::OtherPuzzles;
use crate::rules::sudoku::Cell;
use crate::ui::sudoku::state::{PictureState, Selection, SelectionState, SetUpState};
use crate::ui::widgets::{Button, ShowControls};
use crate::ui::words::t;
use crate::worker::jobs::sudoku::Solutions;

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
    let doubts = move || t!(picture_doubts, count = doubtful.get().len());
    view! {
        <Show when=move || pictures.is_checking()>
            <OtherRules />
            <div class="picture-check">
                <div
                    class="straightened"
                    class:follows=move || selection.focus().is_some()
                    role="img"
                    aria-label=t!(picture_yours)
                    style=("--squares", move || pictures.side().map(|side| side.to_string()))
                    style=("--row", move || line_of_focus(Cell::row))
                    style=("--column", move || line_of_focus(Cell::column))
                >
                    <PictureCanvas picture=Signal::derive(move || pictures.straightened()) />
                </div>
                <p aria-live="polite">{doubts}</p>
                <div class="actions">
                    <ShowControls when=move || !doubtful.get().is_empty()>
                        <Button
                            label=t!(picture_find_doubt)
                            icon="later"
                            on_press=select_next_doubtful
                        />
                    </ShowControls>
                    <Button
                        label=t!(picture_compare)
                        icon="reveal"
                        pressed=comparing
                        on_press=move || comparing.update(|on| *on = !*on)
                    />
                    <Show when=move || pictures.photo().is_some()>
                        <Button
                            label=t!(picture_corners)
                            icon="corner"
                            on_press=move || marking.set(pictures.photo())
                        />
                    </Show>
                    <OtherPuzzles />
                </div>
            </div>
        </Show>
    }
}

/// Says that the board may not be the whole puzzle.
#[component]
fn OtherRules() -> impl IntoView {
    let pictures: PictureState = expect_context();
    let solutions = expect_context::<SetUpState>().solutions;
    let are_drawn = Memo::new(move |_| pictures.has_unread_rules());
    // The last answer stands while the next is sought, so that the line does not flicker.
    let has_several = Memo::new(move |last: Option<&bool>| match solutions.get() {
        Some(solutions) => solutions == Solutions::Several,
        None => last == Some(&true),
    });
    view! {
        <Show when=move || are_drawn.get()>
            <p class="other-rules" role="alert">
                {t!(picture_other_rules)}
            </p>
        </Show>
        <Show when=move || has_several.get() && !are_drawn.get()>
            <p class="other-rules">{t!(picture_perhaps_other_rules)}</p>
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
