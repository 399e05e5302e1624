//! The player's own strong and weak links.

use leptos::prelude::*;

use crate::rules::sudoku::hint::{Candidates, Position, Sketch};
use crate::rules::sudoku::{Candidate, Cells, Digits};
use crate::ui::notices::Notices;
use crate::ui::sudoku::state::{Coach, GameState, SelectionState};
use crate::ui::sudoku::step::{HintOverlay, spot};
use crate::ui::widgets::Button;

fn candidates_of(game: GameState) -> Memo<Candidates> {
    Memo::new(move |_| Position::of_board(&game.board.read()).candidates())
}

/// Draws the links by keyboard or by touch: select a square, then press one of its candidates here.
#[component]
pub fn LinkTools() -> impl IntoView {
    let Coach { sketch, .. } = expect_context();
    let selection: SelectionState = expect_context();
    let notices: Notices = expect_context();
    let candidates = candidates_of(expect_context());

    let offered = move || {
        let square = Cells::from_iter(selection.focus());
        (candidates.get() & Candidates::of(square, Digits::ALL))
            .iter()
            .collect::<Vec<_>>()
    };
    let pick = move |candidate: Candidate| {
        let pressed = Signal::derive(move || sketch.read().pen() == Some(candidate));
        let label = candidate.digit.to_string();
        let name = format!("{label} in {}", candidate.cell);
        view! {
            <Button
                label
                attr:aria-label=name
                pressed
                on_press=move || sketch.write().pick(candidate)
            />
        }
    };
    let kind = move |label: &'static str, weak| {
        let pressed = Signal::derive(move || sketch.read().weak == weak);
        view! { <Button label pressed on_press=move || sketch.write().weak = weak /> }
    };
    let chains = Memo::new(move |_| sketch.read().eureka(candidates.get()));
    let disabled = Signal::derive(move || sketch.read().is_blank());
    view! {
        <div class="link-tools">
            <div role="group" aria-label="Link to">
                <For each=offered key=|&candidate| candidate children=pick />
                <Show when=move || offered().is_empty()>
                    <p>"Select an empty square, and pick a candidate here."</p>
                </Show>
            </div>
            <div role="group" aria-label="Kind of link">
                {kind("Strong", false)}
                {kind("Weak", true)}
            </div>
            <p class="eureka" aria-live="polite">
                {chains}
            </p>
            <p class="further">
                <Button
                    label="Take back"
                    class="link"
                    disabled
                    on_press=move || sketch.write().take_back()
                />
                <Button
                    label="Clear links"
                    class="link"
                    disabled
                    on_press=move || sketch.set(Sketch::default())
                />
                <Button
                    label="Copy chain"
                    class="link"
                    disabled
                    on_press=move || notices.copy(&chains.get_untracked())
                />
            </p>
        </div>
    }
}

/// The links on the board, where a mouse can also pick the candidates themselves.
#[component]
pub fn LinkOverlay() -> impl IntoView {
    let Coach { sketch, .. } = expect_context();
    let candidates = candidates_of(expect_context());
    let links = move || {
        let drawing = sketch.read().drawing(candidates.get());
        view! { <HintOverlay drawing /> }
    };
    let each = move || Vec::from_iter(candidates.get().iter());
    let target = move |candidate: Candidate| {
        let (x, y) = spot(candidate);
        view! { <circle cx=x cy=y r="14" on:click=move |_| sketch.write().pick(candidate) /> }
    };
    view! {
        {links}
        <svg class="over-board link-targets" viewBox="0 0 900 900" aria-hidden="true">
            <For each key=|&candidate| candidate children=target />
        </svg>
    }
}
