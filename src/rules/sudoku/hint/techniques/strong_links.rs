//! Chains of two to four strong links on one digit: Skyscraper, kite, Turbot fish and their kin.

use super::prelude::*;

/// The digit of `house` is in `from` or in `to`. An end of several squares is a group.
#[derive(Clone, Copy, PartialEq)]
struct Split {
    house: House,
    from: Cells,
    to: Cells,
}

impl Split {
    fn cells(&self) -> Cells {
        self.from | self.to
    }

    fn is_grouped(&self) -> bool {
        self.cells().len() > 2
    }

    fn link(&self, digit: Digit) -> StrongLink {
        let [from, to] = [self.from, self.to].map(|cells| Node { cells, digit });
        let house = Some(self.house);
        StrongLink { from, to, house }
    }
}

pub fn find(position: &Position, length: usize) -> impl Iterator<Item = Finding> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let links = links(position.places(digit));
        extend(&mut Vec::new(), &links, length, &mut |chain| {
            found.extend(conclude(position, digit, chain));
        });
    }
    found.into_iter()
}

/// Two strong links with no group.
pub fn ungrouped(position: &Position) -> impl Iterator<Item = Finding> {
    find(position, 2).filter(|finding| finding.technique < Technique::EmptyRectangle)
}

/// Each way to split the places in a house in two, with each part inside one crossing house.
fn links(places: Cells) -> Vec<Split> {
    let mut links = Vec::new();
    for house in House::all() {
        let inside = places & house.cells();
        for crossing in House::all().filter(|&h| sets::is_block(h) != sets::is_block(house)) {
            let (from, to) = (inside & crossing.cells(), inside - crossing.cells());
            if !from.is_empty() && to.shared_houses().any(|other| other != house) {
                for (from, to) in [(from, to), (to, from)] {
                    let link = Split { house, from, to };
                    if !links.contains(&link) {
                        links.push(link);
                    }
                }
            }
        }
    }
    links
}

/// Visits each chain of `length` links that goes on from `chain`.
fn extend(
    chain: &mut Vec<Split>,
    links: &[Split],
    length: usize,
    visit: &mut impl FnMut(&[Split]),
) {
    if chain.len() == length {
        return visit(chain);
    }
    let used = chain
        .iter()
        .fold(Cells::NONE, |all, link| all | link.cells());
    let seen = chain
        .last()
        .map_or(Cells::ALL, |last| last.to.common_peers());
    for &link in links {
        if link.from.is_subset(seen) && !link.cells().intersects(used) {
            chain.push(link);
            extend(chain, links, length, visit);
            chain.pop();
        }
    }
}

fn conclude(position: &Position, digit: Digit, chain: &[Split]) -> Option<Finding> {
    let ends = chain.first()?.from | chain.last()?.to;
    let removed = position.ruled_out_by(ends, digit);
    if removed.is_empty() {
        return None;
    }
    let (technique, extra) = classify(chain);
    let pattern = Pattern::Chain(Chain {
        links: chain.iter().map(|split| split.link(digit)).collect(),
        is_cycle: false,
    });
    Some(Finding::new(technique, pattern, Effect::Remove(removed)).harder_by(extra))
}

/// The name, and the tenths to add to its rating.
fn classify(chain: &[Split]) -> (Technique, u8) {
    let in_block = |link: &Split| sets::is_block(link.house);
    let grouped = chain.iter().any(Split::is_grouped);
    let has_block = chain.iter().any(in_block);
    let has_row = chain.iter().any(|link| sets::is_row(link.house));
    let has_column = chain
        .iter()
        .any(|link| !in_block(link) && !sets::is_row(link.house));
    let kinds = u8::from(has_block) + u8::from(has_row) + u8::from(has_column);
    let extra = if grouped { 3 } else { kinds - 1 };
    match chain.len() {
        2 if !grouped && has_block => (Technique::TurbotFish, 0),
        2 if !grouped && kinds == 1 => (Technique::Skyscraper, 0),
        2 if !grouped => (Technique::TwoStringKite, 0),
        2 if chain.iter().all(|link| link.is_grouped() == in_block(link)) => {
            (Technique::EmptyRectangle, 0)
        }
        2 => (Technique::GroupedStrongLinks, 0),
        3 => (Technique::ThreeStrongLinks, extra),
        _ => (Technique::FourStrongLinks, extra),
    }
}
