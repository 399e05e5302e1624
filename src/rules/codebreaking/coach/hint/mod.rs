//! A deduction in words.

use serde::{Deserialize, Serialize};

use super::words::list;
use crate::rules::codebreaking::strategy::possible_secrets;
use crate::rules::codebreaking::{Clue, Space, Symbols};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    /// What follows, and why.
    pub text: String,
    /// The clues that prove it, by their index, in ascending order.
    pub proof: Vec<usize>,
}

/// Something that the clues prove; `None` if there are none, or they contradict each other.
pub fn deduce(space: Space, clues: &[Clue]) -> Option<Deduction> {
    let secrets = possible_secrets(space, clues);
    let present: Symbols = secrets.iter().flat_map(|secret| secret.iter()).collect();
    let absent = space.symbols() - present;
    (!secrets.is_empty() && !absent.is_empty()).then(|| Deduction {
        text: format!("No code with {} fits every answer.", list(absent, "or")),
        proof: (0..clues.len()).collect(),
    })
}
