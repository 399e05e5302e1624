//! What else a player can ask about a board. Where a mistake stands in the way, the error is the
//! hint that tells of it.

use std::collections::HashSet;

use super::advice::{Hint, puzzle_and_solution, sound_position};
use super::explain::{Explanation, mistakes};
use super::finding::Finding;
use super::position::Position;
use super::step::Step;
use super::survey::available;
use super::techniques::single;
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::board::Board;

impl Hint {
    /// What to say and draw: nothing, unless the hint is about some squares.
    pub(crate) fn explanation(&self) -> Explanation {
        match self {
            Self::NoSolution | Self::SeveralSolutions | Self::Solved => Explanation::default(),
            Self::WrongEntry(cell) => mistakes::wrong_entry(*cell),
            Self::IncompleteMarks(cells) => mistakes::incomplete_marks(*cells),
            Self::Step(step) => step.explanation.clone(),
        }
    }
}

/// The step after `seen` others, each with a conclusion of its own. After the last comes the first.
pub fn other_hint(board: &Board, seen: usize) -> Hint {
    let position = match sound_position(board) {
        Ok(position) => position,
        Err(obstacle) => return obstacle,
    };
    let mut effects = HashSet::new();
    let different = available(&position).filter(|finding| effects.insert(finding.effect));
    let findings: Vec<Finding> = different.take(seen + 1).collect();
    Hint::of(findings.iter().cycle().nth(seen), &position)
}

/// The steps that the board offers, by technique from the easiest.
pub fn all_steps(board: &Board) -> Result<Vec<Step>, Hint> {
    let position = sound_position(board)?;
    let mut steps: Vec<Step> = available(&position).map(|f| f.step(&position)).collect();
    steps.sort_by_key(|step| step.technique);
    Ok(steps)
}

/// A grid of just the digits that singles give, one after another, until none is left.
pub fn singles(board: &Board) -> Result<Grid, Hint> {
    let mut position = sound_position(board)?;
    let next = |position: &Position| {
        single::hidden(position)
            .chain(single::naked(position))
            .next()
    };
    while let Some(single) = next(&position) {
        position.apply(&single.effect);
    }
    Ok(Grid::from_fn(|cell| {
        position.grid()[cell].filter(|_| board[cell].digit.is_none())
    }))
}

/// Every step from the givens to the solution. `progress` hears a percentage.
pub fn solving_path(board: &Board, progress: &mut dyn FnMut(u8)) -> Result<Vec<Step>, Hint> {
    let (puzzle, _) = puzzle_and_solution(board)?;
    let at_first = Position::new(&puzzle).candidates().len();
    let steps = puzzle.steps().into_iter().flatten().inspect(|step| {
        let left: usize = step.candidates.iter().map(|digits| digits.len()).sum();
        progress((100 - 100 * left / at_first) as u8);
    });
    Ok(steps.collect())
}
