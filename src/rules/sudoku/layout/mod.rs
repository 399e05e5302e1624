//! A puzzle's size and rules.

mod error;
mod plan;
mod presentation;
mod text;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

pub use error::LayoutError;
use plan::{Plan, Regions};
pub use presentation::{Colour, Form, Point, Presentation, Shape, Unknown};
pub(super) use text::{read_cell, read_cells, write_cells};

use super::{Cell, Cells, Clue, Constraint, Digit, Digits, House};

/// One of the two long diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Diagonal {
    /// From the top left corner.
    Falling,
    /// From the bottom left corner.
    Rising,
}

impl Diagonal {
    pub(crate) const BOTH: [Self; 2] = [Self::Falling, Self::Rising];
}

/// The rules of a Sudoku: its size, its houses, which squares see each other, and its clues.
///
/// It displays as, and parses from, a short text that is the same for equal layouts, and empty for
/// the classic one. The text has only letters, digits, `.` and `-`.
///
/// ```
/// use parlour::rules::sudoku::Layout;
///
/// let x = Layout::boxes(3, 3)?.with_diagonals();
/// let centre = x.cell(4, 4).unwrap();
/// assert_eq!((x.houses_of(centre).len(), x.peers(centre).len()), (5, 32));
/// assert_eq!(x.to_string(), "3x3-x");
/// assert_eq!("3x3-x".parse(), Ok(x));
/// # Ok::<(), parlour::rules::sudoku::LayoutError>(())
/// ```
#[derive(Clone)]
pub struct Layout {
    /// What was chosen. Every other field is worked out from it.
    plan: Plan,
    text: String,
    cells: Cells,
    houses: Vec<House>,
    /// The sets of squares whose digits differ: the houses, then those that the clues add.
    groups: Vec<Cells>,
    constraints: Vec<(usize, Constraint)>,
    /// The squares that any clue bears on.
    clued: Cells,
    cells_of: Box<[Cells; House::SLOTS]>,
    houses_of: Box<[Vec<House>; Cell::SLOTS]>,
    peers: Box<[Cells; Cell::SLOTS]>,
}

static CLASSIC: LazyLock<Arc<Layout>> = LazyLock::new(|| Layout::build(Plan::CLASSIC).into());

impl Layout {
    /// The number of rows of the smallest board.
    pub const MIN_SIDE: usize = 4;
    /// The number of rows of the largest board.
    pub const MAX_SIDE: usize = 16;
    /// The most clues that a layout can have.
    pub const MAX_CLUES: usize = 1000;
    /// The most houses that a layout can have beside its lines, regions and diagonals.
    pub const MAX_EXTRA_HOUSES: usize = House::MOST_EXTRA;

    /// Nine rows, nine columns and nine boxes.
    pub fn classic() -> Arc<Self> {
        CLASSIC.clone()
    }

    /// A board with boxes of this shape: 2 by 3 makes a 6×6.
    pub fn boxes(height: usize, width: usize) -> Result<Self, LayoutError> {
        Plan::boxes(height, width).map(Self::build)
    }

    /// A board with the usual boxes, which are as square as can be and wider than tall. A prime
    /// side has none.
    pub fn of_side(side: usize) -> Result<Self, LayoutError> {
        Plan::of_side(side).map(Self::build)
    }

    /// A board with irregular regions. Each square, in reading order, has its region's label, or
    /// `None` if it is in no region. Regions that are boxes are taken as boxes.
    pub fn jigsaw(labels: &[Option<usize>]) -> Result<Self, LayoutError> {
        Plan::jigsaw(labels).map(Self::build)
    }

    /// As [`jigsaw`](Self::jigsaw), from each region's squares.
    pub(super) fn of_regions(side: usize, regions: &[Cells]) -> Result<Self, LayoutError> {
        let label = |cell| regions.iter().position(|region| region.contains(cell));
        Self::jigsaw(&Vec::from_iter(Cells::board(side).iter().map(label)))
    }

    /// The four extra regions of a windoku.
    pub(super) fn windows() -> [Cells; 4] {
        let corners = [(1, 1), (1, 5), (5, 1), (5, 5)];
        corners.map(|(row, column)| Cells::rectangle(Cell::at(row, column), 3, 3))
    }

    /// The same rules, and no repeat on this diagonal.
    #[must_use]
    pub fn with_diagonal(mut self, diagonal: Diagonal) -> Self {
        self.plan.diagonals[diagonal as usize] = true;
        Self::build(self.plan)
    }

    /// The same rules, and no repeat on either diagonal: an X-Sudoku.
    #[must_use]
    pub fn with_diagonals(mut self) -> Self {
        self.plan.diagonals = [true; 2];
        Self::build(self.plan)
    }

    /// The same rules, and each digit once in these squares.
    pub fn with_extra_house(mut self, cells: Cells) -> Result<Self, LayoutError> {
        self.plan.add_extra_house(cells)?;
        Ok(Self::build(self.plan))
    }

    /// The same rules, and each digit once in each of four windows: a windoku. It must be 9×9.
    pub fn with_windows(mut self) -> Result<Self, LayoutError> {
        for window in Self::windows() {
            self.plan.add_extra_house(window)?;
        }
        Ok(Self::build(self.plan))
    }

    /// The same rules, and no repeat among the squares that have the same place in their regions.
    pub fn with_disjoint_groups(mut self) -> Result<Self, LayoutError> {
        self.plan.add_disjoint_groups()?;
        Ok(Self::build(self.plan))
    }

    /// The same rules, with these words and drawings in place of any that it had.
    pub fn with_presentation(mut self, presentation: Presentation) -> Result<Self, LayoutError> {
        self.plan.present(presentation)?;
        Ok(Self::build(self.plan))
    }

    /// The same rules, without the [extra regions](Self::extra_regions).
    pub(super) fn without_extra_regions(mut self) -> Self {
        self.plan.extra_houses.clear();
        Self::build(self.plan)
    }

    /// The same size and regions, and nothing else.
    #[must_use]
    pub fn bare(&self) -> Self {
        Self::build(Plan::new(self.side(), self.plan.regions.clone()))
    }

    /// The same rules, and these clues.
    pub fn with_clues(
        mut self,
        clues: impl IntoIterator<Item = Clue>,
    ) -> Result<Self, LayoutError> {
        for clue in clues {
            self.plan.add_clue(clue)?;
        }
        Ok(Self::build(self.plan))
    }

    fn build(mut plan: Plan) -> Self {
        plan.put_in_order();
        let mut layout = Self {
            text: text::write(&plan),
            cells: plan.cells(),
            houses: Vec::new(),
            groups: Vec::new(),
            constraints: Vec::new(),
            clued: Cells::NONE,
            cells_of: Box::new([Cells::NONE; House::SLOTS]),
            houses_of: Box::new([const { Vec::new() }; Cell::SLOTS]),
            peers: Box::new([Cells::NONE; Cell::SLOTS]),
            plan,
        };
        for (house, cells) in layout.plan.houses() {
            layout.houses.push(house);
            layout.groups.push(cells);
            layout.cells_of[house.slot()] = cells;
            for cell in cells {
                layout.houses_of[cell.slot()].push(house);
            }
        }
        for (index, clue) in layout.plan.clues.iter().enumerate() {
            if layout.is_partly_known() {
                break;
            }
            layout.clued |= clue.cells(&layout);
            for constraint in clue.constraints(&layout) {
                match constraint {
                    Constraint::Different(group) => layout.groups.push(group),
                    other => layout.constraints.push((index, other)),
                }
            }
        }
        for &group in &layout.groups {
            for cell in group {
                layout.peers[cell.slot()] |= group.without(cell);
            }
        }
        layout
    }

    /// The number of rows, of columns and of digits.
    pub fn side(&self) -> usize {
        self.plan.side
    }

    /// The number of squares.
    pub fn cell_count(&self) -> usize {
        self.side() * self.side()
    }

    /// Every square.
    pub fn cells(&self) -> Cells {
        self.cells
    }

    /// Whether the square is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.side() && cell.column() < self.side()
    }

    /// The square in this row and column, both from 0, if the board has one.
    pub fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side() && column < self.side()).then(|| Cell::at(row, column))
    }

    /// The place of one of its squares in reading order, from 0.
    pub fn index_of(&self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    /// The reverse of [`index_of`](Self::index_of).
    pub fn cell_at(&self, index: usize) -> Option<Cell> {
        self.cell(index / self.side(), index % self.side())
    }

    /// Every digit.
    pub fn digits(&self) -> Digits {
        Digits::up_to(self.side())
    }

    /// The digit of this value, if the board has one.
    pub fn digit(&self, value: u8) -> Option<Digit> {
        Digit::from_value(value).filter(|&digit| self.digits().contains(digit))
    }

    /// The digit that `1` to `9` or `A` to `G` stands for, if the board has one.
    pub fn digit_from_char(&self, symbol: char) -> Option<Digit> {
        self.digit(Digit::from_symbol(symbol)?.get())
    }

    /// Every house, by [kind](super::HouseKind) and then by number.
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The houses that hold a square, in the same order.
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        &self.houses_of[cell.slot()]
    }

    /// The squares of a house; none, if the layout has no such house.
    pub fn cells_of(&self, house: House) -> Cells {
        self.cells_of[house.slot()]
    }

    /// The squares of each box or jigsaw region.
    pub(crate) fn regions(&self) -> Vec<Cells> {
        self.plan.regions.cells()
    }

    /// The box or jigsaw region that holds a square.
    pub fn region_of(&self, cell: Cell) -> Option<House> {
        self.houses_of(cell)
            .iter()
            .copied()
            .find(|house| house.is_region())
    }

    /// The height and width of its boxes, if it has boxes.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        match self.plan.regions {
            Regions::Boxes { height, width } => Some((height, width)),
            Regions::Jigsaw(_) => None,
        }
    }

    /// Whether this diagonal is a house.
    pub fn has_diagonal(&self, diagonal: Diagonal) -> bool {
        self.plan.diagonals[diagonal as usize]
    }

    /// The extra houses that are drawn, such as a windoku's windows.
    pub fn extra_regions(&self) -> &[Cells] {
        &self.plan.extra_houses
    }

    /// Whether it has [disjoint groups](Self::with_disjoint_groups). They are the extra houses
    /// that come after the [drawn ones](Self::extra_regions).
    pub fn has_disjoint_groups(&self) -> bool {
        self.plan.has_disjoint_groups
    }

    /// Every two squares that are one of these moves apart: so many rows down, and columns across.
    pub(super) fn pairs_apart(&self, moves: &[(isize, isize)]) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for from in self.cells {
            let ends = moves.iter().filter_map(|&by| from.moved(by, self.side()));
            pairs.extend(ends.map(|to| [from, to]));
        }
        pairs
    }

    /// The squares that this one sees: a house or a clue says that their digits differ.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.peers[cell.slot()]
    }

    /// The sets of squares whose digits all differ: houses, cages and the like.
    pub(super) fn groups(&self) -> &[Cells] {
        &self.groups
    }

    /// Its rules that are not houses.
    pub fn clues(&self) -> &[Clue] {
        &self.plan.clues
    }

    /// What the clues ask beyond which squares see each other, each with its clue's place in
    /// [`clues`](Self::clues).
    pub fn constraints(&self) -> &[(usize, Constraint)] {
        &self.constraints
    }

    /// The setter's words and drawings.
    pub fn presentation(&self) -> &Presentation {
        &self.plan.presentation
    }

    /// Whether it has rules that Parlour does not know. Its clues, diagonals and extra regions
    /// are then only drawn, as the setter may have given them another meaning.
    pub fn is_partly_known(&self) -> bool {
        self.plan.presentation.unknown.is_some()
    }

    /// The squares that any clue bears on.
    pub fn clued_cells(&self) -> Cells {
        self.clued
    }

    /// Whether it has no clue, known or unknown, that could stand in for givens.
    pub fn needs_givens(&self) -> bool {
        self.clues().is_empty() && !self.is_partly_known()
    }

    /// Whether anything but its regions is drawn on it, or its setter has words for it.
    pub fn has_clues_to_read(&self) -> bool {
        let Plan {
            diagonals,
            clues,
            presentation,
            ..
        } = &self.plan;
        diagonals.contains(&true)
            || !self.extra_regions().is_empty()
            || clues.iter().any(|clue| !clue.is_global())
            || !presentation.rules.is_empty()
            || self.is_partly_known()
    }

    /// Whether it is 9×9 with boxes, and nothing else.
    pub fn is_classic(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether its size alone gives its rules: the usual boxes, and nothing else.
    pub fn has_only_boxes(&self) -> bool {
        self.box_shape().is_some() && Plan::of_side(self.side()).is_ok_and(|plan| plan == self.plan)
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({self})")
    }
}

#[cfg(test)]
mod tests;
