//! A forcing chain, and the facts that its conclusion rests on.

use std::rc::Rc;

use super::basic::Basic;
use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::effect::Effect;
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{Cell, Digit, House};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq)]
pub struct Claim {
    pub candidate: Candidate,
    pub truth: bool,
}

impl Claim {
    pub fn on(candidate: Candidate) -> Self {
        Self {
            candidate,
            truth: true,
        }
    }

    pub fn off(candidate: Candidate) -> Self {
        Self {
            candidate,
            truth: false,
        }
    }

    pub fn opposite(self) -> Self {
        Self {
            truth: !self.truth,
            ..self
        }
    }

    pub fn effect(self) -> Effect {
        if self.truth {
            Effect::Place(self.candidate)
        } else {
            Effect::Remove(self.candidate.into())
        }
    }
}

#[derive(Clone)]
pub enum Reason {
    Supposed,
    /// False, as this rival is true.
    Rival(Candidate),
    /// True, as the other digits of its square are false.
    LastDigit,
    /// True, as the other places for its digit in this house are false.
    LastPlace(House),
    Pattern(Rc<Basic>),
    /// False, as supposing it leads to a contradiction.
    Refuted(Rc<Proof>),
}

#[derive(Clone)]
pub struct Fact {
    pub claim: Claim,
    pub reason: Reason,
}

impl Fact {
    /// Visits the claims from which it follows directly, given the candidates of `start`.
    pub fn each_premise(&self, start: &Position, mut visit: impl FnMut(Claim)) {
        let Candidate { cell, digit } = self.claim.candidate;
        match &self.reason {
            Reason::Supposed => {}
            Reason::Rival(winner) => visit(Claim::on(*winner)),
            Reason::LastDigit => {
                for other in start.digits(cell).without(digit) {
                    visit(Claim::off(Candidate::new(cell, other)));
                }
            }
            Reason::LastPlace(house) => {
                for other in start.places_in(*house, digit).without(cell) {
                    visit(Claim::off(Candidate::new(other, digit)));
                }
            }
            Reason::Pattern(pattern) => {
                let gone = pattern.needs_gone(start);
                gone.iter().map(Claim::off).for_each(visit);
            }
            Reason::Refuted(proof) => proof.premises.iter().copied().for_each(visit),
        }
    }

    pub fn nodes(&self) -> usize {
        match &self.reason {
            Reason::Refuted(proof) => 1 + proof.nodes,
            _ => 1,
        }
    }
}

pub struct Proof {
    /// What it takes from the suppositions around it.
    pub premises: Vec<Claim>,
    /// The supposition, then each fact after those that it rests on.
    pub facts: Vec<Fact>,
    /// Its length, as the rating scale counts it.
    pub nodes: usize,
}

impl Proof {
    /// The rivals of a claim whose removal the proof needs.
    pub fn beaten_by(&self, claim: Claim) -> Candidates {
        let beaten = self.facts.iter().filter_map(|fact| match fact.reason {
            Reason::Rival(winner) if Claim::on(winner) == claim => Some(fact.claim.candidate),
            _ => None,
        });
        beaten.collect()
    }

    /// The candidate that it shows to be both true and false, if any.
    pub fn contradiction(&self) -> Option<Candidate> {
        let last = self.facts.last()?.claim;
        let mut claims = self
            .facts
            .iter()
            .map(|fact| &fact.claim)
            .chain(&self.premises);
        claims
            .any(|&claim| claim == last.opposite())
            .then_some(last.candidate)
    }
}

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

/// A whole forcing chain: what is supposed, the proof of each case and the conclusion.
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
