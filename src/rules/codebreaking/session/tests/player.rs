//! What the tests of a session share.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::rules::codebreaking::Variant;
use crate::rules::codebreaking::session::{Challenge, Request, Session, Stake, Tally};
use crate::rules::daily::Date;
use crate::rules::record::Recorded;
use crate::words::Message;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../../tests/fixtures/formats/", $name))
    };
}
pub(super) use fixture;

/// A session with a source of chance, driven as the page drives it.
pub struct Player(pub Session, pub Xoshiro256PlusPlus);

impl Player {
    pub fn new(variant: Variant, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self(Session::new(variant, &mut rng), rng)
    }

    /// Has the request granted, and gives what it was said to cost.
    pub fn ask(&mut self, request: Request) -> Option<Stake> {
        let stake = self.0.stake(&request);
        self.0.grant(request, &mut self.1);
        assert_eq!(
            Session::from_record(&self.0.to_record()).as_ref(),
            Ok(&self.0)
        );
        stake
    }

    pub fn enter(&mut self, texts: &[&str]) {
        for text in texts {
            self.0.submit(text).unwrap();
        }
    }

    pub fn secret(&self) -> String {
        self.0.round().known_secret().unwrap().to_string()
    }

    pub fn miss(&mut self) {
        let guess = if self.secret() == "1234" {
            "4321"
        } else {
            "1234"
        };
        self.enter(&[guess]);
    }

    pub fn win(&mut self) {
        self.enter(&[&self.secret()]);
    }

    /// Rounds played and rounds lost, under all rules.
    pub fn record(&self) -> (u64, u32) {
        let tallies = self.0.tallies();
        let played = tallies.iter().map(Tally::played).sum();
        (played, tallies.iter().map(|tally| tally.losses).sum())
    }

    pub fn result(&self) -> String {
        text(&self.0.result())
    }

    pub fn transcript(&self) -> String {
        text(&self.0.transcript()) + "\n"
    }

    pub fn refusal(&mut self, text: &str) -> String {
        self.0.submit(text).unwrap_err().message().to_string()
    }

    pub fn guesses(&self) -> usize {
        self.0.round().clues().len()
    }
}

fn text(lines: &[Message]) -> String {
    let lines: Vec<_> = lines.iter().map(Message::to_string).collect();
    lines.join("\n")
}

pub fn mastermind() -> Player {
    Player::new(Variant::Mastermind, 1)
}

pub fn bulls_and_cows() -> Player {
    Player::new(Variant::BullsAndCows, 1)
}

pub fn date(number: u32) -> Date {
    number.try_into().unwrap()
}

pub fn daily(number: u32) -> Request {
    Request::Daily(date(number))
}

pub fn link() -> Request {
    let link = fixture!("challenge-link-v1.txt").trim();
    Request::Challenge(Challenge::read(Variant::Mastermind, link).unwrap())
}
