//! What a player is told of a solve, and can tell others.

use super::origin::Origin;
use super::ranking::Unranked;
use super::result::Solve;
use super::state::Game;
use super::statistics::Results;
use crate::rules::daily::{Date, Streak};
use crate::rules::sudoku::Level;
use crate::rules::sudoku::snapshot::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Report {
    solve: Solve,
    level: Option<Level>,
    unranked: Option<Unranked>,
    /// The best time at its level, which may be this one.
    best: Option<Time>,
    /// The day of a daily puzzle.
    day: Option<Date>,
    /// How many daily puzzles in a row are solved by now, if this is one.
    streak: usize,
}

impl Report {
    /// `None` if the player has not solved the game.
    pub fn of(game: &Game, results: &Results, today: Date) -> Option<Self> {
        let day = match game.origin() {
            Origin::Daily(day) => Some(day),
            _ => None,
        };
        Some(Self {
            solve: game.solve()?,
            level: game.level(),
            unranked: game.unranked(),
            best: game
                .level()
                .and_then(|level| results.statistics(level).unaided.best),
            day,
            streak: day.map_or(0, |_| Streak::of(&results.solved_days(), today).current),
        })
    }

    /// The time, what it counts for, and the streak.
    pub fn summary(&self) -> String {
        let worth = match (self.unranked, self.level.zip(self.best)) {
            (Some(reason), _) => Some(reason.to_string()),
            (None, Some((level, best))) if self.solve.time <= best => {
                Some(format!("That is your best time at {}.", level.title()))
            }
            (None, Some((level, best))) => {
                Some(format!("Your best at {} is {best}.", level.title()))
            }
            (None, None) => None,
        };
        let sentences = [Some(self.finish()), self.days_in_a_row(), worth];
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// A few lines that give no digit away.
    pub fn to_share(self) -> String {
        let level = self.level.map(|level| level.title().to_owned());
        let title = [
            Some("Parlour Sudoku".into()),
            self.day.map(Date::label),
            level,
        ];
        let title = title.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let lines = [Some(title), Some(self.finish()), self.days_in_a_row()];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn finish(&self) -> String {
        let hints = match self.solve.hints {
            0 => "no hints".into(),
            1 => "1 hint".into(),
            count => format!("{count} hints"),
        };
        format!("Finished in {}, with {hints}.", self.solve.time)
    }

    fn days_in_a_row(&self) -> Option<String> {
        (self.streak > 1).then(|| format!("{} days in a row!", self.streak))
    }
}
