//! A game in progress: moves, their history, and what is kept of them.
