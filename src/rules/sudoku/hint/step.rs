//! A finding with its drawing and its words.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::candidate::Candidate;
use super::explain::{Drawing, Explanation, explain};
use super::finding::Finding;
use super::position::Position;
use super::technique::Technique;
use crate::rules::sudoku::{Cell, Digits, Layout, Rating, Sudoku};
use crate::words::{Message, sentences};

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
    /// The digits before the step.
    pub(crate) grid: Sudoku,
    /// The candidates of the squares before the step, in reading order.
    candidates: Vec<Digits>,
    pub(crate) explanation: Explanation,
}

impl Step {
    /// The rules of the puzzle.
    pub fn layout(&self) -> &Arc<Layout> {
        self.grid.layout()
    }

    /// The digits on the board before the step.
    pub fn digits(&self) -> Sudoku {
        self.grid.clone()
    }

    /// The candidates of a square before the step; none where a digit stands.
    pub fn candidates_of(&self, cell: Cell) -> Digits {
        let index = self.layout().index_of(cell);
        let own = self
            .candidates
            .get(index)
            .filter(|_| self.layout().contains(cell));
        own.copied().unwrap_or_default()
    }

    /// What to draw on the board, to show the step and its evidence.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Level, Role, generate};
    ///
    /// let puzzle = generate(Level::Easy, 7);
    /// let step = puzzle.steps().unwrap().next().unwrap();
    /// let drawing = step.drawing();
    /// for cell in drawing.ringed {
    ///     println!("ring the {} in {cell}", puzzle[cell].unwrap());
    /// }
    /// let placed = drawing.marks.iter().find(|mark| mark.role == Role::Place);
    /// assert_eq!(placed.map(|mark| mark.candidate), step.place);
    /// ```
    pub fn drawing(&self) -> &Drawing {
        &self.explanation.drawing
    }
}

impl Finding {
    /// Explains it, in the position where it was found.
    pub fn step(&self, position: &Position) -> Step {
        Step {
            technique: self.technique,
            rating: self.rating,
            place: self.effect.placed(),
            remove: self.effect.removed().iter().collect(),
            grid: position.grid().clone(),
            candidates: position
                .layout()
                .cells()
                .iter()
                .map(|cell| position.digits(cell))
                .collect(),
            explanation: explain(self, position),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let explanation = &self.explanation;
        let summary = [explanation.reason.clone(), explanation.conclusion.clone()];
        Message::from(sentences(summary)).fmt(f)?;
        explanation
            .stages
            .iter()
            .try_for_each(|stage| write!(f, "\n{}{}", "  ".repeat(stage.depth), stage.text))
    }
}
