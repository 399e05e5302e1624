//! Leptos components. They show state and send moves, and decide no rule.

mod guessing;
mod lane;
mod notices;
mod route;
mod shell;
mod stored;
mod sudoku;
mod table;
mod tic_tac_toe;
mod widgets;

use leptos::prelude::*;

use route::Page;
use shell::Shell;

/// Starts the page.
pub fn run() {
    let show = |page| match page {
        Page::Sudoku => sudoku::Sudoku().into_any(),
        Page::BullsAndCows => guessing::BullsAndCows().into_any(),
        Page::Mastermind => guessing::Mastermind().into_any(),
        Page::TicTacToe => tic_tac_toe::TicTacToe().into_any(),
    };
    leptos::mount::mount_to_body(move || view! { <Shell show /> });
}
