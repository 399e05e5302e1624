//! The seven puzzles of a day.

use super::{Kind, Level};
use crate::rules::daily::Date;

/// From Monday to Sunday. A change would change the puzzles of past days.
const GUESTS: [Kind; 7] = [
    Kind::Six,
    Kind::X,
    Kind::Windoku,
    Kind::Thermo,
    Kind::Kropki,
    Kind::Jigsaw,
    Kind::AntiKnight,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyPuzzle {
    Classic(Level),
    Killer,
    /// Its kind changes by the day.
    Guest,
}

impl DailyPuzzle {
    /// In the order in which they are offered.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        let classics = Level::ALL.into_iter().map(Self::Classic);
        classics.chain([Self::Killer, Self::Guest])
    }

    /// Beginner has no daily, so it leads to Easy's.
    pub fn classic(level: Level) -> Self {
        Self::Classic(level.max(Level::Easy))
    }

    /// Which of its day's puzzles one of this kind and level is.
    pub fn of(kind: Kind, level: Level) -> Self {
        match kind {
            Kind::Classic => Self::classic(level),
            Kind::Killer => Self::Killer,
            _ => Self::Guest,
        }
    }

    pub fn kind(self, date: Date) -> Kind {
        match self {
            Self::Classic(_) => Kind::Classic,
            Self::Killer => Kind::Killer,
            Self::Guest => GUESTS[usize::from(date.weekday() - 1)],
        }
    }

    pub fn level(self) -> Level {
        match self {
            Self::Classic(level) => level,
            Self::Killer | Self::Guest => Level::Medium,
        }
    }

    /// What [`Kind::generate`] makes this day's puzzle from. Its seed is the number YYYYMMDD.
    pub fn recipe(self, date: Date) -> (Kind, Level, u64) {
        (self.kind(date), self.level(), date.number().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fingerprint::fingerprint;

    fn week() -> impl Iterator<Item = Date> {
        "20261231".parse::<Date>().unwrap().week(1)
    }

    #[test]
    fn each_day_of_the_week_has_a_guest_of_its_own_for_ever() {
        let guests: Vec<_> = week()
            .map(|day| DailyPuzzle::Guest.kind(day).id())
            .collect();
        let expected = "6x6 x windoku thermo kropki jigsaw anti-knight";
        assert_eq!(guests.join(" "), expected);
    }

    #[test]
    fn a_date_has_the_same_killer_and_guest_for_ever() {
        let print = |daily: DailyPuzzle, day| {
            let (kind, level, seed) = daily.recipe(day);
            fingerprint(&kind.generate(level, seed).to_string())
        };
        let line = |day| {
            let [killer, guest] =
                [DailyPuzzle::Killer, DailyPuzzle::Guest].map(|it| print(it, day));
            format!("{day} {killer:016x} {guest:016x}")
        };
        let expected = [
            "20261228 1367b1d0f101f608 ca687e9485c4d612",
            "20261229 c8f4ebf6e357439a 6e2f923e42cfb63b",
            "20261230 4945081544b61cd3 b480358499541fcc",
            "20261231 dbcf00b9573eabb9 3b751145ea0a7ab6",
            "20270101 ecbaab64267c5a5b d9892a6085f452c2",
            "20270102 dae665587505f057 677e247d223472b0",
            "20270103 3e99ec2940bc2ff0 509f522971e288a2",
        ];
        assert_eq!(Vec::from_iter(week().map(line)), expected);
    }

    #[test]
    fn a_daily_has_a_level_that_its_kind_has_and_is_known_again_by_the_two() {
        for (day, daily) in week().flat_map(|day| DailyPuzzle::all().map(move |it| (day, it))) {
            let (kind, level) = (daily.kind(day), daily.level());
            assert!(kind.levels().contains(&level), "{kind} {level}");
            assert_eq!(DailyPuzzle::of(kind, level), daily);
        }
    }
}
