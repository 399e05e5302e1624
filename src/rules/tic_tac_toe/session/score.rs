//! Rounds won, lost and drawn.

use std::fmt;
use std::str::FromStr;

use super::opponent::Opponent;
use crate::rules::record::RecordError;

/// What each of [`Opponent::ALL`] is called in storage.
pub const OPPONENTS: [&str; 4] = ["friend", "easy", "medium", "perfect"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub opponent: Opponent,
    /// Won, lost and drawn: by the human against the computer, and by X between friends.
    pub rounds: [u32; 3],
}

/// `easy 2 1 4`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, lost, drawn] = self.rounds;
        write!(
            f,
            "{} {won} {lost} {drawn}",
            OPPONENTS[self.opponent as usize]
        )
    }
}

impl FromStr for Score {
    type Err = RecordError;

    fn from_str(line: &str) -> Result<Self, RecordError> {
        let read = || {
            let (name, counts) = line.split_once(' ')?;
            let counts = counts.split(' ').map(|count| count.parse().ok());
            Some(Self {
                opponent: Opponent::ALL[OPPONENTS.iter().position(|&it| it == name)?],
                rounds: counts.collect::<Option<Vec<u32>>>()?.try_into().ok()?,
            })
        };
        read().ok_or(RecordError::Invalid("score"))
    }
}
