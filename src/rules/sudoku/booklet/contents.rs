//! What a booklet holds, and how it is to be set.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::{Grid, Level};

pub const MOST_PUZZLES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// The paper that is usual where this language tag, such as `en-US`, is spoken.
    pub fn usual_for(language: &str) -> Self {
        match language.rsplit_once('-') {
            Some((_, "US" | "CA" | "MX" | "PH" | "CL" | "CO")) => Self::Letter,
            _ => Self::A4,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PerPage {
    One = 1,
    Two = 2,
    Four = 4,
    Six = 6,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedPuzzle {
    pub givens: Grid,
    /// It stands above the puzzle, and above its answer.
    pub caption: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Booklet {
    pub title: String,
    pub puzzles: Vec<PrintedPuzzle>,
    pub paper: Paper,
    pub per_page: PerPage,
    pub large_print: bool,
    pub answers: bool,
    /// What a puzzle's link begins with.
    pub address: String,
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
