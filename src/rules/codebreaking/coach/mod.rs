//! What the answers so far imply, and how good a guess is.
