//! Lists of steps. A press draws one on the board, and opens its explanation.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;

use super::step_details::StepDetails;
use crate::browser::frame::on_next_frame;
use crate::rules::sudoku::Step;
use crate::ui::sudoku::commands::{CoachCommand, Command, CommandButton};
use crate::ui::sudoku::state::Coach;
use crate::ui::widgets::true_or_false;

#[component]
pub fn SolvingPath(steps: Vec<Arc<Step>>) -> impl IntoView {
    let item = |step: Arc<Step>| view! { <StepItem title=step.technique.to_string() step /> };
    view! {
        <ol class="steps" aria-label="Solving path">
            {steps.into_iter().map(item).collect_view()}
        </ol>
    }
}

#[component]
pub fn StepsByTechnique(steps: Vec<Arc<Step>>) -> impl IntoView {
    if steps.is_empty() {
        return view! { <p>"No square is left to solve."</p> }.into_any();
    }
    let groups = steps.chunk_by(|first, second| first.technique == second.technique);
    groups
        .map(|group| view! { <Group steps=group.to_vec() /> })
        .collect_view()
        .into_any()
}

/// The steps of one technique. There can be hundreds, so they are laid out only once it is opened.
#[component]
fn Group(steps: Vec<Arc<Step>>) -> impl IntoView {
    let (technique, count) = (steps[0].technique.to_string(), steps.len());
    let (was_opened, set_was_opened) = signal(false);
    let (coach, listed): (Coach, _) = (expect_context(), steps.clone());
    let open = move |_| {
        coach.log_listed(&listed);
        set_was_opened.set(true);
    };
    let item = |step| view! { <StepItem step can_apply=true /> };
    view! {
        <details on:toggle=open>
            <summary>{technique.clone()} " " <small>{count}</small></summary>
            <ul class="steps" aria-label=technique>
                <Show when=move || {
                    was_opened.get()
                }>{steps.iter().cloned().map(item).collect_view()}</Show>
            </ul>
        </details>
    }
}

#[component]
fn StepItem(
    step: Arc<Step>,
    #[prop(optional)] title: Option<String>,
    #[prop(optional)] can_apply: bool,
) -> impl IntoView {
    let coach: Coach = expect_context();
    let (effect, rating) = (step.explanation.shorthand.clone(), step.rating.to_string());
    let step = StoredValue::new(step);
    let is_this = move |chosen: &Arc<Step>| Arc::ptr_eq(chosen, &step.read_value());
    let is_chosen = Memo::new(move |_| coach.chosen.read().as_ref().is_some_and(is_this));
    let item = NodeRef::<html::Li>::new();
    // Once the step before has folded away, this one's words are brought into view.
    Effect::new(move || {
        if is_chosen.get()
            && let Some(item) = item.get_untracked()
        {
            on_next_frame(move || scroll_within_card(&item));
        }
    });
    view! {
        <li node_ref=item>
            <button
                type="button"
                aria-expanded=move || true_or_false(is_chosen.get())
                on:click=move |_| coach.choose((!is_chosen.get()).then(|| step.get_value()))
            >
                {title
                    .map(|title| {
                        view! {
                            <b>{title}</b>
                            " "
                        }
                    })}
                <span>{effect}</span>
                " "
                <small>{rating}</small>
            </button>
            <Show when=move || is_chosen.get()>
                <StepDetails step=step.get_value() />
                <Show when=move || can_apply>
                    <CommandButton
                        command=Command::Coach(CoachCommand::ApplyChosen)
                        class="primary"
                    />
                </Show>
            </Show>
        </li>
    }
}

/// Unlike `scrollIntoView`, this never scrolls the page, and so never moves the board.
fn scroll_within_card(item: &web_sys::HtmlElement) {
    if let Some(scroller) = item.offset_parent() {
        scroller.set_scroll_top(item.offset_top());
    }
}
