//! More than the next step: every step that a position offers.

use std::collections::HashSet;

use super::finding::Finding;
use super::ladder::LADDER;
use super::position::Position;
use super::technique::Technique;

/// Every use of a technique, from the easiest, with one for each effect. A chain is the shortest
/// for its effect, and from Nishio on there is only the shortest of all.
pub fn instances(position: &Position, technique: Technique) -> Vec<Finding> {
    let rungs = LADDER.iter().filter(|r| r.techniques.contains(&technique));
    let found = rungs.flat_map(|rung| (rung.find_all)(position));
    distinct(found.filter(|finding| finding.technique == technique))
}

/// Every step, the next hint first and then up the ladder. Forcing chains, which nearly always
/// exist, are added only where the next hint is one, and then only of the kinds that are quick.
#[cfg(any(test, feature = "worker"))]
pub fn available(position: &Position) -> impl Iterator<Item = Finding> {
    let next = super::ladder::next_hint(position, &mut |_| {});
    let left_out = match &next {
        Some(next) if next.technique >= Technique::Nishio => Technique::DynamicChainPlus,
        _ => Technique::Nishio,
    };
    let rungs = LADDER.iter().filter(move |rung| rung.easiest() < left_out);
    let others = rungs.flat_map(|rung| distinct((rung.find_all)(position)));
    next.into_iter().chain(others).filter(is_new())
}

fn distinct(findings: impl IntoIterator<Item = Finding>) -> Vec<Finding> {
    let mut findings = Vec::from_iter(findings);
    findings.sort_by_key(|finding| finding.rating);
    findings.retain(is_new());
    findings
}

/// A filter that passes the first finding of each technique and effect.
fn is_new() -> impl FnMut(&Finding) -> bool {
    let mut seen = HashSet::new();
    move |finding| seen.insert((finding.technique, finding.effect))
}
