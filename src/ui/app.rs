//! The whole page: the header, and whichever game the address asks for.

use futures::future::join;
use leptos::prelude::*;
use leptos::task::{spawn_local, spawn_local_scoped};

use super::drops::DroppedFiles;
use super::effects::effect;
use super::game_states::GameStates;
use super::header::Header;
use super::home::{land_at_once, land_by_games, note_visits};
use super::job::Engine;
use super::lazy::load_the_rest;
use super::menu::Menu;
use super::notices::{NoticeList, Notices};
use super::route::Router;
use super::storage::{Opened, Storage};
use super::stored::StoredValues;
use super::words::{self, t};

/// Shows the app in place of the first screen, which index.html has painted, once the first page
/// has its code and its stored game.
pub fn mount() {
    mount_to_body(|| {
        let (begun, set_begun) = signal(None);
        spawn_local_scoped(async move {
            let (states, router) = (start().await, expect_context::<Router>());
            effect(move || {
                if begun.read_untracked().is_none() && states.can_show(router.page()) {
                    set_begun.set(Some(states));
                }
            });
        });
        move || begun.get().map(|states| view! { <App states /> })
    });
}

/// Puts what all the games share in the context, and begins to follow the address.
async fn start() -> GameStates {
    let router = Router::new();
    land_at_once(router);
    // Its code is linked while the database opens.
    spawn_local(untrack(|| router.page()).part().load());
    let (opened, ()) = join(Opened::open(), words::load("first")).await;
    land_by_games(router, &opened.store).await;
    let notices = Notices::new();
    provide_context(router);
    provide_context(notices);
    provide_context(Engine::new(notices));
    provide_context(Storage::new(&opened, notices));
    let copies = opened.store.copies().await.unwrap_or_default();
    provide_context(StoredValues::new(copies));
    provide_context(Menu::new());

    let states = GameStates::new(opened);
    states.follow(router);
    states
}

#[component]
fn App(states: GameStates) -> impl IntoView {
    let router: Router = expect_context();
    let notices: Notices = expect_context();
    if let Some(first_screen) = document().get_element_by_id("first-screen") {
        first_screen.remove();
    }
    load_the_rest();
    DroppedFiles::provide(router);
    let ready = Memo::new(move |_| Some(router.page()).filter(|&page| states.can_show(page)));
    note_visits(Memo::new(move |_| {
        ready.get().map(|page| (page, states.is_unsolved(page)))
    }));
    let page = move || {
        let page = ready.get().and_then(|page| states.view(page));
        page.unwrap_or_else(|| view! { <p class="page-loading">{t!(page_loading)}</p> }.into_any())
    };
    // The games' states live above this, so a new language loses nothing.
    move || {
        words::track_language();
        untrack(|| {
            view! {
                <div class="app">
                    <Header router />
                    <main>{page} <NoticeList notices /></main>
                </div>
            }
        })
    }
}
