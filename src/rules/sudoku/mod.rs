//! Sudoku. A [`Grid`] is the classic 9×9 kind, and a [`Sudoku`] is any kind: digits on a
//! [`Layout`], which gives the size and the rules.

pub(crate) mod board;
#[doc(hidden)]
pub mod booklet;
mod cell;
#[doc(hidden)]
pub mod challenge;
mod clues;
#[doc(hidden)]
pub mod course;
#[doc(hidden)]
pub mod dailies;
mod deal;
#[doc(hidden)]
pub mod describe;
mod digit;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod grade;
mod grid;
#[doc(hidden)]
pub mod hint;
mod house;
#[doc(hidden)]
pub mod keystroke;
mod kind;
mod layout;
#[doc(hidden)]
pub mod lines;
mod patch;
mod puzzle;
mod random;
mod rating;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod reward;
#[doc(hidden)]
pub mod setter;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod snapshot;
mod solve;
#[doc(hidden)]
pub mod sums;
#[doc(hidden)]
pub mod symbols;
#[cfg(test)]
pub(crate) mod testing;
mod written;

pub use board::{Board, Square};
pub use cell::{Cell, Cells};
pub use clues::{
    AntiKing, AntiKnight, Arrow, Cage, Clue, Constraint, Direction, Dot, DotKind, Limit, LimitKind,
    Line, LineKind, LittleKiller, Quadruple, Relation, Sandwich, Unmarked,
};
pub use digit::{Digit, Digits};
pub use format::{Collection, Puzzle, ReadError, Reader, read};
pub use game::{Conclusion, Game, Layer, Move, MoveKind, Shown, Solve, StartError, Time, Unranked};
pub use generate::generate;
pub use grid::{CandidateState, Grid, Status};
pub use hint::{Candidate, Drawing, Hint, Link, Mark, Role, Step, Technique};
pub use house::{House, HouseKind};
pub use kind::{Kind, UnknownKind};
pub use layout::{
    Colour, Diagonal, Form, Layout, LayoutError, Point, Presentation, Shape, Unknown,
};
pub use puzzle::Sudoku;
pub use rating::{Level, Rating, UnknownLevel};
pub use review::{Placement, PlacementKind, Review, Stall};
#[doc(hidden)]
pub use solve::Budget;
pub use solve::OutOfBudget;
