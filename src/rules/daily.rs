//! The games of the day.

/// The name of a day's game, for a date written as a number such as 20270131.
pub fn title(date: u32) -> String {
    format!(
        "Daily {}-{:02}-{:02}",
        date / 10_000,
        date / 100 % 100,
        date % 100
    )
}
