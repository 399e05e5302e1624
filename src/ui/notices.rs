//! Words that belong to no one game: warnings about the page, confirmations, and speech.

use std::collections::BTreeSet;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::widgets::{Announcer, Button, PLAY_AREA, PageAnnouncements, pass_focus};
use crate::browser::clipboard;

#[derive(Clone)]
struct Warning {
    text: &'static str,
    /// The label of a button beside it, and what that does.
    action: Option<(&'static str, Callback<()>)>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    warnings: RwSignal<Vec<Warning>>,
    /// Every text that `warn` has shown.
    warned: StoredValue<BTreeSet<&'static str>>,
    announcer: Announcer,
    /// Owns the warnings' actions, which outlive whatever offered them.
    owner: StoredValue<Owner>,
}

impl Notices {
    pub fn new() -> Self {
        Self {
            warnings: RwSignal::default(),
            warned: StoredValue::default(),
            announcer: Announcer::provide(),
            owner: StoredValue::new(Owner::new()),
        }
    }

    /// Shows a warning until it is dismissed. The same one never shows twice.
    pub fn warn(self, text: &'static str) {
        if self.warned.write_value().insert(text) {
            self.warn_anew(text);
        }
    }

    /// Shows a warning even if it was dismissed before.
    pub fn warn_anew(self, text: &'static str) {
        self.show(Warning { text, action: None });
    }

    /// Shows a warning with a button for the way out.
    pub fn offer(
        self,
        text: &'static str,
        label: &'static str,
        act: impl Fn() + Send + Sync + 'static,
    ) {
        let act = self.owner.read_value().with(|| Callback::from(act));
        self.show(Warning {
            text,
            action: Some((label, act)),
        });
    }

    pub fn dismiss(self, text: &str) {
        if self.is_showing(text) {
            pass_focus(PLAY_AREA);
            self.warnings.write().retain(|warning| warning.text != text);
        }
    }

    fn show(self, warning: Warning) {
        if !self.is_showing(warning.text) {
            self.warnings.write().push(warning);
        }
    }

    fn is_showing(self, text: &str) -> bool {
        self.warnings
            .read_untracked()
            .iter()
            .any(|warning| warning.text == text)
    }

    /// Shows a few words for a moment, and says them.
    pub fn toast(self, text: &str) {
        self.announcer.toast(text);
    }

    /// Tells a screen reader.
    pub fn say(self, text: &str) {
        self.announcer.say(text);
    }

    /// Copies the text, and says how that went.
    pub fn copy(self, text: &str) {
        let copying = clipboard::copy(text);
        spawn_local(async move {
            self.toast(if copying.await {
                "Copied."
            } else {
                "The browser did not allow copying."
            });
        });
    }
}

#[component]
pub fn NoticeList(notices: Notices) -> impl IntoView {
    let notice = move |Warning { text, action }| {
        view! {
            <div class="notice" role="alert">
                <p>{text}</p>
                {action.map(|(label, on_press)| view! { <Button label on_press /> })}
                <Button
                    label="Dismiss"
                    icon="close"
                    class="bare"
                    on_press=move || notices.dismiss(text)
                />
            </div>
        }
    };
    view! {
        <PageAnnouncements>
            <For each=move || notices.warnings.get() key=|warning| warning.text children=notice />
        </PageAnnouncements>
    }
}
