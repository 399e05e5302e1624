//! A finished game, move by move.

use super::report::Review;
use super::transcript::{Action, HintedStep, Transcript, Turn};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Move, MoveKind, Shown};
use crate::rules::sudoku::hint::Position;
use crate::rules::sudoku::{Candidate, Cells, Sudoku};

impl Game {
    /// Looks back at a finished game. `None` while it is unfinished.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Cells, Game, Level, PlacementKind, Sudoku, generate};
    ///
    /// let puzzle = generate(Level::Easy, 7);
    /// let mut game = Game::from(Sudoku::from(puzzle));
    /// assert_eq!(game.review(), None);
    ///
    /// for placed in puzzle.steps().unwrap().filter_map(|step| step.place) {
    ///     game.place(Cells::of(placed.cell), placed.digit, true);
    /// }
    /// for placement in game.review().unwrap().placements {
    ///     assert!(matches!(placement.kind, PlacementKind::Deduced(_)));
    /// }
    /// ```
    pub fn review(&self) -> Option<Review> {
        let transcript = Transcript::from(&Replay::of(self)?);
        Some(Review::new(&transcript, &mut |_| {}))
    }
}

/// The moves of a game since its puzzle was set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    opening: Board,
    moves: Vec<Move>,
    /// Whether the solving path was shown before Start.
    path_was_shown: bool,
    /// Whether the game counts more hints than its log could account for.
    came_with_help: bool,
}

impl Replay {
    /// `None` unless the game is finished.
    pub fn of(game: &Game) -> Option<Self> {
        let givens = game.is_finished().then(|| game.board().givens())?;
        let (mut opening, mut moves) = (game.opening(), game.log().iter());
        let mut path_was_shown = false;
        while opening.is_being_set_up() || opening.givens() != givens {
            let made = moves.next()?;
            made.apply(&mut opening);
            path_was_shown |=
                made.kind == MoveKind::HintShown(Shown::Path) && opening.puzzle() == givens;
        }
        let is_help = |made: &&Move| {
            matches!(
                made.kind,
                MoveKind::HintShown(_) | MoveKind::Hint | MoveKind::Reveal
            )
        };
        let logged = game.log().iter().filter(is_help).count();
        Some(Self {
            came_with_help: game.hints() as usize > logged,
            opening,
            moves: moves.cloned().collect(),
            path_was_shown,
        })
    }

    pub fn givens(&self) -> Sudoku {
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
                board.layout().cells()
            } else {
                Cells::NONE
            },
            came_with_help: replay.came_with_help,
            solution: board.digits(),
        }
    }
}

impl Turn {
    fn new(made: &Move, before: &Board, after: &Board) -> Self {
        let changed = after
            .layout()
            .cells()
            .iter()
            .filter(|&cell| before[cell].digit != after[cell].digit);
        let changes: Vec<_> = changed.map(|cell| (cell, after[cell].digit)).collect();
        let action = match &made.kind {
            MoveKind::Digit if !after.is_being_set_up() => Action::Entry,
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
            Shown::Path => Self::Told(board.layout().cells(), Vec::new()),
            Shown::Unrecorded(cell) => Self::UnrecordedHelp(*cell),
        }
    }
}
