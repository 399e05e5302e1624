//! The strategies that were proved best in advance. docs/strategies.md gives their format.

use std::fmt::Write;

use super::position::Position;
use super::symmetry::Relabelling;
use crate::rules::codebreaking::{Code, Feedback, Space, score};

pub struct Tree {
    /// Its file's name in `trees`, without the ending.
    pub name: &'static str,
    pub space: Space,
    pub feedback: Feedback,
    /// The length of round that it was searched for.
    pub limit: usize,
    /// The shortest round that it suits as well, because it wins no secret later.
    pub shortest: usize,
    pub text: &'static str,
}

pub const TREES: [Tree; 4] = [
    Tree {
        name: "mastermind-pegs",
        space: Space::MASTERMIND,
        feedback: Feedback::Counts,
        limit: 5,
        shortest: 5,
        text: include_str!("trees/mastermind-pegs.txt"),
    },
    Tree {
        name: "mastermind-marks",
        space: Space::MASTERMIND,
        feedback: Feedback::Marks,
        limit: 12,
        shortest: 4,
        text: include_str!("trees/mastermind-marks.txt"),
    },
    Tree {
        name: "bulls-and-cows",
        space: Space::BULLS_AND_COWS,
        feedback: Feedback::Counts,
        limit: 6,
        shortest: 6,
        text: include_str!("trees/bulls-and-cows.txt"),
    },
    Tree {
        name: "bulls-and-cows-meanings",
        space: Space::BULLS_AND_COWS,
        feedback: Feedback::Marks,
        limit: 6,
        shortest: 6,
        text: include_str!("trees/bulls-and-cows-meanings.txt"),
    },
];

impl Tree {
    /// The tree for this game, if every answer so far was of its kind too.
    pub fn of(position: &Position) -> Option<&'static Self> {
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
            space: self.space,
            feedback: self.feedback,
            clues: Vec::new(),
            allowed: self.limit,
        }
    }

    /// Its next guess, if the guesses so far were its own or a relabelling of them. `witness` is
    /// any secret that fits the clues.
    pub fn guess(&self, position: &Position, witness: Code) -> Option<Code> {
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
}
