//! A puzzle's rating, and the techniques that it needs.

use leptos::prelude::*;

use crate::rules::sudoku::Technique;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::commands::{Command, Commands};
use crate::ui::sudoku::state::Grading;

#[component]
pub fn Rating() -> impl IntoView {
    let grading: Grading = expect_context();
    let commands: Commands = expect_context();
    grading.grade.get_untracked().map(|grade| {
        let (rating, level) = (grade.rating, grade.rating.level().title());
        let row = |(technique, steps): (Technique, u16)| {
            let detail = format!(" {steps} {}", if steps == 1 { "step" } else { "steps" });
            let lesson = Command::Learn(Address::Lesson(technique.into()));
            view! {
                <li>
                    <button type="button" on:click=move |_| commands.run(lesson)>
                        <span>{technique.name()}</span>
                        <small>{detail}</small>
                    </button>
                </li>
            }
        };
        view! {
            <p>
                {format!(
                    "{level}: its hardest step rates {rating} on the Sudoku Explainer scale. Always taking the easiest step, it needs:",
                )}
            </p>
            <ul class="rows">{grade.techniques.into_iter().map(row).collect_view()}</ul>
        }
    })
}
