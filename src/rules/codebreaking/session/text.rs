//! A session in words: where the round stands, questions and refusals, its history and its result.

use super::attempt::Occasion;
use super::request::{Request, Stake};
use super::state::{Refusal, Session};
use super::statistics::describe;
use crate::rules::codebreaking::words::shape;
use crate::rules::codebreaking::{Clue, Counts, Feedback, Mode, MoveError, Phase, Rules, Variant};
use crate::rules::daily::{Date, Streak};
use crate::words::{Message, Question, Value, msg, sentences};

impl Refusal {
    pub fn message(self) -> Message {
        let game = self.rules.variant;
        match (self.phase, self.cause) {
            // It names no part of the secret, as the breaker may be watching.
            (Phase::Setting | Phase::Contradiction, _) => {
                msg!(
                    guessing_bad_secret,
                    game,
                    shape = shape(game, self.rules.space)
                )
            }
            (_, MoveError::Code(error)) => {
                msg!(guessing_bad_guess, game, cause = error.message(game))
            }
            (_, MoveError::Answer(error)) => error.message(),
            (_, MoveError::RuledOut { index }) => msg!(crack_ruled_out, number = index + 1),
            (_, MoveError::OutOfTurn) => msg!(guessing_out_of_turn),
        }
    }
}

impl Session {
    /// Where the round stands.
    pub fn headline(&self) -> Message {
        let round = self.round();
        let (taken, left) = (round.clues().len(), round.left());
        match (round.phase(), round.mode()) {
            (Phase::Setting, Mode::Computer) => msg!(guessing_think_of_one),
            (Phase::Setting, _) => msg!(guessing_set_one),
            (Phase::Guessing, Mode::RealBoard) => msg!(guessing_enter_next, number = taken + 1),
            (Phase::Guessing, Mode::Puzzle) => msg!(crack_only_one_fits),
            (Phase::Thinking, Mode::Puzzle) => msg!(crack_dealing),
            (Phase::Won, Mode::Puzzle) => msg!(crack_you_cracked_it),
            (Phase::Guessing, _) => msg!(guessing_left, left),
            (Phase::Thinking, _) => msg!(guessing_computer_thinks),
            (Phase::Answering(guess), Mode::RealBoard) => msg!(guessing_what_did_it_get, guess),
            (Phase::Answering(guess), _) => msg!(guessing_is_it, guess),
            (Phase::Contradiction, _) => msg!(guessing_contradiction),
            (Phase::Won, Mode::Computer) => msg!(guessing_computer_won, taken),
            (Phase::Won, _) => msg!(guessing_you_won, taken),
            (Phase::Lost, Mode::Computer) => msg!(guessing_computer_lost),
            (Phase::Lost, _) if left == 0 => msg!(guessing_you_lost),
            (Phase::Lost, _) => msg!(guessing_you_gave_up),
        }
    }

    /// The small print of the headline: the occasion, and what to do next or what the secret was.
    pub fn small_print(&self) -> Message {
        let round = self.round();
        let (rules, number) = (round.rules(), round.clues().len() + 1);
        let next = match (round.phase(), round.mode()) {
            (Phase::Setting, Mode::Computer) => msg!(guessing_enter_or_keep),
            (Phase::Setting, _) => msg!(guessing_hand_over),
            (Phase::Guessing, Mode::RealBoard) => msg!(guessing_play_it_too),
            (Phase::Guessing, _) | (Phase::Thinking, Mode::Puzzle) => {
                msg!(guessing_find, shape = shape(rules.variant, rules.space))
            }
            (Phase::Thinking, _) => msg!(guessing_left, left = round.left()),
            (Phase::Answering(_), Mode::RealBoard) => msg!(guessing_copy_answer),
            (Phase::Answering(_), _) => msg!(guessing_answer_next, number, allowed = rules.allowed),
            (Phase::Contradiction, _) => msg!(guessing_nothing_fits),
            (Phase::Won | Phase::Lost, _) => {
                self.secret().unwrap_or_else(|| msg!(guessing_secret_safe))
            }
        };
        let occasion = match self.occasion() {
            Some(Occasion::Daily(date)) => Some(msg!(guessing_daily_of, date)),
            _ => self.occasion_name(),
        };
        occasion
            .into_iter()
            .rfold(next, |next, first| beside(first, next))
    }

    /// What to ask before this is granted, if it has a cost.
    pub fn question(&self, request: &Request) -> Option<Question> {
        let stake = self.stake(request)?;
        let (title, text) = match stake {
            Stake::Defeat => (msg!(leave_give_up_title), msg!(leave_give_up)),
            Stake::Loss => (msg!(leave_round_title), msg!(leave_loss)),
            Stake::Guesses => (msg!(leave_round_title), msg!(leave_guesses)),
            Stake::Notes => (msg!(leave_round_title), msg!(leave_notes)),
            Stake::Challenge { is_rated } => (
                msg!(leave_challenge_title),
                msg!(leave_challenge_for_good, is_rated),
            ),
            Stake::Leaving(Occasion::Daily(_)) => (msg!(leave_daily_title), msg!(leave_daily)),
            Stake::Leaving(Occasion::Challenge(_)) => {
                (msg!(leave_challenge_title), msg!(leave_challenge))
            }
        };
        let mut ended = self.attempts().filter(|it| it.round.is_over());
        let only_a_look = match request {
            Request::Daily(day) if ended.any(|it| it.date() == Some(*day)) => {
                Some(msg!(leave_for_ended_day))
            }
            Request::Challenge(link) if ended.any(|it| it.is_from(link)) => {
                Some(msg!(leave_for_ended_challenge))
            }
            _ => None,
        };
        Some(Question {
            title,
            text: sentences([text].into_iter().chain(only_a_look)).into(),
            action: match stake {
                Stake::Defeat => msg!(guessing_give_up),
                _ => msg!(leave_replace),
            },
        })
    }

    /// The lines of the history, with the secret only if the round is over.
    pub fn transcript(&self) -> Vec<Message> {
        let round = self.round();
        let mut rules = self.rules_as_played(round);
        let has_meanings = rules.variant == Variant::BullsAndCows && round.known_secret().is_some();
        if has_meanings && self.meanings() {
            rules.feedback = Feedback::Marks;
        }
        let line = |(number, &Clue { guess, answer, .. }): (usize, &Clue)| match round
            .meaning_message(guess)
        {
            Some(meaning) if rules.feedback == Feedback::Marks => {
                msg!(guessing_line_with_meaning, number, guess, answer, meaning)
            }
            _ => msg!(guessing_line, number, guess, answer),
        };
        let ending = match round.phase() {
            Phase::Won => msg!(guessing_history_won),
            Phase::Lost => msg!(guessing_history_lost),
            _ => msg!(guessing_history_unfinished),
        };
        let ending = sentences([ending].into_iter().chain(self.secret())).into();
        let blank = || Message::from(Value::from(""));
        let mut lines = vec![self.title(rules), blank()];
        lines.extend((1..).zip(round.clues()).map(line));
        lines.extend([blank(), ending]);
        lines
    }

    /// How a finished round went, in a few words.
    pub fn outcome(&self) -> Message {
        let taken = self.round().clues().len();
        match (self.round().phase(), self.round().mode()) {
            (Phase::Won, Mode::Puzzle) => msg!(crack_cracked),
            (_, Mode::Puzzle) => msg!(crack_not_cracked),
            (Phase::Won, _) => msg!(guessing_found_in, taken),
            _ => msg!(guessing_not_found),
        }
    }

    /// How a finished round compares with the player's others, if it counts.
    pub fn comparison(&self) -> Option<Message> {
        self.is_rated(&self.open).then_some(())?;
        let (round, rules) = (self.round(), self.rules_as_played(self.round()));
        let tally = self.tallies().into_iter().find(|it| it.rules == rules)?;
        let (won, played, average) = (tally.won(), tally.played(), tally.average()?);
        Some(match round.phase() {
            Phase::Won if won == 1 => msg!(guessing_first_win),
            Phase::Won if tally.is_beaten_by(round.clues().len()) => {
                msg!(guessing_under_average, average)
            }
            Phase::Won => msg!(guessing_your_average, average),
            _ => msg!(guessing_won_so_far, won, played),
        })
    }

    /// The run that a win belongs to, if there is one: of days for a daily round, and else of wins.
    pub fn streak(&self, today: Date) -> Option<Message> {
        (self.round().phase() == Phase::Won && self.is_rated(&self.open)).then_some(())?;
        if self.open.date().is_some() {
            let days = Streak::of(&self.days(Phase::Won), today).current;
            return (days > 1).then(|| msg!(guessing_days_in_a_row, days));
        }
        let rules = self.rules_as_played(self.round());
        let wins = self.tallies().iter().find(|it| it.rules == rules)?.streak;
        (wins > 1).then(|| msg!(guessing_wins_in_a_row, wins))
    }

    /// The lines of a result that spoils nothing: each answer's counts, as a picture.
    pub fn result(&self) -> Vec<Message> {
        let round = self.round();
        let (taken, allowed) = (round.clues().len(), round.rules().allowed);
        let score = match (round.mode(), round.phase()) {
            (Mode::Puzzle, _) => return vec![self.title(round.rules()), self.outcome()],
            (Mode::RealBoard, _) => msg!(guessing_result_found, taken),
            (Mode::Computer, Phase::Won) => msg!(guessing_result_computer, taken, allowed),
            (_, Phase::Won) => msg!(guessing_result_won, taken, allowed),
            _ => msg!(guessing_result_lost, allowed),
        };
        let picture = |clue: &Clue| {
            let Counts { bulls, cows } = clue.answer.counts();
            let row = (0..clue.guess.length() as u8).map(|place| match place {
                _ if place < bulls => '🟩',
                _ if place < bulls + cows => '🟡',
                _ => '➖',
            });
            Message::from(Value::from(row.collect::<String>()))
        };
        let mut lines = vec![self.title(self.rules_as_played(round)), score];
        lines.extend(round.clues().iter().map(picture));
        lines
    }

    fn secret(&self) -> Option<Message> {
        Some(msg!(guessing_secret_was, secret = self.round().revealed()?))
    }

    fn title(&self, rules: Rules) -> Message {
        let how = match (rules.variant, self.round().mode()) {
            // The computer reads no meanings, whatever the page has shown beside its guesses.
            (Variant::BullsAndCows, Mode::Computer) => Some(msg!(guessing_mode_computer)),
            (_, Mode::Puzzle) => None,
            _ => Some(describe(rules)),
        };
        let name = msg!(guessing_title, game = rules.variant);
        self.occasion_name()
            .into_iter()
            .chain(how)
            .fold(name, beside)
    }

    fn occasion_name(&self) -> Option<Message> {
        Some(match self.occasion() {
            Some(Occasion::Daily(date)) => msg!(guessing_daily_numbered, date = date.iso()),
            Some(Occasion::Challenge(_)) if self.is_rated(&self.open) => msg!(guessing_challenge),
            Some(Occasion::Challenge(_)) => msg!(guessing_own_challenge),
            None if self.round().mode() == Mode::RealBoard => msg!(guessing_real_board),
            None => msg!(crack_at_level, level = self.puzzle_level()?),
        })
    }
}

fn beside(first: Message, second: Message) -> Message {
    msg!(guessing_beside, first, second)
}
