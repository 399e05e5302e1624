//! Singles: a digit with one place left in a house, or a square with one digit left.

use super::prelude::*;

pub fn last_square(position: &Position) -> Option<Finding> {
    sets::houses().find_map(|house| {
        let cell = (position.open() & house.cells()).only()?;
        let digit = position.digits(cell).only()?;
        let effect = Effect::Place(Candidate::new(cell, digit));
        Some(Finding::new(Technique::LastSquare, effect, move |_| {
            let text =
                format!("The last open square of {house} is {cell}, and {digit} is missing.");
            Explanation::new(text).look_in(house).houses([house])
        }))
    })
}

pub fn hidden(position: &Position) -> Option<Finding> {
    sets::houses().find_map(|house| {
        let single = Digit::all().find_map(|digit| {
            let cell = (position.places(digit) & house.cells()).only()?;
            Some(Candidate::new(cell, digit))
        })?;
        let explain = move |position: &Position| {
            let Candidate { cell, digit } = single;
            let others = (position.open() & house.cells()).without(cell);
            Explanation::new(format!("The {digit} of {house} can go only in {cell}."))
                .look_in(house)
                .houses([house])
                .mark(Role::Pattern, blockers(position, others, digit))
        };
        let finding = Finding::new(Technique::HiddenSingle, Effect::Place(single), explain);
        Some(finding.harder_by(if sets::is_block(house) { 0 } else { 3 }))
    })
}

/// The placed digits that keep `digit` out of these squares.
fn blockers(position: &Position, cells: Cells, digit: Digit) -> Candidates {
    let holders = position.grid().holding(digit).iter();
    let blocking = holders.filter(|holder| holder.peers().intersects(cells));
    Candidates::of_digit(blocking.collect(), digit)
}

pub fn naked(position: &Position) -> Option<Finding> {
    let cell = position.cells_with(1).first()?;
    let digit = position.digits(cell).only()?;
    let effect = Effect::Place(Candidate::new(cell, digit));
    Some(Finding::new(
        Technique::NakedSingle,
        effect,
        move |position| {
            let text = if position.grid().candidates(cell).len() == 1 {
                format!("Every digit but {digit} is already in the row, column or box of {cell}.")
            } else {
                format!("The only candidate left in {cell} is {digit}.")
            };
            Explanation::new(text)
                .look_around(Cells::of(cell), "a square with little choice")
                .houses(cell.houses())
        },
    ))
}
