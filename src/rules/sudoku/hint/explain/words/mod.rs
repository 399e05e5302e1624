//! Which messages tell a step. Their text is in locales/en/hints.ftl.

mod chains;
pub mod legend;
mod look;
mod names;
mod patterns;
pub mod plain;
mod singles;
mod variant;

pub use chains::inference;
pub use look::{key, look};
pub use names::{highlighted, spelt_out};

use super::drawing::Drawing;
use crate::rules::sudoku::hint::candidate::Candidate;
use crate::rules::sudoku::hint::effect::Effect;
use crate::rules::sudoku::hint::finding::Finding;
use crate::rules::sudoku::hint::pattern::Pattern;
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::hint::technique::Technique;
use crate::words::{Message, msg};

/// Why the conclusion follows, for someone who has the drawing before them.
pub fn reason(finding: &Finding, drawing: &Drawing, position: &Position) -> Message {
    let (layout, removed) = (position.layout(), finding.effect.removed());
    match finding.pattern {
        Pattern::LastSquare(house, single) => singles::last_square(house, single),
        Pattern::HiddenSingle(house, single) => singles::hidden(house, single, drawing),
        Pattern::NakedSingle(single) => singles::naked(single, drawing, layout),
        Pattern::Basic(pattern) => patterns::basic(pattern, position),
        Pattern::Direct {
            basic,
            house,
            single,
        } => singles::direct(basic, house, single, drawing, position),
        Pattern::FinnedFish { fish, fins, block } => patterns::finned_fish(fish, fins, block),
        Pattern::Wing { pivot, pincers, z } => patterns::wing(pivot, pincers, z, position),
        Pattern::WWing {
            wings,
            bridge,
            house,
            x,
            z,
        } => patterns::w_wing(wings, bridge, house, [x, z], layout),
        Pattern::Colouring {
            digit,
            colours,
            clashing,
            ..
        } => chains::colouring(digit, colours, clashing, layout),
        Pattern::UniqueLoop {
            cells,
            pair,
            escape,
        } => patterns::unique_loop(cells, pair, escape, position),
        Pattern::Bug { ref extras, escape } => patterns::bug(**extras, escape, layout),
        Pattern::AlignedPair {
            tried,
            partner,
            ref emptied,
        } => patterns::aligned_pair(tried, partner, emptied),
        Pattern::AlmostLocked { sets, restricted } => {
            patterns::almost_locked(sets, restricted, removed.digits(), position)
        }
        Pattern::Chain(ref chain) => chains::chain(chain, removed, position),
        Pattern::Forcing(ref argument) => chains::forcing(argument, position),
        Pattern::Deduction(ref found) => variant::reason(found, &finding.effect, drawing, position),
        Pattern::Trial(ref trial) => variant::trial(trial),
    }
}

pub fn conclusion(finding: &Finding) -> Message {
    match finding.effect {
        Effect::Place(Candidate { cell, digit }) if finding.technique < Technique::Pointing => {
            msg!(hint_place, digit, cell = spelt_out(cell))
        }
        Effect::Place(Candidate { cell, digit }) => msg!(hint_place, digit, cell),
        Effect::Remove(removed) => msg!(hint_remove, candidates = names::candidates(removed)),
    }
}
