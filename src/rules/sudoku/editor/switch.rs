//! The rules that hold for the whole board, and are either on or off.

use super::draft::{Draft, Edit};
use crate::rules::sudoku::{AntiKing, AntiKnight, Clue, Diagonal, Layout, Unmarked};
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Diagonal(Diagonal),
    Windoku,
    DisjointGroups,
    AntiKnight,
    AntiKing,
    Unmarked(Unmarked),
    /// A file brought rules that Parlour does not know. It can only be switched off.
    Unknown,
}

impl Switch {
    /// Those that this layout can have.
    pub fn all_for(layout: &Layout) -> Vec<Self> {
        let all = [
            Self::Diagonal(Diagonal::Falling),
            Self::Diagonal(Diagonal::Rising),
            Self::Windoku,
            Self::DisjointGroups,
            Self::AntiKnight,
            Self::AntiKing,
            Self::Unmarked(Unmarked::NotConsecutive),
            Self::Unmarked(Unmarked::NotDouble),
            Self::Unmarked(Unmarked::NotXv),
            Self::Unknown,
        ];
        let suits = |switch: &Self| match switch {
            Self::Windoku => layout.side() == 9,
            Self::DisjointGroups => layout.clone().with_disjoint_groups().is_ok(),
            Self::Unknown => layout.is_partly_known(),
            _ => true,
        };
        all.into_iter().filter(suits).collect()
    }

    pub fn label(self) -> Message {
        match self {
            Self::Diagonal(Diagonal::Falling) => msg!(editor_falling_diagonal),
            Self::Diagonal(Diagonal::Rising) => msg!(editor_rising_diagonal),
            Self::Windoku => msg!(editor_windoku),
            Self::DisjointGroups => msg!(editor_disjoint_groups),
            Self::AntiKnight => msg!(editor_anti_knight),
            Self::AntiKing => msg!(editor_anti_king),
            Self::Unmarked(Unmarked::NotConsecutive) => msg!(editor_not_consecutive),
            Self::Unmarked(Unmarked::NotDouble) => msg!(editor_not_double),
            Self::Unmarked(Unmarked::NotXv) => msg!(editor_not_xv),
            Self::Unknown => msg!(editor_unknown_rules),
        }
    }

    fn clue(self) -> Option<Clue> {
        match self {
            Self::AntiKnight => Some(Clue::AntiKnight(AntiKnight)),
            Self::AntiKing => Some(Clue::AntiKing(AntiKing)),
            Self::Unmarked(rule) => Some(Clue::Unmarked(rule)),
            _ => None,
        }
    }

    pub fn is_on(self, layout: &Layout) -> bool {
        match self {
            Self::Diagonal(diagonal) => layout.has_diagonal(diagonal),
            Self::Windoku => Layout::windows()
                .iter()
                .all(|it| layout.extra_regions().contains(it)),
            Self::DisjointGroups => layout.has_disjoint_groups(),
            Self::Unknown => layout.is_partly_known(),
            _ => self
                .clue()
                .is_some_and(|clue| layout.clues().contains(&clue)),
        }
    }

    pub fn set(self, layout: &Layout, is_on: bool) -> Edit {
        Draft::edit(layout, |draft| match self {
            Self::Diagonal(diagonal) => draft.diagonals[diagonal as usize] = is_on,
            Self::Windoku => {
                draft
                    .extra_regions
                    .retain(|region| !Layout::windows().contains(region));
                draft
                    .extra_regions
                    .extend(Layout::windows().into_iter().filter(|_| is_on));
            }
            Self::DisjointGroups => draft.has_disjoint_groups = is_on,
            Self::Unknown => drop(draft.presentation.unknown.take_if(|_| !is_on)),
            _ => self
                .clue()
                .into_iter()
                .for_each(|clue| draft.set(clue, is_on)),
        })
    }
}
