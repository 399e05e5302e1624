//! Answers that a person gives, and those that no secret could give.

use super::code::{Code, Symbol};
use super::score::{Answer, Counts, Feedback, Mark, Marks};
use super::space::Space;
use super::typed::significant;
use crate::words::{Message, msg};

/// Why a person's answer was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum AnswerError {
    /// The text is not two counts.
    NotCounts,
    /// The text is not this many marks.
    NotMarks(usize),
    /// It counts more than this many places.
    TooMany(Answer, usize),
    /// It is all bulls but for one cow.
    LoneCow(Answer),
    /// A colour has a cow after a miss.
    OutOfOrder(Answer),
    /// No secret gives it to this guess, for another reason.
    NoSecret(Answer, Code),
}

impl AnswerError {
    pub(super) fn message(self) -> Message {
        match self {
            Self::NotCounts => msg!(answer_not_counts),
            Self::NotMarks(length) => msg!(answer_not_marks, length),
            Self::TooMany(answer, length) => msg!(answer_too_many, answer, length),
            Self::LoneCow(answer) => msg!(answer_lone_cow, answer),
            Self::OutOfOrder(answer) => msg!(answer_out_of_order, answer),
            Self::NoSecret(answer, _) => msg!(answer_no_secret, answer),
        }
    }
}

/// The mark that each character of the text is, if it is one.
pub(super) fn marks(text: &str) -> Vec<Option<Mark>> {
    // Phones turn `--` into a dash and `...` into an ellipsis.
    let text = text.replace('—', "--").replace('…', "...");
    let mark = |written| match written {
        '+' => Some(Mark::Bull),
        '-' | '–' | '−' | 'ー' => Some(Mark::Cow),
        '.' => Some(Mark::Miss),
        _ => None,
    };
    significant(&text).map(mark).collect()
}

impl Counts {
    /// Reads `1A2B`, in either case, or the two numbers alone.
    pub(super) fn read(text: &str) -> Option<Self> {
        let count = |written| Symbol::from_char(written).map(|digit| digit.index() as u8);
        match significant(text).collect::<Vec<_>>()[..] {
            // A Japanese input method makes あ of the A key.
            [bulls, 'A' | 'a' | 'あ', cows, 'B' | 'b'] | [bulls, cows] => Some(Self {
                bulls: count(bulls)?,
                cows: count(cows)?,
            }),
            _ => None,
        }
    }
}

impl Space {
    /// Reads an answer that some secret would give to this guess.
    pub(super) fn read_answer(
        self,
        feedback: Feedback,
        guess: Code,
        text: &str,
    ) -> Result<Answer, AnswerError> {
        let answer = match feedback {
            Feedback::Counts => Answer::Counts(Counts::read(text).ok_or(AnswerError::NotCounts)?),
            Feedback::Marks => {
                let marks = Some(marks(text)).filter(|marks| marks.len() == self.length());
                let marks = marks.and_then(|marks| marks.into_iter().collect());
                Answer::Marks(marks.ok_or(AnswerError::NotMarks(self.length()))?)
            }
        };
        self.check_answer(guess, answer).map(|()| answer)
    }

    fn check_answer(self, guess: Code, answer: Answer) -> Result<(), AnswerError> {
        let counts = answer.counts();
        let (bulls, cows) = (usize::from(counts.bulls), usize::from(counts.cows));
        let can_give = |marks| in_order(guess, marks) && self.completes(Code::EMPTY, guess, marks);
        match answer {
            _ if bulls + cows > self.length() => Err(AnswerError::TooMany(answer, self.length())),
            _ if bulls + 1 == self.length() && cows == 1 => Err(AnswerError::LoneCow(answer)),
            Answer::Marks(marks) if !in_order(guess, marks) => Err(AnswerError::OutOfOrder(answer)),
            Answer::Marks(marks) if can_give(marks) => Ok(()),
            Answer::Counts(_)
                if self
                    .all_marks()
                    .filter(|marks| marks.counts() == counts)
                    .any(can_give) =>
            {
                Ok(())
            }
            _ => Err(AnswerError::NoSecret(answer, guess)),
        }
    }

    fn all_marks(self) -> impl Iterator<Item = Marks> {
        let length = self.length() as u32;
        (0..3_usize.pow(length)).map(move |number| {
            let mark = |place| [Mark::Bull, Mark::Cow, Mark::Miss][number / 3_usize.pow(place) % 3];
            (0..length).map(mark).collect()
        })
    }

    /// Whether some secret that begins with `start` gives these marks. It tries few enough to run
    /// in the page, even among a million codes.
    fn completes(self, start: Code, guess: Code, marks: Marks) -> bool {
        let place = start.length();
        if place == self.length() {
            return Marks::of(start, guess) == marks;
        }
        let spent = |symbol| !self.repeats() && start.symbols().contains(symbol);
        // The symbols that the guess lacks are all alike, so one stands for them all.
        let stranger = (self.symbols() - guess.symbols())
            .iter()
            .find(|&symbol| !spent(symbol));
        let fits = |symbol| {
            let marked = |mark| {
                places_of(guess, symbol)
                    .filter(|&at| marks.at(at) == mark)
                    .count()
            };
            let placed = places_of(start, symbol)
                .filter(|&at| marks.at(at) != Mark::Bull)
                .count();
            match marks.at(place) {
                Mark::Bull => symbol == guess.at(place),
                // A miss says that the secret has no more of that symbol than its cows.
                _ => {
                    symbol != guess.at(place)
                        && (marked(Mark::Miss) == 0 || placed < marked(Mark::Cow))
                }
            }
        };
        let mut choices = guess.symbols().iter().chain(stranger);
        choices.any(|symbol| {
            !spent(symbol) && fits(symbol) && self.completes(start.then(symbol), guess, marks)
        })
    }
}

fn places_of(code: Code, symbol: Symbol) -> impl Iterator<Item = usize> {
    (0..code.length()).filter(move |&place| code.at(place) == symbol)
}

/// Whether each symbol's cows come before its misses.
fn in_order(guess: Code, marks: Marks) -> bool {
    guess.symbols().iter().all(|symbol| {
        let own = places_of(guess, symbol).map(|place| marks.at(place));
        own.skip_while(|&mark| mark != Mark::Miss)
            .all(|mark| mark != Mark::Cow)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::codebreaking::score;
    use crate::rules::codebreaking::testing::code;

    fn read(feedback: Feedback, guess: &str, text: &str) -> String {
        match Space::MASTERMIND.read_answer(feedback, code(guess), text) {
            Ok(answer) => answer.to_string(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn answers_are_read_as_people_type_them() {
        for text in [
            "1A2B",
            "1a 2b",
            "1 2",
            "12",
            "１,２",
            "１Ａ２Ｂ",
            "１あ２ｂ",
        ] {
            assert_eq!(read(Feedback::Counts, "1234", text), "1A2B", "{text}");
        }
        for text in [".+--", ". + - -", ".+—", "。＋ーー", "．＋－－"] {
            assert_eq!(read(Feedback::Marks, "5243", text), ".+--", "{text}");
        }
    }

    #[test]
    fn an_unreadable_answer_is_told_its_form() {
        assert!(read(Feedback::Counts, "1234", "2B1A").starts_with("Give two counts"));
        for text in ["", "++", "+x++", "+++++++++++"] {
            assert!(
                read(Feedback::Marks, "1234", text).starts_with("Give 4 marks"),
                "{text}"
            );
        }
    }

    #[test]
    fn an_impossible_answer_is_refused_with_the_reason() {
        assert!(read(Feedback::Counts, "1234", "3A1B").contains("nowhere else to go"));
        assert!(read(Feedback::Counts, "1234", "3A2B").contains("more than the 4 places"));
        assert!(read(Feedback::Marks, "1123", ".-..").contains("from left to right"));
        assert!(
            read(Feedback::Counts, "1111", "0A1B").contains("this guess cannot get that answer")
        );
    }

    #[test]
    fn an_answer_is_accepted_exactly_when_some_secret_gives_it() {
        for (length, symbols, repeats) in [
            (3, 2, true),
            (4, 5, true),
            (4, 6, false),
            (5, 3, true),
            (5, 5, false),
            (6, 2, true),
        ] {
            let space = Space::new(length, symbols, repeats).unwrap();
            for guess in space.codes().step_by(3) {
                for feedback in [Feedback::Marks, Feedback::Counts] {
                    let given: Vec<_> = space
                        .codes()
                        .map(|secret| score(feedback, secret, guess))
                        .collect();
                    for marks in space.all_marks() {
                        let answer = match feedback {
                            Feedback::Marks => Answer::Marks(marks),
                            Feedback::Counts => Answer::Counts(marks.counts()),
                        };
                        assert_eq!(
                            space.check_answer(guess, answer).is_ok(),
                            given.contains(&answer),
                            "{guess} {answer}"
                        );
                    }
                }
            }
        }
    }
}
