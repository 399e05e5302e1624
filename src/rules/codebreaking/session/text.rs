//! The open round in words: its history, and a result that spoils nothing.

use super::attempt::Occasion;
use super::state::Session;
use super::statistics::describe;
use crate::rules::codebreaking::{Counts, Feedback, Mode, Phase, Rules, Variant};

impl Session {
    /// The history, with the secret only if the round is over.
    pub fn transcript(&self) -> String {
        let round = self.round();
        let mut rules = self.rules_as_played();
        if self.meanings() && round.known_secret().is_some() {
            rules = with_meanings(rules);
        }
        let mut text = self.title(rules) + "\n\n";
        for (number, clue) in (1_usize..).zip(round.clues()) {
            text += &format!("{number}. {}  {}", clue.guess, clue.answer);
            let meaning = round.meaning(clue.guess);
            if let Some(meaning) = meaning.filter(|_| rules.feedback == Feedback::Marks) {
                text += &format!("  {meaning}");
            }
            text.push('\n');
        }
        text += match round.phase() {
            Phase::Won => "\nWon.",
            Phase::Lost => "\nLost.",
            _ => "\nNot finished.",
        };
        if let Some(secret) = round.revealed() {
            text += &format!(" The secret was {secret}.");
        }
        text + "\n"
    }

    /// The counts of each answer as a picture, which shows no digit and no place.
    pub fn result(&self) -> String {
        let round = self.round();
        let (taken, allowed) = (round.clues().len(), round.rules().allowed);
        let score = match (round.mode(), round.phase()) {
            (Mode::RealBoard, _) => format!("Found with guess {taken}"),
            (Mode::Computer, Phase::Won) => format!("The computer took {taken}/{allowed}"),
            (_, Phase::Won) => format!("{taken}/{allowed}"),
            _ => format!("X/{allowed}"),
        };
        let mut text = format!("{}\n{score}", self.title(self.rules_as_played()));
        for clue in round.clues() {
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

    fn title(&self, rules: Rules) -> String {
        let occasion = match (self.occasion(), self.round().mode()) {
            (Some(Occasion::Daily(date)), _) => format!(" · {}", date.title()),
            (Some(Occasion::Challenge(_)), _) => " · Challenge".into(),
            (None, Mode::RealBoard) => " · Real board".into(),
            (None, _) => String::new(),
        };
        let title = format!("Parlour {}{occasion}", rules.variant.name());
        // The computer reads no meanings, whatever the page has shown beside its guesses.
        if (rules.variant, self.round().mode()) == (Variant::BullsAndCows, Mode::Computer) {
            return title + " · Computer guesses";
        }
        format!("{title} · {}", describe(rules))
    }
}

fn with_meanings(rules: Rules) -> Rules {
    match rules.variant {
        Variant::BullsAndCows => Rules {
            feedback: Feedback::Marks,
            ..rules
        },
        Variant::Mastermind => rules,
    }
}
