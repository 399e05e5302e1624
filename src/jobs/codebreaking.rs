//! Questions about a guessing game.

use super::Kind;

pub(super) const JOBS: &[Kind] = &[];
