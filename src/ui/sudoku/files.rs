//! Loading, saving and setting up a puzzle.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Event, FileList, HtmlInputElement};

use super::state::State;
use crate::browser::files;
use crate::jobs::files::ReadFile;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::file::{MAX_BYTES, plain};
use crate::rules::sudoku::{Grid, Status};
use crate::ui::lane::Lane;
use crate::ui::widgets::{Button, Confirm};

#[component]
pub fn Files() -> impl IntoView {
    let state = expect_context::<State>();
    let lane = Lane::new();
    let pending = RwSignal::new(None);
    let fail = move |text: String| state.error.set(Some(text));
    let open = move |givens: Grid| {
        state.board.set(Board::new(&givens));
        state.baseline.set_value(givens);
        state.selected.set(None);
        state.error.set(None);
    };
    let offer = move |givens| {
        if state.digits.get_untracked() == state.baseline.get_value() {
            open(givens);
        } else {
            pending.set(Some(givens));
        }
    };
    let load = move |list: Option<FileList>| {
        if let Some(file) = list.and_then(|list| list.get(0)) {
            files::upload(file, MAX_BYTES, move |bytes| match bytes {
                Ok(bytes) => lane.run(&ReadFile(bytes), move |read| read.map_or_else(fail, offer)),
                Err(error) => fail(error.to_string()),
            });
        }
    };
    let over = window_event_listener(ev::dragover, |event| event.prevent_default());
    let drop = window_event_listener(ev::drop, move |event| {
        event.prevent_default();
        load(event.data_transfer().and_then(|data| data.files()));
    });
    on_cleanup(move || {
        over.remove();
        drop.remove();
    });
    let pick = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        load(input.files());
        input.set_value("");
    };
    let save = move || {
        files::download("sudoku.txt", &plain::write(&state.digits.get()));
        state.baseline.set_value(state.digits.get());
        if state.status.get() == Status::Invalid {
            fail("Saved, but this file has a duplicate, so it will load locked.".into());
        }
    };
    let start = move || match state.digits.get() {
        Grid::BLANK => fail("The board is empty. Type in the puzzle's digits first.".into()),
        _ if state.status.get() == Status::Invalid => {
            fail("A puzzle cannot start with a duplicate.".into())
        }
        digits => state.board.set(Board::new(&digits)),
    };
    let edit = move || {
        for cell in state.givens.get().filled() {
            state.board.write()[cell].given = false;
        }
    };
    let answer = move |replace| {
        if let Some(givens) = pending.write().take().filter(|_| replace) {
            open(givens);
        }
    };
    view! {
        <div class="shelf">
            <label class="button" data-icon="load">
                <input type="file" class="unseen" on:change=pick />
                "Load puzzle"
            </label>
            <Button label="Save puzzle" icon="save" disabled=state.locked on_press=save />
            <Button label="Blank board" on_press=move || offer(Grid::BLANK) />
            <Show
                when=move || state.givens.get() == Grid::BLANK
                fallback=move || view! { <Button label="Edit puzzle" on_press=edit /> }
            >
                <Button label="Start" on_press=start />
            </Show>
        </div>
        <Show when=move || pending.read().is_some()>
            <Confirm title="Replace this board?" text="It has changes that you have not saved." action="Replace" on_answer=answer />
        </Show>
    }
}
