//! Choosing a guess.
