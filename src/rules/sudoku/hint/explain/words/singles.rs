//! The reasons for singles, for someone who has just learnt the rules.

use super::{names, patterns};
use crate::rules::sudoku::hint::candidate::Candidate;
use crate::rules::sudoku::hint::explain::drawing::{Drawing, Role};
use crate::rules::sudoku::hint::pattern::Basic;
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{House, Layout};
use crate::words::{Message, and, msg, or, sentences};

pub fn last_square(house: House, Candidate { digit, .. }: Candidate) -> Message {
    msg!(hint_last_square, house, digit)
}

pub fn hidden(house: House, single: Candidate, drawing: &Drawing) -> Message {
    let (digit, unmarked) = (single.digit, drawing.marked(Role::Gone).cells());
    let rests_on = (!drawing.ringed.is_empty(), !unmarked.is_empty());
    let (ringed, unmarked) = (and(drawing.ringed), and(unmarked));
    match rests_on {
        (false, false) => last_square(house, single),
        (true, false) => msg!(hint_hidden_by_digits, house, digit, ringed),
        (false, true) => msg!(hint_hidden_by_marks, house, digit, unmarked),
        (true, true) => msg!(hint_hidden_by_both, house, digit, ringed, unmarked),
    }
}

pub fn naked(Candidate { cell, digit }: Candidate, drawing: &Drawing, layout: &Layout) -> Message {
    let gone = drawing.marked(Role::Gone).digits();
    let seen = layout.digits() - gone.with(digit);
    let kinds = names::kinds(layout.houses_of(cell));
    let has_clues = !layout.clues().is_empty();
    match (gone.is_empty(), seen.is_empty()) {
        (true, _) if has_clues => msg!(hint_naked_by_sight, cell, digit),
        (true, _) => msg!(hint_naked_by_digits, cell, digit, kinds = or(kinds)),
        (false, true) => msg!(hint_naked_by_marks, cell, digit),
        (false, false) => {
            let (seen, gone) = (and(seen), and(gone));
            match has_clues {
                true => msg!(hint_naked_by_sight_and_marks, cell, digit, seen, gone),
                false => msg!(
                    hint_naked_by_both,
                    cell,
                    digit,
                    seen,
                    gone,
                    kinds = and(kinds)
                ),
            }
        }
    }
}

pub fn direct(
    basic: Basic,
    house: House,
    Candidate { digit, .. }: Candidate,
    drawing: &Drawing,
    position: &Position,
) -> Message {
    let lost = and(drawing.marked(Role::Off).cells());
    let Basic::Locked { base, cover, .. } = basic else {
        let outcome = msg!(hint_direct_set, digit, lost, house);
        return sentences([patterns::basic(basic, position), outcome]).into();
    };
    let mut told = Vec::new();
    if !drawing.ringed.is_empty() {
        told.push(msg!(
            hint_direct_ringed,
            digit,
            ringed = and(drawing.ringed)
        ));
    }
    let unmarked = drawing.marked(Role::Gone).cells();
    if !unmarked.is_empty() {
        told.push(msg!(hint_direct_unmarked, digit, unmarked = and(unmarked)));
    }
    let places = or(drawing.marked(Role::Pattern).cells());
    told.push(msg!(
        hint_direct_locked,
        digit,
        base,
        places,
        cover,
        lost,
        house
    ));
    sentences(told).into()
}
