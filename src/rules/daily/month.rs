//! A page of the calendar.

use super::date::Date;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: time::Date,
}

impl Month {
    pub fn of(Date(day): Date) -> Self {
        let first = day.replace_day(1).unwrap_or(day);
        Self { first }
    }

    pub fn previous(self) -> Option<Self> {
        Date(self.first).previous().map(Self::of)
    }

    pub fn next(self) -> Option<Self> {
        let first = self.days().last()?.0.next_day()?;
        Some(Self { first })
    }

    pub fn days(self) -> impl Iterator<Item = Date> {
        (1..).map_while(move |day| self.first.replace_day(day).ok().map(Date))
    }

    /// `December 2026`.
    pub fn name(self) -> Message {
        let (month, year) = (Date(self.first).month_name(), self.first.year());
        msg!(calendar_month, month, year)
    }

    /// Its weeks, with `None` for the days of other months. Each begins on `first_weekday`, from
    /// 1 for Monday to 7.
    pub fn weeks(self, first_weekday: u8) -> Vec<[Option<Date>; 7]> {
        let before = (self.first.weekday().number_from_monday() + 7 - first_weekday % 7) % 7;
        let mut days = std::iter::repeat_n(None, before.into()).chain(self.days().map(Some));
        std::iter::repeat_with(|| std::array::from_fn(|_| days.next().flatten()))
            .take_while(|week| week.iter().any(Option::is_some))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn month_of(date: &str) -> Month {
        Month::of(date.parse().unwrap())
    }

    #[test]
    fn a_month_is_laid_out_in_weeks_from_monday_or_from_sunday() {
        let weeks = month_of("20280215").weeks(1);
        let days = |week: usize| weeks[week].map(|day| day.map_or(0, Date::day));
        assert_eq!(weeks.len(), 5);
        assert_eq!(days(0), [0, 1, 2, 3, 4, 5, 6]);
        assert_eq!(days(4), [28, 29, 0, 0, 0, 0, 0]);
        let from_sunday = month_of("20280215").weeks(7)[0];
        assert_eq!(
            from_sunday.map(|day| day.map_or(0, Date::day)),
            [0, 0, 1, 2, 3, 4, 5]
        );
    }

    #[test]
    fn months_follow_each_other_over_the_new_year() {
        let (december, january) = (month_of("20261225"), month_of("20270131"));
        assert_eq!(december.next(), Some(january));
        assert_eq!(january.previous(), Some(december));
        assert_eq!(january.name().to_string(), "January 2027");
    }
}
