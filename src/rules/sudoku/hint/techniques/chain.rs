//! Alternating chains and cycles. A chain's links are strong and weak by turns, with a strong one
//! at each end, so one of its ends is true. If the ends are rivals too, it is a cycle, in which
//! every weak link has a true end.

use super::length::length_rating;
use super::link_graph::{Graph, Links};
use super::prelude::*;

const KINDS: [Links; 3] = [Links::X, Links::Y, Links::Both];

/// The shortest cycle and the shortest chain of each kind.
pub fn shortest(position: &Position) -> impl Iterator<Item = Finding> {
    KINDS.into_iter().flat_map(|links| {
        let graph = Graph::new(position, links);
        let cycle = shortest_of(graph.linked, |start, most| {
            let nodes = graph.search(start.into(), graph.rivals(start), start, most)?;
            Some((nodes.len(), cycle(position, links, &nodes)?))
        });
        let chain = shortest_of(position.candidates(), |target, most| {
            let rivals = graph.rivals(target);
            let nodes = graph.search(rivals, rivals, target, most)?;
            Some((nodes.len(), chain(position, links, &nodes)?))
        });
        cycle.into_iter().chain(chain)
    })
}

/// Of each kind, the shortest cycle through each weak link, and the shortest chain against each
/// candidate.
pub fn find(position: &Position) -> impl Iterator<Item = Finding> {
    KINDS.into_iter().flat_map(|links| {
        let graph = Graph::new(position, links);
        let mut found = Vec::new();
        for start in graph.linked.iter() {
            let ends = (graph.rivals(start) & graph.linked).iter();
            for end in ends.filter(|&end| !clashing(position, [start, end]).is_empty()) {
                let nodes = graph.search(start.into(), end.into(), start, usize::MAX);
                found.extend(nodes.and_then(|nodes| cycle(position, links, &nodes)));
            }
        }
        for target in position.candidates().iter() {
            // A chain on one digit that comes back to its start clears that square's others too.
            let nodes = graph.search(target.rivals(), target.rivals(), target, usize::MAX);
            found.extend(nodes.and_then(|nodes| chain(position, links, &nodes)));
        }
        found
    })
}

/// Searches from each start in turn, for fewer nodes than the best so far.
fn shortest_of(
    starts: Candidates,
    search: impl Fn(Candidate, usize) -> Option<(usize, Finding)>,
) -> Option<Finding> {
    let mut best: Option<(usize, Finding)> = None;
    for start in starts.iter() {
        let most = best.as_ref().map_or(usize::MAX, |(nodes, _)| nodes - 1);
        if let Some(shorter) = search(start, most) {
            best = Some(shorter);
        }
    }
    best.map(|(_, finding)| finding)
}

fn chain(position: &Position, links: Links, nodes: &[Candidate]) -> Option<Finding> {
    let technique = match links {
        Links::X => Technique::XChain,
        Links::Y => Technique::XyChain,
        Links::Both => Technique::AlternatingChain,
    };
    let removed = clashing(position, [*nodes.first()?, *nodes.last()?]);
    let finding = Finding::removing(technique, pattern(position, nodes, false), removed)?;
    // The scale counts the removed candidate as a node at each end.
    Some(finding.harder_by(length_rating(nodes.len() + 2)))
}

fn cycle(position: &Position, links: Links, nodes: &[Candidate]) -> Option<Finding> {
    let technique = match links {
        Links::X => Technique::XCycle,
        Links::Y => Technique::YCycle,
        Links::Both => Technique::AlternatingCycle,
    };
    let weak_links = (1..nodes.len()).step_by(2);
    let removed = weak_links
        .map(|n| clashing(position, [nodes[n], nodes[(n + 1) % nodes.len()]]))
        .reduce(|all, more| all | more)?;
    let is_simple = Candidates::from_iter(nodes.iter().copied()).len() == nodes.len();
    (is_simple && !removed.is_empty()).then(|| {
        Finding::new(
            technique,
            pattern(position, nodes, true),
            Effect::Remove(removed),
        )
        .harder_by(length_rating(nodes.len()))
    })
}

/// The candidates that are false if either of two others is true.
fn clashing(position: &Position, [first, second]: [Candidate; 2]) -> Candidates {
    first.rivals() & second.rivals() & position.candidates()
}

fn pattern(position: &Position, nodes: &[Candidate], is_cycle: bool) -> Pattern {
    let link = |&[from, to]: &[Candidate; 2]| {
        let pair = Cells::of(from.cell).with(to.cell);
        let has_no_other = |house: &House| position.places(to.digit) & house.cells() == pair;
        let house = pair.shared_houses().find(has_no_other);
        StrongLink {
            from: from.into(),
            to: to.into(),
            house: house.filter(|_| from.cell != to.cell),
        }
    };
    let links = nodes.as_chunks().0.iter().map(link).collect();
    Pattern::Chain(Chain { links, is_cycle })
}
