use leptos::prelude::*;

use super::actions::Actions;
use super::board::Board;
use super::coach_panel::CoachPanel;
use super::commands::Codebreaking;
use super::computer;
use super::daily::{CalendarDialog, DailyOffer};
use super::drag::{Drag, DraggedPeg};
use super::move_entry::{Correction, MoveEntry};
use super::options::Options;
use super::question::Question;
use super::status::Status;
use crate::ui::widgets::Alert;

#[component]
pub fn CodebreakingPage(state: Codebreaking) -> impl IntoView {
    let Codebreaking {
        game, entry, coach, ..
    } = state;
    computer::play(game);
    let drag = Drag::new(entry);
    let calendar = RwSignal::new(false);
    let cited = Memo::new(move |_| match entry.mistake.get() {
        Some(mistake) => vec![mistake.index],
        None => coach.cited(),
    });
    view! {
        <div class=format!("small-game codebreaking {}", game.page.path())>
            <Status game />
            <Board game entry drag cited />
            <div class="play">
                <MoveEntry state drag calendar />
                <Actions state />
                <div class="messages">
                    <Alert message=entry.field.error />
                    <Correction state />
                    <DailyOffer state />
                    <CoachPanel game entry coach />
                </div>
            </div>
            <Options state calendar />
            <DraggedPeg drag />
            <Show when=move || calendar.get()>
                <CalendarDialog state open=calendar />
            </Show>
            <Question state />
        </div>
    }
}
