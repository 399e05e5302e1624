//! How a player has fared, under each set of rules that they have played. In the rules of Bulls
//! and Cows here, marks stand for meanings.

use crate::rules::codebreaking::{Feedback, Rules, Variant};
use crate::rules::ledger::Ledger;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this many guesses.
    Won(Rules, usize),
    Lost(Rules),
    Unrated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rules: Rules,
    /// How many rounds were won with one guess, with two, and so on to the last allowed.
    pub wins: Vec<u32>,
    pub losses: u32,
    /// Wins in a row.
    pub streak: u32,
    pub best_streak: u32,
}

/// The most recently played come first.
pub fn tallies(ledger: &Ledger<Tally, Ending>) -> Vec<Tally> {
    let mut tallies = Vec::new();
    for total in ledger.totals().collect::<Vec<_>>().into_iter().rev() {
        bring_forward(&mut tallies, total.rules).add(total);
    }
    for &ending in ledger.entries() {
        match ending {
            Ending::Won(rules, taken) => bring_forward(&mut tallies, rules).win(taken),
            Ending::Lost(rules) => bring_forward(&mut tallies, rules).lose(),
            Ending::Unrated => {}
        }
    }
    tallies
}

fn bring_forward(tallies: &mut Vec<Tally>, rules: Rules) -> &mut Tally {
    let tally = match tallies.iter().position(|tally| tally.rules == rules) {
        Some(index) => tallies.remove(index),
        None => Tally {
            rules,
            wins: vec![0; rules.allowed],
            losses: 0,
            streak: 0,
            best_streak: 0,
        },
    };
    tallies.insert(0, tally);
    &mut tallies[0]
}

impl Tally {
    /// `4 pegs, 6 colours, Marks feedback`.
    pub fn title(&self) -> String {
        describe(self.rules)
    }

    pub fn played(&self) -> u64 {
        self.won() + u64::from(self.losses)
    }

    /// To the nearest whole number.
    pub fn percent_won(&self) -> u64 {
        rounded(100 * self.won(), self.played()).unwrap_or(0)
    }

    /// The mean number of guesses in a win, to one decimal place.
    pub fn average(&self) -> Option<String> {
        let guesses = (1..).zip(&self.wins);
        let guesses = guesses.map(|(taken, &wins)| taken * u64::from(wins));
        let tenths = rounded(10 * guesses.sum::<u64>(), self.won())?;
        Some(format!("{}.{}", tenths / 10, tenths % 10))
    }

    fn won(&self) -> u64 {
        self.wins.iter().copied().map(u64::from).sum()
    }

    fn win(&mut self, taken: usize) {
        self.wins[taken - 1] = self.wins[taken - 1].saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn lose(&mut self) {
        self.losses = self.losses.saturating_add(1);
        self.streak = 0;
    }

    fn add(&mut self, other: &Self) {
        for (own, wins) in self.wins.iter_mut().zip(&other.wins) {
            *own = own.saturating_add(*wins);
        }
        self.losses = self.losses.saturating_add(other.losses);
        self.streak = self.streak.max(other.streak);
        self.best_streak = self.best_streak.max(other.best_streak);
    }
}

fn rounded(part: u64, whole: u64) -> Option<u64> {
    (part + whole / 2).checked_div(whole)
}

pub fn describe(rules: Rules) -> String {
    let (length, marks) = (rules.space.length(), rules.feedback == Feedback::Marks);
    if rules.variant == Variant::BullsAndCows {
        let meanings = if marks { "with" } else { "without" };
        return match length {
            4 => format!("{meanings} meanings"),
            _ => format!("{length} digits, {meanings} meanings"),
        };
    }
    let colours = rules.space.symbols().len();
    let repeats = if rules.space.repeats() {
        ""
    } else {
        ", no repeats"
    };
    let feedback = if marks { "Marks" } else { "Pegs" };
    format!("{length} pegs, {colours} colours{repeats}, {feedback} feedback")
}
