//! A round in storage. Reading replays its moves, so whatever is read is a legal round.

use super::{Note, Origin, Phase, Round, Secret};
use crate::rules::codebreaking::{Code, Rules, Symbol, Symbols};
use crate::rules::record::{Record, RecordError, Recorded, Writer};

const ORIGINS: [&str; 6] = [
    "drawn",
    "daily",
    "challenge",
    "friend",
    "player",
    "real-board",
];
const NOTES: [(&str, Note); 2] = [("struck", Note::Struck), ("pinned", Note::Pinned)];

/// In the order of [`ORIGINS`].
const fn origins(date: u32) -> [Origin; 6] {
    use Origin::{Challenge, Daily, Drawn, Friend, Player, RealBoard};
    [Drawn, Daily(date), Challenge, Friend, Player, RealBoard]
}

impl Recorded for Round {
    fn write(&self, out: &mut Writer) {
        self.rules.write(out);
        let mut date = 0;
        if let Origin::Daily(day) = self.origin {
            date = day;
            out.put("date", &date);
        }
        let origin = origins(date)
            .iter()
            .position(|&origin| origin == self.origin);
        out.put("origin", &ORIGINS[origin.unwrap_or_default()]);
        match self.secret {
            Secret::Unset => out.put("secret", &"unset"),
            Secret::Known(secret) => out.put("secret", &secret),
            Secret::Withheld => out.put("secret", &"withheld"),
        }
        for clue in &self.clues {
            out.put("guess", &format_args!("{} {}", clue.guess, clue.answer));
        }
        if let Some(guess) = self.asked {
            out.put("asked", &guess);
        }
        out.put(
            "meanings",
            &self
                .clues
                .iter()
                .filter(|clue| clue.named.is_some())
                .count(),
        );
        if self.unaided > 0 {
            out.put("unaided", &self.unaided);
        }
        out.put("resigned", &self.resigned);
        for (name, note) in NOTES {
            for symbol in Symbols::ALL
                .iter()
                .filter(|&symbol| self.note(symbol) == note)
            {
                out.put(name, &symbol);
            }
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let rules = Rules::read(record)?;
        let origin =
            origins(record.optional("date")?.unwrap_or(0))[record.choice("origin", &ORIGINS)?];
        let secret = match (record.texts("secret").next().unwrap_or_default(), origin) {
            ("unset", Origin::Friend | Origin::Player) => Secret::Unset,
            ("withheld", Origin::Player | Origin::RealBoard) => Secret::Withheld,
            (text, _) => Secret::Known(
                rules
                    .space
                    .read(text)
                    .or(Err(RecordError::Invalid("secret")))?,
            ),
        };
        let mut round = Self::open(rules, origin, secret);
        for line in record.texts("guess") {
            round.replay(line).ok_or(RecordError::Invalid("guess"))?;
        }
        if let Some(text) = record.texts("asked").next() {
            let guess = round.playable(text).filter(|_| round.is_withheld());
            round.asked = Some(guess.ok_or(RecordError::Invalid("asked"))?);
        }
        match record.get("meanings")? {
            count if count <= round.clues.len() => round.name_digits(count),
            _ => return Err(RecordError::Invalid("meanings")),
        }
        round.unaided = record.optional("unaided")?.unwrap_or(0);
        round.resigned = record.get("resigned")?;
        for (name, note) in NOTES {
            for written in record.list(name)? {
                let symbol = Symbol::from_char(written).ok_or(RecordError::Invalid(name))?;
                round.notes[symbol.index()] = note;
            }
        }
        Ok(round)
    }
}

impl Round {
    /// Plays `1234 1A2B` again; `None` if it could not have been played.
    fn replay(&mut self, line: &str) -> Option<()> {
        let (guess, answer) = line.split_once(' ')?;
        let guess = self.playable(guess)?;
        let answer = self
            .rules
            .space
            .read_answer(self.rules.feedback, guess, answer)
            .ok()?;
        self.ask(guess);
        self.answer(answer);
        (self.clues.last()?.answer == answer).then_some(())
    }

    fn playable(&self, guess: &str) -> Option<Code> {
        let waiting = matches!(self.phase(), Phase::Guessing | Phase::Thinking);
        guess
            .parse()
            .ok()
            .filter(|&guess| waiting && self.rules.space.contains(guess))
    }
}
