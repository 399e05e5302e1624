//! Messages between the tabs that show the page.

use wasm_bindgen::prelude::*;
use web_sys::{BroadcastChannel, MessageEvent};

/// Without the browser's leave, nothing is sent or heard.
pub struct OtherTabs(Option<BroadcastChannel>);

impl OtherTabs {
    pub fn new(channel: &str) -> Self {
        Self(BroadcastChannel::new(channel).ok())
    }

    /// Calls back with each message from another tab, for as long as the page lives.
    pub fn listen(&self, hear: impl Fn(String) + 'static) {
        if let Some(channel) = &self.0 {
            let handler = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
                hear(event.data().as_string().unwrap_or_default());
            });
            channel.set_onmessage(Some(handler.into_js_value().unchecked_ref()));
        }
    }

    pub fn tell(&self, message: &str) {
        if let Some(channel) = &self.0 {
            let _ = channel.post_message(&message.into());
        }
    }
}
