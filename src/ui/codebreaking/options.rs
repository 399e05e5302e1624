//! The mode, the rules, and the other ways to start or share a round.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::commands::Codebreaking;
use super::settings::{BullsAndCowsSettings, MastermindSettings};
use super::state::Game;
use super::statistics::StatisticsDialog;
use crate::browser::{entropy, files, location};
use crate::rules::codebreaking::session::Request;
use crate::rules::codebreaking::{Mode, Variant};
use crate::ui::notices::Notices;
use crate::ui::widgets::{Button, OptionsPanel, Select, Switch};

const MODES: [(Mode, &str); 4] = [
    (Mode::Solo, "I guess"),
    (Mode::Friend, "A friend sets the secret"),
    (Mode::Computer, "Computer guesses"),
    (Mode::RealBoard, "Real board helper"),
];
const BULLS_AND_COWS: &[&str] = &[
    "Find a secret of different digits before your guesses run out. It may start with 0.",
    "Each guess is answered xAyB. A counts the bulls: digits in the right place. B counts the cows: digits that belong elsewhere.",
    "Meanings name those digits, and colour their keys. Switch them off for the classic game, which even the best play cannot always win in six.",
    "With Notes on, the pencil, a key is struck out at one press and pinned at the next.",
];
const MASTERMIND: &[&str] = &[
    "Find the hidden row of pegs. Press colours, drag them into place, or type their digits. Drag a peg to move it, or off the row to remove it.",
    "Marks answer each peg: + is the right colour in the right place, - belongs elsewhere, and . is neither.",
    "Pegs give only the counts, and do not say which pegs earned them: A for the right place, and B for elsewhere.",
    "With Notes on, the pencil, a colour is struck out at one press and pinned at the next.",
];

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
        let offered = MODES
            .iter()
            .filter(|(mode, _)| *mode != Mode::RealBoard || is_real.get());
        view! {
            <Select
                label="Mode"
                options=offered.map(|&(mode, name)| (mode, name.into())).collect()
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
    let (settings, help) = match game.variant {
        Variant::BullsAndCows => (
            Either::Left(view! { <BullsAndCowsSettings state /> }),
            BULLS_AND_COWS,
        ),
        Variant::Mastermind => (
            Either::Right(view! { <MastermindSettings state /> }),
            MASTERMIND,
        ),
    };
    view! {
        <OptionsPanel help panel>
            {mode}
            {settings}
            <Show when=move || !is_real.get()>
                <Switch
                    label="Coach"
                    on=Signal::derive(move || game.session.read().is_coached())
                    on_flip=move |on| game.session.write().switch_coach(on)
                />
            </Show>
            <div class="links">
                <Show when=move || game.session.read().can_resume()>
                    <Button
                        label="Open restored round"
                        icon="recent"
                        class="quiet"
                        on_press=move || state.request(Request::Resume)
                    />
                </Show>
                <Button
                    label="Calendar"
                    icon="day"
                    class="quiet"
                    on_press=move || calendar.set(true)
                />
                <Button
                    label="Statistics"
                    icon="chart"
                    class="quiet"
                    on_press=move || set_statistics.set(true)
                />
                <Sharing game />
                <Button
                    label="Real board helper"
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
    let challenge = move || match game.session.read().challenge(&mut entropy::rng()) {
        Some(challenge) => notices.copy(&location::link(&format!("{path}/{challenge}"))),
        None => notices.toast("First set a secret for a friend, under Mode, or finish this round."),
    };
    let download =
        move || files::download(&format!("{path}.txt"), &game.session.read().transcript());
    view! {
        <Button label="Copy challenge link" icon="challenge" class="quiet" on_press=challenge />
        <Button label="Download history" icon="save" class="quiet" on_press=download />
    }
}
