//! The opponent, the side, and what else is not needed for every move.

use leptos::prelude::*;

use super::state::TicTacToe;
use crate::browser::entropy;
use crate::rules::tic_tac_toe::Player;
use crate::rules::tic_tac_toe::session::{Opponent, Session};
use crate::ui::notices::Notices;
use crate::ui::widgets::{Button, Confirm, OptionsPanel, Select, ShowControls};
use crate::ui::words::t;

#[component]
pub fn Options(game: TicTacToe) -> impl IntoView {
    let notices = expect_context::<Notices>();
    let (resetting, set_resetting) = signal(false);
    let reset = move |accepted: bool| {
        set_resetting.set(false);
        if accepted {
            game.change(|session| session.reset_score(&mut entropy::rng()));
        }
    };
    let help = vec![
        t!(noughts_help_rules),
        t!(noughts_help_moves),
        t!(noughts_help_opponents),
    ];
    let opponents = vec![
        (Opponent::Friend, t!(noughts_friend)),
        (Opponent::Easy, t!(noughts_easy)),
        (Opponent::Medium, t!(noughts_medium)),
        (Opponent::Perfect, t!(noughts_perfect)),
    ];
    let sides = || {
        vec![
            (Player::X, t!(noughts_side_x)),
            (Player::O, t!(noughts_side_o)),
        ]
    };
    view! {
        <OptionsPanel help>
            <Select
                label=t!(noughts_opponent)
                options=opponents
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
            <div class="links">
                <ShowControls when=move || game.session.read().can_resume()>
                    <Button
                        label=t!(small_resume)
                        icon="recent"
                        class="quiet"
                        on_press=move || game.change(Session::resume)
                    />
                </ShowControls>
                <Button
                    label=t!(noughts_copy)
                    icon="copy"
                    class="quiet"
                    on_press=move || notices.copy(&game.board.get().to_string())
                />
                <Button
                    label=t!(noughts_reset_score)
                    icon="erase"
                    class="quiet"
                    on_press=move || set_resetting.set(true)
                />
            </div>
        </OptionsPanel>
        <Show when=move || resetting.get()>
            <Confirm
                title=t!(noughts_reset_title)
                text=t!(noughts_reset_text)
                action=t!(noughts_reset)
                on_answer=reset
            />
        </Show>
    }
}
