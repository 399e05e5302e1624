//! Simple colouring: where a house has two places for a digit, exactly one of them holds it.

use super::prelude::*;

pub fn find(position: &Position) -> impl Iterator<Item = Finding> {
    let starts = position.candidates().iter();
    starts.filter_map(|Candidate { cell, digit }| {
        let places = position.places(digit);
        let (colours, joins) = colour(places, cell);
        let seen = colours.map(|cells| cells.iter().fold(Cells::NONE, |all, c| all | c.peers()));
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
fn colour(places: Cells, start: Cell) -> ([Cells; 2], Vec<(Cell, Cell)>) {
    let mut colours = [Cells::of(start), Cells::NONE];
    let mut joins = Vec::new();
    let mut pending = vec![(start, 0)];
    while let Some((cell, colour)) = pending.pop() {
        for house in cell.houses() {
            let others = (places & house.cells()).without(cell);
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
