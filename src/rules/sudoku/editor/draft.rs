//! A layout taken apart, so that any piece of it can be changed.

use super::error::EditError;
use crate::rules::sudoku::patch::patches;
use crate::rules::sudoku::{Cage, Cell, Cells, Clue, Diagonal, Layout, Presentation};

/// The layout that an edit leads to.
pub type Edit = Result<Layout, EditError>;

pub struct Draft {
    side: usize,
    regions: Vec<Cells>,
    /// By [`Diagonal::BOTH`].
    pub diagonals: [bool; 2],
    pub has_disjoint_groups: bool,
    pub extra_regions: Vec<Cells>,
    pub clues: Vec<Clue>,
    pub presentation: Presentation,
}

impl Draft {
    /// The layout with this change made to it.
    pub fn edit(layout: &Layout, change: impl FnOnce(&mut Self)) -> Edit {
        let mut draft = Self {
            side: layout.side(),
            regions: layout.regions(),
            diagonals: Diagonal::BOTH.map(|diagonal| layout.has_diagonal(diagonal)),
            has_disjoint_groups: layout.has_disjoint_groups(),
            extra_regions: layout.extra_regions().into(),
            clues: layout.clues().into(),
            presentation: layout.presentation().clone(),
        };
        change(&mut draft);
        draft.build()
    }

    fn build(self) -> Edit {
        let mut layout = Layout::of_regions(self.side, &self.regions)?;
        for (diagonal, is_on) in Diagonal::BOTH.into_iter().zip(self.diagonals) {
            if is_on {
                layout = layout.with_diagonal(diagonal);
            }
        }
        for region in self.extra_regions {
            layout = layout.with_extra_house(region)?;
        }
        if self.has_disjoint_groups {
            layout = layout.with_disjoint_groups()?;
        }
        Ok(layout
            .with_clues(self.clues)?
            .with_presentation(self.presentation)?)
    }

    /// The regions that it cuts into are dissolved. Any patch that is then left over, and is just
    /// the size of a region, becomes one.
    pub fn add_region(&mut self, cells: Cells) {
        self.regions.retain(|region| !region.intersects(cells));
        self.regions.push(cells);
        let taken = self
            .regions
            .iter()
            .fold(Cells::NONE, |all, &region| all | region);
        let left_over = patches(Cells::board(self.side) - taken, self.side);
        self.regions
            .extend(left_over.filter(|patch| patch.len() == self.side));
    }

    pub fn remove_region(&mut self, cell: Cell) {
        self.regions.retain(|region| !region.contains(cell));
    }

    /// Makes a cage of the squares, which other cages give up. A sum stays in its square, and a cage
    /// that is cut apart becomes several.
    pub fn add_cage(&mut self, cells: Cells) -> Cage {
        let mut new = Cage { cells, total: None };
        for clue in std::mem::take(&mut self.clues) {
            match clue {
                Clue::Cage(mut old) if old.cells.intersects(cells) => {
                    if old.cells.first() == cells.first() {
                        new.total = old.total.take();
                    }
                    for cells in patches(old.cells - cells, self.side) {
                        let total = old.total.take();
                        self.clues.push(Clue::Cage(Cage { cells, total }));
                    }
                }
                other => self.clues.push(other),
            }
        }
        self.clues.push(Clue::Cage(new));
        new
    }

    pub fn remove(&mut self, clue: &Clue) {
        self.clues.retain(|other| other != clue);
    }

    pub fn set(&mut self, clue: Clue, is_on: bool) {
        self.remove(&clue);
        self.clues.extend(is_on.then_some(clue));
    }
}

/// A board of another size, with its usual boxes. It keeps the words and the rules for the whole
/// board, and nothing that was drawn.
pub fn resized(layout: &Layout, side: usize) -> Edit {
    let regions = Layout::of_side(side)?.regions();
    Draft::edit(layout, |draft| {
        draft.has_disjoint_groups &= !regions.is_empty();
        (draft.side, draft.regions) = (side, regions);
        draft.extra_regions.clear();
        draft.clues.retain(Clue::is_global);
        draft.presentation.shapes.clear();
        draft.presentation.unknown = None;
    })
}

/// The usual boxes in the place of its regions.
pub fn with_boxes(layout: &Layout) -> Edit {
    let regions = Layout::of_side(layout.side())?.regions();
    Draft::edit(layout, |draft| draft.regions = regions)
}

/// Without the clues and shapes that are drawn on it.
pub fn without_clues(layout: &Layout) -> Edit {
    Draft::edit(layout, |draft| {
        draft.clues.retain(Clue::is_global);
        draft.extra_regions.clear();
        draft.presentation.shapes.clear();
    })
}

/// What a setter can write about their puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Title,
    Author,
    Rules,
}

impl Words {
    pub fn of(self, layout: &Layout) -> &str {
        let presentation = layout.presentation();
        match self {
            Self::Title => &presentation.title,
            Self::Author => &presentation.author,
            Self::Rules => &presentation.rules,
        }
    }

    pub fn set(self, layout: &Layout, text: &str) -> Edit {
        Draft::edit(layout, |Draft { presentation, .. }| {
            *match self {
                Self::Title => &mut presentation.title,
                Self::Author => &mut presentation.author,
                Self::Rules => &mut presentation.rules,
            } = text.trim().into();
        })
    }
}
