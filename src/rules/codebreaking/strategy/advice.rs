//! The guess to play, and what can be claimed for it.

use serde::{Deserialize, Serialize};

use super::heuristic::good_guess;
use super::position::{Position, possible_secrets};
use super::price::Cost;
use super::probe::{part_sizes, perfect_guess};
use super::search::Search;
use super::symmetry::Symmetry;
use super::table::Table;
use super::tree::Tree;
use crate::rules::codebreaking::{Clue, Code, Sentence};
use crate::words::{Message, msg, sentences};

/// An exact search is tried on at most this many pairs of a guess and a secret.
const MOST_PAIRS: usize = 4_000_000;
/// Its work is counted, not timed, so that advice is the same on every machine.
const BUDGET: u64 = 100_000_000;

/// A recommended guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The guess to play.
    pub guess: Code,
    /// What can be claimed for it.
    pub quality: Quality,
    /// Names the guess, calls it best or good, and says at what.
    pub text: Sentence,
}

/// How good a recommended guess is known to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    /// Proved, for the feedback that the player has.
    Best,
    /// The most telling of those that were tried.
    Good,
}

/// The guess to play; `None` if no secret fits the clues.
pub fn advise(position: &Position) -> Option<Advice> {
    let secrets = possible_secrets(position.space, &position.clues);
    (!secrets.is_empty()).then(|| Adviser::new(position, &secrets).advice())
}

/// The computer's own guess, for which it ignores what meanings have named.
pub fn next_guess(position: &Position) -> Option<Code> {
    let bare = |clue: &Clue| Clue::new(clue.guess, clue.answer);
    let clues = position.clues.iter().map(bare).collect();
    advise(&Position { clues, ..*position }).map(|advice| advice.guess)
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
    /// Set up when first needed, and kept for what it has found.
    search: Option<Search>,
}

impl<'a> Adviser<'a> {
    /// `secrets` are those that are possible, and there is at least one.
    pub fn new(position: &'a Position, secrets: &'a [Code]) -> Self {
        Self {
            position,
            secrets,
            symmetry: Symmetry::of(position.space, &position.clues, secrets),
            search: None,
        }
    }

    pub fn advice(&mut self) -> Advice {
        let (guess, ground) = self.choose();
        let verdict = match ground {
            Ground::OnlySecret => msg!(advice_only_secret, guess),
            Ground::Perfect => msg!(advice_perfect, guess),
            Ground::OnlyClass => msg!(advice_all_alike, guess),
            Ground::Proved(limit) if limit <= self.position.clues.len() => {
                msg!(advice_quickest, guess)
            }
            Ground::Proved(limit) => msg!(advice_likeliest, guess, limit),
            Ground::Heuristic => msg!(advice_unproved, guess),
        };
        let text = sentences([verdict].into_iter().chain(self.caveat(guess)));
        Advice {
            guess,
            quality: match ground {
                Ground::Heuristic => Quality::Good,
                _ => Quality::Best,
            },
            text: Message::from(text).into(),
        }
    }

    /// What a guess that cannot win is good for.
    fn caveat(&self, guess: Code) -> Option<Message> {
        self.secrets.binary_search(&guess).err()?;
        let count = self.secrets.len();
        let groups = part_sizes(self.position.feedback, guess, self.secrets).len();
        Some(if groups == count {
            msg!(advice_tells_all_apart, count)
        } else {
            msg!(advice_sorts, count, groups)
        })
    }

    /// Whether two guesses differ only in what the clues cannot tell apart.
    pub fn equates(&self, one: Code, other: Code) -> bool {
        self.symmetry.equates(one, other)
    }

    /// What a guess costs with the best play after it, if an exact search can tell.
    pub fn cost(&mut self, guess: Code) -> Option<Cost> {
        let (secrets, left) = (self.secrets, self.position.left());
        let guess = self.symmetry.lasting().tidy(guess);
        let (search, symmetry) = self.search()?;
        search.cost(guess, secrets, symmetry, left)
    }

    fn choose(&mut self) -> (Code, Ground) {
        let (position, secrets, left) = (self.position, self.secrets, self.position.left());
        if let [secret] = secrets {
            return (*secret, Ground::OnlySecret);
        }
        if let Some(guess) = perfect_guess(position.feedback, secrets) {
            return (guess, Ground::Perfect);
        }
        if let Some(tree) = Tree::of(position)
            && let Some(guess) = tree.guess(position, secrets[0])
        {
            return (guess, Ground::Proved(tree.limit.min(position.allowed)));
        }
        if let Some((search, symmetry)) = self.search()
            && let Some(guess) = search.best(secrets, symmetry, left)
        {
            return (guess, Ground::Proved(position.allowed));
        }
        let guesses = self.symmetry.guesses();
        if let [guess] = guesses[..] {
            return (guess, Ground::OnlyClass);
        }
        let guess = good_guess(position.feedback, secrets, &guesses, left);
        (guess, Ground::Heuristic)
    }

    /// The exact search with a fresh budget, unless the position is too large for one.
    fn search(&mut self) -> Option<(&mut Search, &Symmetry)> {
        let fits = |guesses: usize| guesses <= MOST_PAIRS / self.secrets.len();
        if self.search.is_none() && fits(self.secrets.len()) {
            let guesses = Some(self.symmetry.lasting().guesses()).filter(|it| fits(it.len()))?;
            self.search =
                Table::new(self.position.feedback, self.secrets, guesses).map(Search::new);
        }
        let search = self.search.as_mut()?;
        search.budget = BUDGET;
        Some((search, &self.symmetry))
    }
}
