//! The guess to play, and what can be claimed for it.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::heuristic::good_guess;
use super::position::{Position, possible_secrets};
use super::probe::perfect_guess;
use super::search::{Cost, EXHAUSTIVE, Search};
use super::symmetry::Symmetry;
use super::table::Table;
use crate::rules::codebreaking::Code;

/// An exact search is tried on at most this many secrets, and pairs of a guess and a secret.
const MOST_SECRETS: usize = 400;
const MOST_PAIRS: usize = 4_000_000;
/// Its work is counted, not timed, so that advice is the same on every machine.
const BUDGET: u64 = 100_000_000;

/// A recommended guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub guess: Code,
    pub quality: Quality,
    /// Names the guess, calls it best or good, and says at what.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    /// Proved, for the feedback that the player has.
    Best,
    Good,
}

/// The guess to play; `None` if no secret fits the clues.
pub fn advise(position: &Position) -> Option<Advice> {
    let secrets = possible_secrets(position.space, &position.clues);
    (!secrets.is_empty()).then(|| Adviser::new(position, &secrets).advice())
}

/// Why a guess was chosen.
#[derive(Clone, Copy)]
enum Ground {
    OnlySecret,
    Perfect,
    OnlyClass,
    /// Proved for a round of this many guesses.
    Proved(usize),
    Heuristic,
}

/// Weighs the guesses of one position.
pub struct Adviser<'a> {
    position: &'a Position,
    secrets: &'a [Code],
    symmetry: Symmetry,
    search: OnceCell<Option<Search>>,
}

impl<'a> Adviser<'a> {
    /// `secrets` are those that are possible, and there is at least one.
    pub fn new(position: &'a Position, secrets: &'a [Code]) -> Self {
        Self {
            position,
            secrets,
            symmetry: Symmetry::of(position.space, &position.clues, secrets),
            search: OnceCell::new(),
        }
    }

    pub fn advice(&mut self) -> Advice {
        let (guess, ground) = self.choose();
        let (quality, claim) = match ground {
            Ground::OnlySecret => (Quality::Best, "it is the only secret that fits".into()),
            Ground::Perfect => (
                Quality::Best,
                "it may be the secret, and if it is not, its answer will tell which is".into(),
            ),
            Ground::OnlyClass => (
                Quality::Best,
                "here every guess is as good as another".into(),
            ),
            Ground::Proved(limit) if limit <= self.position.clues.len() => (
                Quality::Best,
                "no other needs fewer guesses on average".into(),
            ),
            Ground::Proved(limit) => (
                Quality::Best,
                format!(
                    "no other is likelier to win by guess {limit}, \
                     and none as likely needs fewer guesses on average"
                ),
            ),
            Ground::Heuristic => (
                Quality::Good,
                "of those tried, it narrows the possibilities most, but it is not proved best"
                    .into(),
            ),
        };
        let text = match quality {
            Quality::Best => format!("{guess} is a best guess: {claim}."),
            Quality::Good => format!("{guess} is a good guess: {claim}."),
        };
        Advice {
            guess,
            quality,
            text,
        }
    }

    /// Whether two guesses differ only in what the clues cannot tell apart.
    pub fn equates(&self, one: Code, other: Code) -> bool {
        self.symmetry.equates(one, other)
    }

    /// What a guess costs with the best play after it, if an exact search can tell.
    pub fn cost(&mut self, guess: Code) -> Option<Cost> {
        let (secrets, symmetry, left) = (self.secrets, self.symmetry.clone(), self.position.left());
        self.search()?
            .cost(symmetry.lasting().tidy(guess), secrets, &symmetry, left)
    }

    fn choose(&mut self) -> (Code, Ground) {
        let (position, secrets, left) = (self.position, self.secrets, self.position.left());
        if let [secret] = secrets {
            return (*secret, Ground::OnlySecret);
        }
        if let Some(guess) = perfect_guess(position.feedback, secrets) {
            return (guess, Ground::Perfect);
        }
        let symmetry = self.symmetry.clone();
        if let Some((guess, _)) = self
            .search()
            .and_then(|it| it.best(secrets, &symmetry, left))
        {
            return (guess, Ground::Proved(position.allowed));
        }
        let guesses = symmetry.guesses();
        if let [guess] = guesses[..] {
            return (guess, Ground::OnlyClass);
        }
        (
            good_guess(position.feedback, secrets, &guesses, left),
            Ground::Heuristic,
        )
    }

    /// The exact search with a fresh budget, unless the position is too large for one.
    fn search(&mut self) -> Option<&mut Search> {
        self.search.get_or_init(|| {
            let few = self.secrets.len() <= MOST_SECRETS;
            let guesses = few.then(|| self.symmetry.lasting().guesses());
            let guesses = guesses.filter(|it| it.len() * self.secrets.len() <= MOST_PAIRS)?;
            let table = Table::new(self.position.feedback, self.secrets, guesses)?;
            Some(Search::new(table, EXHAUSTIVE, 0))
        });
        let search = self.search.get_mut()?.as_mut()?;
        search.budget = BUDGET;
        Some(search)
    }
}
