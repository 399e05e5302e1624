//! Chains of two to four strong links on one digit: Skyscraper, kite, Turbot fish and their kin.

use super::prelude::*;

/// The digit of `house` is in `from` or in `to`. An end of several squares is a group.
#[derive(Clone, Copy, PartialEq)]
struct Strong {
    house: House,
    from: Cells,
    to: Cells,
}

impl Strong {
    fn cells(&self) -> Cells {
        self.from | self.to
    }

    fn is_grouped(&self) -> bool {
        self.cells().len() > 2
    }
}

pub fn find(position: &Position, length: usize) -> Option<Finding> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        let links = links(position.places(digit));
        extend(&mut Vec::new(), &links, length, &mut |chain| {
            found.extend(conclude(position, digit, chain));
        });
    }
    easiest(found)
}

/// Each way to split the places in a house in two, with each part inside one crossing house.
fn links(places: Cells) -> Vec<Strong> {
    let mut links = Vec::new();
    for house in House::all() {
        let inside = places & house.cells();
        for crossing in House::all().filter(|&h| sets::is_block(h) != sets::is_block(house)) {
            let (from, to) = (inside & crossing.cells(), inside - crossing.cells());
            if !from.is_empty() && to.shared_houses().any(|other| other != house) {
                for (from, to) in [(from, to), (to, from)] {
                    let link = Strong { house, from, to };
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
    chain: &mut Vec<Strong>,
    links: &[Strong],
    length: usize,
    visit: &mut impl FnMut(&[Strong]),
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

fn conclude(position: &Position, digit: Digit, chain: &[Strong]) -> Option<Finding> {
    let ends = chain.first()?.from | chain.last()?.to;
    let removed = position.ruled_out_by(ends, digit);
    if removed.is_empty() {
        return None;
    }
    let (technique, extra) = classify(chain);
    let chain = chain.to_vec();
    let explain = move |position: &Position| explain(position, digit, &chain, ends);
    Some(Finding::new(technique, Effect::Remove(removed), explain).harder_by(extra))
}

/// The name, and the tenths to add to its rating.
fn classify(chain: &[Strong]) -> (Technique, u8) {
    let in_block = |link: &Strong| sets::is_block(link.house);
    let grouped = chain.iter().any(Strong::is_grouped);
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

fn explain(position: &Position, digit: Digit, chain: &[Strong], ends: Cells) -> Explanation {
    let mut explanation = Explanation::default().look_at_digit(position, digit);
    let mut previous = None;
    for &Strong { house, from, to } in chain {
        let (off, on) = (or(from), or(to));
        explanation.text += &match previous {
            None => format!("If {digit} is not in {off}, {house} has it in {on}. "),
            Some(_) => format!("Then it is not in {off}, so {house} has it in {on}. "),
        };
        let [from, to] = [from, to].map(|cells| Candidates::of_digit(cells, digit));
        explanation = explanation
            .houses([house])
            .mark(Role::Off, from)
            .mark(Role::On, to)
            .link_groups(previous.unwrap_or_default(), from, false)
            .link_groups(from, to, true);
        previous = Some(to);
    }
    explanation.text += &format!("Either way, {digit} is in {}.", or(ends));
    explanation
}
