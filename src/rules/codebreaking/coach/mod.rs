//! What the answers so far imply, and how good a guess is.

mod hint;
mod possibilities;
mod review;
mod words;

pub use hint::{Deduction, deduce};
pub use possibilities::{Possibilities, survey};
pub use review::{Review, review};
