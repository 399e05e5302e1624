//! Every game that is kept.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::recent_collections::KeptCollections;
use super::recent_game::RecentGame;
use crate::rules::sudoku::game::Game;
use crate::storage::{GameId, Parcel, Summary};
use crate::ui::storage::Storage;
use crate::ui::sudoku::state::GameState;
use crate::ui::widgets::Button;

/// How many games show at first, and how many more at each press.
const GAMES_AT_ONCE: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Filter {
    All,
    Unfinished,
    Solved,
}

impl Filter {
    fn admits(self, summary: &Summary) -> bool {
        self == Self::All || summary.is_finished == (self == Self::Solved)
    }
}

#[component]
pub fn Recent() -> impl IntoView {
    let game: GameState = expect_context();
    let storage: Storage = expect_context();
    // The tasks run to their end even if the dialog is closed, so they only try to set these.
    let games = RwSignal::new(None::<Vec<(GameId, Summary)>>);
    let deleted = RwSignal::new(Vec::<Parcel>::new());
    let list = move || async move {
        game.saved.flush().await;
        games.try_set(storage.report(storage.store().recent().await));
    };
    spawn_local(list());

    let delete = move |id: GameId| {
        spawn_local(async move {
            if id == untrack(|| game.saved.id()) {
                game.begin(Game::default());
            }
            let parcel = game.saved.delete(id).await;
            deleted.try_update(|deleted| deleted.extend(parcel));
            list().await;
        });
    };
    let take_back = move || {
        let Some(parcel) = deleted.write().pop() else {
            return;
        };
        spawn_local(async move {
            storage.report(storage.store().take_back(&parcel).await);
            list().await;
        });
    };

    let (filter, limit) = (RwSignal::new(Filter::All), RwSignal::new(GAMES_AT_ONCE));
    // One more than is shown, which tells whether there are more.
    let found = Memo::new(move |_| {
        let (games, filter) = (games.read(), filter.get());
        let admitted = games.iter().flatten().filter(|game| filter.admits(&game.1));
        admitted.take(limit.get() + 1).cloned().collect::<Vec<_>>()
    });
    let has_more = move || found.read().len() > limit.get();
    let choice = move |label: &'static str, chosen: Filter| {
        let pressed = Signal::derive(move || filter.get() == chosen);
        view! { <Button label pressed on_press=move || filter.set(chosen) /> }
    };
    view! {
        <div class="recent">
            <div class="filter" role="group" aria-label="Show">
                {choice("All", Filter::All)}
                {choice("Unfinished", Filter::Unfinished)}
                {choice("Solved", Filter::Solved)}
            </div>
            <Show when=move || games.read().is_some()>
                <p class="note" hidden=move || !found.read().is_empty()>
                    "No games here yet. Every game that you play is kept until you delete it."
                </p>
                <ul aria-label="Recent games">
                    <For
                        each=move || found.get().into_iter().take(limit.get())
                        key=|game| game.0
                        let((id, summary))
                    >
                        <RecentGame id summary on_delete=move || delete(id) />
                    </For>
                </ul>
                <Show when=has_more>
                    <Button label="Show more" on_press=move || *limit.write() += GAMES_AT_ONCE />
                </Show>
            </Show>
            <KeptCollections />
            <div class="deleted" aria-live="polite">
                <Show when=move || !deleted.read().is_empty()>
                    <p>"The game was deleted."</p>
                    <Button label="Undo deletion" icon="undo" on_press=take_back />
                </Show>
            </div>
        </div>
    }
}
