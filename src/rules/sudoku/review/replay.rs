//! A finished game, move by move.

use super::transcript::{Action, HintedStep, Transcript, Turn};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Move, MoveKind, Shown};
use crate::rules::sudoku::hint::Position;
use crate::rules::sudoku::{Candidate, Cell, Cells, Grid};

/// The moves of a game since its puzzle was set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    opening: Board,
    moves: Vec<Move>,
    /// Whether the solving path was shown before Start.
    path_was_shown: bool,
}

impl Replay {
    /// `None` unless the game is finished.
    pub fn of(game: &Game) -> Option<Self> {
        let givens = game.is_finished().then(|| game.board().givens())?;
        let (mut opening, mut moves) = (game.opening(), game.log().iter());
        let mut path_was_shown = false;
        while opening.givens() != givens {
            let made = moves.next()?;
            made.apply(&mut opening);
            path_was_shown |=
                made.kind == MoveKind::HintShown(Shown::Path) && opening.puzzle() == givens;
        }
        Some(Self {
            opening,
            moves: moves.cloned().collect(),
            path_was_shown,
        })
    }

    pub fn givens(&self) -> Grid {
        self.opening.givens()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The seconds on the clock at the start and after each move, if every move has a time and the
    /// clock ran at all.
    pub fn times(&self) -> Option<Vec<usize>> {
        let after_moves = self.moves.iter().map(|made| Some(made.time?.0 as usize));
        let times: Vec<usize> = [Some(0)]
            .into_iter()
            .chain(after_moves)
            .collect::<Option<_>>()?;
        (times.last() > Some(&0)).then_some(times)
    }

    /// The board after so many moves.
    pub fn board(&self, made: usize) -> Board {
        let mut board = self.opening.clone();
        self.moves
            .iter()
            .take(made)
            .for_each(|made| made.apply(&mut board));
        board
    }
}

impl From<&Replay> for Transcript {
    fn from(replay: &Replay) -> Self {
        let mut board = replay.board(0);
        let opening = board.digits();
        let turn = |made: &Move| {
            let before = board.clone();
            made.apply(&mut board);
            Turn::new(made, &before, &board)
        };
        Self {
            turns: replay.moves().iter().map(turn).collect(),
            givens: replay.givens(),
            opening,
            told: if replay.path_was_shown {
                Cells::ALL
            } else {
                Cells::NONE
            },
            solution: board.digits(),
        }
    }
}

impl Turn {
    fn new(made: &Move, before: &Board, after: &Board) -> Self {
        let changed = Cell::all().filter(|&cell| before[cell].digit != after[cell].digit);
        let changes: Vec<_> = changed.map(|cell| (cell, after[cell].digit)).collect();
        let action = match &made.kind {
            // Without givens, the puzzle itself is being edited.
            MoveKind::Digit if after.has_givens() => Action::Entry,
            MoveKind::HintShown(shown) => Action::help(shown, before),
            MoveKind::Hint if changes.is_empty() => {
                let [before, after] = [before, after].map(|b| Position::of_board(b).candidates());
                Action::Told(Cells::NONE, (before - after).iter().collect())
            }
            MoveKind::Hint | MoveKind::Reveal => Action::CoachEntry,
            _ => Action::Other,
        };
        Self {
            time: made.time.map(|time| time.0),
            action,
            changes,
        }
    }
}

impl Action {
    fn help(shown: &Shown, board: &Board) -> Self {
        match shown {
            Shown::Mistake | Shown::List => Self::Other,
            Shown::Where(step) | Shown::Step(step) => {
                let marked = Position::of_board(board).candidates();
                let unmarked = Position::new(&board.digits()).candidates() - marked;
                Self::Hint(HintedStep {
                    technique: step.technique,
                    placed: step.placed.first().copied(),
                    removed: step.removed.clone(),
                    unmarked: unmarked.iter().collect(),
                    is_explained: matches!(shown, Shown::Step(_)),
                })
            }
            Shown::Listed(steps) => {
                let squares = steps.placed.iter().map(|placed: &Candidate| placed.cell);
                Self::Told(squares.collect(), steps.removed.clone())
            }
            Shown::Path => Self::Told(Cells::ALL, Vec::new()),
            Shown::Unrecorded(cell) => Self::UnrecordedHelp(*cell),
        }
    }
}
