//! Alternating chains and cycles. A chain's links are strong and weak by turns, with a strong one
//! at each end, so one of its ends is true. If the ends are rivals too, it is a cycle, in which
//! every weak link has a true end.

use super::prelude::*;

/// The tenths that a chain of this many nodes adds: one for each of 4, 6, 8, 12, 16, 24, … that
/// the number of nodes less two exceeds.
pub fn length_rating(nodes: usize) -> u8 {
    let limits = (0..).map(|n| (4 + n % 2 * 2) << (n / 2));
    limits.take_while(|limit| nodes > limit + 2).count() as u8
}

/// The strong links that a search may use.
#[derive(Clone, Copy, PartialEq)]
enum Links {
    /// The two places of a digit in a house.
    X,
    /// The two digits of a square.
    Y,
    Both,
}

struct Graph {
    links: Links,
    /// The candidates that have a strong link.
    linked: Candidates,
    /// For each candidate, those that are true if it is false.
    partners: Vec<Vec<Candidate>>,
    candidates: Candidates,
}

pub fn find(position: &Position) -> Option<Finding> {
    easiest(
        [Links::X, Links::Y, Links::Both]
            .into_iter()
            .flat_map(|links| {
                let graph = Graph::new(position, links);
                [graph.shortest_cycle(), graph.shortest_chain()]
                    .into_iter()
                    .flatten()
            }),
    )
}

impl Graph {
    fn new(position: &Position, links: Links) -> Self {
        let candidates = position.candidates();
        let mut partners = vec![Vec::new(); Candidate::COUNT];
        for candidate @ Candidate { cell, digit } in candidates.iter() {
            let in_cell = position.digits(cell).without(digit).only();
            let in_cell = in_cell
                .filter(|_| links != Links::X)
                .map(|d| Candidate::new(cell, d));
            let in_houses = cell.houses().into_iter().filter_map(|house| {
                let other = (position.places(digit) & house.cells())
                    .without(cell)
                    .only()?;
                (links != Links::Y).then_some(Candidate::new(other, digit))
            });
            partners[candidate.index()].extend(in_cell.into_iter().chain(in_houses));
        }
        let linked = candidates
            .iter()
            .filter(|c| !partners[c.index()].is_empty())
            .collect();
        Self {
            links,
            linked,
            partners,
            candidates,
        }
    }

    /// Adds the candidates that are false if this one is true.
    fn add_rivals(&self, set: &mut Candidates, of: Candidate) {
        set[of.digit] |= of.cell.peers();
        if self.links != Links::X {
            let others = !Digits::of(of.digit);
            others
                .iter()
                .for_each(|digit| set[digit].set(of.cell, true));
        }
    }

    fn rivals(&self, of: Candidate) -> Candidates {
        let mut rivals = Candidates::NONE;
        self.add_rivals(&mut rivals, of);
        rivals
    }

    /// The shortest chain of at most `most` nodes that starts with one of `starts` false and ends
    /// with a rival of `goal` true. The search takes a whole layer of candidates at a time.
    fn search(&self, starts: Candidates, goal: Candidate, most: usize) -> Option<Vec<Candidate>> {
        let ends = self.rivals(goal);
        let mut layers: Vec<(Candidates, Candidates)> = Vec::new();
        let mut off = starts & self.linked;
        let mut unseen = self.linked - off - goal.into();
        while !off.is_empty() && 2 * layers.len() + 2 <= most {
            let partners = off.iter().flat_map(|node| &self.partners[node.index()]);
            let on: Candidates = partners.copied().collect();
            layers.push((off, on));
            if layers.len() > 1 && !(on & ends).is_empty() {
                return self.retrace(&layers, goal);
            }
            off = Candidates::NONE;
            on.iter().for_each(|node| self.add_rivals(&mut off, node));
            off = off & unseen;
            unseen = unseen - off;
        }
        None
    }

    fn retrace(
        &self,
        layers: &[(Candidates, Candidates)],
        goal: Candidate,
    ) -> Option<Vec<Candidate>> {
        let mut chain = Vec::new();
        let mut next = goal;
        for &(off, on) in layers.iter().rev() {
            let true_node = (on & self.rivals(next)).iter().next()?;
            next = *self.partners[true_node.index()]
                .iter()
                .find(|&&node| off.contains(node))?;
            chain.extend([true_node, next]);
        }
        chain.reverse();
        Some(chain)
    }

    fn shortest_chain(&self) -> Option<Finding> {
        let mut best: Option<Vec<Candidate>> = None;
        for target in self.candidates.iter() {
            let most = best.as_ref().map_or(usize::MAX, |chain| chain.len() - 1);
            best = self.search(self.rivals(target), target, most).or(best);
        }
        let chain = best?;
        let technique = match self.links {
            Links::X => Technique::XChain,
            Links::Y => Technique::XyChain,
            Links::Both => Technique::AlternatingChain,
        };
        let removed = clashing([*chain.first()?, *chain.last()?], self.candidates);
        // The scale counts the removed candidate as a node at each end.
        let extra = length_rating(chain.len() + 2);
        let finding = Finding::removing(technique, removed, move |p| explain(p, &chain, false));
        Some(finding?.harder_by(extra))
    }

    fn shortest_cycle(&self) -> Option<Finding> {
        let mut best: Option<(Vec<Candidate>, Candidates)> = None;
        for start in self.linked.iter() {
            let most = best
                .as_ref()
                .map_or(usize::MAX, |(cycle, _)| cycle.len() - 1);
            let Some(cycle) = self.search(start.into(), start, most) else {
                continue;
            };
            let removed = weak_links(&cycle).map(|link| clashing(link, self.candidates));
            let removed = removed.fold(Candidates::NONE, |all, more| all | more);
            let is_simple = Candidates::from_iter(cycle.iter().copied()).len() == cycle.len();
            if is_simple && !removed.is_empty() {
                best = Some((cycle, removed));
            }
        }
        let (cycle, removed) = best?;
        let technique = match self.links {
            Links::X => Technique::XCycle,
            Links::Y => Technique::YCycle,
            Links::Both => Technique::AlternatingCycle,
        };
        let extra = length_rating(cycle.len());
        let finding = Finding::removing(technique, removed, move |p| explain(p, &cycle, true));
        Some(finding?.harder_by(extra))
    }
}

fn weak_links(cycle: &[Candidate]) -> impl Iterator<Item = [Candidate; 2]> {
    (1..cycle.len())
        .step_by(2)
        .map(|n| [cycle[n], cycle[(n + 1) % cycle.len()]])
}

/// Those of the candidates that are false if either of two others is true.
fn clashing([first, second]: [Candidate; 2], candidates: Candidates) -> Candidates {
    first.rivals() & second.rivals() & candidates
}

fn explain(position: &Position, chain: &[Candidate], is_cycle: bool) -> Explanation {
    let (first, last) = (chain[0], chain[chain.len() - 1]);
    let mut explanation = match chain.iter().all(|node| node.digit == first.digit) {
        true => Explanation::default().look_at_digit(position, first.digit),
        false => Explanation::default().look_around(Cells::of(first.cell), "the start of a chain"),
    };
    let mut previous = None;
    for &[off, on] in chain.as_chunks().0 {
        let pair = Cells::of(off.cell).with(on.cell);
        let is_link = |house: &House| position.places(on.digit) & house.cells() == pair;
        let why = match pair
            .shared_houses()
            .find(is_link)
            .filter(|_| off.cell != on.cell)
        {
            Some(house) => format!("the only other {} in {house}", on.digit),
            None => "its only other candidate".into(),
        };
        let (lost, won) = (words::is_not(off), words::is(on));
        explanation.text += &match previous {
            None => format!("If {lost}, {won} ({why}). "),
            Some(_) => format!("Then {lost}, so {won} ({why}). "),
        };
        if let Some(previous) = previous.replace(on) {
            explanation = explanation.link(previous, off, false);
        }
        explanation = explanation
            .mark(Role::Off, off)
            .mark(Role::On, on)
            .link(off, on, true);
    }
    if is_cycle {
        let useful =
            weak_links(chain).filter(|&link| !clashing(link, position.candidates()).is_empty());
        let eithers: Vec<String> = useful.map(|link| or(link.map(words::is))).collect();
        explanation.text += &format!(
            "Then {}, which closes a loop. Whichever way round it runs, each weak link has a true \
             end: {}.",
            words::is_not(first),
            eithers.join("; ")
        );
        return explanation.link(last, first, false);
    }
    explanation.text += &format!("Either way, {}.", or([first, last].map(words::is)));
    explanation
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
