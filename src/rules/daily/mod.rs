//! The calendar of the daily games.

mod date;
mod month;
mod streak;

pub use date::{Date, NoSuchDate};
pub use month::Month;
pub use streak::Streak;
