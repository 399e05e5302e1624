//! The whole page.

use futures::future::join;
use leptos::prelude::*;
use leptos::{ev, html};

use super::codebreaking::{Codebreaking, CodebreakingPage};
use super::double_press::DoublePress;
use super::events::on_window;
use super::focus;
use super::header::Header;
use super::job::Engine;
use super::notices::{NoticeList, Notices};
use super::route::{Page, Router};
use super::storage::{Opened, Storage};
use super::stored::StoredValues;
use super::sudoku::{Course, Resumed, ReviewPage, Sudoku, SudokuState};
use super::tic_tac_toe::{TicTacToe, TicTacToePage};
use crate::rules::codebreaking::Variant;
use crate::storage::Copies;

/// Reads what is stored, and then puts the app in place of the first screen, which index.html has
/// painted. No part of the page has to wait for its data.
pub fn mount() {
    // Leptos has no executor of its own until it mounts.
    js_sys::futures::spawn_local(async {
        let opened = Opened::open().await;
        let (copies, resumed) = join(opened.store.copies(), Resumed::read(&opened)).await;
        let copies = copies.unwrap_or_default();
        if let Some(first_screen) = document().get_element_by_id("first-screen") {
            first_screen.remove();
        }
        mount_to_body(move || view! { <App opened copies resumed /> });
    });
}

#[component]
fn App(opened: Opened, copies: Copies, resumed: Resumed) -> impl IntoView {
    let (router, notices) = (Router::new(), Notices::new());
    provide_context(router);
    provide_context(notices);
    provide_context(Engine::new(notices));
    provide_context(Storage::new(&opened, notices));
    provide_context(StoredValues::new(copies));

    // Each game's state is made here, above the route, so that its view can come and go.
    let bulls_and_cows = Codebreaking::new(Variant::BullsAndCows);
    let mastermind = Codebreaking::new(Variant::Mastermind);
    let tic_tac_toe = TicTacToe::new();
    SudokuState::provide(resumed, notices);

    let page = move || match router.page() {
        Page::Sudoku => view! { <Sudoku /> }.into_any(),
        Page::Course => view! { <Course /> }.into_any(),
        Page::Review => view! { <ReviewPage /> }.into_any(),
        Page::BullsAndCows => view! { <CodebreakingPage state=bulls_and_cows /> }.into_any(),
        Page::Mastermind => view! { <CodebreakingPage state=mastermind /> }.into_any(),
        Page::TicTacToe => view! { <TicTacToePage game=tic_tac_toe /> }.into_any(),
    };

    on_window(ev::dragover, keep_page);
    on_window(ev::drop, keep_page);
    let root = NodeRef::<html::Div>::new();
    focus::keep_within(root);
    let presses = DoublePress::new();
    view! {
        <div
            class="app"
            node_ref=root
            on:pointerdown:capture=move |event| presses.begin(&event)
            on:mousedown:capture=move |event| presses.filter(&event)
            on:click:capture=move |event| presses.filter(&event)
        >
            <Header router />
            <main>{page} <NoticeList notices /></main>
        </div>
    }
}

/// A file that is dropped where no game takes it must not replace the page.
fn keep_page(event: ev::DragEvent) {
    let has_files = |data: web_sys::DataTransfer| data.types().includes(&"Files".into(), 0);
    if event.data_transfer().is_some_and(has_files) {
        event.prevent_default();
    }
}
