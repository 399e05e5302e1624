//! XY-Wing and XYZ-Wing: whichever digit a pivot takes, it or one of two pincers is `z`.

use super::prelude::*;

pub fn xy(position: &Position) -> impl Iterator<Item = Finding> {
    find(position, Technique::XyWing, 2)
}

pub fn xyz(position: &Position) -> impl Iterator<Item = Finding> {
    find(position, Technique::XyzWing, 3)
}

fn find(position: &Position, technique: Technique, size: usize) -> impl Iterator<Item = Finding> {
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
