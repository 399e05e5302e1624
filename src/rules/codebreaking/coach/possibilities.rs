//! The secrets that are still possible.

use serde::{Deserialize, Serialize};

use super::words::number;
use crate::rules::codebreaking::strategy::possible_secrets;
use crate::rules::codebreaking::{Clue, Code, Space, Symbols};

/// The longest list that is worth reading.
const SHORT: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Possibilities {
    /// 0 if the clues contradict each other.
    pub count: usize,
    /// All of them in ascending order, once there are few; until then, empty.
    pub list: Vec<Code>,
    /// For each place, the symbols that some possible secret has there.
    pub places: Vec<Symbols>,
    /// The count, as a sentence.
    pub text: String,
}

pub fn survey(space: Space, clues: &[Clue]) -> Possibilities {
    let secrets = possible_secrets(space, clues);
    let count = secrets.len();
    let symbols_at = |place| secrets.iter().map(|secret| secret.at(place)).collect();
    Possibilities {
        count,
        places: (0..space.length()).map(symbols_at).collect(),
        list: if count <= SHORT { secrets } else { Vec::new() },
        text: match count {
            0 => "No secret fits all of these answers.".into(),
            1 => "Only 1 secret is still possible.".into(),
            _ if clues.is_empty() => format!("{} secrets are possible.", number(count)),
            _ => format!("{} secrets are still possible.", number(count)),
        },
    }
}
