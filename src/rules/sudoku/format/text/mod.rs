//! Text: grids of nine rows and puzzles of one line, among titles, comments and rules.
//!
//! The `scanner` cuts each `row` into words and gathers a `block` of them, which it parts into
//! grids. A `grid` is cut into a `table`, sheds its labels, walls and margins, and must then be
//! nine by nine.

mod block;
mod grid;
mod line;
mod row;
mod scanner;
mod table;
mod titles;
mod unread;
mod unsupported;

pub use scanner::{board, read};
