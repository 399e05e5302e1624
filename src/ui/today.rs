//! The player's own date.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::events::on_window;
use crate::browser::clock;
use crate::rules::daily::Date;

pub fn today() -> Date {
    clock::today().try_into().unwrap_or(Date::EPOCH)
}

/// Today, which moves on when a page is left open overnight.
pub fn follow_today() -> Memo<Date> {
    let tick = Trigger::new();
    on_window(ev::focus, move |_| tick.notify());
    if let Ok(timer) = set_interval_with_handle(move || tick.notify(), Duration::from_secs(60)) {
        on_cleanup(move || timer.clear());
    }
    Memo::new(move |_| {
        tick.track();
        today()
    })
}
