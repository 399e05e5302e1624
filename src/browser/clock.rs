//! The time and the date.

use js_sys::Date;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// The player's own date, as the number YYYYMMDD.
pub fn today() -> u32 {
    let date = Date::new_0();
    date.get_full_year() * 10_000 + (date.get_month() + 1) * 100 + date.get_date()
}
