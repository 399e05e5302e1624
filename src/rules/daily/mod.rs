//! The calendar of the daily games.

mod date;
#[cfg(any(feature = "web", test))]
mod month;
mod streak;

pub use date::Date;
#[cfg(feature = "web")]
pub use month::Month;
pub use streak::Streak;
