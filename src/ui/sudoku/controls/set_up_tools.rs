//! Aids for setting a puzzle up: how its givens stand, and quicker ways to type and correct them.

use leptos::prelude::*;

use crate::rules::sudoku::Cell;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::{GameState, SelectionState, SetUpState};
use crate::ui::widgets::{Button, ShowControls, Switch};
use crate::worker::jobs::sudoku::Solutions;

/// Such as "24 givens, one solution: Hard".
#[component]
pub fn GivensLine() -> impl IntoView {
    let set_up: SetUpState = expect_context();
    let count = move || match set_up.givens.read().filled().len() {
        1 => "1 given".into(),
        count => format!("{count} givens"),
    };
    // The last answer stands while the next is sought, so that the line does not flicker.
    let solutions = Memo::new(move |last: Option<&&str>| match set_up.solutions.get() {
        Some(Solutions::None) => ", no solution",
        Some(Solutions::One(_)) => ", one solution",
        Some(Solutions::Several) => ", several solutions",
        None if set_up.givens.read().filled().is_empty() => "",
        None => last.copied().unwrap_or_default(),
    });
    let level = move || {
        set_up
            .level
            .get()
            .map(|level| format!(": {}", level.title()))
    };
    view! {
        {count}
        <span aria-live="polite">{solutions} {level}</span>
    }
}

#[component]
pub fn SetUpTools() -> impl IntoView {
    let set_up: SetUpState = expect_context();
    let selection: SelectionState = expect_context();
    let SetUpState {
        in_rows,
        shows_undecided,
        ..
    } = set_up;
    let has_several = Memo::new(move |last: Option<&bool>| match set_up.solutions.get() {
        Some(solutions) => solutions == Solutions::Several,
        None => last == Some(&true) && !set_up.givens.read().filled().is_empty(),
    });
    let flip = move |on: bool| {
        in_rows.set(on);
        if on {
            // Or a space would flip the switch back.
            selection.select_and_focus(selection.get().cursor);
        }
    };
    view! {
        <div class="set-up-tools">
            <SwapButton />
            <Switch label="Type in rows" on=in_rows on_flip=flip />
            <ShowControls when=move || in_rows.get()>
                <CommandButton command=Command::Skip />
            </ShowControls>
            <ShowControls when=move || has_several.get()>
                <Button
                    label="Show where"
                    pressed=shows_undecided
                    on_press=move || shows_undecided.update(|on| *on = !*on)
                />
            </ShowControls>
        </div>
    }
}

/// Changes the selected givens into entries, and the reverse. One element serves both, so that it
/// keeps the focus.
#[component]
fn SwapButton() -> impl IntoView {
    let game: GameState = expect_context();
    let selection: SelectionState = expect_context();
    let set_up: SetUpState = expect_context();
    let filled = Memo::new(move |_| {
        selection
            .focus()
            .filter(|&cell| game.digits.read()[cell].is_some())
    });
    let label = move || match filled.get().and_then(|cell| set_up.givens.read()[cell]) {
        Some(_) => "Make entry",
        None => "Make given",
    };
    let swap = move |_| {
        let cells = selection.get().cells;
        game.update(|game| game.swap_kind(cells));
    };
    view! {
        <ShowControls when=move || filled.get().is_some()>
            <button type="button" on:click=swap>
                {label}
            </button>
        </ShowControls>
    }
}

/// Marks the squares in which several solutions differ, over the board.
#[component]
pub fn UndecidedMarks() -> impl IntoView {
    let undecided = expect_context::<SetUpState>().undecided;
    let mark = |cell: Cell| {
        view! { <i style:grid-area=format!("{} / {}", cell.row() + 1, cell.column() + 1) /> }
    };
    let description = move || {
        let names: Vec<_> = undecided
            .get()
            .iter()
            .map(|cell| cell.to_string())
            .collect();
        format!("The solutions differ in {}", names.join(", "))
    };
    view! {
        <Show when=move || !undecided.get().is_empty()>
            <div class="undecided" role="img" aria-label=description>
                {move || undecided.get().iter().map(mark).collect_view()}
            </div>
        </Show>
    }
}
