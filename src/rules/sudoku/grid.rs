//! Digits on a board, and what the rules say of them.

use std::fmt::{self, Write};
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Cell, Cells, Digit, Digits, House};

/// Nine rows of nine cells, each blank or holding a digit. A grid may break the rules. For other
/// sizes and rules there is [`Sudoku`](super::Sudoku).
///
/// It parses from any text that [`read`](super::read) takes, and displays as 81 symbols on one
/// line, with `.` for a blank.
///
/// ```
/// use parlour::rules::sudoku::Grid;
///
/// let grid: Grid = format!("5 3 X X 7 X X X X\n{}", "XXXXXXXXX\n".repeat(8)).parse()?;
/// assert!(grid.to_string().starts_with("53..7...."));
/// # Ok::<(), parlour::rules::sudoku::ReadError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    /// The grid with no digit.
    pub const BLANK: Self = Self([None; 81]);

    /// The grid that holds, in each cell, what the function gives for it.
    pub fn from_fn(mut digit: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(std::array::from_fn(|index| digit(Cell::from_index(index))))
    }

    /// Reads exactly 81 symbols, each a digit, or `.` or `0` for a blank.
    pub(crate) fn from_line(line: &str) -> Option<Self> {
        let symbols = line.as_bytes();
        let is_symbol = |symbol: &u8| matches!(symbol, b'.' | b'0'..=b'9');
        (symbols.len() == 81 && symbols.iter().all(is_symbol))
            .then(|| Self::from_fn(|cell| Digit::from_char(symbols[cell.index()].into())))
    }

    /// Whether every digit is from 1 to 9, as one taken from a larger puzzle may not be.
    pub(super) fn is_in_range(&self) -> bool {
        // With no early exit, this is a few vector instructions.
        let values = self.0.iter().map(|digit| digit.map_or(0, Digit::get));
        values.fold(0, u8::max) <= 9
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> Cells {
        Cell::all().filter(|&cell| self[cell].is_some()).collect()
    }

    /// The cells that hold this digit.
    pub fn holding(&self, digit: Digit) -> Cells {
        Cell::all().filter(|&c| self[c] == Some(digit)).collect()
    }

    /// Digits that no intersecting square holds.
    pub fn candidates(&self, cell: Cell) -> Digits {
        let held = cell.peers().iter().filter_map(|peer| self[peer]);
        Digits::ALL - held.collect()
    }

    /// Digits that stand more than once in the house.
    pub(crate) fn repeated_in(&self, house: House) -> Digits {
        let (mut seen, mut repeated) = (Digits::NONE, Digits::NONE);
        for digit in house.cells().iter().filter_map(|cell| self[cell]) {
            repeated |= seen & Digits::of(digit);
            seen = seen.with(digit);
        }
        repeated
    }

    /// Whether any digit is repeated. Each control asks after each move, so it takes one pass.
    pub(crate) fn has_duplicate(&self) -> bool {
        let mut seen = [Digits::NONE; 27];
        for cell in Cell::all() {
            let Some(digit) = self[cell] else { continue };
            for house in cell.houses() {
                if seen[house.index()].contains(digit) {
                    return true;
                }
                seen[house.index()] |= Digits::of(digit);
            }
        }
        false
    }

    /// Cells whose digit is repeated in their row, column or box.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Cell, Grid};
    ///
    /// let grid: Grid = format!("4.4{}", ".".repeat(78)).parse()?;
    /// let names: Vec<_> = grid.duplicates().iter().map(|cell| cell.to_string()).collect();
    /// assert_eq!(names, ["r1c1", "r1c3"]);
    /// assert_eq!(grid.candidates(Cell::new(0, 1).unwrap()).to_string(), "12356789");
    /// # Ok::<(), parlour::rules::sudoku::ReadError>(())
    /// ```
    #[doc(alias = "conflicts")]
    pub fn duplicates(&self) -> Cells {
        let in_house = |house: House| {
            let repeated = self.repeated_in(house);
            let repeats = move |&cell: &Cell| self[cell].is_some_and(|d| repeated.contains(d));
            house.cells().iter().filter(repeats)
        };
        House::all().flat_map(in_house).collect()
    }

    /// Whether the grid breaks the rules, is solved, or neither.
    pub fn status(&self) -> Status {
        if self.has_duplicate() || !self.is_in_range() {
            Status::Invalid
        } else if !self.0.contains(&None) {
            Status::Solved
        } else {
            Status::Normal
        }
    }

    /// Whether the digit is a candidate for the cell, and if not, why.
    pub fn candidate_state(&self, cell: Cell, digit: Digit) -> CandidateState {
        let repeated = |&house: &House| self.repeated_in(house).contains(digit);
        if cell.houses().iter().any(repeated) {
            CandidateState::Duplicate
        } else if self.candidates(cell).contains(digit) {
            CandidateState::Candidate
        } else {
            CandidateState::Eliminated
        }
    }
}

/// What the rules say of a whole grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Not full, with no duplicate. It may still have no solution.
    Normal,
    /// A digit is repeated in a row, column or box, or another rule is broken.
    Invalid,
    /// Full, with no duplicate.
    Solved,
}

/// What the rules say of one digit for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CandidateState {
    /// No intersecting square holds it.
    Candidate,
    /// An intersecting square holds it.
    Eliminated,
    /// It is repeated within the cell's row, column or box.
    Duplicate,
}

fn place(cell: Cell) -> usize {
    assert!(cell.is_classic(), "{cell} is not on a 9×9 grid");
    cell.index()
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[place(cell)]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[place(cell)]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = self.0.iter().map(|digit| digit.map_or('.', Digit::to_char));
        symbols.try_for_each(|symbol| f.write_char(symbol))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// As the line that `Display` gives.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_line(&String::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("expected 81 digits and dots"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{SOLVED, cell, cells, digit, digits, grid, with};

    #[test]
    fn candidates_are_the_digits_that_no_peer_holds() {
        let grid = with(&[
            ("r1c9", 3),
            ("r9c1", 4),
            ("r2c2", 6),
            ("r1c2", 9),
            ("r5c5", 1),
        ]);
        assert_eq!(grid.candidates(cell("r1c1")), digits("12578"));
    }

    #[test]
    fn both_squares_of_a_repeat_are_duplicates_in_a_row_a_column_or_a_box() {
        for other in ["r1c9", "r9c1", "r3c3"] {
            let grid = with(&[("r1c1", 5), (other, 5), ("r5c5", 5)]);
            assert_eq!(grid.duplicates(), cells(&["r1c1", other]));
            assert_eq!(grid.status(), Status::Invalid);
        }
    }

    #[test]
    fn a_grid_is_solved_when_full_with_no_duplicate() {
        let mut grid = grid(SOLVED);
        assert_eq!(grid.status(), Status::Solved);
        grid[cell("r1c1")] = None;
        assert_eq!(grid.status(), Status::Normal);
        grid[cell("r1c1")] = grid[cell("r1c2")];
        assert_eq!(grid.status(), Status::Invalid);
    }

    #[test]
    fn a_digit_is_a_duplicate_in_the_panel_only_when_one_house_repeats_it() {
        let grid = with(&[("r1c5", 2), ("r5c1", 2), ("r1c6", 7), ("r1c9", 7)]);
        let state = |value| grid.candidate_state(cell("r1c1"), digit(value));
        assert_eq!(state(1), CandidateState::Candidate);
        assert_eq!(state(2), CandidateState::Eliminated);
        assert_eq!(state(7), CandidateState::Duplicate);
    }
}
