use leptos::prelude::*;

use crate::ui::job::JobSlot;
use crate::ui::widgets::{Button, ShowControls};
use crate::ui::words::t;

/// Progress and Cancel. The style sheet holds it back for a moment, as most work is quick.
#[component]
pub fn Busy(job: JobSlot, #[prop(into)] text: String) -> impl IntoView {
    view! {
        <ShowControls when=move || job.is_busy()>
            <div class="card busy">
                <p>{text.clone()}</p>
                <progress
                    aria-label=text.clone()
                    max="100"
                    value=move || job.progress().filter(|&done| done > 0)
                />
                <Button label=t!(cancel) on_press=move || job.cancel() />
            </div>
        </ShowControls>
    }
}
