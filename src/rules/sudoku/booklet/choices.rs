//! What a player chooses from, to make a booklet.

use super::contents::{Paper, PerPage};
use crate::rules::sudoku::Level;

#[cfg(feature = "web")]
pub const MOST_PUZZLES: usize = 200;

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// The paper that is usual where this language tag, such as `en-US`, is spoken.
    pub fn usual_for(language: &str) -> Self {
        match language.rsplit_once('-') {
            Some((_, "US" | "CA" | "MX" | "PH" | "CL" | "CO")) => Self::Letter,
            _ => Self::A4,
        }
    }

    #[cfg(feature = "web")]
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];
}

/// The level of each of so many puzzles, in even shares. The first levels get any left over.
pub fn spread(levels: &[Level], count: usize) -> Vec<Level> {
    let share = |(index, &level): (usize, &Level)| {
        std::iter::repeat_n(
            level,
            count / levels.len() + usize::from(index < count % levels.len()),
        )
    };
    levels.iter().enumerate().flat_map(share).collect()
}
