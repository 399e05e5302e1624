//! An explanation, ready to be shown.

use serde::{Deserialize, Serialize};

use super::drawing::{Drawing, Symbol};
use super::text::Text;
use crate::rules::sudoku::Cells;

/// The aliases and defaults, here and in [`Stage`], read what release 9b82326 serialised.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Explanation {
    /// Where to look, without giving the step away.
    pub look: Text,
    /// The squares to shade for `look`.
    pub focus: Cells,
    #[serde(alias = "text")]
    pub reason: Text,
    pub conclusion: Text,
    pub drawing: Drawing,
    /// What each symbol in the drawing means.
    pub key: Vec<(Symbol, String)>,
    /// A chain, a link at a time, where `reason` only sums it up.
    #[serde(alias = "lines")]
    pub stages: Vec<Stage>,
    /// The conclusion in the notation of forums: `r1c2=5` or `r1c23<>5`.
    pub shorthand: String,
    /// The chain in the notation of forums.
    pub eureka: Option<String>,
}

/// A link of a chain, with its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// How many suppositions it lies under.
    pub depth: usize,
    /// The latest stage that still holds here, as those of a finished case do not.
    pub follows: Option<usize>,
    pub text: Text,
    /// What it adds to the drawing.
    #[serde(default)]
    pub drawing: Drawing,
}
