use leptos::prelude::*;

use crate::ui::sudoku::state::Coach;
use crate::ui::widgets::{Button, PLAY_AREA, pass_focus};

/// The frame of whatever the coach says. The children are its `.words`, then any `.actions`.
#[component]
pub fn CoachCard(children: Children) -> impl IntoView {
    let coach: Coach = expect_context();
    on_cleanup(|| pass_focus(PLAY_AREA));
    view! {
        <section class="card coach" aria-label="Coach">
            <Button label="Close" icon="close" class="bare" on_press=move || coach.move_on() />
            {children()}
        </section>
    }
}
