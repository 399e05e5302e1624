//! The collections that are kept, under the recent games.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::leaving_row::{Row, Rows};
use crate::rules::sudoku::snapshot::Listing;
use crate::storage::KeptCollection;
use crate::ui::effects::effect;
use crate::ui::sudoku::state::{CollectionState, Dialogs};
use crate::ui::widgets::{Button, ShowControls};
use crate::ui::words::{Translate, t};

#[component]
pub fn Collections() -> impl IntoView {
    let collection: CollectionState = expect_context();
    let dialogs: Dialogs = expect_context();
    let rows = Rows::default();
    let all = RwSignal::new(Vec::new());
    let removed = RwSignal::new(Vec::<(KeptCollection, Listing)>::new());
    effect(move || {
        let reading = collection.all();
        if rows.are_still() {
            spawn_local(async move { _ = all.try_set(reading.await) });
        }
    });
    let remove = move |kept: KeptCollection| async move {
        let listing = collection.remove(&kept).await;
        removed.try_update(|removed| removed.extend(listing.map(|listing| (kept, listing))));
    };
    let undo = move || {
        if let Some((kept, listing)) = removed.write().pop() {
            spawn_local(async move {
                collection.add(&kept, &listing).await;
                collection.reload().await;
            });
        }
    };
    let item = move |kept: KeptCollection| {
        let (title, count, kept) = (kept.name().text(), kept.len, StoredValue::new(kept));
        let show = move |_| {
            spawn_local(collection.show(Some(kept.get_value())));
            dialogs.close();
        };
        let on_leave = move || spawn_local(remove(kept.get_value()));
        view! {
            <Row rows label=t!(collections_remove) icon="delete" class="bare" on_leave>
                <button type="button" on:click=show>
                    <span>{title}</span>
                    <small>" " {t!(collections_size, count)}</small>
                </button>
            </Row>
        }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <h3>{t!(collections_title)}</h3>
            <ul tabindex="-1" aria-label=t!(collections_title)>
                <For each=move || all.get() key=|kept| kept.id children=item />
            </ul>
        </Show>
        <div class="deleted" aria-live="polite">
            <ShowControls
                when=Signal::derive(move || !removed.read().is_empty())
                focus_to=&[".recent ul"]
            >
                <p>{t!(collections_removed)}</p>
                <Button label=t!(collections_undo) icon="undo" on_press=undo />
            </ShowControls>
        </div>
    }
}
