//! The facts that a conclusion rests on, and how to tell and draw them.

use std::fmt;
use std::rc::Rc;

use crate::rules::sudoku::hint::prelude::*;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq)]
pub struct Claim {
    pub candidate: Candidate,
    pub truth: bool,
}

impl Claim {
    pub const COUNT: usize = 2 * Candidate::COUNT;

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

    pub fn index(self) -> usize {
        2 * self.candidate.index() + usize::from(self.truth)
    }

    pub fn effect(self) -> Effect {
        if self.truth {
            Effect::Place(self.candidate)
        } else {
            Effect::Remove(self.candidate.into())
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let say = if self.truth { words::is } else { words::is_not };
        f.write_str(&say(self.candidate))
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
    Pattern(Rc<dyn Pattern>),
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
                for other in (start.places(digit) & house.cells()).without(cell) {
                    visit(Claim::off(Candidate::new(other, digit)));
                }
            }
            Reason::Pattern(pattern) => {
                let gone = pattern.needs_gone() & start.candidates();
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
    /// Adds a line for each placement, pattern and inner supposition, with what it removes.
    fn tell(&self, start: &Position, depth: u8, lines: &mut Vec<Line>) {
        let mut ending = self.contradiction();
        for (place, Fact { claim, reason }) in self.facts.iter().enumerate() {
            let Candidate { cell, digit } = claim.candidate;
            // A last option that is already false is no option at all.
            let is_last = claim.truth && place + 1 == self.facts.len();
            let runs_out = is_last && ending.take().is_some();
            let mut text = match reason {
                Reason::Rival(_) => continue,
                Reason::Supposed => format!("Suppose {claim}."),
                Reason::LastDigit if runs_out => {
                    format!("Now {cell} has no candidate, which cannot be.")
                }
                Reason::LastDigit => format!("Then {claim}, its last candidate."),
                Reason::LastPlace(house) if runs_out => {
                    format!("Now {house} has no place for {digit}, which cannot be.")
                }
                Reason::LastPlace(house) => format!("Then {claim}, the last {digit} in {house}."),
                Reason::Pattern(pattern) => {
                    let mut then = start.clone();
                    then.apply(&Effect::Remove(pattern.needs_gone()));
                    format!("{} So {claim}.", pattern.explain(&then).text)
                }
                Reason::Refuted(proof) => {
                    proof.tell(start, depth + 1, lines);
                    format!("So {claim}.")
                }
            };
            let beaten = self.beaten_by(*claim);
            if !beaten.is_empty() {
                text += &format!(" That removes {}.", words::removal(beaten));
            }
            lines.push(Line {
                depth: depth + u8::from(place > 0),
                text,
            });
        }
        if let Some(Candidate { cell, digit }) = ending {
            let text = format!("Now {cell} both is and is not {digit}, which cannot be.");
            lines.push(Line {
                depth: depth + 1,
                text,
            });
        }
    }

    /// The rivals of a claim whose removal the proof needs.
    fn beaten_by(&self, claim: Claim) -> Candidates {
        let beaten = self.facts.iter().filter_map(|fact| match fact.reason {
            Reason::Rival(winner) if Claim::on(winner) == claim => Some(fact.claim.candidate),
            _ => None,
        });
        beaten.collect()
    }

    /// The candidate that it shows to be both true and false, if any.
    fn contradiction(&self) -> Option<Candidate> {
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

    /// Adds its lines, marks and arrows. Patterns and inner suppositions get no arrows.
    pub fn show(&self, start: &Position, mut explanation: Explanation) -> Explanation {
        self.tell(start, 0, &mut explanation.lines);
        for fact in &self.facts {
            let Claim { candidate, truth } = fact.claim;
            explanation = explanation.mark(if truth { Role::On } else { Role::Off }, candidate);
            if !matches!(fact.reason, Reason::Pattern(_) | Reason::Refuted(_)) {
                fact.each_premise(start, |premise| {
                    explanation =
                        std::mem::take(&mut explanation).link(premise.candidate, candidate, truth);
                });
            }
        }
        explanation
    }
}
