//! The collections that are kept, under the recent games.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::rules::sudoku::snapshot::Listing;
use crate::storage::KeptCollection;
use crate::ui::sudoku::state::{CollectionState, Dialogs};
use crate::ui::widgets::Button;

#[component]
pub fn KeptCollections() -> impl IntoView {
    let collection: CollectionState = expect_context();
    let dialogs: Dialogs = expect_context();
    let all = RwSignal::new(Vec::new());
    let removed = RwSignal::new(Vec::<(KeptCollection, Listing)>::new());
    let list = move || async move {
        all.try_set(collection.all().await);
    };
    spawn_local(list());

    let remove = move |kept: KeptCollection| async move {
        let listing = collection.remove(&kept).await;
        removed.try_update(|removed| removed.extend(listing.map(|listing| (kept, listing))));
        list().await;
        collection.reload().await;
    };
    let take_back = move || {
        let Some((kept, listing)) = removed.write().pop() else {
            return;
        };
        spawn_local(async move {
            collection.add(&kept, &listing).await;
            list().await;
            collection.reload().await;
        });
    };
    let item = move |kept: KeptCollection| {
        let (title, len, kept) = (kept.title.clone(), kept.len, StoredValue::new(kept));
        let show = move |_| {
            spawn_local(collection.show(Some(kept.get_value())));
            dialogs.close();
        };
        view! {
            <li>
                <button type="button" on:click=show>
                    <span>{title}</span>
                    <small>{format!(" {len} puzzles")}</small>
                </button>
                <Button
                    label="Remove"
                    icon="delete"
                    class="bare"
                    on_press=move || spawn_local(remove(kept.get_value()))
                />
            </li>
        }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <h3>"Collections"</h3>
            <ul aria-label="Collections">
                <For each=move || all.get() key=|kept| kept.id children=item />
            </ul>
        </Show>
        <div class="deleted" aria-live="polite">
            <Show when=move || !removed.read().is_empty()>
                <p>"The collection was removed."</p>
                <Button label="Undo removal" icon="undo" on_press=take_back />
            </Show>
        </div>
    }
}
