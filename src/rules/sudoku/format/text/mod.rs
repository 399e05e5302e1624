//! Text: grids of nine rows and puzzles of one line, among titles, comments and rules.
//!
//! The `scanner` judges the `shape` of each line, and gathers a `block` of rows, which it parts
//! into grids. A `grid` opens if one `cut` makes nine squares of every row.

mod block;
mod cut;
mod grid;
mod labels;
mod line;
mod scanner;
mod shape;
pub mod sizes;
mod tidy;
mod titles;
mod unread;
mod unsupported;

pub use scanner::{board, read};
