//! What holds for the whole puzzle: its size, its global rules, and the setter's words.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::drafting::Drafting;
use crate::rules::sudoku::Layout;
use crate::rules::sudoku::editor::{Switch as Rule, Words, resized, with_boxes, without_clues};
use crate::ui::sudoku::state::SelectionState;
use crate::ui::widgets::{Alert, Button, Dialog, Select, Switch};
use crate::ui::words::{Translate, t};

/// A reload, or a phone that drops the tab, loses no more typing than this.
const PAUSE_MS: u32 = 700;

#[component]
pub fn PuzzleSettings(drafting: Drafting, is_open: RwSignal<bool>) -> impl IntoView {
    let selection: SelectionState = expect_context();
    // What is typed is one move, made at a pause, or when its field is left or the dialog closed.
    let typing = StoredValue::new(None::<(Words, String)>);
    let commit = move || {
        if let Some((words, text)) = typing.try_update_value(Option::take).flatten() {
            drafting.apply(words.set(&drafting.layout(), &text));
        }
    };
    let pause = StoredValue::new_local(None::<Timeout>);
    let close = move || {
        commit();
        is_open.set(false);
    };
    let field = move |words: Words, label: String| {
        let written = words.of(&drafting.layout()).to_owned();
        let note = move |event| {
            typing.set_value(Some((words, event_target_value(&event))));
            pause.set_value(Some(Timeout::new(PAUSE_MS, commit)));
        };
        let control = match words {
            Words::Rules => view! { <textarea rows="4" prop:value=written /> }.into_any(),
            Words::Title | Words::Author => {
                view! { <input type="text" prop:value=written /> }.into_any()
            }
        };
        view! {
            <label class="field" on:input=note on:change=move |_| commit()>
                <span class="note">{label}</span>
                {control}
            </label>
        }
    };
    let rules = Memo::new(move |_| Rule::all_for(&selection.layout()));
    let switch = move |rule: Rule| {
        view! {
            <Switch
                label=rule.label().text()
                on=move || rule.is_on(&selection.layout())
                on_flip=move |is_on: bool| drafting.apply(rule.set(&drafting.layout(), is_on))
            />
        }
    };
    let sizes = (Layout::MIN_SIDE..=Layout::MAX_SIDE).map(|side| (side, t!(editor_side, side)));
    let sizes: Vec<(usize, String)> = sizes.collect();
    view! {
        <Dialog title=t!(editor_settings) class="puzzle-settings" on_close=close>
            <Alert message=drafting.refusal />
            <Select
                label=t!(editor_size)
                options=sizes
                chosen=Signal::derive(move || selection.layout().side())
                on_choose=move |side: usize| drafting.apply(resized(&drafting.layout(), side))
            />
            <p class="note">{t!(editor_size_note)}</p>
            <div>{move || rules.get().into_iter().map(switch).collect_view()}</div>
            <div class="pairs">
                <Button
                    label=t!(editor_usual_boxes)
                    on_press=move || drafting.apply(with_boxes(&drafting.layout()))
                />
                <Button
                    label=t!(editor_remove_clues)
                    on_press=move || drafting.apply(without_clues(&drafting.layout()))
                />
            </div>
            {field(Words::Title, t!(editor_title))}
            {field(Words::Author, t!(editor_author))}
            {field(Words::Rules, t!(editor_rules))}
        </Dialog>
    }
}
