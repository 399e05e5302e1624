//! The shortest forcing chain that one logic allows.

use std::rc::Rc;

use super::net::{Logic, Net};
use crate::rules::sudoku::hint::techniques::prelude::*;

/// Every supposition about one candidate, each followed as far as it goes.
pub struct Search<'a> {
    position: &'a Position,
    numbering: Rc<Numbering>,
    /// For each candidate in turn, the net of its being true, and then of its being false.
    nets: Vec<Net<'a>>,
    shortest_failure: Option<Argument>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a Position, logic: Logic) -> Self {
        let numbering = Rc::new(Numbering::new(&position.candidates()));
        let mut nets = Vec::with_capacity(2 * numbering.members().len());
        let mut failures = Vec::new();
        let candidates = numbering.members().iter();
        for claim in candidates.flat_map(|&c| [Claim::on(c), Claim::off(c)]) {
            let mut net = Net::new(position, &numbering);
            if let Err(contradiction) = net.suppose(claim, logic) {
                failures.push(Argument::against(
                    claim,
                    net.prove_contradiction(&contradiction, 0),
                ));
            }
            nets.push(net);
        }
        let shortest_failure = failures.into_iter().min_by_key(Argument::nodes);
        Self {
            position,
            numbering,
            nets,
            shortest_failure,
        }
    }

    /// The shortest argument of either kind.
    pub fn shortest(self) -> Option<Argument> {
        let limit = self
            .shortest_failure
            .as_ref()
            .map_or(usize::MAX, Argument::nodes);
        self.agreement(limit).or(self.shortest_failure)
    }

    /// The supposition that fails soonest.
    pub fn contradiction(self) -> Option<Argument> {
        self.shortest_failure
    }

    /// The cases that agree soonest, in fewer than `limit` nodes.
    pub fn agreement(&self, mut limit: usize) -> Option<Argument> {
        let mut best = None;
        for cases in self.all_cases() {
            let claims = cases.claims(self.position);
            let nets: Vec<&Net> = claims.iter().map(|&claim| self.net(claim)).collect();
            let nets = nets.iter();
            for truth in [true, false] {
                for candidate in self.agreed(nets.as_slice(), truth) {
                    let conclusion = Claim { candidate, truth };
                    let nodes = nets.clone().try_fold(0, |sum, net| {
                        Some(sum + net.nodes(conclusion)).filter(|&sum| sum < limit)
                    });
                    if let Some(nodes) = nodes {
                        limit = nodes;
                        let proofs = nets
                            .clone()
                            .map(|net| net.prove(&[conclusion], 0))
                            .collect();
                        best = Some(Argument {
                            cases,
                            proofs,
                            conclusion,
                        });
                    }
                }
            }
        }
        best
    }

    fn net(&self, claim: Claim) -> &Net<'a> {
        &self.nets[2 * self.numbering.of(claim.candidate) + usize::from(!claim.truth)]
    }

    /// The candidates that every one of the nets has found true, or false.
    fn agreed(&self, nets: &[&Net], truth: bool) -> Vec<Candidate> {
        let mut agreed = Vec::new();
        for digit in self.position.layout().digits() {
            let each = nets.iter().map(|net| net.known(truth)[digit]);
            let cells = each.reduce(|all, cells| all & cells).unwrap_or_default();
            agreed.extend(cells.iter().map(|cell| Candidate::new(cell, digit)));
        }
        agreed
    }

    fn all_cases(&self) -> impl Iterator<Item = Cases> {
        let position = self.position;
        let digits = position.open().iter().map(Cases::Digits);
        let places = position.layout().houses().iter().flat_map(|&house| {
            let missing = position.digits_where(house, |spots| spots != 0).iter();
            missing.map(move |digit| Cases::Places(house, digit))
        });
        let truths = self.numbering.members().iter().copied().map(Cases::Truths);
        digits.chain(places).chain(truths)
    }
}
