//! Words that belong to no one game: warnings about the page, confirmations, and speech.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::widgets::Button;
use crate::browser::clipboard;

const TOAST_MS: u32 = 4000;

#[derive(Clone, Copy)]
pub struct Notices {
    /// Every warning so far, and whether it still shows.
    warnings: RwSignal<Vec<(&'static str, bool)>>,
    toast: RwSignal<String>,
    toast_timer: StoredValue<Option<Timeout>, LocalStorage>,
    speech: RwSignal<String>,
}

impl Notices {
    pub fn new() -> Self {
        Self {
            warnings: RwSignal::default(),
            toast: RwSignal::default(),
            toast_timer: StoredValue::new_local(None),
            speech: RwSignal::default(),
        }
    }

    /// Shows a warning until it is dismissed. The same one never shows twice.
    pub fn warn(self, text: &'static str) {
        if !self.warnings.read_untracked().iter().any(|w| w.0 == text) {
            self.warnings.write().push((text, true));
        }
    }

    /// Shows a warning even if it was dismissed before.
    pub fn warn_anew(self, text: &'static str) {
        self.warnings.write().retain(|warning| warning.0 != text);
        self.warn(text);
    }

    /// Shows a few words for a moment, and says them.
    pub fn toast(self, text: &str) {
        self.say(text);
        self.toast.set(text.to_owned());
        let timer = Timeout::new(TOAST_MS, move || self.toast.set(String::new()));
        self.toast_timer.set_value(Some(timer));
    }

    /// Tells a screen reader.
    pub fn say(self, text: &str) {
        // A live region speaks only when it changes, so a repeat gets an invisible difference.
        let repeat = *self.speech.read_untracked() == text;
        let ending = if repeat { "\u{a0}" } else { "" };
        self.speech.set(format!("{text}{ending}"));
    }

    /// Copies the text, and says how that went.
    pub fn copy(self, text: &str) {
        let done = move |copied| {
            self.toast(if copied {
                "Copied."
            } else {
                "The browser did not allow copying."
            });
        };
        clipboard::copy(text, Box::new(done));
    }
}

#[component]
pub fn NoticeBoard() -> impl IntoView {
    let notices = expect_context::<Notices>();
    let warning = move |(index, &(text, showing)): (usize, &(&'static str, bool))| {
        let dismiss = move || notices.warnings.write()[index].1 = false;
        showing.then(|| {
            view! {
                <div class="notice" role="alert">
                    <p>{text}</p>
                    <Button label="Dismiss" icon="close" class="bare" on_press=dismiss />
                </div>
            }
        })
    };
    view! {
        <div class="notices">
            {move || notices.warnings.read().iter().enumerate().filter_map(warning).collect_view()}
            <p class="toast" aria-hidden="true" hidden=move || notices.toast.read().is_empty()>
                {move || notices.toast.get()}
            </p>
        </div>
        <p id="speech" class="unseen" aria-live="polite">{move || notices.speech.get()}</p>
    }
}
