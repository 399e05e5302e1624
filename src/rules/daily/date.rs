//! A day on the player's own calendar.

use std::fmt;
use std::iter::successors;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::{Message, Value, msg};

/// A day. It is stored, and seeds its daily games, as the number YYYYMMDD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Date(pub(super) time::Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such date")]
pub struct NoSuchDate;

impl Date {
    /// 1 January 1970.
    pub const EPOCH: Self = Self(time::OffsetDateTime::UNIX_EPOCH.date());

    /// The number YYYYMMDD.
    pub fn number(self) -> u32 {
        let (year, month, day) = self.0.to_calendar_date();
        year.unsigned_abs() * 10_000 + u32::from(u8::from(month)) * 100 + u32::from(day)
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.0.day()
    }

    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }

    /// From 1 for Monday to 7.
    pub const fn weekday(self) -> u8 {
        self.0.weekday().number_from_monday()
    }

    /// The days of its week, which begins on this weekday.
    pub fn week(self, first_weekday: u8) -> impl Iterator<Item = Self> {
        let before = (self.weekday() + 7 - first_weekday % 7) % 7;
        let first = successors(Some(self), |day| day.previous()).nth(before.into());
        successors(first, |day| day.0.next_day().map(Self)).take(7)
    }

    /// `Friday 25 December`.
    pub fn name(self) -> Message {
        let weekday = msg!(date_weekday, number = self.weekday());
        msg!(
            date_day,
            weekday,
            day = self.day(),
            month = self.month_name()
        )
    }

    /// Such as "25 Dec".
    pub fn short_name(self) -> Message {
        let month = msg!(date_short_month, number = u8::from(self.0.month()));
        msg!(date_short_day, day = self.day(), month)
    }

    pub(super) fn month_name(self) -> Message {
        msg!(date_month, number = u8::from(self.0.month()))
    }

    /// `2026-12-25`.
    pub fn iso(self) -> String {
        let (year, month, day) = self.0.to_calendar_date();
        format!("{year}-{:02}-{day:02}", u8::from(month))
    }
}

impl TryFrom<u32> for Date {
    type Error = NoSuchDate;

    fn try_from(number: u32) -> Result<Self, NoSuchDate> {
        let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
        time::Month::try_from(month as u8)
            .and_then(|month| time::Date::from_calendar_date(year as i32, month, day as u8))
            .map(Self)
            .or(Err(NoSuchDate))
    }
}

impl From<Date> for Value {
    fn from(date: Date) -> Self {
        date.name().into()
    }
}

impl From<Date> for u32 {
    fn from(date: Date) -> Self {
        date.number()
    }
}

/// `20261225`, for storage. People are shown its [`name`](Date::name).
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl FromStr for Date {
    type Err = NoSuchDate;

    fn from_str(text: &str) -> Result<Self, NoSuchDate> {
        text.parse::<u32>().or(Err(NoSuchDate))?.try_into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_has_a_number_a_name_and_an_iso_form() {
        let date: Date = "20261225".parse().unwrap();
        assert_eq!(date.to_string(), "20261225");
        assert_eq!(date.name().to_string(), "Friday 25 December");
        assert_eq!(date.iso(), "2026-12-25");
        assert_eq!(Date::EPOCH.number(), 1970_0101);
    }

    #[test]
    fn a_week_begins_on_monday_or_on_sunday_and_runs_over_the_new_year() {
        let thursday: Date = "20261231".parse().unwrap();
        let days = |first| thursday.week(first).map(Date::day).collect::<Vec<_>>();
        assert_eq!(days(1), [28, 29, 30, 31, 1, 2, 3]);
        assert_eq!(days(7), [27, 28, 29, 30, 31, 1, 2]);
    }

    #[test]
    fn a_day_that_is_on_no_calendar_is_refused() {
        for number in ["0", "20270229", "20261301", "20261200", "4294960101"] {
            assert_eq!(number.parse::<Date>(), Err(NoSuchDate), "{number}");
            assert!(serde_json::from_str::<Date>(number).is_err(), "{number}");
        }
    }
}
