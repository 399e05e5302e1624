//! A step as data: what it concludes, how to say it and what to draw.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Candidate, Technique};
use crate::rules::sudoku::{Cells, Digits, House, Rating};

/// One deduction. It displays as its whole explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// How hard it is.
    pub rating: Rating,
    /// The digit that it places, if any.
    pub place: Option<Candidate>,
    /// The candidates that it removes, if it places no digit.
    pub remove: Vec<Candidate>,
    /// The candidates of the 81 squares before the step; none where a digit stands.
    pub(crate) candidates: Vec<Digits>,
    pub(crate) explanation: Explanation,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Where to look, without giving the step away.
    pub look: String,
    /// The squares to shade for `look`.
    pub focus: Cells,
    /// The reason and the conclusion.
    pub text: String,
    /// The reasoning in full, where `text` only sums it up.
    pub lines: Vec<Line>,
    /// The houses that the reason speaks of.
    pub houses: Vec<House>,
    /// Each candidate at most once. One may stand on a filled square, for its digit.
    pub marks: Vec<(Candidate, Role)>,
    pub links: Vec<Link>,
}

/// A sentence of a long argument. Each supposition takes the lines under it one deeper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub depth: u8,
    pub text: String,
}

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Pattern,
    /// Set apart from the rest of the pattern: a fin, an extra digit or the second colour.
    Other,
    /// True, under a chain's supposition.
    On,
    /// False, under a chain's supposition.
    Off,
}

/// An arrow of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Candidate,
    pub to: Candidate,
    /// A strong link says “if not this, then that”; a weak one “if this, then not that”.
    pub strong: bool,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explanation.text)?;
        for Line { depth, text } in &self.explanation.lines {
            write!(f, "\n{}{text}", "  ".repeat(usize::from(*depth)))?;
        }
        Ok(())
    }
}
