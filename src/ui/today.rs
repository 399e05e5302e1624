//! The player's own date.

use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;

use super::events::on_window;
use crate::browser::clock;
use crate::rules::daily::Date;

const MINUTE_MS: u32 = 60_000;

pub fn today() -> Date {
    clock::today().try_into().unwrap_or(Date::EPOCH)
}

/// Today, which moves on when a page is left open overnight.
pub fn follow_today() -> Memo<Date> {
    let tick = Trigger::new();
    on_window(ev::focus, move |_| tick.notify());
    StoredValue::new_local(Interval::new(MINUTE_MS, move || tick.notify()));
    Memo::new(move |_| {
        tick.track();
        today()
    })
}
