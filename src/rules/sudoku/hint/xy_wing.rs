//! XY-Wing and XYZ-Wing: whichever digit a pivot takes, it or one of two pincers is `z`.

use super::prelude::*;

pub fn xy(position: &Position) -> Option<Finding> {
    find(position, Technique::XyWing, 2)
}

pub fn xyz(position: &Position) -> Option<Finding> {
    find(position, Technique::XyzWing, 3)
}

fn find(position: &Position, technique: Technique, pivot_size: usize) -> Option<Finding> {
    let pairs = position.cells_with(2);
    position.cells_with(pivot_size).iter().find_map(|pivot| {
        sets::choose_cells(pairs & pivot.peers(), 2).find_map(|pincers| {
            let each = pincers.iter().map(|pincer| position.digits(pincer));
            let z = each
                .fold(Digits::ALL, |shared, digits| shared & digits)
                .only()?;
            if position.digits(pivot).with(z) != position.digits_in(pincers) {
                return None;
            }
            if position.digits(pivot).contains(z) != (pivot_size == 3) {
                return None;
            }
            let holders = pincers.with(pivot) & position.places(z);
            Finding::removing(
                technique,
                position.ruled_out_by(holders, z),
                move |position| explain(position, pivot, pincers, z),
            )
        })
    })
}

fn explain(position: &Position, pivot: Cell, pincers: Cells, z: Digit) -> Explanation {
    let cells = pincers.with(pivot);
    let text = format!("The pivot {pivot} is {}. ", or(position.digits(pivot)));
    let mut explanation = Explanation::new(text)
        .look_around(cells, "squares with few candidates that see each other")
        .mark(Role::Other, position.select(cells, Digits::of(z)))
        .mark(Role::Pattern, position.select(cells, Digits::ALL));
    for Candidate { cell, digit } in position.select(pincers, !Digits::of(z)).iter() {
        explanation.text += &format!("If it is {digit}, {cell} is {z}. ");
        let lost = Candidate::new(cell, digit);
        explanation = explanation
            .link(Candidate::new(pivot, digit), lost, false)
            .link(lost, Candidate::new(cell, z), true);
    }
    explanation.text += &format!(
        "In every case, {z} is in {}.",
        or(cells & position.places(z))
    );
    explanation
}
