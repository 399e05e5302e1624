//! A puzzle's rating, and the techniques that it needs.

use leptos::prelude::*;

use super::lessons::TechniqueRow;
use crate::ui::sudoku::state::Grading;

#[component]
pub fn Rating() -> impl IntoView {
    let grading: Grading = expect_context();
    grading.grade.get_untracked().map(|grade| {
        let (rating, level) = (grade.rating, grade.rating.level().title());
        let row = |(technique, steps)| {
            let detail = format!("{steps} {}", if steps == 1 { "step" } else { "steps" });
            view! { <TechniqueRow technique detail /> }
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
