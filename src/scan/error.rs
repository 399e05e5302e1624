//! Why a picture gives no puzzle.

use serde::{Deserialize, Serialize};

/// Why a picture gives no puzzle. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// Nothing in it is ruled like a grid.
    #[error("No Sudoku grid was found in the picture.")]
    NoGrid,
    /// Its grid is of another size, or is cut off.
    #[error("The picture shows a {columns}×{rows} grid. Only a whole 9×9 Sudoku can be read.")]
    OtherSize {
        /// The squares across.
        columns: usize,
        /// The squares down.
        rows: usize,
    },
    /// Its grid is empty, or nearly so.
    #[error("No Sudoku was found in the picture: the grid holds too few digits.")]
    NoDigits,
    /// Its grid holds something, but not digits that can be read.
    #[error("No Sudoku was found in the picture: the grid holds no legible digits.")]
    Illegible,
}
