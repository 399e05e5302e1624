//! The board: a plain grid of squares, and the stage on which the player's game stands.

mod cell_state;
mod colours;
mod gesture;
mod grid;
mod marks;
mod per_square;
mod selecting;
mod square;
mod stage;

pub use grid::BoardGrid;
pub use stage::Stage;
