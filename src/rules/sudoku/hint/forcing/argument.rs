//! A whole forcing chain: what is supposed, the proof of each case and the conclusion.

use super::proof::{Claim, Proof};
use crate::rules::sudoku::hint::chain::length_rating;
use crate::rules::sudoku::hint::prelude::*;

/// What is supposed in turn.
#[derive(Clone, Copy)]
pub enum Cases {
    /// The opposite of the conclusion, which fails.
    Opposite,
    /// That a candidate is true, and that it is false.
    Truths(Candidate),
    /// Each digit of a square.
    Digits(Cell),
    /// Each place of a digit in a house.
    Places(House, Digit),
}

impl Cases {
    pub fn claims(self, position: &Position) -> Vec<Claim> {
        let options = match self {
            Self::Opposite => Candidates::NONE,
            Self::Truths(candidate) => return vec![Claim::on(candidate), Claim::off(candidate)],
            Self::Digits(cell) => position.select(Cells::of(cell), Digits::ALL),
            Self::Places(house, digit) => position.select(house.cells(), Digits::of(digit)),
        };
        options.iter().map(Claim::on).collect()
    }
}

pub struct Argument {
    pub cases: Cases,
    pub proofs: Vec<Proof>,
    pub conclusion: Claim,
}

impl Argument {
    pub fn against(supposed: Claim, proof: Proof) -> Self {
        Self {
            cases: Cases::Opposite,
            proofs: vec![proof],
            conclusion: supposed.opposite(),
        }
    }

    pub fn nodes(&self) -> usize {
        self.proofs.iter().map(|proof| proof.nodes).sum()
    }

    pub fn finding(self, technique: Technique) -> Finding {
        let extra = length_rating(self.nodes());
        Finding::new(technique, self.conclusion.effect(), move |p| {
            self.explain(p)
        })
        .harder_by(extra)
    }

    fn explain(&self, position: &Position) -> Explanation {
        let conclusion = self.conclusion;
        let around = |text, cell| {
            let sought = "a square to test: suppose each candidate, and follow what it forces";
            Explanation::new(text).look_around(Cells::of(cell), sought)
        };
        let summary = match self.cases {
            Cases::Opposite => {
                let text = format!(
                    "Supposing that {} leads to a contradiction.",
                    conclusion.opposite()
                );
                around(text, conclusion.candidate.cell)
            }
            Cases::Truths(candidate) => {
                let text = format!(
                    "Whether or not {}, it follows that {conclusion}.",
                    words::is(candidate)
                );
                around(text, candidate.cell)
            }
            Cases::Digits(cell) => {
                let digits = or(position.digits(cell));
                around(
                    format!("Whether {cell} is {digits}, it follows that {conclusion}."),
                    cell,
                )
            }
            Cases::Places(house, digit) => {
                let places = or(position.places(digit) & house.cells());
                let text = format!(
                    "Whether {house} has its {digit} in {places}, it follows that {conclusion}."
                );
                Explanation::new(text).look_in(house).houses([house])
            }
        };
        self.proofs.iter().fold(summary, |explanation, proof| {
            proof.show(position, explanation)
        })
    }
}
