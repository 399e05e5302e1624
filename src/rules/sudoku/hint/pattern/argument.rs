//! A whole forcing chain: what is supposed, the proof of each case and the conclusion.

use super::proof::{Claim, Proof};
use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House};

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
}
