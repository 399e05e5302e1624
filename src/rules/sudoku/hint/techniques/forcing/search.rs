//! The shortest forcing chain that one logic allows.

use super::net::{Logic, Net};
use crate::rules::sudoku::hint::techniques::prelude::*;

/// Every supposition about one candidate, each followed as far as it goes.
pub struct Search<'a> {
    position: &'a Position,
    /// By the index of the supposed claim.
    nets: Vec<Option<Box<Net<'a>>>>,
    shortest_failure: Option<Argument>,
}

impl<'a> Search<'a> {
    pub fn new(position: &'a Position, logic: Logic) -> Self {
        let mut nets = vec![None; Claim::COUNT];
        let mut failures = Vec::new();
        let candidates = position.candidates().iter();
        for claim in candidates.flat_map(|c| [Claim::on(c), Claim::off(c)]) {
            let mut net = Box::new(Net::new(position));
            if let Err(contradiction) = net.suppose(claim, logic) {
                failures.push(Argument::against(
                    claim,
                    net.prove_contradiction(&contradiction, 0),
                ));
            }
            nets[claim.index()] = Some(net);
        }
        let shortest_failure = failures.into_iter().min_by_key(Argument::nodes);
        Self {
            position,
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
            let nets = claims
                .iter()
                .filter_map(|claim| self.nets[claim.index()].as_deref());
            for truth in [true, false] {
                let known = nets.clone().map(|net| net.known(truth));
                for candidate in known.reduce(|a, b| a & b).unwrap_or_default().iter() {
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

    fn all_cases(&self) -> impl Iterator<Item = Cases> {
        let digits = self.position.open().iter().map(Cases::Digits);
        let places = House::all().flat_map(|h| Digit::all().map(move |d| Cases::Places(h, d)));
        let truths = self.position.candidates().iter().map(Cases::Truths);
        digits.chain(places).chain(truths)
    }
}
