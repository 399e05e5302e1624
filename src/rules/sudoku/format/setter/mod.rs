//! A puzzle as a setter's program describes it, and how much of that Parlour knows.
//!
//! Each such program's reader fills in a [`Draft`]. `verdict` then makes a puzzle of it, with the
//! help of `drawings`, which guesses at the rules that are only drawn or told.

mod draft;
mod drawings;
pub mod values;
mod verdict;

pub use draft::{Draft, centre_of};
