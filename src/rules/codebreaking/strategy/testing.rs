//! Rounds to test on.
