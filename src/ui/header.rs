//! The name, the links to the games, and the theme.

use leptos::prelude::*;

use super::route::{Page, Router};
use super::theme::ThemeSelect;
use super::words::t;

#[component]
pub fn Header(router: Router) -> impl IntoView {
    Effect::new(move || document().set_title(&t!(page_title, page = router.page().title())));
    let link = move |game: Page| {
        let current = move || (router.page().game() == game).then_some("page");
        view! {
            <a href=game.href() aria-current=current>
                {game.title()}
            </a>
        }
    };
    view! {
        <header class="masthead">
            <h1>"Parlour"</h1>
            <nav aria-label=t!(games_list)>{Page::GAMES.into_iter().map(link).collect_view()}</nav>
            <ThemeSelect />
        </header>
    }
}
