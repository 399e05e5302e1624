//! The reasons for wings, and for the other patterns of a few squares with few candidates.

use super::prelude::*;

pub fn wing(pivot: Cell, pincers: Cells, z: Digit, position: &Position) -> Text {
    let start = say!(
        "The pivot, {pivot}, is {digits}.",
        pivot,
        digits = or(position.digits(pivot))
    );
    let cases = position
        .select(pincers, !Digits::of(z))
        .iter()
        .map(|Candidate { cell, digit }| {
            say!(
                "If it is {digit}, {pincer}.",
                digit,
                pincer = is(Candidate::new(cell, z))
            )
        });
    let end = one_of(pincers.with(pivot) & position.places(z), z);
    sentences([start].into_iter().chain(cases).chain([end]))
}

pub fn w_wing(wings: [Cell; 2], [near, far]: [Cell; 2], house: House, x: Digit, z: Digit) -> Text {
    let [first, second] = wings;
    let cases = say!(
        "Both {first} and {second} are {x} or {z}. The {x} of {house} is in {near} or {far}. In \
         the first case {first} is {z}, and in the second {second} is.",
        first,
        second,
        x,
        z,
        house,
        near,
        far
    );
    sentences([cases, one_of(Cells::from_iter(wings), z)])
}

pub fn aligned_pair(tried: Candidate, partner: Cell, emptied: &[(Digit, Cell)]) -> Text {
    let start = say!(
        "If {tried}, {partner} must be {digits}, and each choice empties a square that sees them \
         both:",
        tried = is(tried),
        partner,
        digits = or(emptied.iter().map(|&(digit, _)| digit))
    );
    let cases = emptied.iter().map(|&(digit, cell)| {
        say!(
            "{tried} and {digit} leave nothing for {cell}",
            tried = tried.digit,
            digit,
            cell
        )
    });
    say!("{start} {cases}.", start, cases = clauses(cases))
}

pub fn almost_locked(
    sets: [Cells; 2],
    restricted: Digits,
    removed: Digits,
    position: &Position,
) -> Text {
    let [first, second] = sets.map(|cells| {
        let digits = position.digits_in(cells);
        match cells.only() {
            Some(cell) => say!("{cell} is {digits}", cell, digits = or(digits)),
            None => say!(
                "{cells} hold all but one of {digits}",
                cells = and(cells),
                digits = and(digits)
            ),
        }
    });
    let start = say!(
        "Take two sets, each with one digit to spare: {first}; {second}.",
        first,
        second
    );
    let outcome = match restricted.only() {
        Some(x) => say!(
            "The {x}s of one see all the {x}s of the other, so one set goes without {x}, and must \
             then hold {z}. A square cannot be {any} if it sees every place for it in both sets.",
            x,
            z = and(removed),
            any = or(removed)
        ),
        None => say!(
            "Only one set can hold {either}. So each set goes without one of those, and holds all \
             its other digits. A square cannot take one of these digits if it sees every place \
             where the sets could put it.",
            either = join(restricted, "", ", and only one can hold ")
        ),
    };
    sentences([start, outcome])
}
