//! What surrounds every game: the header, the notices, and state that outlives a change of game.

mod theme;

use leptos::prelude::*;

use super::notices::{NoticeBoard, Notices};
use super::route::{Page, Route};
use super::stored;
use theme::ThemeChoice;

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

#[component]
pub fn Shell(show: fn(Page) -> AnyView) -> impl IntoView {
    let route = Route::follow();
    provide_context(Root(Owner::current().unwrap_or_default()));
    provide_context(route);
    provide_context(Notices::new());
    stored::check_storage();

    Effect::new(move || document().set_title(&format!("{} · Parlour", route.page.get().title())));

    let tab = move |page: Page| {
        let current = move || (route.page.get() == page).then_some("page");
        view! {
            <a href=format!("#/{}", page.path()) aria-current=current>
                {page.title()}
            </a>
        }
    };
    view! {
        <header class="masthead">
            <h1>"Parlour"</h1>
            <nav aria-label="Games">{Page::ALL.into_iter().map(tab).collect_view()}</nav>
            <ThemeChoice />
        </header>
        <main>
            {move || {
                let page = route.page.get();
                untrack(|| show(page))
            }}
            <NoticeBoard />
        </main>
    }
}
