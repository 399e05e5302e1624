//! The renderer: every word of every explanation, in English. A translation replaces this folder.

mod basic;
mod chains;
mod key;
mod look;
#[cfg(any(test, feature = "worker"))]
pub mod mistakes;
mod phrase;
mod prelude;
mod singles;
mod uniqueness;
mod wings;

pub use chains::inference;
pub use key::key;
pub use look::look;

use prelude::*;

use crate::rules::sudoku::hint::effect::Effect;
use crate::rules::sudoku::hint::finding::Finding;
use crate::rules::sudoku::hint::technique::Technique;

/// Why the conclusion follows, for someone who has the drawing before them.
pub fn reason(finding: &Finding, drawing: &Drawing, position: &Position) -> Text {
    match finding.pattern {
        Pattern::LastSquare(house, single) => singles::last_square(house, single),
        Pattern::HiddenSingle(house, single) => singles::hidden(house, single, drawing),
        Pattern::NakedSingle(single) => singles::naked(single, drawing),
        Pattern::Basic(pattern) => basic::reason(pattern, position),
        Pattern::Direct {
            basic,
            house,
            single,
        } => singles::direct(basic, house, single, drawing, position),
        Pattern::FinnedFish { fish, fins, block } => basic::finned_fish(fish, fins, block),
        Pattern::Wing { pivot, pincers, z } => wings::wing(pivot, pincers, z, position),
        Pattern::WWing {
            wings,
            bridge,
            house,
            x,
            z,
        } => wings::w_wing(wings, bridge, house, x, z),
        Pattern::Colouring {
            digit,
            colours,
            clashing,
            ..
        } => chains::colouring(digit, colours, clashing),
        Pattern::UniqueLoop {
            cells,
            pair,
            escape,
        } => uniqueness::unique_loop(cells, pair, escape, position),
        Pattern::Bug { ref extras, escape } => uniqueness::bug(**extras, escape),
        Pattern::AlignedPair {
            tried,
            partner,
            ref emptied,
        } => wings::aligned_pair(tried, partner, emptied),
        Pattern::AlmostLocked { sets, restricted } => wings::almost_locked(
            sets,
            restricted,
            finding.effect.removed().digits(),
            position,
        ),
        Pattern::Chain(ref chain) => chains::chain(chain, finding.effect.removed()),
        Pattern::Forcing(ref argument) => chains::forcing(argument, position),
    }
}

pub fn conclusion(finding: &Finding) -> Text {
    match finding.effect {
        Effect::Place(Candidate { cell, digit }) if finding.technique < Technique::Pointing => {
            say!("So {digit} goes in {cell}.", digit, cell = spelt_out(cell))
        }
        Effect::Place(Candidate { cell, digit }) => say!("So {digit} goes in {cell}.", digit, cell),
        Effect::Remove(removed) => say!("So remove {removal}.", removal = removal(removed)),
    }
}
