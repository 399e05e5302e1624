//! A booklet's pages, one at a time.

use leptos::prelude::*;

use crate::ui::widgets::Button;

/// `waiting` says why there are no pages yet.
#[component]
pub fn Preview(
    pages: Memo<Vec<String>>,
    #[prop(into)] waiting: Signal<Option<String>>,
) -> impl IntoView {
    let wanted = RwSignal::new(0_usize);
    let last = move || pages.read().len().saturating_sub(1);
    let shown = move || wanted.get().min(last());
    let place = move || format!("Page {} of {}", shown() + 1, last() + 1);
    view! {
        <section
            class="preview"
            aria-label="Preview"
            aria-busy=move || waiting.read().is_some().to_string()
        >
            <div
                class="paper"
                role="img"
                aria-label=place
                inner_html=move || pages.read().get(shown()).cloned().unwrap_or_default()
            />
            <div class="turner">
                <Button
                    label="Earlier page"
                    icon="earlier"
                    class="bare"
                    disabled=Signal::derive(move || shown() == 0)
                    on_press=move || wanted.set(shown() - 1)
                />
                <p class="note" aria-live="polite">
                    {move || waiting.get().unwrap_or_else(place)}
                </p>
                <Button
                    label="Later page"
                    icon="later"
                    class="bare"
                    disabled=Signal::derive(move || shown() == last())
                    on_press=move || wanted.set(shown() + 1)
                />
            </div>
        </section>
    }
}
