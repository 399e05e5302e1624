//! The strategies that were proved best in advance. docs/strategies.md gives their format.

use std::fmt::Write;

use super::position::{Position, possible_secrets};
use super::probe::perfect_guess;
use super::search::Search;
use super::symmetry::{Relabelling, Symmetry};
use super::table::Table;
use crate::rules::codebreaking::{Code, Feedback, Space, Variant, score};

/// A strategy for a whole game that was proved best in advance, and ships with the computer.
#[derive(Debug)]
pub struct Tree {
    name: &'static str,
    variant: Variant,
    pub(super) space: Space,
    pub(super) feedback: Feedback,
    /// The length of round that it was searched for.
    pub(super) limit: usize,
    /// The shortest round that it suits as well, because it wins no secret later.
    shortest: usize,
    pub(super) text: &'static str,
}

static TREES: [Tree; 4] = [
    Tree {
        name: "mastermind-pegs",
        variant: Variant::Mastermind,
        space: Space::MASTERMIND,
        feedback: Feedback::Counts,
        limit: 5,
        shortest: 5,
        text: include_str!("trees/mastermind-pegs.txt"),
    },
    Tree {
        name: "mastermind-marks",
        variant: Variant::Mastermind,
        space: Space::MASTERMIND,
        feedback: Feedback::Marks,
        limit: 12,
        shortest: 4,
        text: include_str!("trees/mastermind-marks.txt"),
    },
    Tree {
        name: "bulls-and-cows",
        variant: Variant::BullsAndCows,
        space: Space::BULLS_AND_COWS,
        feedback: Feedback::Counts,
        limit: 6,
        shortest: 6,
        text: include_str!("trees/bulls-and-cows.txt"),
    },
    Tree {
        name: "bulls-and-cows-meanings",
        variant: Variant::BullsAndCows,
        space: Space::BULLS_AND_COWS,
        feedback: Feedback::Marks,
        limit: 6,
        shortest: 6,
        text: include_str!("trees/bulls-and-cows-meanings.txt"),
    },
];

impl Tree {
    /// Every tree that ships.
    pub fn all() -> &'static [Self] {
        &TREES
    }

    /// The tree of this [`name`](Self::name).
    pub fn called(name: &str) -> Option<&'static Self> {
        TREES.iter().find(|tree| tree.name == name)
    }

    /// Such as `mastermind-pegs`, which is also its file's name without the ending.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The tree for this game, if every answer so far was of its kind too.
    pub(super) fn of(position: &Position) -> Option<&'static Self> {
        let mut kinds = position.clues.iter().map(|clue| clue.evidence().feedback());
        let unmixed = kinds.all(|kind| kind == position.feedback);
        TREES.iter().find(|tree| {
            let same_game = (tree.space, tree.feedback) == (position.space, position.feedback);
            same_game && unmixed && position.allowed >= tree.shortest
        })
    }

    /// The round before its first guess.
    pub fn start(&self) -> Position {
        Position {
            variant: self.variant,
            space: self.space,
            feedback: self.feedback,
            clues: Vec::new(),
            allowed: self.limit,
            unaided: 0,
        }
    }

    /// Its next guess, if the guesses so far were its own or a relabelling of them. `witness` is
    /// any secret that fits the clues.
    pub(super) fn guess(&self, position: &Position, witness: Code) -> Option<Code> {
        let mut orders = Relabelling::of_places(self.space.length()).into_iter();
        orders.find_map(|mut relabelling| {
            let mut path = String::new();
            for clue in &position.clues {
                relabelling = relabelling.sending(clue.guess, self.line(&path)?)?;
                let [secret, guess] = [witness, clue.guess].map(|code| relabelling.reorder(code));
                write!(path, "{} ", score(self.feedback, secret, guess)).ok()?;
            }
            relabelling.source(self.line(&path)?, self.space.symbols())
        })
    }

    /// The guess after these answers, each of which ends in a space.
    fn line(&self, path: &str) -> Option<Code> {
        let mut lines = self.text.lines();
        lines.find_map(|line| line.strip_prefix(path)?.parse().ok())
    }

    /// Searches for it again, with no limit on the work, and gives the text of its file.
    pub fn grow(&self) -> Option<String> {
        let secrets = possible_secrets(self.space, &[]);
        let mut search = Search::new(Table::new(self.feedback, &secrets, secrets.clone())?);
        let mut text = String::new();
        write_lines(&mut text, &mut search, &self.start(), &secrets)?;
        Some(text)
    }
}

fn write_lines(
    text: &mut String,
    search: &mut Search,
    position: &Position,
    secrets: &[Code],
) -> Option<()> {
    // The player finds these for itself, which keeps most positions out of the file.
    if perfect_guess(position.feedback, secrets).is_some() {
        return Some(());
    }
    let symmetry = Symmetry::of(position.space, &position.clues, secrets);
    let guess = search.best(secrets, &symmetry, position.left())?;
    for clue in &position.clues {
        write!(text, "{} ", clue.answer).ok()?;
    }
    writeln!(text, "{guess}").ok()?;
    let mut branches = position.branches(guess, secrets).into_iter();
    branches.try_for_each(|(next, secrets)| write_lines(text, search, &next, &secrets))
}
