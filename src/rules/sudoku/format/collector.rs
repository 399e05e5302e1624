//! The account of a file: what was read, what was not, and which grids are only solutions.

use super::progress::{self, extends, solves};
use super::squares::FEWEST_GIVENS;
use super::{Cause, Collection, Puzzle, ReadError, Variant, collection};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Grid, Sudoku};

/// How far from its turn a solution at the end of a file is still matched with its puzzle.
const ANSWER_REACH: usize = 5;

/// Of the 81 squares of a classic grid.
const NEARLY_FULL: usize = 64;

#[derive(Default)]
pub struct Collector {
    pub title: Option<Box<str>>,
    /// Whether the file pairs puzzles with solutions, so that a full grid is never a puzzle.
    pub has_solutions: bool,
    found: Vec<Puzzle>,
    reports: Vec<ReadError>,
    /// How many puzzles, solutions and faults there have been, and how many were faults.
    count: usize,
    faults: usize,
    last_was_fault: bool,
    passed_over: Option<ReadError>,
    /// The puzzle whose solution comes next, if the file prints its solutions at the end.
    answered: usize,
    /// The variants that are named above the first puzzle, and since the last.
    file_variant: Option<Variant>,
    next_variant: Option<Variant>,
}

impl Collector {
    pub const fn count(&self) -> usize {
        self.count
    }

    pub const fn puzzle_count(&self) -> usize {
        self.found.len()
    }

    /// Names the collection, unless it has a name.
    pub fn name(&mut self, text: &str) {
        self.title = self.title.take().or_else(|| collection::title(text));
    }

    pub fn take(&mut self, line: usize, outcome: Result<Puzzle, Cause>) {
        match outcome {
            Ok(puzzle) => self.add(line, puzzle),
            Err(cause) => self.report(cause.at(line)),
        }
    }

    /// Lists the puzzle, unless it is the solution of another.
    pub fn add(&mut self, line: usize, mut puzzle: Puzzle) {
        let named = self.next_variant.take().or(self.file_variant.clone());
        if let Some(variant) = named.and_then(|named| named.unless_unique(&puzzle.sudoku())) {
            return self.report(Cause::from(variant).at(line));
        }
        (self.count, self.last_was_fault, puzzle.line) = (self.count + 1, false, line);
        let answer = puzzle.is_full().then(|| puzzle.sudoku());
        let is_solved = |found: &Puzzle| {
            answer
                .as_ref()
                .is_some_and(|answer| solves(answer, &found.sudoku()))
        };
        let ahead = self.answered..self.answered + ANSWER_REACH;
        let mut near = ahead.chain(self.answered.saturating_sub(ANSWER_REACH)..self.answered);
        let awaited = near.find(|&index| self.found.get(index).is_some_and(is_solved));
        if awaited.is_some() || self.found.last().is_some_and(is_solved) {
            self.answered = self.answered.max(awaited.map_or(0, |index| index + 1));
            self.has_solutions = true;
        } else {
            let is_solution =
                |last: &mut Puzzle| last.is_full() && solves(&last.sudoku(), &puzzle.sudoku());
            self.has_solutions |= self.found.pop_if(is_solution).is_some();
            self.found.push(puzzle);
        }
    }

    /// Takes a pencil-mark grid as progress on the grids above it, if it is: on the givens, or on
    /// the givens and the digits so far.
    pub fn add_progress(&mut self, line: usize, marked: &Board) -> bool {
        let above = self.found.iter().rev();
        let mut above = above.map_while(|puzzle| (!puzzle.has_progress()).then(|| puzzle.sudoku()));
        let follows = |digits: &Sudoku| !self.last_was_fault && extends(&marked.digits(), digits);
        let Some(digits) = above.next().filter(follows) else {
            return false;
        };
        if above.next().is_some_and(|givens| extends(&digits, &givens)) {
            self.found.pop();
            self.amend(line, |board| progress::advance(board, &Board::new(&digits)));
            self.amend(line, |board| progress::add_marks(board, marked));
        } else {
            self.amend(line, |board| progress::advance(board, marked));
        }
        true
    }

    /// Changes the board of the last puzzle, or withdraws the puzzle if that fails. Progress on a
    /// puzzle that was reported shares its report.
    pub fn amend(&mut self, line: usize, change: impl FnOnce(&mut Board) -> Result<(), Cause>) {
        if !self.last_was_fault {
            let last = self.found.pop().unwrap_or_else(|| Grid::BLANK.into());
            match last.amended(change) {
                Ok(puzzle) => self.found.push(puzzle),
                Err(cause) => self.report(cause.at(line)),
            }
        }
    }

    pub fn report(&mut self, error: ReadError) {
        (self.count, self.faults) = (self.count + 1, self.faults + 1);
        (self.last_was_fault, self.next_variant) = (true, None);
        if self.faults <= collection::MAX_REPORTS {
            self.reports.push(error);
        }
    }

    /// Notes a part that may be a puzzle, and may as well be statistics. It is reported only if
    /// the file has a full grid, which may be its solution, or nothing else.
    pub fn pass_over(&mut self, error: ReadError) {
        self.passed_over.get_or_insert(error);
    }

    /// Notes a title or a comment. One that names a variant refuses the puzzles that it may speak
    /// of, but never one that has exactly one solution.
    pub fn note_words(&mut self, text: &str) {
        self.note_mention(Variant::mentioned(text));
    }

    /// The same, for words that have been searched already.
    pub fn note_mention(&mut self, variant: Option<Variant>) {
        let Some(variant) = variant else { return };
        if self.count == 0 {
            self.file_variant = Some(variant.clone());
        }
        self.next_variant = Some(variant);
        self.add_last_again(|last| last.filled().len() < FEWEST_GIVENS);
    }

    fn add_last_again(&mut self, test: impl Fn(Sudoku) -> bool) {
        if let Some(last) = self.found.pop_if(|last| test(last.sudoku())) {
            self.add(last.line, last);
        }
    }

    /// The collection, or else the first fault, or else `nothing`.
    pub fn finish(mut self, nothing: Cause) -> Result<Collection, ReadError> {
        // Words below the last puzzle speak of it.
        let is_named = self.next_variant.is_some();
        self.add_last_again(|_| is_named);
        self.withhold_solutions();
        // All that makes a blank grid a puzzle must be in the part that could not be read.
        let is_blank = matches!(&self.found[..], [only] if only.sudoku() == Grid::BLANK);
        if self.found.is_empty() || (is_blank && self.faults > 0) {
            let named = self.file_variant.map(|variant| Cause::from(variant).at(1));
            let first = self.reports.into_iter().next().or(named);
            return Err(first.or(self.passed_over).unwrap_or(nothing.at(1)));
        }
        self.reports.sort_by_key(ReadError::line);
        let unlisted = self.faults - self.reports.len();
        let more = (unlisted > 0).then(|| Cause::More(unlisted).into());
        let title = self.title.as_deref().filter(|_| self.found.len() == 1);
        let puzzles = self.found.into_iter().map(|found| found.titled(title));
        Ok(Collection {
            puzzles: puzzles.collect(),
            title: self.title,
            skipped: self.reports.into_iter().chain(more).collect(),
        })
    }

    /// A full grid opens only where it cannot be the solution of a puzzle that was not read.
    fn withhold_solutions(&mut self) {
        let is_doubtful = self.faults > 0 || self.passed_over.is_some() || self.has_solutions;
        let is_withheld = |found: &mut Puzzle| is_doubtful && resembles_solution(found);
        for withheld in Vec::from_iter(self.found.extract_if(.., is_withheld)) {
            if let Some(error) = self.passed_over.take_if(|_| self.faults == 0) {
                self.report(error);
            }
            self.report(Cause::LoneSolution.at(withheld.line));
        }
    }
}

/// A full grid, or a nearly full one that breaks the rules: a damaged solution, or a sum of some.
fn resembles_solution(puzzle: &Puzzle) -> bool {
    let grid = puzzle.givens();
    puzzle.is_full() || (grid.filled().len() >= NEARLY_FULL && grid.has_duplicate())
}
