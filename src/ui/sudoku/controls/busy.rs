use leptos::prelude::*;

use crate::ui::job::JobSlot;
use crate::ui::widgets::Button;

/// Progress and Cancel. The style sheet holds it back for a moment, as most work is quick.
#[component]
pub fn Busy(job: JobSlot, text: &'static str) -> impl IntoView {
    view! {
        <Show when=move || job.is_busy()>
            <div class="card busy">
                <p>{text}</p>
                <progress
                    aria-label=text
                    max="100"
                    value=move || job.progress().filter(|&done| done > 0)
                />
                <Button label="Cancel" on_press=move || job.cancel() />
            </div>
        </Show>
    }
}
