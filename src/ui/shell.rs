//! Shows the game that the address asks for.
//!
//! A game is built on its first visit, and after that only taken out of the page and put back. So
//! it keeps all its state, and changing game costs no memory.

use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDialogElement};

use super::effect::effect;
use super::notices::{NoticeBoard, Notices};
use super::route::{Page, Route};
use super::{stages, stored};
use crate::browser;

type Game = (Page, fn() -> AnyView);

#[derive(Clone, Copy)]
struct Showing(Memo<bool>);

pub fn mount(games: &'static [Game]) {
    let main = document().get_element_by_id("games").unwrap_throw();
    mount_to(main.clone().unchecked_into(), move || {
        let route = Route::follow();
        provide_context(route);
        provide_context(Notices::new());
        stored::check_storage();
        for &(page, view) in games {
            seat(
                main.clone(),
                Memo::new(move |_| route.page.get() == page),
                view,
            );
        }
    })
    .forget();
}

/// Whether the calling component's game is the one in the page.
pub fn showing() -> Memo<bool> {
    expect_context::<Showing>().0
}

/// Listens on the window while the calling component's game is in the page.
pub fn listen(event: &str, handler: Box<dyn Fn(Event)>) {
    let showing = showing();
    let guarded = move |event| {
        untrack(|| {
            if showing.get() {
                handler(event);
            }
        });
    };
    browser::listen(event, Box::new(guarded));
}

fn seat(main: Element, showing: Memo<bool>, view: fn() -> AnyView) {
    let owner = Owner::current().unwrap_or_default();
    let (mut host, is_first) = (None, showing.get_untracked());
    effect(move || {
        if showing.get() {
            let host = host
                .get_or_insert_with(|| owner.with(|| untrack(|| build(showing, is_first, view))));
            let _ = main.append_child(host);
        } else if let Some(host) = &host {
            if let Ok(Some(dialog)) = host.query_selector("dialog") {
                dialog.unchecked_into::<HtmlDialogElement>().close();
            }
            host.remove();
        }
    });
}

fn build(showing: Memo<bool>, gradually: bool, view: fn() -> AnyView) -> Element {
    let host = document().create_element("div").unwrap_throw();
    mount_to(host.clone().unchecked_into(), move || {
        provide_context(Showing(showing));
        stages::begin(gradually);
        view! { {stages::at(1, view)} <NoticeBoard /> }
    })
    .forget();
    host
}
