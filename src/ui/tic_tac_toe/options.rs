//! The opponent and the side, and what the Menu has.

use leptos::prelude::*;

use super::state::TicTacToe;
use crate::browser::entropy;
use crate::rules::tic_tac_toe::Player;
use crate::rules::tic_tac_toe::session::{Opponent, Session};
use crate::ui::menu::MenuGroup;
use crate::ui::notices::Notices;
use crate::ui::widgets::{Button, Confirm, HowToPlay, ResumeAndHelp, Select};
use crate::ui::words::t;
use crate::words::{Question, msg};

pub fn opponent_name(opponent: Opponent) -> String {
    match opponent {
        Opponent::Friend => t!(noughts_friend),
        Opponent::Easy => t!(noughts_easy),
        Opponent::Medium => t!(noughts_medium),
        Opponent::Perfect => t!(noughts_perfect),
    }
}

#[component]
pub fn OpponentChoice(game: TicTacToe) -> impl IntoView {
    let sides = || {
        vec![
            (Player::X, t!(noughts_side_x)),
            (Player::O, t!(noughts_side_o)),
        ]
    };
    view! {
        <div class="opponent">
            <Select
                label=t!(noughts_opponent)
                options=Opponent::ALL.map(|it| (it, opponent_name(it))).into()
                chosen=Signal::derive(move || game.opponent())
                on_choose=move |opponent| game.new_round(opponent, game.side())
            />
            <Show when=move || game.computer().is_some()>
                <Select
                    label=t!(noughts_you_play)
                    options=sides()
                    chosen=Signal::derive(move || game.side())
                    on_choose=move |side| game.new_round(game.opponent(), side)
                />
            </Show>
        </div>
    }
}

#[component]
pub fn MenuControls(
    game: TicTacToe,
    help: RwSignal<bool>,
    resetting: RwSignal<bool>,
) -> impl IntoView {
    let notices = expect_context::<Notices>();
    view! {
        <MenuGroup title=t!(small_menu_more)>
            <ResumeAndHelp
                can_resume=Signal::derive(move || game.session.read().can_resume())
                on_resume=move || game.change(Session::resume)
                help
            />
            <Button
                label=t!(noughts_copy)
                icon="copy"
                on_press=move || notices.copy(&game.board.get().to_string())
            />
            <Button
                label=t!(noughts_reset_score)
                icon="erase"
                on_press=move || resetting.set(true)
            />
        </MenuGroup>
    }
}

#[component]
pub fn MenuDialogs(
    game: TicTacToe,
    help: RwSignal<bool>,
    resetting: RwSignal<bool>,
) -> impl IntoView {
    let reset = move |accepted: bool| {
        resetting.set(false);
        if accepted {
            game.change(|session| session.reset_score(&mut entropy::rng()));
        }
    };
    let question = || Question {
        title: msg!(noughts_reset_title),
        text: msg!(noughts_reset_text),
        action: msg!(noughts_reset),
    };
    let paragraphs = vec![
        t!(noughts_help_rules),
        t!(noughts_help_moves),
        t!(noughts_help_opponents),
    ];
    view! {
        <HowToPlay paragraphs open=help />
        <Show when=move || resetting.get()>
            <Confirm question=question() on_answer=reset />
        </Show>
    }
}
