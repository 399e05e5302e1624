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
use crate::rules::codebreaking::sentence::shown;
use crate::rules::codebreaking::{Clue, Code, Sentence};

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
        let verdict = match quality {
            Quality::Best => format!("{} is a best guess: {claim}.", shown(guess)),
            Quality::Good => format!("{} is a good guess: {claim}.", shown(guess)),
        };
        Advice {
            guess,
            quality,
            text: Sentence(verdict + &self.caveat(guess).unwrap_or_default()),
        }
    }

    /// What a guess that cannot win is good for.
    fn caveat(&self, guess: Code) -> Option<String> {
        self.secrets.binary_search(&guess).err()?;
        let count = self.secrets.len();
        let groups = part_sizes(self.position.feedback, guess, self.secrets).len();
        let gain = if groups == count {
            format!("each of the {count} that can would answer it differently")
        } else {
            format!("its answer sorts the {count} that can into {groups} groups")
        };
        Some(format!(" It cannot be the secret, but {gain}."))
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
