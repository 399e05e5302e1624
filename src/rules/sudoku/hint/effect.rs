//! What a step concludes.

use super::candidate::{Candidate, Candidates};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(
    clippy::large_enum_variant,
    reason = "a box would cost each finding an allocation"
)]
pub enum Effect {
    Place(Candidate),
    Remove(Candidates),
}

impl Effect {
    pub fn placed(&self) -> Option<Candidate> {
        match *self {
            Self::Place(placed) => Some(placed),
            Self::Remove(_) => None,
        }
    }

    pub fn removed(&self) -> Candidates {
        match *self {
            Self::Place(_) => Candidates::NONE,
            Self::Remove(removed) => removed,
        }
    }
}
