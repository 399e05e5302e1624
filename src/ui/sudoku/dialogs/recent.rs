//! Every game that is kept, and those that were deleted lately.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::leaving_row::{Row, Rows};
use super::recent_collections::Collections;
use super::recent_game::{DeletedGame, RecentGame};
use crate::browser::clock;
use crate::storage::{DAYS_KEPT, GameId, GameList};
use crate::ui::effects::effect;
use crate::ui::storage::Storage;
use crate::ui::sudoku::state::GameState;
use crate::ui::widgets::{Button, ShowControls};
use crate::ui::words::t;

/// How many games show at first, and how many more at each press.
const GAMES_AT_ONCE: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Filter {
    All,
    Unfinished,
    Solved,
    Deleted,
}

#[component]
pub fn Recent() -> impl IntoView {
    let GameState { saved, .. } = expect_context();
    let storage: Storage = expect_context();
    let rows = Rows::default();
    // The tasks run to their end even if the dialog is closed, so they only try to set these.
    let games = RwSignal::new(None::<GameList>);
    let deleted = RwSignal::new(Vec::<GameId>::new());
    effect(move || {
        saved.track_others();
        if rows.are_still() {
            spawn_local(async move {
                saved.flush().await;
                let list = storage.report(storage.store().list(clock::now()).await);
                if rows.leaving.try_get_untracked() == Some(0) {
                    games.set(list);
                }
            });
        }
    });
    let delete = move |id: GameId| {
        deleted.write().push(id);
        spawn_local(async move { saved.saver().delete(id).await });
    };
    let bring_back = move |id: GameId| {
        deleted.write().retain(|&other| other != id);
        spawn_local(async move { saved.saver().bring_back(id).await });
    };
    let undo = move || {
        let last = deleted.read().last().copied();
        last.into_iter().for_each(bring_back);
    };

    let (filter, limit) = (RwSignal::new(Filter::All), RwSignal::new(GAMES_AT_ONCE));
    // One more than is shown, which tells whether there are more.
    let found = Memo::new(move |_| {
        let (games, filter) = (games.read(), filter.get());
        let Some(GameList { recent, deleted }) = &*games else {
            return Vec::new();
        };
        let listed = if filter == Filter::Deleted {
            deleted
        } else {
            recent
        };
        let admitted = listed.iter().filter(|(_, game)| match filter {
            Filter::All | Filter::Deleted => true,
            Filter::Unfinished => !game.is_finished,
            Filter::Solved => game.is_finished,
        });
        admitted.take(limit.get() + 1).cloned().collect()
    });
    let shows_deleted = move || filter.get() == Filter::Deleted;
    let choice = move |label: String, chosen: Filter| {
        let pressed = Signal::derive(move || filter.get() == chosen);
        view! { <Button label pressed on_press=move || filter.set(chosen) /> }
    };
    let note = move || match (shows_deleted(), found.read().is_empty()) {
        (true, _) => t!(recent_deleted_note, days = DAYS_KEPT),
        (false, true) => t!(recent_none),
        (false, false) => String::new(),
    };
    view! {
        <div class="recent">
            <div class="tabs" role="group" aria-label=t!(recent_show)>
                {choice(t!(recent_all), Filter::All)}
                {choice(t!(recent_unfinished), Filter::Unfinished)}
                {choice(t!(recent_solved), Filter::Solved)}
                {choice(t!(recent_deleted), Filter::Deleted)}
            </div>
            <Show when=move || games.read().is_some()>
                <p class="note" hidden=move || note().is_empty()>
                    {note}
                </p>
                <ul
                    tabindex="-1"
                    aria-label=move || {
                        if shows_deleted() { t!(recent_deleted_list) } else { t!(recent_list) }
                    }
                >
                    <For
                        each=move || found.get().into_iter().take(limit.get())
                        key=|(id, game)| (*id, game.played, game.order, game.deleted)
                        let((id, summary))
                    >
                        {if summary.deleted.is_some() {
                            view! {
                                <Row
                                    rows
                                    label=t!(recent_bring_back)
                                    icon="undo"
                                    on_leave=move || bring_back(id)
                                >
                                    <DeletedGame summary />
                                </Row>
                            }
                                .into_any()
                        } else {
                            let label = t!(recent_delete, title = summary.name());
                            view! {
                                <Row
                                    rows
                                    label
                                    icon="delete"
                                    class="bare"
                                    on_leave=move || delete(id)
                                >
                                    <RecentGame id summary />
                                </Row>
                            }
                                .into_any()
                        }}
                    </For>
                </ul>
                <ShowControls
                    when=Signal::derive(move || found.read().len() > limit.get())
                    focus_to=&[".recent ul"]
                >
                    <Button
                        label=t!(recent_more)
                        on_press=move || *limit.write() += GAMES_AT_ONCE
                    />
                </ShowControls>
            </Show>
            <Collections />
            <div class="deleted" aria-live="polite">
                <ShowControls
                    when=Signal::derive(move || !deleted.read().is_empty())
                    focus_to=&[".recent ul"]
                >
                    <p>{t!(recent_was_deleted)}</p>
                    <Button label=t!(recent_undo) icon="undo" on_press=undo />
                </ShowControls>
            </div>
        </div>
    }
}
