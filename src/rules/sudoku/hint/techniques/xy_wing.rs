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
        sets::choose_cells(pairs & pivot.peers(), 2).filter_map(move |pincers| {
            let each = pincers.iter().map(|pincer| position.digits(pincer));
            let z = each.reduce(|first, second| first & second)?.only()?;
            let digits = position.digits(pivot);
            if digits.with(z) != position.digits_in(pincers) || digits.contains(z) != (size == 3) {
                return None;
            }
            let removed = position.ruled_out_by(pincers.with(pivot) & position.places(z), z);
            Finding::removing(technique, Pattern::Wing { pivot, pincers, z }, removed)
        })
    })
}
