//! The mode, the rules, and the other ways to start or share a round.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::actions::text_of;
use super::commands::Codebreaking;
use super::settings::{BullsAndCowsSettings, MastermindSettings};
use super::state::Game;
use super::statistics::StatisticsDialog;
use crate::browser::{files, location};
use crate::rules::codebreaking::session::Request;
use crate::rules::codebreaking::{Mode, Variant};
use crate::ui::notices::Notices;
use crate::ui::widgets::{Button, OptionsPanel, Select, ShowControls, Switch};
use crate::ui::words::t;

#[component]
pub fn Options(state: Codebreaking, calendar: RwSignal<bool>) -> impl IntoView {
    let game = state.game;
    let (statistics, set_statistics) = signal(false);
    let panel = NodeRef::<html::Section>::new();
    // On a phone the sheet gives way to the round that it has opened.
    let choose_mode = move |mode| {
        if let Some(panel) = panel.get() {
            let _ = panel.hide_popover();
        }
        state.request(Request::Mode(mode));
    };
    let is_real = Memo::new(move |_| game.mode() == Mode::RealBoard);
    // The helper has a button of its own, and is a mode on offer only while it is in use.
    let mode = move || {
        let mut options = vec![
            (Mode::Solo, t!(guessing_mode_solo)),
            (Mode::Friend, t!(guessing_mode_friend)),
            (Mode::Computer, t!(guessing_mode_computer)),
        ];
        options.extend(
            is_real
                .get()
                .then(|| (Mode::RealBoard, t!(guessing_mode_real_board))),
        );
        view! {
            <Select
                label=t!(guessing_mode)
                options
                chosen=Signal::derive(move || game.mode())
                on_choose=choose_mode
            />
        }
    };
    let toggle_helper = move || {
        let mode = if is_real.get() {
            Mode::Solo
        } else {
            Mode::RealBoard
        };
        choose_mode(mode);
    };
    let (settings, mut help) = match game.variant {
        Variant::BullsAndCows => (
            Either::Left(view! { <BullsAndCowsSettings state /> }),
            vec![
                t!(guessing_help_digits),
                t!(guessing_help_answers),
                t!(guessing_help_meanings),
            ],
        ),
        Variant::Mastermind => (
            Either::Right(view! { <MastermindSettings state /> }),
            vec![
                t!(guessing_help_pegs),
                t!(guessing_help_marks),
                t!(guessing_help_counts),
            ],
        ),
    };
    help.push(t!(guessing_help_notes, game = game.variant));
    view! {
        <OptionsPanel help panel>
            {mode}
            {settings}
            <Show when=move || !is_real.get()>
                <Switch
                    label=t!(small_coach)
                    on=Signal::derive(move || game.session.read().is_coached())
                    on_flip=move |on| game.session.write().switch_coach(on)
                />
            </Show>
            <div class="links">
                <ShowControls when=move || game.session.read().can_resume()>
                    <Button
                        label=t!(small_resume)
                        icon="recent"
                        class="quiet"
                        on_press=move || state.request(Request::Resume)
                    />
                </ShowControls>
                <Button
                    label=t!(guessing_calendar)
                    icon="day"
                    class="quiet"
                    on_press=move || calendar.set(true)
                />
                <Button
                    label=t!(guessing_statistics)
                    icon="chart"
                    class="quiet"
                    on_press=move || set_statistics.set(true)
                />
                <Sharing game />
                <Button
                    label=t!(guessing_mode_real_board)
                    icon="pegs"
                    class="quiet"
                    pressed=is_real
                    on_press=toggle_helper
                />
            </div>
        </OptionsPanel>
        <Show when=move || statistics.get()>
            <StatisticsDialog game on_close=move || set_statistics.set(false) />
        </Show>
    }
}

#[component]
fn Sharing(game: Game) -> impl IntoView {
    let (notices, path) = (expect_context::<Notices>(), game.page.path());
    let challenge = move || match game.session.write().send_challenge() {
        Some(challenge) => notices.copy(&location::link(&format!("{path}/{challenge}"))),
        None => notices.toast(&t!(guessing_no_link_yet)),
    };
    let download = move || {
        let history = text_of(&game.session.read().transcript());
        files::download(&format!("{path}.txt"), &history);
    };
    view! {
        <Button label=t!(guessing_copy_link) icon="challenge" class="quiet" on_press=challenge />
        <Button label=t!(guessing_download) icon="save" class="quiet" on_press=download />
    }
}
