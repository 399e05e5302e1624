//! The hint for a board, and the hints that solve a puzzle.

use serde::{Deserialize, Serialize};

use super::candidate::Candidate;
use super::finding::Finding;
use super::ladder;
use super::position::Position;
use super::step::Step;
use super::survey::instances;
use super::technique::Technique;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Cells, Grid};

/// What a player most needs to hear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hint {
    /// The puzzle has no solution.
    NoSolution,
    /// The puzzle has more than one solution.
    SeveralSolutions,
    /// No square is open.
    Solved,
    /// This square holds a digit that is not the solution's.
    WrongEntry(Cell),
    /// The marks of each of these squares leave out its true digit.
    IncompleteMarks(Cells),
    /// The easiest deduction.
    Step(Box<Step>),
}

impl Hint {
    pub(super) fn of(finding: Option<&Finding>, position: &Position) -> Self {
        // The last rung always finds a step while a square is open.
        finding.map_or(Self::Solved, |found| {
            Self::Step(Box::new(found.step(position)))
        })
    }
}

/// The first mistake on the board, or else the easiest step from it. `progress` hears a
/// percentage during a long search.
pub fn hint(board: &Board, progress: &mut dyn FnMut(u8)) -> Hint {
    match sound_position(board) {
        Ok(position) => Hint::of(ladder::next_hint(&position, progress).as_ref(), &position),
        Err(obstacle) => obstacle,
    }
}

/// On a board with no givens, the entries are taken as the puzzle.
pub fn puzzle_and_solution(board: &Board) -> Result<(Grid, Grid), Hint> {
    let givens = Some(board.givens()).filter(|givens| *givens != Grid::BLANK);
    let puzzle = givens.unwrap_or_else(|| board.digits());
    match puzzle.solution() {
        Some(solution) => Ok((puzzle, solution)),
        None if puzzle.count_solutions(1) == 0 => Err(Hint::NoSolution),
        None => Err(Hint::SeveralSolutions),
    }
}

/// The board's position, unless a step from it could be false.
pub fn sound_position(board: &Board) -> Result<Position, Hint> {
    let (_, solution) = puzzle_and_solution(board)?;
    let is_wrong = |&cell: &Cell| board[cell].digit != solution[cell];
    if let Some(cell) = board.digits().filled().iter().find(is_wrong) {
        return Err(Hint::WrongEntry(cell));
    }
    let position = Position::of_board(board);
    let is_incomplete =
        |&cell: &Cell| solution[cell].is_some_and(|digit| !position.digits(cell).contains(digit));
    match position.open().iter().filter(is_incomplete).collect() {
        Cells::NONE => Ok(position),
        incomplete => Err(Hint::IncompleteMarks(incomplete)),
    }
}

impl Grid {
    /// The hint for a player of this puzzle, who has written these `entries` and pencil `marks`.
    /// A square's marks are all that it can still hold; one with none can hold whatever the
    /// digits allow.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Candidate, Digit, Hint, Level, generate};
    ///
    /// let puzzle = generate(Level::Easy, 7);
    /// let Hint::Step(step) = puzzle.hint(&[], &[]) else { panic!("an easy puzzle has a step") };
    /// let Candidate { cell, digit } = step.place.unwrap();
    ///
    /// let wrong = Candidate { cell, digit: Digit::new(digit.get() % 9 + 1).unwrap() };
    /// assert_eq!(puzzle.hint(&[wrong], &[]), Hint::WrongEntry(cell));
    /// assert!(matches!(puzzle.hint(&[], &[wrong]), Hint::IncompleteMarks(_)));
    /// ```
    pub fn hint(&self, entries: &[Candidate], marks: &[Candidate]) -> Hint {
        let mut board = Board::new(self);
        for entry in entries {
            board[entry.cell].digit.get_or_insert(entry.digit);
        }
        for mark in marks {
            board[mark.cell].centre.set(mark.digit, true);
        }
        hint(&board, &mut |_| {})
    }

    /// Every use of a technique in this grid as it stands, from the easiest, with one for each
    /// conclusion; none, unless the grid has exactly one solution. Of a forcing chain there is
    /// only the shortest.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Level, Technique, generate};
    ///
    /// let singles = generate(Level::Easy, 7).uses_of(Technique::HiddenSingle);
    /// assert!(singles.len() > 1 && singles.iter().all(|step| step.place.is_some()));
    /// ```
    pub fn uses_of(&self, technique: Technique) -> Vec<Step> {
        let Ok(position) = sound_position(&Board::new(self)) else {
            return Vec::new();
        };
        let uses = instances(&position, technique);
        uses.iter().map(|finding| finding.step(&position)).collect()
    }

    /// The hints that solve the puzzle from start to end, if it has exactly one solution.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Level, generate};
    ///
    /// let puzzle = generate(Level::Hard, 7);
    /// let mut grid = puzzle;
    /// for step in puzzle.steps().unwrap() {
    ///     println!("{} ({}): {step}", step.technique, step.rating);
    ///     if let Some(placed) = step.place {
    ///         grid[placed.cell] = Some(placed.digit);
    ///     }
    /// }
    /// assert_eq!(Some(grid), puzzle.solution());
    /// ```
    pub fn steps(&self) -> Option<impl Iterator<Item = Step> + use<>> {
        self.solution()?;
        let mut position = Position::new(self);
        Some(std::iter::from_fn(move || {
            let finding = ladder::next_hint(&position, &mut |_| {})?;
            let step = finding.step(&position);
            position.apply(&finding.effect);
            Some(step)
        }))
    }
}
