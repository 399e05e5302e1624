//! Simple colouring: where a house has two places for a digit, exactly one of them holds it.

use super::prelude::*;

pub fn find(position: &Position) -> impl Iterator<Item = Finding> {
    let layout = position.layout();
    let starts = position.candidates().iter();
    starts.filter_map(move |Candidate { cell, digit }| {
        let places = position.places(digit);
        let (colours, joins) = colour(position, digit, cell);
        let seen = colours.map(|cells| {
            cells
                .iter()
                .fold(Cells::NONE, |all, c| all | layout.peers(c))
        });
        let clashing = (0..2).find(|&colour| seen[colour].intersects(colours[colour]));
        let removed = clashing.map_or(places & seen[0] & seen[1], |colour| colours[colour]);
        let pattern = Pattern::Colouring {
            digit,
            colours,
            joins,
            clashing,
        };
        let removed = Candidates::of_digit(removed, digit);
        Finding::removing(Technique::SimpleColouring, pattern, removed)
    })
}

/// The places that such houses join to `start`, in two colours, and the joins.
fn colour(position: &Position, digit: Digit, start: Cell) -> ([Cells; 2], Vec<(Cell, Cell)>) {
    let mut colours = [Cells::of(start), Cells::NONE];
    let mut joins = Vec::new();
    let mut pending = vec![(start, 0)];
    while let Some((cell, colour)) = pending.pop() {
        for &house in position.layout().houses_of(cell) {
            let others = position.places_in(house, digit).without(cell);
            let coloured = colours[0] | colours[1];
            if let Some(other) = others.only().filter(|&other| !coloured.contains(other)) {
                colours[1 - colour].set(other, true);
                joins.push((cell, other));
                pending.push((other, 1 - colour));
            }
        }
    }
    (colours, joins)
}
