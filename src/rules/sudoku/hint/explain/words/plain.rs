//! Each step again, for a beginner: in words that name no square, and point at the drawing.

use super::names::{outlined, shaded};
use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::effect::Effect;
use crate::rules::sudoku::hint::explain::drawing::{Drawing, Role};
use crate::rules::sudoku::hint::explain::inference::Inference;
use crate::rules::sudoku::hint::finding::Finding;
use crate::rules::sudoku::hint::pattern::{Argument, Basic, Cases, Chain, Escape, Fish, Pattern};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{Digit, Digits, House};
use crate::words::{Message, and, msg, or, sentences};

/// `None` where the step's own reason already points at the drawing.
pub fn reason(finding: &Finding, drawing: &Drawing, position: &Position) -> Option<Message> {
    let removed = finding.effect.removed().digits();
    Some(match finding.pattern {
        Pattern::LastSquare(house, single) | Pattern::HiddenSingle(house, single) => {
            hidden_single(house, single.digit, drawing)
        }
        Pattern::NakedSingle(Candidate { digit, .. }) => match evidence(drawing) {
            (_, false) => msg!(plain_naked_by_digits, digit),
            (0, true) => msg!(plain_naked_by_marks, digit),
            (_, true) => msg!(plain_naked_by_both, digit),
        },
        Pattern::Basic(pattern) => basic(pattern),
        Pattern::Direct { basic, single, .. } => direct(basic, single.digit, drawing),
        Pattern::FinnedFish { fish, .. } => {
            let (digit, in_rows) = (fish.digit, fish.base.rows);
            msg!(plain_finned_fish, digit, in_rows)
        }
        Pattern::Wing { z, .. } => msg!(plain_wing, z),
        Pattern::WWing { house, x, z, .. } => msg!(plain_w_wing, house = outlined(house), x, z),
        Pattern::Colouring {
            digit, clashing, ..
        } => match clashing {
            Some(_) => msg!(plain_colouring_clash, digit),
            None => msg!(plain_colouring_trap, digit),
        },
        Pattern::UniqueLoop { pair, escape, .. } => {
            escaping(msg!(plain_unique_loop, pair = and(pair)), escape, removed)
        }
        Pattern::Bug { escape, .. } => escaping(msg!(plain_bug), escape, removed),
        Pattern::AlignedPair { tried, .. } => msg!(plain_aligned_pair, digit = tried.digit),
        Pattern::AlmostLocked { restricted, .. } => {
            let outcome = super::patterns::linked_sets(restricted, removed);
            sentences([msg!(plain_als), outcome]).into()
        }
        Pattern::Chain(ref links) => chain(links),
        Pattern::Forcing(ref argument) => forcing(argument, position),
        Pattern::Deduction(_) | Pattern::Trial(_) => return None,
    })
}

pub fn conclusion(effect: &Effect) -> Message {
    match effect {
        Effect::Place(placed) => {
            let (digit, cell) = (placed.digit, msg!(plain_green_square));
            msg!(hint_place, digit, cell)
        }
        Effect::Remove(removed) => match removed.digits().only() {
            Some(digit) => msg!(plain_remove_digit, digit, count = removed.len()),
            None => msg!(plain_remove),
        },
    }
}

/// How many digits are ringed, and whether the step also rests on what the marks leave out.
fn evidence(drawing: &Drawing) -> (usize, bool) {
    (drawing.ringed.len(), !drawing.marked(Role::Gone).is_empty())
}

fn hidden_single(house: House, digit: Digit, drawing: &Drawing) -> Message {
    let house = outlined(house);
    match evidence(drawing) {
        (0, false) => msg!(hint_last_square, house, digit),
        (0, true) => msg!(plain_hidden_by_marks, house, digit),
        (count, false) => msg!(plain_hidden_by_digits, house, digit, count),
        (count, true) => msg!(plain_hidden_by_both, house, digit, count),
    }
}

fn basic(basic: Basic) -> Message {
    let in_words = |count: usize| msg!(hint_number, count);
    match basic {
        Basic::Locked { digit, base, cover } => {
            let (base, cover) = (outlined(base), shaded(cover));
            msg!(plain_locked, digit, base, cover)
        }
        Basic::NakedSet(house, cells, digits) => {
            let (house, count, digits) = (outlined(house), in_words(cells.len()), and(digits));
            msg!(plain_naked_set, house, count, digits)
        }
        Basic::HiddenSet(house, cells, digits) => {
            let (house, count, digits) = (outlined(house), in_words(cells.len()), and(digits));
            msg!(plain_hidden_set, house, count, digits)
        }
        Basic::Fish(Fish { digit, base, .. }) => {
            let (count, in_rows) = (in_words(base.count()), base.rows);
            msg!(plain_fish, digit, count, in_rows)
        }
    }
}

fn direct(pattern: Basic, digit: Digit, drawing: &Drawing) -> Message {
    if !matches!(pattern, Basic::Locked { .. }) {
        return sentences([basic(pattern), msg!(plain_direct_set, digit)]).into();
    }
    let (count, has_marks) = evidence(drawing);
    let told = [
        (count > 0).then(|| msg!(plain_direct_ringed, digit, count)),
        has_marks.then(|| msg!(plain_direct_unmarked, digit)),
        Some(msg!(plain_direct_locked, digit)),
    ];
    sentences(told.into_iter().flatten()).into()
}

/// Goes on from `trap`, which says why an extra candidate must be true.
fn escaping(trap: Message, escape: Escape, removed: Digits) -> Message {
    let outcome = match escape {
        Escape::OneSquare => return trap,
        Escape::OneDigit => msg!(plain_escape_one_digit, digit = or(removed)),
        Escape::NakedSet(house, _, digits) => {
            let (house, digits) = (outlined(house), and(digits));
            msg!(plain_escape_naked_set, house, digits)
        }
        Escape::HiddenSet(house, _, digits) => {
            let (house, digits) = (outlined(house), and(digits));
            msg!(plain_escape_hidden_set, house, digits)
        }
        Escape::Locked(house, digit) => msg!(plain_escape_locked, house = outlined(house), digit),
    };
    sentences([trap, outcome]).into()
}

fn chain(chain: &Chain) -> Message {
    match chain.ends() {
        _ if chain.is_cycle => msg!(plain_cycle),
        [start, end] if start == end => msg!(plain_chain_returns, x = start.digit),
        [start, end] => msg!(plain_chain, x = start.digit, z = end.digit),
    }
}

fn forcing(argument: &Argument, position: &Position) -> Message {
    let (z, truth) = (
        argument.conclusion.candidate.digit,
        argument.conclusion.truth,
    );
    match argument.cases {
        Cases::Opposite => msg!(plain_forcing_opposite, z, truth),
        Cases::Truths(tried) => msg!(plain_forcing_truths, digit = tried.digit),
        Cases::Digits(cell) => msg!(plain_forcing_digits, digits = or(position.digits(cell))),
        Cases::Places(_, digit) => msg!(plain_forcing_places, digit),
    }
}

/// A link's drawing shades just the squares that it tells something new about.
pub fn inference(inference: &Inference) -> Option<Message> {
    let cell = msg!(plain_shaded_squares, count = 1);
    Some(match *inference {
        Inference::Suppose(node, truth) => {
            let (digit, count) = (node.digit, node.cells.len());
            msg!(plain_link_suppose, digit, count, truth)
        }
        Inference::Excluded { by, losers } => excluded(by.digit, losers),
        Inference::Forced { node, house, .. } => {
            let (digit, count) = (node.digit, node.cells.len());
            match house.map(outlined) {
                None => msg!(plain_link_last_digit, digit),
                Some(house) => msg!(plain_link_last_place, digit, count, house),
            }
        }
        Inference::RunsOut { last, house, .. } => match house.map(outlined) {
            None => msg!(hint_link_no_digit, cell),
            Some(house) => msg!(hint_link_no_place, house, digit = last.digit),
        },
        Inference::Clash(Candidate { digit, .. }) => msg!(hint_link_clash, cell, digit),
        Inference::Pattern(pattern, lost) => {
            let (technique, digits) = (pattern.technique(), and(lost.digits()));
            msg!(plain_link_pattern, technique, digits)
        }
        Inference::Refuted(Candidate { digit, .. }) => msg!(hint_link_refuted, cell, digit),
        Inference::Consequence(_) => return None,
    })
}

fn excluded(winner: Digit, losers: Candidates) -> Message {
    match losers.digits().only() {
        Some(digit) if digit == winner => msg!(plain_link_same_digit, digit, count = losers.len()),
        Some(digit) => msg!(plain_link_same_square, digit, winner),
        None => msg!(plain_link_rivals),
    }
}
