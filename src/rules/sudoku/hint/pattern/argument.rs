//! A whole forcing chain: what is supposed, the proof of each case and the conclusion.

use super::proof::{Claim, Proof};
use crate::rules::sudoku::hint::candidate::Candidate;
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{Cell, Digit, House};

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
        let on = |cell, digit| Claim::on(Candidate::new(cell, digit));
        match self {
            Self::Opposite => Vec::new(),
            Self::Truths(candidate) => vec![Claim::on(candidate), Claim::off(candidate)],
            Self::Digits(cell) => position
                .digits(cell)
                .iter()
                .map(|digit| on(cell, digit))
                .collect(),
            Self::Places(house, digit) => position
                .places_in(house, digit)
                .iter()
                .map(|cell| on(cell, digit))
                .collect(),
        }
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
}
