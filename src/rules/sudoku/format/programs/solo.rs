//! Solo's game ids, from Simon Tatham's puzzle collection: `3x3:`, then digits, with a letter for
//! a run of blanks (`a` is one) and `_` between neighbours.

use super::address::Address;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant, squares};

const DAMAGED: Cause = Cause::Damaged("Solo");

pub fn read_code(address: &Address<'_>) -> Option<Result<Puzzle, Cause>> {
    let fragment = address.rest.split_once('#').map(|(_, id)| id);
    let id = address.code().or(fragment)?;
    let (parameters, description) = id.split_once([':', '#'])?;
    let (side, options) = size(parameters)?;
    let is_seed = id[parameters.len()..].starts_with('#');
    let has_runs = description.contains(|c| ('a'..='w').contains(&c));
    if !is_seed && !has_runs {
        return None;
    }
    // Forums exchange killers as `3x3::k:` and their cages.
    Some(if options.contains('k') || description.contains(":k") {
        Err(Variant::Killer.into())
    } else if options.contains('j') {
        Err(Variant::Jigsaw.into())
    } else if options.contains('x') {
        Err(Variant::Diagonal.into())
    } else if side != 9 {
        Err(Variant::Size { size: side }.into())
    } else if is_seed {
        Err(Cause::SoloSeed)
    } else {
        expand(description)
    })
}

/// The side of the grid, and the options after it. `3x3` is the shape of a box; `9j` has none.
fn size(parameters: &str) -> Option<(usize, &str)> {
    match *parameters.as_bytes() {
        [a @ b'2'..=b'5', b'x', b @ b'2'..=b'5', ..] => {
            Some((usize::from((a - b'0') * (b - b'0')), &parameters[3..]))
        }
        [side @ b'4'..=b'9', b'j', ..] => Some((usize::from(side - b'0'), &parameters[1..])),
        _ => None,
    }
}

fn expand(description: &str) -> Result<Puzzle, Cause> {
    let mut run = String::new();
    for symbol in description.bytes().take(200) {
        match symbol {
            b'1'..=b'9' => run.push(symbol.into()),
            b'a'..=b'z' => run += &".".repeat(usize::from(symbol - b'a') + 1),
            b'_' => {}
            _ => return Err(DAMAGED),
        }
    }
    squares::from_run(&run).map(Puzzle::from)
}
