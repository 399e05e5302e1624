//! W-Wing: two squares with the same two digits cannot both be `x`, or a house has no `x` left.

use super::prelude::*;

pub fn find(position: &Position) -> Option<Finding> {
    let pairs = position.cells_with(2);
    pairs.iter().find_map(|first| {
        let digits = position.digits(first);
        let is_twin = |&second: &Cell| second > first && position.digits(second) == digits;
        (pairs - first.peers())
            .iter()
            .filter(is_twin)
            .find_map(|second| {
                digits
                    .iter()
                    .find_map(|x| with_link(position, [first, second], x))
            })
    })
}

fn with_link(position: &Position, [first, second]: [Cell; 2], x: Digit) -> Option<Finding> {
    let z = position.digits(first).without(x).only()?;
    let wings = Cells::of(first).with(second);
    let (house, near, far) = sets::houses().find_map(|house| {
        let places = position.places(x) & house.cells();
        let near = (places & first.peers()).first()?;
        let far = places.without(near).only()?;
        second.peers().contains(far).then_some((house, near, far))
    })?;
    Finding::removing(
        Technique::WWing,
        position.ruled_out_by(wings, z),
        move |position| {
            let at = Candidate::new;
            Explanation::new(format!(
                "Both {first} and {second} are {x} or {z}. The {x} of {house} is in {near}, which \
             sees {first}, or in {far}, which sees {second}. Either way, one of the two \
             is {z}."
            ))
            .look_around(wings, "two squares with the same candidates")
            .houses([house])
            .mark(Role::Other, Candidates::of_digit(wings, z))
            .mark(
                Role::Pattern,
                position.select(wings.with(near).with(far), Digits::of(x)),
            )
            .link(at(first, z), at(first, x), true)
            .link(at(first, x), at(near, x), false)
            .link(at(near, x), at(far, x), true)
            .link(at(far, x), at(second, x), false)
            .link(at(second, x), at(second, z), true)
        },
    )
}
