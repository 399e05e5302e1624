//! What can be done with a finished round.

use leptos::prelude::*;

use super::review::ReviewDialog;
use super::state::Game;
use crate::browser::location;
use crate::rules::codebreaking::session::Occasion;
use crate::ui::notices::Notices;
use crate::ui::widgets::Button;

#[component]
pub fn Ending(game: Game, calendar: RwSignal<bool>) -> impl IntoView {
    let notices = expect_context::<Notices>();
    let (reviewing, set_reviewing) = signal(false);
    let copy = move || {
        let link = location::link(game.page.path());
        notices.copy(&format!("{}\n{link}", game.session.read().result()));
    };
    view! {
        <div class="ending" role="group" aria-label="After the round">
            <Button
                label="Review"
                icon="chart"
                disabled=Signal::derive(move || game.round.read().clues().is_empty())
                on_press=move || set_reviewing.set(true)
            />
            <Button label="Copy result" icon="copy" on_press=copy />
            <Show when=move || matches!(game.session.read().occasion(), Some(Occasion::Daily(_)))>
                <Button label="Streak" icon="trophy" on_press=move || calendar.set(true) />
            </Show>
        </div>
        <Show when=move || reviewing.get()>
            <ReviewDialog game on_close=move || set_reviewing.set(false) />
        </Show>
    }
}
