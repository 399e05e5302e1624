//! XY-Wing, XYZ-Wing and W-Wing: one of two or three squares must be `z`.

use super::prelude::*;

pub fn xy(position: &Position) -> impl Iterator<Item = Finding> {
    pivoted(position, Technique::XyWing, 2)
}

pub fn xyz(position: &Position) -> impl Iterator<Item = Finding> {
    pivoted(position, Technique::XyzWing, 3)
}

/// Whichever digit a pivot takes, it or one of two pincers is `z`.
fn pivoted(
    position: &Position,
    technique: Technique,
    size: usize,
) -> impl Iterator<Item = Finding> {
    let pairs = position.cells_with(2);
    position.cells_with(size).iter().flat_map(move |pivot| {
        let digits = position.digits(pivot);
        // A pincer has two of the wing's three digits, so it shares at least one with the pivot.
        let shares = |&cell: &Cell| position.digits(cell).intersects(digits);
        let near: Cells = (pairs & position.layout().peers(pivot))
            .iter()
            .filter(shares)
            .collect();
        let twos = near.iter().flat_map(move |second| {
            let earlier = near.iter().take_while(move |&first| first < second);
            earlier.map(move |first| [first, second])
        });
        twos.filter_map(move |pincers @ [first, second]| {
            let z = (position.digits(first) & position.digits(second)).only()?;
            if digits.with(z) != position.digits_in(pincers) || digits.contains(z) != (size == 3) {
                return None;
            }
            let pincers = Cells::from_iter(pincers);
            let removed = position.ruled_out_by(pincers.with(pivot) & position.places(z), z);
            Finding::removing(technique, Pattern::Wing { pivot, pincers, z }, removed)
        })
    })
}

/// Two squares with the same two digits cannot both be `x`, or a house has no `x` left.
pub fn w(position: &Position) -> impl Iterator<Item = Finding> {
    let pairs = position.cells_with(2);
    pairs.iter().flat_map(move |first| {
        let digits = position.digits(first);
        let is_twin = move |&second: &Cell| second > first && position.digits(second) == digits;
        let twins = (pairs - position.layout().peers(first))
            .iter()
            .filter(is_twin);
        twins.flat_map(move |second| {
            let bridged = move |x| bridged(position, [first, second], x);
            digits.iter().filter_map(bridged)
        })
    })
}

fn bridged(position: &Position, wings @ [first, second]: [Cell; 2], x: Digit) -> Option<Finding> {
    let z = position.digits(first).without(x).only()?;
    let layout = position.layout();
    let (house, bridge) = position.geometry().houses.iter().find_map(|&house| {
        let places = position.places_in(house, x);
        let near = (places & layout.peers(first)).first()?;
        let far = places.without(near).only()?;
        layout
            .peers(second)
            .contains(far)
            .then_some((house, [near, far]))
    })?;
    let pattern = Pattern::WWing {
        wings,
        bridge,
        house,
        x,
        z,
    };
    let removed = position.ruled_out_by(Cells::from_iter(wings), z);
    Finding::removing(Technique::WWing, pattern, removed)
}
