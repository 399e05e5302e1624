//! A round in words: meanings, warnings, its history, and a result that spoils nothing.

use super::{Origin, Phase, Round};
use crate::rules::bulls_and_cows::meaning;
use crate::rules::codebreaking::{Code, Counts, Marks, score};
use crate::rules::daily;

impl Round {
    /// What the answer to this guess means. Only a Bulls and Cows secret that the page knows gives one.
    pub fn meaning(&self, guess: Code) -> Option<String> {
        Some(meaning(guess, self.named(guess)?))
    }

    /// Why this code cannot be the secret, and the index of the first clue that says so.
    pub fn objection(&self, code: Code) -> Option<(usize, String)> {
        let index = self.clues.iter().position(|clue| !clue.admits(code))?;
        let (clue, number) = (self.clues[index], index + 1);
        let would = score(self.rules.feedback, code, clue.guess);
        let [got, would] = match clue.named {
            Some(marks) if would == clue.answer => {
                [marks, Marks::of(code, clue.guess)].map(|marks| meaning(clue.guess, marks))
            }
            _ => [clue.answer, would].map(|answer| answer.to_string()),
        };
        let text = format!(
            "{code} cannot be the secret. If it were, guess {number}, {}, would have got “{would}”, not “{got}”.",
            clue.guess
        );
        Some((index, text))
    }

    /// What sets this round apart from the usual one, if anything does.
    pub fn occasion(&self) -> Option<String> {
        match self.origin {
            Origin::Daily(date) => daily::Date::try_from(date).ok().map(daily::Date::title),
            Origin::Challenge => Some("Challenge".into()),
            Origin::RealBoard => Some("Real board".into()),
            Origin::Drawn | Origin::Friend | Origin::Player => None,
        }
    }

    fn title(&self) -> String {
        let occasion = self
            .occasion()
            .map(|words| format!(" · {words}"))
            .unwrap_or_default();
        format!(
            "Parlour {}{occasion} · {}",
            self.rules.game.name(),
            self.rules_as_played()
        )
    }

    /// The history, with the secret only if the round is over.
    pub fn transcript(&self, meanings: bool) -> String {
        let mut text = self.title() + "\n\n";
        for (number, clue) in (1_usize..).zip(&self.clues) {
            text += &format!("{number}. {}  {}", clue.guess, clue.answer);
            if let Some(meaning) = self.meaning(clue.guess).filter(|_| meanings) {
                text += &format!("  {meaning}");
            }
            text.push('\n');
        }
        text += match self.phase() {
            Phase::Won => "\nWon.",
            Phase::Lost => "\nLost.",
            _ => "\nNot finished.",
        };
        if let Some(secret) = self.revealed() {
            text += &format!(" The secret was {secret}.");
        }
        text + "\n"
    }

    /// The counts of each answer as a picture, which shows no digit and no place.
    pub fn result(&self) -> String {
        let taken = match self.phase() {
            Phase::Won => self.clues.len().to_string(),
            _ => "X".into(),
        };
        let mut text = format!("{}\n{taken}/{}", self.title(), self.rules.allowed);
        for clue in &self.clues {
            let Counts { bulls, cows } = clue.answer.counts();
            text.push('\n');
            text.extend((0..clue.guess.length() as u8).map(|place| match place {
                _ if place < bulls => '🟩',
                _ if place < bulls + cows => '🟡',
                _ => '➖',
            }));
        }
        text
    }
}
