//! The opponent, the side, and what else is not needed for every move.

use leptos::prelude::*;

use super::state::TicTacToe;
use crate::browser::entropy;
use crate::rules::tic_tac_toe::Player;
use crate::rules::tic_tac_toe::session::Opponent;
use crate::ui::notices::Notices;
use crate::ui::widgets::{Button, Confirm, OptionsPanel, Select};

const OPPONENTS: [&str; 4] = ["A friend", "Easy", "Medium", "Perfect"];
const SIDES: [&str; 2] = ["X, first", "O, second"];
const HELP: &[&str] = &[
    "X moves first. Three in a row, a column or a diagonal wins, and a full board without that is a draw.",
    "Press a square, or reach it with the arrow keys and press Enter. You can also type its row and then its column: 0 0 is the top left.",
    "Easy plays anywhere. Medium wins and blocks when it can. Perfect never loses.",
];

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
    view! {
        <OptionsPanel help=HELP>
            <Select
                label="Opponent"
                options=Opponent::ALL.into_iter().zip(OPPONENTS.map(String::from)).collect()
                chosen=Signal::derive(move || game.opponent())
                on_choose=move |opponent| game.new_round(opponent, game.side())
            />
            <Show when=move || game.computer().is_some()>
                <Select
                    label="You play"
                    options=Player::BOTH.into_iter().zip(SIDES.map(String::from)).collect()
                    chosen=Signal::derive(move || game.side())
                    on_choose=move |side| game.new_round(game.opponent(), side)
                />
            </Show>
            <div class="links">
                <Button
                    label="Copy as text"
                    icon="copy"
                    class="quiet"
                    on_press=move || notices.copy(&game.board.get().to_string())
                />
                <Button
                    label="Reset score"
                    icon="erase"
                    class="quiet"
                    on_press=move || set_resetting.set(true)
                />
            </div>
        </OptionsPanel>
        <Show when=move || resetting.get()>
            <Confirm
                title="Reset the score?"
                text="The wins, losses and draws against this opponent go back to 0."
                action="Reset"
                on_answer=reset
            />
        </Show>
    }
}
