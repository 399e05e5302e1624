//! The reasons for singles, in words for someone who has just learnt the rules.

use super::basic;
use super::prelude::*;

pub fn last_square(house: House, Candidate { digit, .. }: Candidate) -> Text {
    say!(
        "Only one square of {house} is empty, and {digit} is the only digit missing there.",
        house,
        digit
    )
}

pub fn hidden(
    house: House,
    single @ Candidate { digit, .. }: Candidate,
    drawing: &Drawing,
) -> Text {
    match (
        ringed_block(digit, drawing),
        marks_leave_out(digit, drawing),
    ) {
        (None, None) => last_square(house, single),
        (Some(block), None) => say!(
            "The {block} every other empty square in {house}.",
            block,
            house
        ),
        (None, Some(marks)) => say!(
            "In {house}, the {marks}, and only one other square is empty.",
            house,
            marks
        ),
        (Some(block), Some(marks)) => {
            say!(
                "In {house}, the {marks}. The {block} all the other empty squares but one.",
                house,
                marks,
                block
            )
        }
    }
}

pub fn naked(Candidate { cell, digit }: Candidate, drawing: &Drawing) -> Text {
    let gone = drawing.marked(Role::Gone).digits();
    let seen = !gone.with(digit);
    if gone.is_empty() {
        say!(
            "Every digit but {digit} is ringed in the row, column or box of {cell}, and cannot be \
             repeated there.",
            digit,
            cell
        )
    } else if seen.is_empty() {
        say!(
            "The marks of {cell} leave out every digit but {digit}.",
            cell,
            digit
        )
    } else {
        say!(
            "The row, column and box of {cell} already hold {seen} (ringed), and its marks leave \
             out {gone}. Only {digit} is left.",
            cell,
            seen = and(seen),
            gone = and(gone),
            digit
        )
    }
}

pub fn direct(
    basic: Basic,
    house: House,
    single: Candidate,
    drawing: &Drawing,
    position: &Position,
) -> Text {
    let digit = single.digit;
    let lost = and(drawing.marked(Role::Off).cells());
    let Basic::Locked { base, cover, .. } = basic else {
        let rest = say!(
            "That keeps {digit} out of {lost}, and leaves it one place in {house}.",
            digit,
            lost,
            house
        );
        return sentences([basic::reason(basic, position), rest]);
    };
    let blocked =
        ringed_block(digit, drawing).map(|block| say!("The {block} the shaded squares.", block));
    let unmarked = marks_leave_out(digit, drawing).map(|marks| say!("The {marks}.", marks));
    let rest = say!(
        "The {digit} of {base} can go only in {places}, so it is somewhere in {cover}. That \
         blocks {lost} as well, and leaves {house} one place for {digit}.",
        base,
        digit,
        places = or(drawing.marked(Role::Pattern).cells()),
        cover,
        lost,
        house
    );
    sentences(blocked.into_iter().chain(unmarked).chain([rest]))
}

/// `ringed 5s (r1c1 and r2c4) block`, if any is ringed.
fn ringed_block(digit: Digit, drawing: &Drawing) -> Option<Text> {
    let cells = and(drawing.ringed);
    match drawing.ringed.len() {
        0 => None,
        1 => Some(say!("ringed {digit} ({cells}) blocks", digit, cells)),
        _ => Some(say!("ringed {digit}s ({cells}) block", digit, cells)),
    }
}

/// `marks of r1c1 leave out 5`, if the step rests on any marks.
fn marks_leave_out(digit: Digit, drawing: &Drawing) -> Option<Text> {
    let cells = drawing.marked(Role::Gone).cells();
    (!cells.is_empty()).then(|| {
        say!(
            "marks of {cells} leave out {digit}",
            cells = and(cells),
            digit
        )
    })
}
