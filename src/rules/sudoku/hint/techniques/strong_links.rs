//! Chains of two to four strong links on one digit: Skyscraper, kite, Turbot fish and their kin.

use super::prelude::*;

/// The digit of `house` is in `from` or in `to`. An end of several squares is a group.
struct Split {
    house: House,
    from: Cells,
    to: Cells,
    /// The digit's places that see all of `from`, and all of `to`.
    see_from: Cells,
    see_to: Cells,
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
    for digit in position.layout().digits() {
        let links = links(position, digit);
        let mut chain = Vec::new();
        for first in links.iter().filter(|link| !link.see_from.is_empty()) {
            extend(
                &mut chain,
                first,
                Cells::NONE,
                &links,
                length,
                &mut |chain| {
                    found.extend(conclude(digit, chain));
                },
            );
        }
    }
    found.into_iter()
}

/// Two strong links with no group.
pub fn ungrouped(position: &Position) -> impl Iterator<Item = Finding> {
    find(position, 2).filter(|finding| finding.technique < Technique::EmptyRectangle)
}

/// Each way to split the places in a house in two, with each part inside one crossing house.
fn links(position: &Position, digit: Digit) -> Vec<Split> {
    let (layout, geometry) = (position.layout(), position.geometry());
    let (mut links, mut starts) = (Vec::new(), Vec::new());
    for &house in layout.houses() {
        let (inside, crossings) = (position.spots(house, digit), geometry.crossings(house));
        let is_inside_one = |spots: Spots| {
            spots.is_power_of_two() || crossings.iter().any(|crossing| spots & !crossing.here == 0)
        };
        starts.clear();
        for crossing in crossings {
            let (from, to) = (inside & crossing.here, inside & !crossing.here);
            if from == 0 || to == 0 || starts.contains(&from) || !is_inside_one(to) {
                continue;
            }
            starts.extend([from, to]);
            let [near, far] = [from, to].map(|spots| {
                let cells = geometry.cells_at(house, spots).collect();
                (cells, position.places(digit) & layout.common_peers(cells))
            });
            for ((from, see_from), (to, see_to)) in [(near, far), (far, near)] {
                links.push(Split {
                    house,
                    from,
                    to,
                    see_from,
                    see_to,
                });
            }
        }
    }
    links
}

/// Visits each chain of `length` links that goes on from `chain`, whose squares are `used`, by
/// way of `next`.
fn extend<'a>(
    chain: &mut Vec<&'a Split>,
    next: &'a Split,
    used: Cells,
    links: &'a [Split],
    length: usize,
    visit: &mut impl FnMut(&[&Split]),
) {
    chain.push(next);
    if chain.len() == length {
        visit(chain);
    } else {
        let used = used | next.cells();
        let seen = next.see_to - used;
        for link in links {
            if link.from.is_subset(seen) && !link.to.intersects(used) {
                extend(chain, link, used, links, length, visit);
            }
        }
    }
    chain.pop();
}

fn conclude(digit: Digit, chain: &[&Split]) -> Option<Finding> {
    let removed = chain.first()?.see_from & chain.last()?.see_to;
    if removed.is_empty() {
        return None;
    }
    let removed = Candidates::of_digit(removed, digit);
    let (technique, extra) = classify(chain);
    let pattern = Pattern::Chain(Chain {
        links: chain.iter().map(|split| split.link(digit)).collect(),
        is_cycle: false,
    });
    Some(Finding::new(technique, pattern, Effect::Remove(removed)).harder_by(extra))
}

/// The name, and the tenths to add to its rating.
fn classify(chain: &[&Split]) -> (Technique, u8) {
    let has = |kind| chain.iter().any(|link| link.house.kind() == kind);
    let grouped = chain.iter().any(|link| link.is_grouped());
    // A diagonal or an extra house counts as a box does: it is neither a row nor a column.
    let has_other = chain.iter().any(|link| !link.house.is_line());
    let kinds =
        u8::from(has_other) + u8::from(has(HouseKind::Row)) + u8::from(has(HouseKind::Column));
    let is_empty_rectangle = |link: &&Split| {
        if link.is_grouped() {
            link.house.is_region()
        } else {
            link.house.is_line()
        }
    };
    let extra = if grouped { 3 } else { kinds - 1 };
    match chain.len() {
        2 if !grouped && has_other => (Technique::TurbotFish, 0),
        2 if !grouped && kinds == 1 => (Technique::Skyscraper, 0),
        2 if !grouped => (Technique::TwoStringKite, 0),
        2 if chain.iter().all(is_empty_rectangle) => (Technique::EmptyRectangle, 0),
        2 => (Technique::GroupedStrongLinks, 0),
        3 => (Technique::ThreeStrongLinks, extra),
        _ => (Technique::FourStrongLinks, extra),
    }
}
