//! The announcement of a solved puzzle.

use leptos::prelude::*;

use crate::rules::sudoku::Status;
use crate::rules::sudoku::game::{Game, Origin, Report, Results};
use crate::ui::notices::Notices;
use crate::ui::sudoku::commands::{Command, CommandButton};
use crate::ui::sudoku::state::{GameState, PictureState, ResultsState};
use crate::ui::today::today;
use crate::ui::widgets::Button;

/// The children are more things to do next.
#[component]
pub fn Solved(children: ChildrenFn) -> impl IntoView {
    let game: GameState = expect_context();
    let pictures: PictureState = expect_context();
    let children = StoredValue::new(children);
    // A full board that has just been read needs the room for its picture.
    let is_solved = move || game.outline().status == Status::Solved && !pictures.is_checking();
    view! {
        <Show when=is_solved>
            <SolvedCard>{children.read_value()()}</SolvedCard>
        </Show>
    }
}

#[component]
fn SolvedCard(children: Children) -> impl IntoView {
    let game: GameState = expect_context();
    let results: ResultsState = expect_context();
    let notices: Notices = expect_context();

    let report = Memo::new(move |_| {
        let report = |results: &Results| game.with(|game| Report::of(game, results, today()));
        // The time need not wait for the other results to be read.
        results
            .with(report)
            .unwrap_or_else(|| report(&Results::default()))
    });
    let words = Memo::new(move |_| match report.get() {
        Some(report) => report.summary(),
        None => game.with(why_no_solve),
    });
    Effect::new(move || notices.say(&words.read()));
    let is_daily = move || matches!(game.with(Game::origin), Origin::Daily(_));
    let share = move || {
        if let Some(report) = report.get() {
            notices.copy(&report.to_share());
        }
    };
    view! {
        <section class="card solved" aria-label="Coach">
            <div class="words" tabindex="0">
                <Show when=move || report.read().is_some()>
                    <h2>"Well done!"</h2>
                </Show>
                <p>{words}</p>
            </div>
            <div class="actions">
                <CommandButton command=Command::Another class="primary" />
                <Show when=move || is_daily() && report.read().is_some()>
                    <Button label="Copy result" on_press=share />
                </Show>
                <Show when=move || game.outline().is_finished>
                    <CommandButton command=Command::Review />
                </Show>
                {children()}
            </div>
        </section>
    }
}

fn why_no_solve(game: &Game) -> String {
    match game.unranked().filter(|_| game.can_undo()) {
        Some(reason) => reason.to_string(),
        None => "This puzzle is already complete.".into(),
    }
}
