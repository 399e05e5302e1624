//! Lines of `name: value`: the text in which games and settings are stored.

mod fields;
#[cfg(any(test, feature = "web"))]
mod recorded;

pub use fields::{Record, RecordError};
#[cfg(any(test, feature = "web"))]
pub use recorded::{Recorded, Writer};
