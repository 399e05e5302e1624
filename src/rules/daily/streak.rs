//! Days in a row.

use std::collections::BTreeSet;
use std::iter::successors;

use super::date::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// The run that ends today, or yesterday: today's game can still carry that one on.
    pub current: usize,
    pub best: usize,
}

impl Streak {
    pub fn of(solved: &BTreeSet<Date>, today: Date) -> Self {
        let run_to = |last: Option<Date>| {
            successors(last, |day| day.previous())
                .take_while(|day| solved.contains(day))
                .count()
        };
        let days: Vec<Date> = solved.iter().copied().collect();
        let runs = days.chunk_by(|&day, next| next.previous() == Some(day));
        Self {
            current: run_to(Some(today)).max(run_to(today.previous())),
            best: runs.map(<[Date]>::len).max().unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let date = |number| Date::try_from(number).unwrap();
        let solved = [2026_1230, 2026_1231, 2027_0101, 2027_0103, 2027_0104].map(date);
        let on = |today| Streak::of(&solved.into(), date(today));
        let current = [2027_0104, 2027_0105, 2027_0106].map(|today| on(today).current);
        assert_eq!(current, [2, 2, 0]);
        assert_eq!(on(2027_0106).best, 3);
    }
}
