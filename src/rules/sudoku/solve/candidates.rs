//! The candidates of a whole grid, and what follows from them without a guess.

use super::plane::{Plane, Spot};
use crate::rules::sudoku::{Cell, Digit, Digits, Grid};

#[derive(Clone, Copy)]
pub struct Candidates {
    /// `cells[r][c]` has the digits left for row `r`, column `c` of every box.
    cells: [[Plane; 3]; 3],
    /// The digits left for each of the three rows of every box.
    rows: [Plane; 3],
    columns: [Plane; 3],
}

/// Builds an array of three without a loop, so that its planes can stay in registers.
#[inline(always)]
fn three<T>(mut item: impl FnMut(usize) -> T) -> [T; 3] {
    [item(0), item(1), item(2)]
}

/// For each of three planes, the union of the other two.
#[inline(always)]
fn others([a, b, c]: [Plane; 3]) -> [Plane; 3] {
    [b | c, a | c, a | b]
}

/// In a band, a digit takes one row in each box and another in each other box. Keeps a digit in
/// a box's row only if the other two boxes can take the other two rows; likewise for a stack.
#[inline(always)]
fn matched(lines: [Plane; 3], turned: [[Plane; 2]; 3]) -> [Plane; 3] {
    let fits = |a: [Plane; 2], b: [Plane; 2]| (a[0] & b[1]) | (a[1] & b[0]);
    let [a, b, c] = turned;
    [
        lines[0] & fits(b, c),
        lines[1] & fits(a, c),
        lines[2] & fits(a, b),
    ]
}

#[inline(always)]
fn by_row(cells: &[[Plane; 3]; 3]) -> [Plane; 3] {
    three(|r| cells[r][0] | cells[r][1] | cells[r][2])
}

#[inline(always)]
fn by_column(cells: &[[Plane; 3]; 3]) -> [Plane; 3] {
    three(|c| cells[0][c] | cells[1][c] | cells[2][c])
}

/// Leaves each line the digits that its cells hold and that are not placed in another line of
/// the box. Returns what the lines lost.
#[inline(always)]
fn narrow(lines: &mut [Plane; 3], held: [Plane; 3], placed: [Plane; 3]) -> Plane {
    let taken = others(placed);
    let left = three(|n| held[n] - taken[n]);
    let [a, b, c] = three(|n| lines[n] - left[n]);
    *lines = left;
    a | b | c
}

impl Candidates {
    pub fn new(givens: &Grid) -> Self {
        let given = |cell| givens[cell].map_or(0, |digit| Digits::of(digit).bits());
        let plane =
            |r, c| Plane::from_fn(|band, stack| given(Cell::at(3 * band + r, 3 * stack + c)));
        let singles = three(|r| three(|c| plane(r, c)));
        let left = |placed| others(placed).map(|taken| Plane::ALL - taken);
        Self {
            cells: [[Plane::ALL; 3]; 3],
            rows: left(by_row(&singles)),
            columns: left(by_column(&singles)),
        }
    }

    pub fn of(&self, cell: Cell) -> Digits {
        let spot = Spot::of(cell);
        let plane = self.cells[usize::from(spot.row)][usize::from(spot.column)];
        Digits::from_bits((plane.bits() >> spot.field) as u16)
    }

    /// Takes the digit from the other rows and columns of the box; `settle` does the rest.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        let spot = Spot::of(cell);
        let bit = Plane::from_bits(1 << (usize::from(spot.field) + digit.index()));
        for (lines, own) in [(&mut self.rows, spot.row), (&mut self.columns, spot.column)] {
            let kept = lines[usize::from(own)];
            *lines = three(|line| lines[line] - bit);
            lines[usize::from(own)] = kept;
        }
    }

    /// Applies singles and locked candidates until nothing changes. False on a contradiction.
    pub fn settle(&mut self) -> bool {
        let Self {
            mut cells,
            mut rows,
            mut columns,
        } = *self;
        loop {
            rows = matched(rows, three(|r| rows[r].across()));
            columns = matched(columns, three(|c| columns[c].down()));
            let (other_rows, other_columns) = (others(rows), others(columns));
            let have_a_place = (rows[0] | other_rows[0]) & (columns[0] | other_columns[0]);
            let mut broken = Plane::ALL - have_a_place;

            let mut singles = [[Plane::NONE; 3]; 3];
            for r in 0..3 {
                for c in 0..3 {
                    let left = cells[r][c] & rows[r] & columns[c];
                    let hidden = left - other_rows[r] - other_columns[c];
                    // Of two digits that need the same cell, one is left with no place.
                    let left = hidden.lowest() | (left & hidden.where_empty());
                    broken = broken | left.gaps();
                    singles[r][c] = left & left.without_lowest().where_empty();
                    cells[r][c] = left;
                }
            }
            if !broken.is_empty() {
                return false;
            }

            let lost_in_rows = narrow(&mut rows, by_row(&cells), by_row(&singles));
            let lost_in_columns = narrow(&mut columns, by_column(&cells), by_column(&singles));
            if (lost_in_rows | lost_in_columns).is_empty() {
                *self = Self {
                    cells,
                    rows,
                    columns,
                };
                return true;
            }
        }
    }

    /// The cells with more than one candidate, and those with exactly two, by [`Spot::bit`].
    pub fn open_and_pairs(&self) -> (u128, u128) {
        let (mut solved, mut few) = (Plane::NONE, Plane::NONE);
        for (place, cell) in self.cells.as_flattened().iter().enumerate() {
            let rest = cell.without_lowest();
            solved = solved | rest.flag_empty(place);
            // A solved cell gets its digit back, as no field may be empty here.
            let rest = rest | (*cell & rest.where_empty());
            few = few | rest.without_lowest().flag_empty(place);
        }
        ((Plane::ALL - solved).bits(), (few - solved).bits())
    }
}
