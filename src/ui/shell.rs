//! What surrounds every game: the notices, and state that outlives a change of game.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::notices::{NoticeBoard, Notices};
use super::route::{Page, Route};
use super::{stages, stored};

#[derive(Clone)]
struct Root(Owner);

/// The page's one `T`, made when it is first asked for. Its signals and effects last through
/// changes of game, and `expect_context` finds it anywhere.
pub fn lasting<T: Clone + Send + Sync + 'static>(make: fn() -> T) -> T {
    use_context().unwrap_or_else(|| {
        expect_context::<Root>().0.with(|| {
            let value = untrack(make);
            provide_context(value.clone());
            value
        })
    })
}

type Games = &'static [(Page, fn() -> AnyView)];

/// Shows each of these games in the page's `<main>` while the address asks for it.
pub fn mount(games: Games) {
    let main = document().get_element_by_id("games").unwrap_throw();
    leptos::mount::mount_to(main.unchecked_into(), move || view! { <Shell games /> }).forget();
}

#[component]
fn Shell(games: Games) -> impl IntoView {
    let route = Route::follow();
    provide_context(Root(Owner::current().unwrap_or_default()));
    provide_context(route);
    stages::begin();
    provide_context(Notices::new());
    stored::check_storage();
    move || {
        let page = route.page.get();
        let game = games.iter().find(|game| game.0 == page);
        game.map(|game| view! { {stages::at(1, game.1)} <NoticeBoard /> })
            .into_any()
    }
}
