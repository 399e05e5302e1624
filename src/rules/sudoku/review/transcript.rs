//! The part of a game that a review reads, in a form that can be sent to a worker.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::hint::{Effect, Finding, Position, instances};
use crate::rules::sudoku::{Candidate, Cell, Cells, Digit, Step, Sudoku, Technique};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub(super) givens: Sudoku,
    /// The digits before the first move.
    pub(super) opening: Sudoku,
    /// The digits after the last.
    pub(super) solution: Sudoku,
    /// The squares whose digits were told while the puzzle was being set up.
    pub(super) told: Cells,
    /// Whether it had hints before its log began: it was restarted, or came by a link or a file.
    pub(super) came_with_help: bool,
    /// One for each move of the replay.
    pub(super) turns: Vec<Turn>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The seconds on the clock, if they were kept.
    pub time: Option<u32>,
    pub action: Action,
    /// The squares whose digit changed, with what they hold now.
    pub changes: Vec<(Cell, Option<Digit>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The player entered the digits.
    Entry,
    /// The coach entered the digits.
    CoachEntry,
    /// The coach told the digits of these squares, and that these candidates are false.
    Told(Cells, Vec<Candidate>),
    Hint(HintedStep),
    /// The log tells at most the square that the help was about.
    UnrecordedHelp(Option<Cell>),
    /// Marks, erasing, undo and the like.
    Other,
}

/// The step that a hint was about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintedStep {
    pub technique: Technique,
    pub placed: Option<Candidate>,
    pub removed: Vec<Candidate>,
    /// The candidates that the player's marks left out just then.
    pub unmarked: Vec<Candidate>,
    /// If not, the hint only said where to look.
    pub is_explained: bool,
}

impl HintedStep {
    /// Finds the step again, with its drawing and its words.
    pub fn find(&self, digits: &Sudoku) -> Option<Step> {
        let mut position = Position::new(digits);
        position.apply(&Effect::Remove(self.unmarked.iter().copied().collect()));
        let removal = Effect::Remove(self.removed.iter().copied().collect());
        let effect = self.placed.map_or(removal, Effect::Place);
        let findings = instances(&position, self.technique);
        let is_same = |finding: &&Finding| finding.effect == effect;
        let finding = findings.iter().find(is_same).or(findings.first())?;
        Some(finding.step(&position))
    }
}

impl Turn {
    pub fn hint(&self) -> Option<&HintedStep> {
        match &self.action {
            Action::Hint(step) => Some(step),
            _ => None,
        }
    }

    /// The digits that the player or the coach entered.
    pub fn entered(&self) -> impl Iterator<Item = Candidate> {
        let is_entry = matches!(self.action, Action::Entry | Action::CoachEntry);
        let changes = self.changes.iter().filter(move |_| is_entry);
        changes.filter_map(|&(cell, digit)| Some(Candidate::new(cell, digit?)))
    }
}

impl Transcript {
    /// The right digits on the board before each turn, and after the last. A wrong digit counts as
    /// a blank, as nothing sound follows from it.
    pub(super) fn right_digits(&self) -> Vec<Sudoku> {
        let right = |cell, digit: Option<Digit>| digit.filter(|_| digit == self.solution[cell]);
        let mut grid = Sudoku::from_fn(self.givens.layout().clone(), |cell| {
            right(cell, self.opening[cell])
        });
        let mut grids = vec![grid.clone()];
        for turn in &self.turns {
            for &(cell, digit) in &turn.changes {
                grid[cell] = self.givens[cell].or(right(cell, digit));
            }
            grids.push(grid.clone());
        }
        grids
    }

    pub(super) fn is_right(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution[cell] == Some(digit)
    }
}
