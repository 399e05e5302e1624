//! Following a supposition to its consequences, with the reason for each.

use std::rc::Rc;

use crate::rules::sudoku::hint::techniques::prelude::*;
use crate::rules::sudoku::hint::techniques::{fish, locked, subset};

/// What may be used to draw a consequence, from the weakest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Logic {
    /// Hidden singles of the supposed digit.
    OneDigit,
    /// The links that were there before the supposition.
    Links,
    /// Those links, and a square or a house running out of options.
    Exhaustion,
    /// Every single that appears on the way.
    Singles,
    /// Also locked candidates, pairs and X-Wings.
    Patterns,
    /// Also further suppositions that fail, by a logic that grows with the level.
    Nested(u8),
}

impl Logic {
    fn inner(self) -> Option<Self> {
        match self {
            Self::Nested(0) => Some(Self::Links),
            Self::Nested(1) => Some(Self::Exhaustion),
            Self::Nested(2) => Some(Self::Singles),
            Self::Nested(3) => Some(Self::Patterns),
            Self::Nested(level) => Some(Self::Nested(level - 2)),
            _ => None,
        }
    }
}

/// A candidate that has been found both true and false.
pub struct Contradiction(pub Candidate);

type Outcome = Result<(), Contradiction>;

/// The facts that follow from some suppositions, in the order in which they were found.
pub struct Net<'a> {
    start: &'a Position,
    /// Of the candidates of `start`.
    numbering: Rc<Numbering>,
    /// `start`, less the false candidates whose consequences have been drawn.
    live: Position,
    facts: Vec<Fact>,
    /// For each claim that is known, its place in `facts`.
    places: Vec<u16>,
    /// The candidates known to be false, and those known to be true.
    known: [Candidates; 2],
}

impl<'a> Net<'a> {
    pub fn new(start: &'a Position, numbering: &Rc<Numbering>) -> Self {
        Self {
            start,
            numbering: numbering.clone(),
            live: start.clone(),
            facts: Vec::new(),
            places: vec![0; 2 * numbering.members().len()],
            known: [Candidates::NONE; 2],
        }
    }

    pub fn known(&self, truth: bool) -> &Candidates {
        &self.known[usize::from(truth)]
    }

    /// A claim's place in `places`.
    fn index(&self, claim: Claim) -> usize {
        2 * self.numbering.of(claim.candidate) + usize::from(claim.truth)
    }

    /// Makes the first supposition of a new net.
    pub fn suppose(&mut self, claim: Claim, logic: Logic) -> Outcome {
        self.follow(claim, logic, self.start)
    }

    /// Draws every consequence, breadth first so that proofs are short, up to a contradiction.
    /// `before` is `live` as it stands now.
    fn follow(&mut self, claim: Claim, logic: Logic, before: &Position) -> Outcome {
        // The next false fact, and the next true one, whose consequences are still to be drawn.
        let mut next = [self.facts.len(); 2];
        self.learn(claim, Reason::Supposed)?;
        loop {
            if let Some(candidate) = self.next_fact(&mut next[1], true) {
                self.rule_out_rivals(candidate, logic)?;
            } else if let Some(candidate) = self.next_fact(&mut next[0], false) {
                self.find_singles(candidate, logic, before)?;
            } else {
                if logic >= Logic::Patterns {
                    self.find_patterns()?;
                }
                if let Some(inner) = logic.inner().filter(|_| next[0] == self.facts.len()) {
                    self.refute_others(inner)?;
                }
                if next[0] == self.facts.len() {
                    return Ok(());
                }
            }
        }
    }

    /// Supposes that the candidate is true, and takes the supposition back. If it holds up, all
    /// that it made true becomes `safe`: none of those can be refuted by this logic either.
    pub fn refute(
        &mut self,
        candidate: Candidate,
        logic: Logic,
        safe: &mut Candidates,
    ) -> Option<Proof> {
        if safe.contains(candidate) {
            return None;
        }
        let (first, live, known) = (self.facts.len(), self.live.clone(), self.known);
        let result = match self.follow(Claim::on(candidate), logic, &live) {
            Ok(()) => {
                *safe |= *self.known(true);
                None
            }
            Err(contradiction) => Some(self.prove_contradiction(&contradiction, first)),
        };
        self.facts.truncate(first);
        (self.live, self.known) = (live, known);
        result
    }

    fn next_fact(&self, next: &mut usize, truth: bool) -> Option<Candidate> {
        while let Some(Fact { claim, .. }) = self.facts.get(*next) {
            *next += 1;
            if claim.truth == truth {
                return Some(claim.candidate);
            }
        }
        None
    }

    fn learn(&mut self, claim: Claim, reason: Reason) -> Outcome {
        let Claim { candidate, truth } = claim;
        if self.known[usize::from(truth)].contains(candidate) {
            return Ok(());
        }
        self.known[usize::from(truth)].set(candidate, true);
        let index = self.index(claim);
        self.places[index] = self.facts.len() as u16;
        self.facts.push(Fact { claim, reason });
        if self.known[usize::from(!truth)].contains(candidate) {
            return Err(Contradiction(candidate));
        }
        Ok(())
    }

    fn rule_out_rivals(&mut self, winner: Candidate, logic: Logic) -> Outcome {
        let Candidate { cell, digit } = winner;
        if logic != Logic::OneDigit {
            for other in self.live.digits(cell).without(digit) {
                self.learn(
                    Claim::off(Candidate::new(cell, other)),
                    Reason::Rival(winner),
                )?;
            }
        }
        for peer in self.live.places(digit) & self.start.layout().peers(cell) {
            self.learn(
                Claim::off(Candidate::new(peer, digit)),
                Reason::Rival(winner),
            )?;
        }
        Ok(())
    }

    fn find_singles(&mut self, loser: Candidate, logic: Logic, before: &Position) -> Outcome {
        let Candidate { cell, digit } = loser;
        self.live.set(loser, false);
        let links_only = matches!(logic, Logic::Links | Logic::Exhaustion);
        // With no option left, the loser was the last one, and so contradicts itself.
        let exhausts = logic == Logic::Exhaustion;

        let left = self.live.digits(cell);
        let last = left
            .only()
            .filter(|_| !links_only || before.digits(cell).len() == 2);
        let last = last.or((exhausts && left.is_empty()).then_some(digit));
        if let Some(last) = last.filter(|_| logic != Logic::OneDigit) {
            self.learn(Claim::on(Candidate::new(cell, last)), Reason::LastDigit)?;
        }
        let geometry = self.start.geometry();
        for house in geometry.seats(cell).iter().rev().map(|seat| seat.house) {
            let left = self.live.spots(house, digit);
            let was_link = || before.spots(house, digit).count_ones() == 2;
            let last = geometry
                .only(house, left)
                .filter(|_| !links_only || was_link());
            if let Some(last) = last.or((exhausts && left == 0).then_some(cell)) {
                self.learn(
                    Claim::on(Candidate::new(last, digit)),
                    Reason::LastPlace(house),
                )?;
            }
        }
        Ok(())
    }

    /// Uses every pattern of the simplest kind that removes something.
    fn find_patterns(&mut self) -> Outcome {
        let (live, known) = (self.live.clone(), self.facts.len());
        self.use_patterns(locked::patterns(
            &live,
            live.geometry().houses.iter().copied(),
        ))?;
        if self.facts.len() == known {
            self.use_patterns(subset::hidden_patterns(&live, 2))?;
        }
        if self.facts.len() == known {
            self.use_patterns(subset::naked_patterns(&live, 2))?;
        }
        if self.facts.len() == known {
            self.use_patterns(fish::patterns(&live, 2))?;
        }
        Ok(())
    }

    fn use_patterns(&mut self, mut patterns: impl Iterator<Item = Basic>) -> Outcome {
        patterns.try_for_each(|pattern| {
            let removed = pattern.rules_out(&self.live);
            if removed.is_empty() {
                return Ok(());
            }
            let reason = Reason::Pattern(Rc::new(pattern));
            removed
                .iter()
                .try_for_each(|loser| self.learn(Claim::off(loser), reason.clone()))
        })
    }

    /// Refutes all that can be refuted as things stand. The short proofs are learnt first, so that
    /// what follows leans on them.
    fn refute_others(&mut self, logic: Logic) -> Outcome {
        let mut safe = *self.known(true);
        let mut refuted = Vec::new();
        for candidate in self.live.candidates().iter() {
            if let Some(proof) = self.refute(candidate, logic, &mut safe) {
                refuted.push((candidate, proof));
            }
        }
        refuted.sort_by_key(|(_, proof)| proof.nodes);
        refuted.into_iter().try_for_each(|(candidate, proof)| {
            self.learn(Claim::off(candidate), Reason::Refuted(Rc::new(proof)))
        })
    }

    /// The places of a known claim and of all that it rests on, back to the fact at `first`.
    /// Anything earlier is included but not followed.
    fn support(&self, claim: Claim, first: usize) -> Vec<usize> {
        let mut seen = vec![false; self.places.len()];
        let mut support = Vec::with_capacity(32);
        support.push(usize::from(self.places[self.index(claim)]));
        let mut next = 0;
        while let Some(&place) = support.get(next) {
            next += 1;
            if place >= first {
                self.facts[place].each_premise(self.start, |premise| {
                    let index = self.index(premise);
                    if !std::mem::replace(&mut seen[index], true) {
                        support.push(self.places[index].into());
                    }
                });
            }
        }
        support
    }

    fn count_nodes(&self, support: &[usize], first: usize) -> usize {
        let own = support.iter().filter(|&&place| place >= first);
        own.map(|&place| self.facts[place].nodes()).sum()
    }

    /// The length of the proof of a known claim, as the rating scale counts it.
    pub fn nodes(&self, claim: Claim) -> usize {
        self.count_nodes(&self.support(claim, 0), 0)
    }

    /// The proof of known claims, from the supposition at `first`.
    pub fn prove(&self, claims: &[Claim], first: usize) -> Proof {
        let mut places = Vec::new();
        let mut nodes = 0;
        for &claim in claims {
            let support = self.support(claim, first);
            nodes += self.count_nodes(&support, first);
            places.extend(support);
        }
        places.sort_unstable();
        places.dedup();
        let (outer, own) = places.split_at(places.partition_point(|&place| place < first));
        Proof {
            premises: outer.iter().map(|&place| self.facts[place].claim).collect(),
            facts: own.iter().map(|&place| self.facts[place].clone()).collect(),
            nodes,
        }
    }

    pub fn prove_contradiction(&self, contradiction: &Contradiction, first: usize) -> Proof {
        self.prove(
            &[Claim::on(contradiction.0), Claim::off(contradiction.0)],
            first,
        )
    }
}
