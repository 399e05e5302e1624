//! ALS-XZ. An almost locked set has one digit more than squares, so it can do without only one.
//! If two sets cannot both hold `x`, one of them holds all of its other digits. The WXYZ-Wing and
//! the larger wings are the case where one set is a single square.

use super::prelude::*;

struct Als {
    cells: Cells,
    digits: Digits,
    /// For each of its digits, the candidates that see all of the digit's places in the set.
    sees: Candidates,
}

/// A wing of `size` squares and digits.
pub fn wing(position: &Position, size: usize) -> impl Iterator<Item = Finding> {
    let technique = match size {
        4 => Technique::WxyzWing,
        5 => Technique::VwxyzWing,
        _ => Technique::UvwxyzWing,
    };
    let tips = all(position, 1);
    let mut found = Vec::new();
    for body in &all(position, size - 1) {
        for tip in tips.iter().filter(|tip| tip.digits.is_subset(body.digits)) {
            let finding = conclude(position, technique, tip, body);
            found.extend(finding.map(|finding| finding.harder_by(width_rating(position, body))));
        }
    }
    found.into_iter()
}

/// The scale finds a wing hardest to see when its widest square has three candidates.
fn width_rating(position: &Position, body: &Als) -> u8 {
    let widest = body.cells.iter().map(|c| position.digits(c).len()).max();
    match (body.digits.len(), widest) {
        (4, Some(3)) | (5, Some(2 | 4)) => 1,
        (5, Some(3)) => 2,
        _ => 0,
    }
}

/// Two sets of at most `most` squares in all, from the smallest.
pub fn xz(position: &Position, most: usize) -> impl Iterator<Item = Finding> {
    let by_size: Vec<Vec<Als>> = (0..most).map(|size| all(position, size)).collect();
    let sizes = (2..=most).flat_map(|total| (1..=total / 2).map(move |n| (n, total - n)));
    sizes.flat_map(move |(small, large)| {
        let mut found = Vec::new();
        for first in &by_size[small] {
            let with_first = |second| conclude(position, Technique::AlsXz, first, second);
            found.extend(by_size[large].iter().filter_map(with_first));
        }
        found
    })
}

fn all(position: &Position, size: usize) -> Vec<Als> {
    let layout = position.layout();
    let mut found = Vec::new();
    for &house in layout.houses() {
        for spots in choices(position.open_spots(house), size) {
            let digits = position.digits_at(house, spots);
            if digits.len() != size + 1 {
                continue;
            }
            let cells = position.geometry().cells_at(house, spots).collect();
            // A set that lies in two houses is taken from the first.
            if layout.shared_houses(cells).next() == Some(house) {
                let sees = Candidates::from_fn(digits, |digit| {
                    let places = position.places(digit);
                    places & layout.common_peers(cells & places)
                });
                found.push(Als {
                    cells,
                    digits,
                    sees,
                });
            }
        }
    }
    found
}

fn conclude(position: &Position, technique: Technique, a: &Als, b: &Als) -> Option<Finding> {
    let shared = a.digits & b.digits;
    if shared.len() < 2 || a.cells.intersects(b.cells) {
        return None;
    }
    let is_restricted = |&x: &Digit| (b.cells & position.places(x)).is_subset(a.sees[x]);
    let restricted: Digits = shared.iter().filter(is_restricted).collect();
    let in_both = |digit| a.sees[digit] & b.sees[digit];
    let removed = match restricted.len() {
        1 => Candidates::from_fn(shared - restricted, in_both),
        2 => Candidates::from_fn(a.digits | b.digits, |digit| {
            if restricted.contains(digit) {
                in_both(digit)
            } else {
                a.sees[digit] | b.sees[digit]
            }
        }),
        _ => return None,
    };
    let sets = [a.cells, b.cells];
    Finding::removing(
        technique,
        Pattern::AlmostLocked { sets, restricted },
        removed,
    )
}
