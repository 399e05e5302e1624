//! Leptos components. They show state and send moves, and decide no rule.

mod codebreaking;
mod effect;
mod lane;
mod notices;
mod route;
mod shell;
mod stages;
mod stored;
mod sudoku;
mod table;
mod tic_tac_toe;
mod widgets;

use leptos::prelude::*;

use route::Page;

// All four games in one WebAssembly file would delay the first board, so there are two files, and
// public/boot.js starts first the one that the address asks for.

/// Starts Sudoku.
pub fn start_sudoku() {
    shell::mount(&[(Page::Sudoku, || sudoku::Sudoku().into_any())]);
}

/// Starts the other three games.
pub fn start_table() {
    shell::mount(&[
        (Page::BullsAndCows, || {
            codebreaking::BullsAndCows().into_any()
        }),
        (Page::Mastermind, || codebreaking::Mastermind().into_any()),
        (Page::TicTacToe, || tic_tac_toe::TicTacToe().into_any()),
    ]);
}
