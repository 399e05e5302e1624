//! The summaries of chains, and the sentence for each of their links.

use super::names::{self, one_of, squares};
use super::{patterns, variant};
use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::effect::Effect;
use crate::rules::sudoku::hint::explain::inference::Inference;
use crate::rules::sudoku::hint::pattern::{Argument, Cases, Chain, Claim, Node, StrongLink};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{Cell, Cells, Digit, Layout};
use crate::words::{Message, and, clauses, msg, or, sentences};

pub fn colouring(
    digit: Digit,
    colours: [Cells; 2],
    clashing: Option<usize>,
    layout: &Layout,
) -> Message {
    let [first, second] = colours.map(and);
    let kinds = or(names::kinds(layout.houses()));
    let start = msg!(hint_colouring, digit, first, second, kinds);
    let pair_in = |cells: Cells| {
        let with_rival = |cell: Cell| Some((cell, (layout.peers(cell) & cells).first()?));
        cells.iter().find_map(with_rival)
    };
    let outcome = match clashing.and_then(|colour| pair_in(colours[colour])) {
        Some((one, other)) => msg!(hint_colouring_clash, one, other),
        None => msg!(hint_colouring_trap, digit),
    };
    sentences([start, outcome]).into()
}

pub fn chain(chain: &Chain, removed: Candidates, position: &Position) -> Message {
    let [start, end] = chain.ends();
    let (x, z) = (start.digit, end.digit);
    let (first, last) = (squares(start, false), squares(end, true));
    if chain.is_cycle {
        let removes =
            |[a, b]: &[Node; 2]| !(a.rivals(position) & b.rivals(position) & removed).is_empty();
        let either = |ends: [Node; 2]| {
            let [x, z] = ends.map(|node| node.digit);
            let [first, last] = ends.map(|node| squares(node, true));
            msg!(hint_cycle_link, first, x, last, z)
        };
        let links = clauses(chain.weak_links().filter(removes).map(either));
        return msg!(hint_cycle, first, x, last, z, links);
    }
    let course = match (&chain.links[..], chain.only_digit()) {
        (&[near, far], Some(digit)) => two_links(near, far, digit),
        _ => msg!(hint_chain, first, x, last = last.clone(), z),
    };
    let outcome = match x == z {
        true if start == end => msg!(hint_chain_returns),
        true => one_of(start.cells | end.cells, x, position.layout()),
        false => msg!(hint_chain_ends, first = squares(start, true), x, last, z),
    };
    sentences([course, outcome]).into()
}

/// A chain this short is told whole.
fn two_links(near: StrongLink, far: StrongLink, digit: Digit) -> Message {
    msg!(
        hint_two_links,
        digit,
        start = squares(near.from, false),
        first_house = and(near.house),
        middle = or(near.to.cells),
        blocked = squares(far.from, false),
        second_house = and(far.house),
        end = or(far.to.cells)
    )
}

pub fn forcing(argument: &Argument, position: &Position) -> Message {
    let Claim { candidate, truth } = argument.conclusion;
    let (target, z) = (candidate, candidate.digit);
    match argument.cases {
        Cases::Opposite => msg!(hint_forcing_opposite, target, z, truth),
        Cases::Truths(tried) => {
            let digit = tried.digit;
            msg!(hint_forcing_truths, tried, digit, target, z, truth)
        }
        Cases::Digits(cell) => {
            let digits = or(position.digits(cell));
            msg!(hint_forcing_digits, cell, digits, target, z, truth)
        }
        Cases::Places(house, digit) => {
            let places = or(position.places_in(house, digit));
            msg!(hint_forcing_places, house, digit, places, target, z, truth)
        }
    }
}

pub fn inference(inference: &Inference, position: &Position) -> Message {
    match *inference {
        Inference::Suppose(node, truth) => {
            let (cells, digit) = (squares(node, truth), node.digit);
            msg!(hint_link_suppose, cells, digit, truth)
        }
        Inference::Excluded { by, losers } => excluded(by, losers, position.layout()),
        Inference::Forced { node, house, .. } => {
            let (cells, digit) = (squares(node, true), node.digit);
            match house {
                None => msg!(hint_link_last_digit, cells, digit),
                Some(house) => msg!(hint_link_last_place, cells, digit, house),
            }
        }
        Inference::RunsOut { last, house, .. } => match house {
            None => msg!(hint_link_no_digit, cell = last.cell),
            Some(house) => msg!(hint_link_no_place, house, digit = last.digit),
        },
        Inference::Clash(Candidate { cell, digit }) => msg!(hint_link_clash, cell, digit),
        Inference::Pattern(pattern, lost) => {
            let mut then = position.clone();
            then.apply(&Effect::Remove(pattern.needs_gone(position)));
            let outcome = msg!(hint_link_removes, candidates = names::candidates(lost));
            sentences([patterns::basic(pattern, &then), outcome]).into()
        }
        Inference::Refuted(cell) => msg!(hint_link_refuted, cell, digit = cell.digit),
        Inference::Consequence(ref consequence) => variant::consequence(consequence, position),
    }
}

fn excluded(by: Node, losers: Candidates, layout: &Layout) -> Message {
    let all = by.cells | losers.cells();
    let mut houses = layout.houses().iter();
    let house = houses.find(|&&house| all.is_subset(layout.cells_of(house)));
    let lost = |digit| {
        let cells = losers.cells();
        squares(Node { cells, digit }, false)
    };
    match (losers.digits().only(), house) {
        (Some(digit), _) if losers.cells() == by.cells => {
            let (cells, winner) = (lost(digit), by.digit);
            msg!(hint_link_same_square, cells, digit, winner)
        }
        (Some(digit), Some(&house)) => {
            msg!(hint_link_same_house, cells = lost(digit), digit, house)
        }
        _ => {
            let (cells, candidates) = (squares(by, true), names::candidates(losers));
            msg!(hint_link_rivals, cells, digit = by.digit, candidates)
        }
    }
}
