//! The moves of a round. One that is refused changes nothing.

use super::state::{Phase, Round, Secret};
use crate::rules::codebreaking::{Answer, AnswerError, Clue, Code, CodeError, score};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The round's [`Phase`] waits for something else.
    #[error("the round does not wait for that move")]
    OutOfTurn,
    /// The rules do not allow the code.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// No secret would give the answer.
    #[error(transparent)]
    Answer(#[from] AnswerError),
}

impl Round {
    /// Starts the round against this secret, or with `None` against one that stays in a head.
    pub fn set_secret(&mut self, secret: Option<Code>) -> Result<(), MoveError> {
        self.expect(Phase::Setting)?;
        self.secret = match secret {
            Some(secret) => Secret::Known(self.rules.space.check(secret)?),
            None => Secret::Withheld,
        };
        Ok(())
    }

    /// Plays a person's guess. It is answered at once, unless the secret is withheld.
    pub fn guess(&mut self, guess: Code) -> Result<(), MoveError> {
        self.expect(Phase::Guessing)?;
        self.ask(self.rules.space.check(guess)?);
        Ok(())
    }

    /// Plays the computer's [`next_guess`](crate::rules::codebreaking::strategy::next_guess),
    /// which is `None` if no secret fits the answers.
    pub fn propose(&mut self, guess: Option<Code>) -> Result<(), MoveError> {
        self.expect(Phase::Thinking)?;
        match guess {
            None => self.contradicted = self.is_withheld(),
            Some(_) if self.left() == 0 => self.resigned = true,
            Some(guess) => self.ask(self.rules.space.check(guess)?),
        }
        Ok(())
    }

    /// Takes a person's answer, such as `1A2B` or `.+--`, to the guess that waits for one.
    pub fn answer(&mut self, text: &str) -> Result<(), MoveError> {
        let Phase::Answering(guess) = self.phase() else {
            return Err(MoveError::OutOfTurn);
        };
        let space = self.rules.space;
        self.accept(guess, space.read_answer(self.rules.feedback, guess, text)?);
        Ok(())
    }

    /// Loses the round, which reveals the secret.
    pub fn give_up(&mut self) -> Result<(), MoveError> {
        if !self.can_give_up() {
            return Err(MoveError::OutOfTurn);
        }
        self.resigned = true;
        Ok(())
    }

    pub(crate) fn can_give_up(&self) -> bool {
        self.phase() == Phase::Guessing && !self.is_withheld()
    }

    pub(super) fn ask(&mut self, guess: Code) {
        match self.known_secret() {
            Some(secret) => self.accept(guess, score(self.rules.feedback, secret, guess)),
            None => self.asked = Some(guess),
        }
    }

    pub(super) fn accept(&mut self, guess: Code, answer: Answer) {
        let clue = Clue::new(guess, answer);
        self.contradicted = clue.wins() && !self.clues.iter().all(|earlier| earlier.admits(guess));
        self.clues.push(clue);
        self.asked = None;
    }

    fn expect(&self, phase: Phase) -> Result<(), MoveError> {
        if self.phase() == phase {
            Ok(())
        } else {
            Err(MoveError::OutOfTurn)
        }
    }
}
