//! The calendar of the daily games.

mod date;
#[cfg(any(feature = "web", test))]
mod month;
#[cfg(any(feature = "web", test))]
mod streak;

pub use date::Date;
#[cfg(feature = "web")]
pub use month::Month;
#[cfg(feature = "web")]
pub use streak::Streak;
