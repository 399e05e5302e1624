//! Digits on any layout, and what the rules say of them.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{CandidateState, Cell, Cells, Digit, Digits, Grid, Layout, LayoutError, Status};

/// A Sudoku of any kind: a [`Layout`], and a digit or a blank in each of its squares. It may break
/// the rules. Off the board, a square reads as blank, and writing to one panics.
///
/// It displays as, and parses from, its layout's text, a `-`, and a symbol for each square. A
/// classic one is just its 81 symbols, as a [`Grid`] is.
///
/// ```
/// use parlour::rules::sudoku::{Status, Sudoku};
///
/// let puzzle: Sudoku = "2x2-1.....2..3.....4".parse()?;
/// let cell = puzzle.layout().cell(0, 1).unwrap();
/// assert_eq!(puzzle.candidates(cell).to_string(), "24");
/// assert_eq!(puzzle.solution().unwrap().status(), Status::Solved);
/// # Ok::<(), parlour::rules::sudoku::LayoutError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sudoku {
    layout: Arc<Layout>,
    digits: [Option<Digit>; Cell::SLOTS],
}

/// The blank classic one.
impl Default for Sudoku {
    fn default() -> Self {
        Self::blank(Layout::classic())
    }
}

impl Sudoku {
    /// The one with no digit.
    pub fn blank(layout: impl Into<Arc<Layout>>) -> Self {
        Self {
            layout: layout.into(),
            digits: [None; Cell::SLOTS],
        }
    }

    /// The one that holds, in each cell, what the function gives for it, in reading order.
    pub fn from_fn(
        layout: impl Into<Arc<Layout>>,
        mut digit: impl FnMut(Cell) -> Option<Digit>,
    ) -> Self {
        let mut sudoku = Self::blank(layout);
        for cell in sudoku.layout.cells() {
            sudoku.digits[cell.slot()] = digit(cell);
        }
        sudoku
    }

    /// From a digit or a blank for each square, in reading order.
    pub(super) fn from_digits(layout: impl Into<Arc<Layout>>, digits: &[Option<Digit>]) -> Self {
        let mut digits = digits.iter();
        Self::from_fn(layout, |_| *digits.next()?)
    }

    /// Reads exactly one symbol for each square: one of the layout's digits, or `.` or `0`.
    pub fn from_symbols(layout: impl Into<Arc<Layout>>, symbols: &str) -> Option<Self> {
        let mut sudoku = Self::blank(layout);
        let mut symbols = symbols.chars();
        for cell in sudoku.layout.cells() {
            sudoku.digits[cell.slot()] = match symbols.next()? {
                '.' | '0' => None,
                symbol => Some(sudoku.layout.digit_from_char(symbol)?),
            };
        }
        symbols.next().is_none().then_some(sudoku)
    }

    /// As `parse`, where the cause of a failure does not matter.
    pub fn from_line(line: &str) -> Option<Self> {
        line.parse().ok()
    }

    /// A symbol for each square, with `.` for a blank.
    pub fn symbols(&self) -> String {
        let symbol = |cell| self[cell].map_or('.', Digit::to_char);
        self.layout.cells().iter().map(symbol).collect()
    }

    /// Its size and rules.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// The same digits as a [`Grid`], if the layout is the classic one.
    pub fn to_grid(&self) -> Option<Grid> {
        let is_classic = self.layout.is_classic();
        is_classic.then(|| Grid::from_fn(|cell| self[cell]))
    }

    /// Whether it has no digit.
    pub fn is_blank(&self) -> bool {
        self.digits.iter().all(Option::is_none)
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> Cells {
        let cells = self.layout.cells().iter();
        cells.filter(|&cell| self[cell].is_some()).collect()
    }

    /// The cells that hold this digit.
    pub fn holding(&self, digit: Digit) -> Cells {
        let cells = self.layout.cells().iter();
        cells.filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// The digits that stand in any of these cells.
    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().filter_map(|cell| self[cell]).collect()
    }

    /// The digits that no square which it sees holds.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.layout.digits() - self.digits_in(self.layout.peers(cell))
    }

    /// The cells that see another with the same digit.
    pub fn duplicates(&self) -> Cells {
        let mut holding = [Cells::NONE; Digit::MOST];
        let mut duplicates = Cells::NONE;
        for cell in self.layout.cells() {
            let Some(digit) = self[cell] else { continue };
            let twins = holding[digit.index()] & self.layout.peers(cell);
            if !twins.is_empty() {
                duplicates |= twins.with(cell);
            }
            holding[digit.index()].set(cell, true);
        }
        duplicates
    }

    /// The cells whose digits already break a rule: duplicates, those of a broken clue, and any
    /// that is too high for the board.
    pub fn conflicts(&self) -> Cells {
        let is_too_high = |digit: Digit| !self.layout.digits().contains(digit);
        let cells = self.layout.cells().iter();
        let strays: Cells = cells
            .filter(|&c| self[c].is_some_and(is_too_high))
            .collect();
        let constraints = self.layout.constraints().iter();
        let broken = constraints.map(|(_, constraint)| constraint.broken(self));
        broken.fold(self.duplicates() | strays, |all, cells| all | cells)
    }

    /// Whether there are any [conflicts](Self::conflicts).
    pub fn has_conflict(&self) -> bool {
        !self.conflicts().is_empty()
    }

    /// Whether it breaks the rules, is solved, or neither. A partly known puzzle is solved only
    /// by the solution that its setter states.
    pub fn status(&self) -> Status {
        let is_partly_known = self.layout.is_partly_known();
        if is_partly_known && self.stated_solution().as_ref() == Some(self) {
            Status::Solved
        } else if self.has_conflict() {
            Status::Invalid
        } else if !is_partly_known && self.filled() == self.layout.cells() {
            Status::Solved
        } else {
            Status::Normal
        }
    }

    /// The solution that the setter of a partly known puzzle states.
    pub fn stated_solution(&self) -> Option<Self> {
        let unknown = self.layout.presentation().unknown.as_ref()?;
        let digits = unknown.solution.as_ref()?;
        Some(Self::from_digits(self.layout.clone(), digits))
    }

    /// Whether the digit is a candidate for the cell, and if not, why.
    pub fn candidate_state(&self, cell: Cell, digit: Digit) -> CandidateState {
        let holding = self.holding(digit);
        let repeats = |&group: &Cells| group.contains(cell) && (group & holding).len() > 1;
        if self.layout.groups().iter().any(repeats) {
            CandidateState::Duplicate
        } else if self.candidates(cell).contains(digit) {
            CandidateState::Candidate
        } else {
            CandidateState::Eliminated
        }
    }
}

impl From<Grid> for Sudoku {
    fn from(grid: Grid) -> Self {
        Self::from_fn(Layout::classic(), |cell| grid[cell])
    }
}

impl PartialEq<Grid> for Sudoku {
    fn eq(&self, grid: &Grid) -> bool {
        self.to_grid() == Some(*grid)
    }
}

impl Index<Cell> for Sudoku {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell.slot()]
    }
}

impl IndexMut<Cell> for Sudoku {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        assert!(self.layout.contains(cell), "{cell} is off the board");
        &mut self.digits[cell.slot()]
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.layout.is_classic() {
            write!(f, "{}-", self.layout)?;
        }
        f.write_str(&self.symbols())
    }
}

impl fmt::Debug for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sudoku({self})")
    }
}

impl FromStr for Sudoku {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let (layout, symbols) = match text.rsplit_once('-') {
            Some((layout, symbols)) => (layout.parse::<Layout>()?.into(), symbols),
            None => (Layout::classic(), text),
        };
        Self::from_symbols(layout, symbols).ok_or(LayoutError::Damaged)
    }
}

/// As the line that `Display` gives.
impl Serialize for Sudoku {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Sudoku {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::*;

    #[test]
    fn a_classic_sudoku_answers_as_its_grid_does() {
        let mut rng = rng(1);
        for grid in (0..40).map(|_| any_grid(&mut rng)) {
            let sudoku = Sudoku::from(grid);
            assert_eq!(sudoku.to_string(), grid.to_string());
            assert_eq!(sudoku.to_grid(), Some(grid));
            assert_eq!(sudoku.conflicts(), grid.duplicates());
            assert_eq!(sudoku.status(), grid.status());
            for (cell, digit) in Cell::all().zip(Digit::all().cycle()) {
                assert_eq!(sudoku.candidates(cell), grid.candidates(cell));
                assert_eq!(
                    sudoku.candidate_state(cell, digit),
                    grid.candidate_state(cell, digit)
                );
            }
        }
    }

    #[test]
    fn a_full_board_with_a_clash_only_on_a_diagonal_is_not_solved() {
        let clashing = Sudoku::from_symbols(x_sudoku().layout().clone(), SOLVED).unwrap();
        assert_eq!(clashing.status(), Status::Invalid);
        assert_eq!(x_solved().status(), Status::Solved);
    }

    #[test]
    fn a_digit_too_high_for_the_board_is_a_conflict() {
        let mut sudoku = six_solved();
        sudoku[cell("r1c1")] = Some(digit(7));
        assert_eq!(sudoku.conflicts(), cells(&["r1c1"]));
        assert_eq!(sudoku.count_solutions(2), Ok(0));
    }

    #[test]
    fn its_text_reads_back_and_must_fit_its_layout() {
        let large = format!("4x4-G{}A", ".".repeat(254));
        for text in [
            six().to_string(),
            x_sudoku().to_string(),
            PUZZLE.into(),
            large,
        ] {
            assert_eq!(text.parse::<Sudoku>().unwrap().to_string(), text);
        }
        for text in ["2x2-5...............", "2x2-1", "2x2-.................", ""] {
            assert_eq!(text.parse::<Sudoku>(), Err(LayoutError::Damaged), "{text}");
        }
    }
}
