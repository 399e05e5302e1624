//! What only the Menu has: the board's rules, the rarer ways to start or share a round, and help.

use std::ops::RangeInclusive;

use leptos::prelude::*;

use super::actions::{copy_challenge, text_of};
use super::choices::{SettingSelect, feedbacks};
use super::commands::Codebreaking;
use super::pegs::Answered;
use super::state::Game;
use crate::browser::files;
use crate::rules::codebreaking::session::{Request, Setting};
use crate::rules::codebreaking::{Code, Feedback, Mode, Rules, Space, Variant, score};
use crate::ui::menu::MenuGroup;
use crate::ui::notices::Notices;
use crate::ui::widgets::{Button, HowToPlay, ResumeAndHelp};
use crate::ui::words::t;

#[component]
pub fn MenuControls(state: Codebreaking, help: RwSignal<bool>) -> impl IntoView {
    let (game, notices) = (state.game, expect_context::<Notices>());
    let path = game.page.path();
    let download = move || {
        let history = text_of(&game.session.read().transcript());
        files::download(&format!("{path}.txt"), &history);
    };
    view! {
        <Show when=move || game.mode() != Mode::Puzzle>
            <MenuGroup title=t!(small_menu_rules)>
                <BoardSettings state />
            </MenuGroup>
        </Show>
        <MenuGroup title=t!(small_menu_more)>
            <ResumeAndHelp
                can_resume=Signal::derive(move || game.session.read().can_resume())
                on_resume=move || state.request(Request::Resume)
                help
            />
            <a class="button" data-icon="chart" href=format!("#/progress/{path}")>
                {t!(guessing_progress)}
            </a>
            <Button
                label=t!(guessing_copy_link)
                icon="challenge"
                on_press=move || copy_challenge(game, notices)
            />
            <Button label=t!(guessing_download) icon="save" on_press=download />
            <Button
                label=t!(guessing_mode_real_board)
                icon="pegs"
                pressed=Signal::derive(move || game.mode() == Mode::RealBoard)
                on_press=move || state.toggle_mode(Mode::RealBoard)
            />
        </MenuGroup>
    }
}

#[component]
fn BoardSettings(state: Codebreaking) -> impl IntoView {
    let variant = state.game.variant;
    let numbered = |setting: fn(usize) -> Setting, counts: RangeInclusive<usize>| {
        // Without the space, the options would run together into codes in the text of the page.
        Vec::from_iter(counts.map(|count| (setting(count), format!("{count} "))))
    };
    let lengths = numbered(Setting::Length, variant.lengths());
    let mut settings = match variant {
        Variant::BullsAndCows => vec![(t!(guessing_setting_digits), lengths)],
        Variant::Mastermind => {
            let colours = numbered(Setting::Colours, Space::SYMBOL_COUNTS);
            let repeats = vec![
                (Setting::Repeats(true), t!(guessing_repeats_on)),
                (Setting::Repeats(false), t!(guessing_repeats_off)),
            ];
            vec![
                (t!(guessing_setting_pegs), lengths),
                (t!(guessing_setting_colours), colours),
                (t!(guessing_setting_repeats), repeats),
            ]
        }
    };
    let guesses = numbered(Setting::Guesses, Rules::ALLOWANCES);
    settings.push((t!(guessing_setting_guesses), guesses));
    let select = move |(label, options)| view! { <SettingSelect state label options /> };
    let examples = (variant == Variant::Mastermind).then(|| view! { <FeedbackExamples /> });
    view! {
        <div class="board-settings">{settings.into_iter().map(select).collect_view()}</div>
        {examples}
    }
}

/// One guess, answered in each way.
#[component]
fn FeedbackExamples() -> impl IntoView {
    let example = |(feedback, name): (Feedback, String)| {
        let (secret, guess): (Code, Code) = ("132".parse().ok()?, "124".parse().ok()?);
        let answer = score(feedback, secret, guess);
        Some(view! {
            <p>
                <span>{name}" "</span>
                <Answered variant=Variant::Mastermind guess answer />
            </p>
        })
    };
    view! { <div class="examples">{feedbacks().into_iter().map(example).collect_view()}</div> }
}

#[component]
pub fn Help(game: Game, help: RwSignal<bool>) -> impl IntoView {
    let mut paragraphs = match game.variant {
        Variant::BullsAndCows => vec![
            t!(guessing_help_digits),
            t!(guessing_help_answers),
            t!(guessing_help_meanings),
        ],
        Variant::Mastermind => vec![
            t!(guessing_help_pegs),
            t!(guessing_help_marks),
            t!(guessing_help_counts),
        ],
    };
    paragraphs.extend([t!(guessing_help_notes, game = game.variant), t!(crack_help)]);
    view! { <HowToPlay paragraphs open=help /> }
}
