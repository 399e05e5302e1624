use leptos::prelude::*;

use crate::ui::sudoku::state::Coach;
use crate::ui::widgets::Button;

/// The frame of whatever the coach says. The children are its `.words`, then any `.actions`.
#[component]
pub fn CoachCard(children: Children) -> impl IntoView {
    let coach: Coach = expect_context();
    view! {
        <section class="card coach" aria-label="Coach">
            <Button label="Close" icon="close" class="bare" on_press=move || coach.move_on() />
            {children()}
        </section>
    }
}
