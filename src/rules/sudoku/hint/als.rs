//! ALS-XZ. An almost locked set has one digit more than squares, so it can do without only one.
//! If two sets cannot both hold `x`, one of them holds all of its other digits. The WXYZ-Wing and
//! the larger wings are the case where one set is a single square.

use super::prelude::*;

#[derive(Clone, Copy)]
struct Als {
    cells: Cells,
    digits: Digits,
    /// For each digit, the squares that see all of its places in the set.
    sees: Candidates,
}

/// A wing of `size` squares and digits.
pub fn wing(position: &Position, size: usize) -> Option<Finding> {
    let technique = match size {
        4 => Technique::WxyzWing,
        5 => Technique::VwxyzWing,
        _ => Technique::UvwxyzWing,
    };
    let tips = all(position, 1);
    easiest(all(position, size - 1).iter().flat_map(|body| {
        let tips = tips.iter().filter(|tip| tip.digits.is_subset(body.digits));
        tips.filter_map(move |tip| {
            let finding = conclude(position, technique, tip, body)?;
            let widest = body.cells.iter().map(|c| position.digits(c).len()).max()?;
            // The scale finds a wing hardest to see when its widest square has three candidates.
            Some(finding.harder_by(match (size, widest) {
                (4, 3) | (5, 2 | 4) => 1,
                (5, 3) => 2,
                _ => 0,
            }))
        })
    }))
}

/// The smallest two sets, of at most `most` squares in all, that remove a candidate.
pub fn xz(position: &Position, most: usize) -> Option<Finding> {
    let by_size: Vec<Vec<Als>> = (0..most.min(9)).map(|size| all(position, size)).collect();
    let mut sizes = (2..=most).flat_map(|total| (1..=total / 2).map(move |n| (n, total - n)));
    sizes.find_map(|(small, large)| {
        let large = by_size.get(large)?;
        by_size[small].iter().find_map(|first| {
            large
                .iter()
                .find_map(|second| conclude(position, Technique::AlsXz, first, second))
        })
    })
}

fn all(position: &Position, size: usize) -> Vec<Als> {
    let in_house = |house: House| {
        // A set that lies in two houses is taken from the first.
        sets::choose_cells(position.open() & house.cells(), size)
            .filter(|&cells| position.digits_in(cells).len() == cells.len() + 1)
            .filter(move |cells| cells.shared_houses().next() == Some(house))
    };
    let als = |cells| Als {
        cells,
        digits: position.digits_in(cells),
        sees: Candidates::from_fn(|digit| (cells & position.places(digit)).common_peers()),
    };
    House::all().flat_map(in_house).map(als).collect()
}

fn conclude(position: &Position, technique: Technique, a: &Als, b: &Als) -> Option<Finding> {
    let shared = a.digits & b.digits;
    if shared.len() < 2 || a.cells.intersects(b.cells) {
        return None;
    }
    let is_restricted = |&x: &Digit| (b.cells & position.places(x)).is_subset(a.sees[x]);
    let restricted: Digits = shared.iter().filter(is_restricted).collect();
    let seeing = |als: &Als, digits| als.sees & position.select(Cells::ALL, digits);
    let removed = match restricted.len() {
        1 => seeing(a, shared - restricted) & b.sees,
        2 => {
            seeing(a, restricted) & b.sees
                | seeing(a, a.digits - restricted)
                | seeing(b, b.digits - restricted)
        }
        _ => return None,
    };
    let (a, b) = (*a, *b);
    Finding::removing(technique, removed, move |position| {
        explain(position, [a, b], restricted, removed.digits())
    })
}

fn explain(position: &Position, [a, b]: [Als; 2], restricted: Digits, z: Digits) -> Explanation {
    let describe = |als: Als| match als.cells.only() {
        Some(cell) => format!("{cell} is {}", or(als.digits)),
        None => format!("{} hold all but one of {}", and(als.cells), and(als.digits)),
    };
    let outcome = match restricted.only() {
        Some(x) => format!(
            "Their {x}s all see each other, so one of the two sets goes without {x}, and must \
             hold {}. That rules it out of each square that sees all of its places in both.",
            and(z)
        ),
        None => format!(
            "They cannot both hold {}, so each set takes one of those, and all of its other \
             digits. That rules a digit out of each square that sees all of its places there.",
            or(restricted)
        ),
    };
    let text = format!("Take two sets: {}; {}. {outcome}", describe(a), describe(b));
    let explanation = Explanation::new(text)
        .look_around(a.cells | b.cells, "sets of squares with one digit to spare")
        .houses(b.cells.shared_houses().take(1))
        .mark(Role::Other, position.select(a.cells, Digits::ALL))
        .mark(Role::Pattern, position.select(b.cells, Digits::ALL));
    restricted.iter().fold(explanation, |explanation, x| {
        let [from, to] = [a, b].map(|als| position.select(als.cells, Digits::of(x)));
        explanation.link_groups(from, to, false)
    })
}
