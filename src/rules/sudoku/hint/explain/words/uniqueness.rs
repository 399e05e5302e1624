//! The reasons that rest on the puzzle having just one solution.

use super::prelude::*;

pub fn unique_loop(cells: Cells, pair: Digits, escape: Escape, position: &Position) -> Text {
    let trap = say!(
        "If {cells} held only {pair}, the two digits could swap there, and the puzzle would have \
         two solutions.",
        cells = and(cells),
        pair = and(pair)
    );
    escaping(trap, position.select(cells, !pair), escape)
}

pub fn bug(extras: Candidates, escape: Escape) -> Text {
    let trap = say!(
        "Take {extras}, and every empty square would have two candidates, each twice in its row, \
         column and box. Such a grid has two solutions or none.",
        extras = removal(extras)
    );
    escaping(trap, extras, escape)
}

/// Goes on from `trap`, which says why the extras cannot all be false.
fn escaping(trap: Text, extras: Candidates, escape: Escape) -> Text {
    let holders = extras.cells();
    let some = say!(
        "This puzzle has one, so {holders} must be {digits}.",
        holders = or(holders),
        digits = or(extras.digits())
    );
    let outcome = match escape {
        Escape::OneSquare => return sentences([trap, some]),
        Escape::OneDigit => say!("A square that sees each of them cannot be."),
        Escape::NakedSet(house, cells, digits) => say!(
            "Together with {cells}, that uses up {digits} in {house}.",
            cells = and(cells),
            digits = and(digits),
            house
        ),
        Escape::HiddenSet(house, cells, digits) => say!(
            "Those two squares then take at most one of {digits}. In {house}, the rest can go \
             only in {cells}, and leave no room there.",
            digits = and(digits),
            house,
            cells = and(cells)
        ),
        Escape::Locked(house, digit) => say!(
            "The other of the two must be {digit}, which has no other place in {house}.",
            digit,
            house
        ),
    };
    sentences([trap, some, outcome])
}
