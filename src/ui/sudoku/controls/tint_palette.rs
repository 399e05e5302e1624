//! The colour that marks are tinted with.

use leptos::prelude::*;

use crate::rules::sudoku::Digit;
use crate::ui::sudoku::speech::colour_name;
use crate::ui::sudoku::state::{Input, Mode};
use crate::ui::widgets::{ShowControls, true_or_false};

#[component]
pub fn TintPalette() -> impl IntoView {
    let input: Input = expect_context();
    let swatch = move |colour: Digit| {
        view! {
            <button
                type="button"
                aria-label=colour_name(colour)
                title=colour_name(colour)
                aria-pressed=move || true_or_false(input.brush.get() == colour)
                data-colour=colour.get()
                on:click=move |_| input.brush.set(colour)
            />
        }
    };
    view! {
        <ShowControls when=move || input.mode.get() == Mode::Tint>
            <div class="palette" role="group" aria-label="Palette">
                {Digit::all().map(swatch).collect_view()}
            </div>
        </ShowControls>
    }
}
