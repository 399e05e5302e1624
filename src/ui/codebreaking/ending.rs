//! What can be done with a finished round.

use leptos::prelude::*;

use super::page_of;
use super::review::ReviewDialog;
use super::state::State;
use crate::browser::location;
use crate::ui::notices::Notices;
use crate::ui::table;
use crate::ui::widgets::Button;

pub fn play_again(state: State) {
    state.new_round();
    request_animation_frame(table::offer_focus);
}

#[component]
pub fn Ending(state: State) -> impl IntoView {
    let notices = expect_context::<Notices>();
    let reviewing = RwSignal::new(false);
    let copy = move || {
        let link = location::link(page_of(state.game).path());
        notices.copy(&format!("{}\n{link}", state.round.read().result()));
    };
    view! {
        <div class="ending" role="group" aria-label="After the round" tabindex="-1">
            <Button label="Play again" class="primary" on_press=move || play_again(state) />
            <Button label="Review" icon="chart" disabled=state.when(|round| round.clues().is_empty()) on_press=move || reviewing.set(true) />
            <Button label="Copy result" icon="copy" on_press=copy />
            {move || reviewing.get().then(|| view! { <ReviewDialog state open=reviewing /> })}
        </div>
    }
}
