//! The signals of the Sudoku page.

use leptos::prelude::*;

use crate::jobs::sudoku::Assess;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Cells, Digit, Grid, Status};
use crate::ui::lane::Lane;

#[derive(Clone, Copy)]
pub struct State {
    pub board: RwSignal<Board>,
    /// The digits that were last loaded or downloaded.
    pub baseline: StoredValue<Grid>,
    pub selected: RwSignal<Option<Cell>>,
    pub error: RwSignal<Option<String>>,
    pub note: RwSignal<&'static str>,
    pub digits: Memo<Grid>,
    pub givens: Memo<Grid>,
    pub duplicates: Memo<Cells>,
    pub status: Memo<Status>,
    pub locked: Memo<bool>,
}

impl State {
    pub fn new() -> Self {
        let board = RwSignal::new(Board::default());
        let digits = Memo::new(move |_| board.read().digits());
        let givens = Memo::new(move |_| board.read().givens());
        let locked = Memo::new(move |_| board.read().is_locked());
        let note = RwSignal::new("");
        let lane = Lane::new();
        Effect::new(move || {
            lane.cancel();
            note.set("");
            if givens.get() != Grid::BLANK && !locked.get() {
                lane.run(&Assess(givens.get()), move |count| {
                    note.set(["It has no solution.", "", "It has several solutions."][count]);
                });
            }
        });
        Self {
            board,
            baseline: StoredValue::new(Grid::BLANK),
            selected: RwSignal::new(None),
            error: RwSignal::new(None),
            note,
            digits,
            givens,
            duplicates: Memo::new(move |_| digits.read().duplicates()),
            status: Memo::new(move |_| digits.read().status()),
            locked,
        }
    }

    pub fn select(self, cell: Cell) {
        if !self.locked.get_untracked() {
            self.selected.set(Some(cell));
        }
    }

    pub fn step(self, down: isize, right: isize) {
        let shift = |line: usize, by| line.saturating_add_signed(by).min(8);
        self.select(
            self.selected
                .get_untracked()
                .map_or(Cell::at(0, 0), |from| {
                    Cell::at(shift(from.row(), down), shift(from.column(), right))
                }),
        );
    }

    pub fn enter(self, digit: Option<Digit>) {
        if let Some(cell) = self.selected.get_untracked()
            && !self.board.read_untracked()[cell].given
        {
            self.board.write()[cell].digit = digit;
        }
    }
}
