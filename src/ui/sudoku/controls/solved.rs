//! The announcement of a solved puzzle.

use leptos::prelude::*;

use crate::rules::sudoku::Status;
use crate::rules::sudoku::game::Game;
use crate::ui::notices::Notices;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::GameState;

/// The children are more things to do next.
#[component]
pub fn Solved(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let game: GameState = expect_context();
    let notices: Notices = expect_context();
    let words = Memo::new(move |_| (game.status() == Status::Solved).then(|| game.with(summary)));
    Effect::new(move || {
        if let Some(words) = words.get() {
            notices.say(&words);
        }
    });
    view! {
        <Show when=move || words.read().is_some()>
            <section class="card solved" aria-label="Coach">
                <div class="words">
                    <Show when=move || game.with(Game::solve).is_some()>
                        <h2>"Well done!"</h2>
                    </Show>
                    <p>{move || words.get()}</p>
                </div>
                <div class="actions">
                    <CommandButton command=Command::Another class="primary" />
                    {children.as_ref().map(|children| children())}
                </div>
            </section>
        </Show>
    }
}

fn summary(game: &Game) -> String {
    let reason = game.unranked().map(|reason| reason.to_string());
    let Some(solve) = game.solve() else {
        let reason = reason.filter(|_| game.can_undo());
        return reason.unwrap_or_else(|| "This puzzle is already complete.".into());
    };
    let hints = match solve.hints {
        0 => "no hints".into(),
        1 => "1 hint".into(),
        count => format!("{count} hints"),
    };
    format!(
        "Finished in {}, with {hints}. {}",
        solve.time,
        reason.unwrap_or_default()
    )
}
