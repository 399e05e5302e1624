//! What the engine says of the puzzle: its solutions and its grade.

use leptos::prelude::*;

use super::game::GameState;
use crate::rules::sudoku::game::Game;
use crate::rules::sudoku::grade::Grade;
use crate::rules::sudoku::{Cells, Grid, Status};
use crate::ui::job::JobSlot;
use crate::worker::jobs::sudoku::{Rate, Solutions, Solve};

pub const NO_SOLUTION: &str = "This puzzle has no solution.";
pub const SEVERAL_SOLUTIONS: &str = "This puzzle has several solutions.";

#[derive(Clone, Copy)]
pub struct Grading {
    pub solutions: RwSignal<Option<Solutions>>,
    pub grade: RwSignal<Option<Grade>>,
    /// The puzzle that the grade is of, which may have left the board a moment ago.
    graded: StoredValue<Grid>,
    pub slot: JobSlot,
    game: GameState,
}

impl Grading {
    pub fn new(game: GameState) -> Self {
        let grading = Self {
            solutions: RwSignal::new(None),
            grade: RwSignal::new(None),
            graded: StoredValue::new(Grid::BLANK),
            slot: JobSlot::new(),
            game,
        };
        Effect::new(move || grading.start(game.givens.get()));
        Effect::new(move || {
            let level = grading
                .grade
                .read()
                .as_ref()
                .filter(|_| grading.graded.get_value() == game.givens.get())
                .map(|grade| grade.rating.level());
            if let Some(level) = level.filter(|&level| game.with(Game::level) != Some(level)) {
                game.update(|game| game.set_level(level));
            }
        });
        grading
    }

    pub fn has_one_solution(self) -> bool {
        matches!(self.solutions.get(), Some(Solutions::One(_)))
    }

    /// The entries that differ from the solution, once that is known to be the only one.
    pub fn mistakes(self) -> Cells {
        match self.solutions.get() {
            Some(Solutions::One(solution)) => self.game.board.read().mistakes(&solution),
            _ => Cells::NONE,
        }
    }

    /// Takes up a rating that was cancelled.
    pub fn rate(self) {
        self.slot
            .start(self.find_grade(self.game.givens.get_untracked()));
    }

    fn start(self, givens: Grid) {
        self.solutions.set(None);
        self.grade.set(None);
        if givens == Grid::BLANK || givens.status() != Status::Normal {
            return self.slot.cancel();
        }
        self.slot.start(async move {
            let solutions = self.slot.run(Solve(givens)).await;
            self.solutions.set(Some(solutions));
            if let Solutions::One(_) = solutions {
                self.find_grade(givens).await;
            }
        });
    }

    async fn find_grade(self, givens: Grid) {
        let grade = self.slot.run(Rate(givens)).await;
        self.graded.set_value(givens);
        self.grade.set(grade);
    }
}
