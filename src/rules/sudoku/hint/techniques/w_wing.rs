//! W-Wing: two squares with the same two digits cannot both be `x`, or a house has no `x` left.

use super::prelude::*;

pub fn find(position: &Position) -> impl Iterator<Item = Finding> {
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
