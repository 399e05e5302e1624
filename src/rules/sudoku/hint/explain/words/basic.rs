//! The reasons for locked candidates, sets and fish.

use super::prelude::*;

pub fn reason(basic: Basic, position: &Position) -> Text {
    match basic {
        Basic::Locked { digit, base, cover } => say!(
            "The {digit} of {base} can go only in {places}. Whichever it is, {cover} has its \
             {digit} there, and cannot have another.",
            base,
            digit,
            places = or((basic.body() & position.candidates()).cells()),
            cover
        ),
        Basic::NakedSet(house, cells, digits) => say!(
            "The squares {cells} can hold nothing but {digits}. With {count} digits for {count} \
             squares, they use them all up, and leave none for the rest of {house}.",
            cells = and(cells),
            digits = and(digits),
            count = count(cells.len()),
            house
        ),
        Basic::HiddenSet(house, cells, digits) => say!(
            "The {digits} of {house} can go only in {cells}. These {count} digits need those \
             {count} squares, which leaves no room there for any other.",
            house,
            digits = and(digits),
            cells = and(cells),
            count = count(cells.len())
        ),
        Basic::Fish(Fish { digit, base, cover }) => say!(
            "The {digit}s of {base} can go only in {cover}. The {count} {bases} need one {digit} \
             each, which uses up the {digit}s of those {count} {covers}.",
            base = and(base.iter()),
            digit,
            cover = and(cover.iter()),
            count = count(base.count()),
            bases = kind(base),
            covers = kind(cover)
        ),
    }
}

pub fn finned_fish(Fish { digit, base, cover }: Fish, fins: Cells, block: House) -> Text {
    say!(
        "Apart from the fin ({fins}), {base} have their {digit}s only in {cover}. If the fin has \
         no {digit}, those {bases} use up the {digit}s of those {covers}. If it has, no other \
         square of {block} is {digit}. A square that is ruled out in both cases cannot be \
         {digit}.",
        fins = and(fins),
        base = and(base.iter()),
        digit,
        cover = and(cover.iter()),
        bases = kind(base),
        covers = kind(cover),
        block
    )
}

fn count(size: usize) -> &'static str {
    ["two", "three", "four"][size - 2]
}

fn kind(lines: Lines) -> &'static str {
    if lines.rows { "rows" } else { "columns" }
}
