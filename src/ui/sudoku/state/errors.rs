//! What went wrong with the last thing that the player tried.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Errors {
    pub message: RwSignal<Option<String>>,
}

impl Errors {
    pub fn new() -> Self {
        Self {
            message: RwSignal::new(None),
        }
    }

    pub fn show(self, error: String) {
        self.message.set(Some(error));
    }

    pub fn clear(self) {
        self.message
            .maybe_update(|message| message.take().is_some());
    }
}
