//! The summaries of chains, and the sentence for each of their links.

use super::basic;
use super::prelude::*;
use crate::rules::sudoku::hint::effect::Effect;
use crate::rules::sudoku::hint::explain::inference::Inference;

pub fn colouring(digit: Digit, colours: [Cells; 2], clashing: Option<usize>) -> Text {
    let start = say!(
        "Where a row, column or box has just two places for {digit}, exactly one is right, so \
         give them opposite colours. Either {first} are all {digit}, or {second} are.",
        digit,
        first = and(colours[0]),
        second = and(colours[1])
    );
    let outcome = match clashing.map(|colour| colours[colour]) {
        Some(cells) => say!(
            "But {clash} have one colour and see each other, so that colour is wrong.",
            clash = and(cells.iter().filter(|cell| cell.peers().intersects(cells)))
        ),
        None => say!("A square that sees both colours cannot be {digit}.", digit),
    };
    sentences([start, outcome])
}

pub fn chain(chain: &Chain, removed: Candidates) -> Text {
    let [first, last] = chain.ends();
    if chain.is_cycle {
        let removes =
            |ends: &[Node; 2]| !(ends[0].rivals() & ends[1].rivals() & removed).is_empty();
        let eithers = chain
            .weak_links()
            .filter(removes)
            .map(|ends| or(ends.map(is)));
        return say!(
            "If {first}, the links lead on until {last}, and so back to the start. Whichever way \
             round this loop runs, each dashed link has a true end: {eithers}. A candidate that \
             clashes with both ends is false.",
            first = is_not(first),
            last = is(last),
            eithers = clauses(eithers)
        );
    }
    let start = match (&chain.links[..], chain.only_digit()) {
        (&[near, far], Some(digit)) => two_links(near, far, digit),
        _ => say!(
            "If {first}, the links lead on until {last}.",
            first = is_not(first),
            last = is(last)
        ),
    };
    let outcome = match first.digit == last.digit {
        true if first == last => {
            say!("It therefore cannot be false, and a candidate that clashes with it is.")
        }
        true => one_of(first.cells | last.cells, first.digit),
        false => say!(
            "Therefore {first} or {last}, and a candidate that clashes with both is false.",
            first = is(first),
            last = is(last)
        ),
    };
    sentences([start, outcome])
}

/// A chain this short is told whole.
fn two_links(near: StrongLink, far: StrongLink, digit: Digit) -> Text {
    say!(
        "If {start}, the {digit} of {first} is in {middle}. Then {blocked}, and the {digit} of \
         {second} is in {end}.",
        start = is_not(near.from),
        digit,
        first = and(near.house),
        middle = or(near.to.cells),
        blocked = is_not(far.from),
        second = and(far.house),
        end = or(far.to.cells)
    )
}

pub fn forcing(argument: &Argument, position: &Position) -> Text {
    let Claim { candidate, truth } = argument.conclusion;
    let result = claim(candidate.into(), truth);
    match argument.cases {
        Cases::Opposite => say!(
            "Suppose {supposed}, and follow what that forces: it ends in a contradiction.",
            supposed = claim(candidate.into(), !truth)
        ),
        Cases::Truths(tried) => say!(
            "Whether or not {tried}, it follows that {result}.",
            tried = is(tried),
            result
        ),
        Cases::Digits(cell) => say!(
            "The square {cell} must be {digits}. Try each in turn: every time, it follows that \
             {result}.",
            cell,
            digits = or(position.digits(cell)),
            result
        ),
        Cases::Places(house, digit) => say!(
            "The {digit} of {house} must be in {places}. Try each in turn: every time, it follows \
             that {result}.",
            digit,
            house,
            places = or(position.places(digit) & house.cells()),
            result
        ),
    }
}

pub fn inference(inference: &Inference, position: &Position) -> Text {
    match *inference {
        Inference::Suppose(node, truth) => {
            say!("Suppose {supposed}.", supposed = claim(node, truth))
        }
        Inference::Excluded { by, losers } => excluded(by, losers),
        Inference::Forced {
            node, house: None, ..
        } => {
            say!(
                "Then {forced}, as it has no other candidate left.",
                forced = is(node)
            )
        }
        Inference::Forced {
            node,
            house: Some(house),
            ..
        } => say!(
            "Then {forced}, as {house} has no other place left for {digit}.",
            forced = is(node),
            house,
            digit = node.digit
        ),
        Inference::RunsOut {
            last, house: None, ..
        } => {
            say!(
                "Now {cell} has no candidate left, which cannot be.",
                cell = last.cell
            )
        }
        Inference::RunsOut {
            last,
            house: Some(house),
            ..
        } => {
            say!(
                "Now {house} has no place left for {digit}, which cannot be.",
                house,
                digit = last.digit
            )
        }
        Inference::Clash(Candidate { cell, digit }) => {
            say!(
                "Now {cell} both is and is not {digit}, which cannot be.",
                cell,
                digit
            )
        }
        Inference::Pattern(pattern, lost) => {
            let mut then = position.clone();
            then.apply(&Effect::Remove(pattern.needs_gone()));
            say!(
                "{reason} That removes {lost}.",
                reason = basic::reason(pattern, &then),
                lost = removal(lost)
            )
        }
        Inference::Refuted(candidate) => {
            say!(
                "That inner supposition failed, so {refuted}.",
                refuted = is_not(candidate)
            )
        }
    }
}

fn excluded(by: Node, losers: Candidates) -> Text {
    let cells = losers.cells();
    let house = (by.cells | cells).shared_houses().next();
    match (losers.digits().only(), house) {
        (Some(digit), _) if cells == by.cells => {
            say!(
                "Then {lost}, as it is {digit}.",
                lost = is_not(Node { cells, digit }),
                digit = by.digit
            )
        }
        (Some(digit), Some(house)) => {
            say!(
                "Then {lost}, as {house} can have only one {digit}.",
                lost = is_not(Node { cells, digit }),
                house,
                digit
            )
        }
        _ => say!(
            "As {winner}, that removes {losers}.",
            winner = is(by),
            losers = removal(losers)
        ),
    }
}
