//! Alternating chains and cycles. A chain's links are strong and weak by turns, with a strong one
//! at each end, so one of its ends is true. If the ends are rivals too, it is a cycle, in which
//! every weak link has a true end.

use super::link_graph::{Graph, Links};
use super::prelude::*;

const KINDS: [Links; 3] = [Links::X, Links::Y, Links::Both];

/// The shortest cycle and the shortest chain of each kind.
pub fn shortest(position: &Position) -> impl Iterator<Item = Finding> {
    KINDS.into_iter().flat_map(|links| {
        let graph = Graph::new(position, links);
        let cycle = shortest_of(graph.nodes.members().iter().copied(), |start, most| {
            let node = graph.nodes.of(start);
            let nodes = graph.search(&[node], &graph.rivals[node], start, most)?;
            Some((nodes.len(), cycle(position, links, &nodes)?))
        });
        let chain = shortest_of(position.candidates().iter(), |target, most| {
            let rivals = graph.weak_links(target);
            let nodes = graph.search(&rivals, &rivals, target, most)?;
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
        let members = graph.nodes.members();
        for (node, &start) in members.iter().enumerate() {
            let removes =
                |&&end: &&usize| clashing(position, [start, members[end]]).next().is_some();
            for &end in graph.rivals[node].iter().filter(removes) {
                let nodes = graph.search(&[node], &[end], start, usize::MAX);
                found.extend(nodes.and_then(|nodes| cycle(position, links, &nodes)));
            }
        }
        for target in position.candidates().iter() {
            // A chain on one digit that comes back to its start clears that square's others too.
            let rivals = graph.numbers(position.rivals(target));
            let nodes = graph.search(&rivals, &rivals, target, usize::MAX);
            found.extend(nodes.and_then(|nodes| chain(position, links, &nodes)));
        }
        found
    })
}

/// Searches from each start in turn, for fewer nodes than the best so far.
fn shortest_of(
    starts: impl Iterator<Item = Candidate>,
    search: impl Fn(Candidate, usize) -> Option<(usize, Finding)>,
) -> Option<Finding> {
    let mut best: Option<(usize, Finding)> = None;
    for start in starts {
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
    let removed = clashing(position, [*nodes.first()?, *nodes.last()?]).collect();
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
    let removed: Candidates = weak_links
        .flat_map(|n| clashing(position, [nodes[n], nodes[(n + 1) % nodes.len()]]))
        .collect();
    let is_simple = || (1..nodes.len()).all(|n| !nodes[..n].contains(&nodes[n]));
    (!removed.is_empty() && is_simple()).then(|| {
        Finding::new(
            technique,
            pattern(position, nodes, true),
            Effect::Remove(removed),
        )
        .harder_by(length_rating(nodes.len()))
    })
}

/// The candidates that are false if either of two others is true.
fn clashing(
    position: &Position,
    [first, second]: [Candidate; 2],
) -> impl Iterator<Item = Candidate> {
    let layout = position.layout();
    position
        .rivals(first)
        .filter(move |&rival| rival.is_rival_of(second, layout))
}

fn pattern(position: &Position, nodes: &[Candidate], is_cycle: bool) -> Pattern {
    let link = |&[from, to]: &[Candidate; 2]| {
        let pair = Cells::of(from.cell).with(to.cell);
        let has_no_other = |&house: &House| position.places_in(house, to.digit) == pair;
        let house = position.layout().shared_houses(pair).find(has_no_other);
        StrongLink {
            from: from.into(),
            to: to.into(),
            house: house.filter(|_| from.cell != to.cell),
        }
    };
    let links = nodes.as_chunks().0.iter().map(link).collect();
    Pattern::Chain(Chain { links, is_cycle })
}

/// The tenths that a chain of this many nodes adds: one for each of 4, 6, 8, 12, 16, 24, … that
/// the number of nodes less two exceeds.
pub fn length_rating(nodes: usize) -> u8 {
    let limits = (0..).map(|n| (4 + n % 2 * 2) << (n / 2));
    limits.take_while(|limit| nodes > limit + 2).count() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_at_each_limit() {
        let nodes = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27];
        assert_eq!(
            nodes.map(length_rating),
            [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]
        );
    }
}
