//! The things that a setter can take out of a draft.

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::{Cell, Cells, Diagonal, House, HouseKind, Layout, LayoutError, Sudoku};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    Given(Cell),
    /// By its place in [`Layout::clues`].
    Clue(usize),
    Diagonal(Diagonal),
    /// By its place in [`Layout::extra_regions`].
    ExtraRegion(usize),
    DisjointGroups,
}

impl Part {
    /// Every part of a draft, those that bear on the most squares first.
    pub(super) fn all(draft: &Sudoku) -> Vec<Self> {
        let layout = draft.layout();
        let diagonals = Diagonal::BOTH.into_iter();
        let mut parts =
            Vec::from_iter(layout.has_disjoint_groups().then_some(Self::DisjointGroups));
        parts.extend(
            diagonals
                .filter(|&d| layout.has_diagonal(d))
                .map(Self::Diagonal),
        );
        parts.extend((0..layout.extra_regions().len()).map(Self::ExtraRegion));
        parts.extend((0..layout.clues().len()).map(Self::Clue));
        parts.extend(draft.filled().iter().map(Self::Given));
        parts.sort_by_cached_key(|part| std::cmp::Reverse(part.cells(layout).len()));
        parts
    }

    /// The squares that it bears on; none, if the layout has no such part.
    pub fn cells(self, layout: &Layout) -> Cells {
        let cells = match self {
            Self::Given(cell) => Some(Cells::of(cell)),
            Self::Clue(index) => layout.clues().get(index).map(|clue| clue.cells(layout)),
            Self::Diagonal(diagonal) => {
                Some(layout.cells_of(House::new(HouseKind::Diagonal, diagonal as usize)))
            }
            Self::ExtraRegion(index) => layout.extra_regions().get(index).copied(),
            Self::DisjointGroups => Some(layout.cells()),
        };
        cells.unwrap_or_default()
    }
}

/// The draft's size and regions, with just these of its parts.
pub(super) fn assemble(draft: &Sudoku, parts: &[Part]) -> Result<Sudoku, LayoutError> {
    let whole = draft.layout();
    let (mut layout, mut clues, mut givens) = (whole.bare(), Vec::new(), Cells::NONE);
    for &part in parts {
        match part {
            Part::Given(cell) => givens.set(cell, true),
            Part::Clue(index) => clues.push(whole.clues()[index].clone()),
            Part::Diagonal(diagonal) => layout = layout.with_diagonal(diagonal),
            Part::ExtraRegion(_) => layout = layout.with_extra_house(part.cells(whole))?,
            Part::DisjointGroups => layout = layout.with_disjoint_groups()?,
        }
    }
    Ok(Sudoku::from_fn(layout.with_clues(clues)?, |cell| {
        draft[cell].filter(|_| givens.contains(cell))
    }))
}
