//! A deduction in words.

mod deduction;
mod fact;
mod inference;
mod notes;
mod supposition;
#[cfg(test)]
mod tests;

pub use deduction::{Deduction, deduce};
