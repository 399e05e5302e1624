//! The whole page.

use futures::future::join;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped;

use super::codebreaking::{Codebreaking, CodebreakingPage};
use super::drops::DroppedFiles;
use super::header::Header;
use super::job::Engine;
use super::notices::{NoticeList, Notices};
use super::route::{Page, Router};
use super::storage::{Opened, Storage};
use super::stored::StoredValues;
use super::sudoku::{Course, Resumed, ReviewPage, Sudoku, SudokuState};
use super::tic_tac_toe::{TicTacToe, TicTacToePage};
use super::words;
use crate::rules::codebreaking::Variant;

/// Shows the app in place of the first screen, which index.html has painted, once what is stored
/// has been read. No part of the page has to wait for its data.
pub fn mount() {
    mount_to_body(|| {
        let (games, set_games) = signal(None);
        spawn_local_scoped(async move {
            let games = make_states().await;
            if let Some(first_screen) = document().get_element_by_id("first-screen") {
                first_screen.remove();
            }
            set_games.set(Some(games));
        });
        move || games.get().map(|games| view! { <App games /> })
    });
}

#[derive(Clone, Copy)]
struct SmallGames {
    bulls_and_cows: Codebreaking,
    mastermind: Codebreaking,
    tic_tac_toe: TicTacToe,
}

/// Each game's state is made here, above the route, so that its view can come and go. Sudoku's and
/// the shared ones go in the context.
async fn make_states() -> SmallGames {
    let catalogue = join(words::load("first"), words::load("later"));
    let (opened, _) = join(Opened::open(), catalogue).await;
    let notices = Notices::new();
    provide_context(Router::new());
    provide_context(notices);
    provide_context(Engine::new(notices));
    provide_context(Storage::new(&opened, notices));

    // These are made while the database is still fetching the last Sudoku.
    let small_games = async {
        let copies = opened.store.copies().await.unwrap_or_default();
        provide_context(StoredValues::new(copies));
        SmallGames {
            bulls_and_cows: Codebreaking::new(Variant::BullsAndCows),
            mastermind: Codebreaking::new(Variant::Mastermind),
            tic_tac_toe: TicTacToe::new(),
        }
    };
    let (small_games, resumed) = join(small_games, Resumed::read(&opened)).await;
    SudokuState::provide(resumed, notices);
    small_games
}

#[component]
fn App(games: SmallGames) -> impl IntoView {
    let router: Router = expect_context();
    let notices: Notices = expect_context();
    let page = move || match router.page() {
        Page::Sudoku => view! { <Sudoku /> }.into_any(),
        Page::Course => view! { <Course /> }.into_any(),
        Page::Review => view! { <ReviewPage /> }.into_any(),
        Page::BullsAndCows => view! { <CodebreakingPage state=games.bulls_and_cows /> }.into_any(),
        Page::Mastermind => view! { <CodebreakingPage state=games.mastermind /> }.into_any(),
        Page::TicTacToe => view! { <TicTacToePage game=games.tic_tac_toe /> }.into_any(),
    };

    DroppedFiles::provide(router);
    view! {
        <div class="app">
            <Header router />
            <main>{page} <NoticeList notices /></main>
        </div>
    }
}
