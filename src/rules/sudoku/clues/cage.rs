//! The killer cage.

use std::fmt;

use super::{Pruning, PruningReason, Rule};
use crate::rules::sudoku::layout::{read_cells, write_cells};
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, LayoutError, Sudoku};

/// Squares that hold different digits, with their total if it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    /// Its squares.
    pub cells: Cells,
    /// What their digits add up to.
    pub total: Option<u16>,
}

fn value(digit: Digit) -> u16 {
    digit.get().into()
}

impl Cage {
    /// The reverse of `Display`, after the name.
    pub(super) fn read(arguments: &str) -> Option<Self> {
        let (total, cells) = arguments.split_once('.')?;
        let total = match total {
            "" => None,
            number => Some(number.parse().ok()?),
        };
        let cells = read_cells(cells)?;
        Some(Self { cells, total })
    }
}

impl Rule for Cage {
    fn touches(&self, _board: Cells) -> Cells {
        self.cells
    }

    fn check(&self, side: usize) -> Result<(), LayoutError> {
        let size = self.cells.len();
        let fits = (1..=side).contains(&size);
        fits.then_some(()).ok_or(LayoutError::CageSize(size))
    }

    fn groups(&self, _board: Cells) -> Vec<Cells> {
        vec![self.cells]
    }

    fn broken(&self, digits: &Sudoku) -> Cells {
        let filled: Cells = self.cells.iter().filter(|&c| digits[c].is_some()).collect();
        let sum: u16 = filled.iter().filter_map(|c| digits[c]).map(value).sum();
        match self.total {
            Some(total) if sum > total || filled == self.cells && sum != total => filled,
            _ => Cells::NONE,
        }
    }

    fn prune(&self, candidates: &dyn Fn(Cell) -> Digits) -> Vec<Pruning> {
        let Some(total) = self.total else {
            return Vec::new();
        };
        let lowest = |cell| candidates(cell).first().map_or(0, value);
        let highest = |cell| candidates(cell).iter().last().map_or(0, value);
        let least: u16 = self.cells.iter().map(lowest).sum();
        let most: u16 = self.cells.iter().map(highest).sum();
        let mut found = Vec::new();
        for cell in self.cells {
            let (least, most) = (least - lowest(cell), most - highest(cell));
            let own = candidates(cell).iter();
            let high: Digits = own.clone().filter(|&d| value(d) + least > total).collect();
            let low: Digits = own.filter(|&d| value(d) + most < total).collect();
            for (digits, reason) in [
                (high, PruningReason::OthersAddAtLeast(least)),
                (low, PruningReason::OthersAddAtMost(most)),
            ] {
                if !digits.is_empty() {
                    found.push(Pruning {
                        cell,
                        digits,
                        reason,
                    });
                }
            }
        }
        found
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = self.total.map(|total| total.to_string());
        write!(
            f,
            "cage.{}.{}",
            total.unwrap_or_default(),
            write_cells(self.cells)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{cell, cells, digit, digits};
    use crate::rules::sudoku::{Layout, Status};

    /// A cage of 10 that crosses two boxes, at r1c3, r1c4 and r2c4.
    fn caged(placed: &[(&str, u8)]) -> Sudoku {
        let mut sudoku = Sudoku::blank("3x3-cage.10.020313".parse::<Layout>().unwrap());
        for &(name, value) in placed {
            sudoku[cell(name)] = Some(digit(value));
        }
        sudoku
    }

    #[test]
    fn a_repeat_in_a_cage_that_crosses_boxes_is_a_conflict() {
        let sudoku = caged(&[("r1c3", 2), ("r2c4", 2)]);
        assert_eq!(sudoku.conflicts(), cells(&["r1c3", "r2c4"]));
    }

    #[test]
    fn a_cage_is_broken_when_over_its_total_or_full_with_another() {
        let over = caged(&[("r1c3", 9), ("r2c4", 2)]);
        assert_eq!(over.conflicts(), cells(&["r1c3", "r2c4"]));
        let short = caged(&[("r1c3", 1), ("r1c4", 2), ("r2c4", 3)]);
        assert_eq!(short.status(), Status::Invalid);
        assert_eq!(caged(&[("r1c3", 9)]).status(), Status::Normal);
    }

    #[test]
    fn a_cage_rules_out_what_the_other_squares_cannot_make_up_and_says_why() {
        let cage = Cage::read("17.0001").unwrap();
        let expected = ["r1c1", "r1c2"].map(|name| Pruning {
            cell: cell(name),
            digits: digits("1234567"),
            reason: PruningReason::OthersAddAtMost(9),
        });
        assert_eq!(cage.prune(&|_| digits("123456789")), expected);
    }
}
