//! Reads a Sudoku from the pixels of a photo or a screenshot. It needs the feature `scan`.
//!
//! ```
//! use parlour::scan::{self, Picture, ScanError};
//!
//! let blank_page = Picture::new(400, vec![255; 400 * 300 * 4]).unwrap();
//! assert_eq!(scan::read(&blank_page), Err(ScanError::NoGrid));
//! ```
//!
//! `locate` finds the grid, `recognise` guesses at each square, and `settle` weighs the guesses
//! against the rules.

mod error;
mod geometry;
mod grey;
mod guess;
mod locate;
mod picture;
mod reading;
mod recognise;
mod settle;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use error::ScanError;
pub use geometry::{Corners, Point};
pub use picture::Picture;
pub use reading::{Reading, SquareReading};

use grey::Pyramid;
use locate::Mesh;
use recognise::recognise;
use settle::{only_solution, settle};

/// A picture of this size is read as well as any larger one, and sooner.
pub const ENOUGH_MEGAPIXELS: f64 = 2.0;

/// The pixels along a square's side in [`Reading::straightened`].
const STRAIGHTENED_PITCH: usize = 64;
/// With fewer digits, a grid is taken for something else.
const FEWEST_DIGITS: usize = 4;
/// A reading with no solution is not worth correcting if it has more doubtful squares than this,
/// or than sure digits.
const MOST_DOUBTFUL: usize = 30;

/// Finds the most prominent Sudoku in `picture`, and reads it.
pub fn read(picture: &Picture) -> Result<Reading, ScanError> {
    let pyramid = Pyramid::of(picture);
    let reading = read_mesh(picture, &pyramid, locate::grid(&pyramid)?)?;
    let is_sure = |square: &&SquareReading| square.digit.is_some() && !square.doubtful;
    let bearable = reading
        .squares
        .iter()
        .filter(is_sure)
        .count()
        .min(MOST_DOUBTFUL);
    if reading.doubtful().len() > bearable && only_solution(&reading.squares).is_none() {
        return Err(ScanError::Illegible);
    }
    Ok(reading)
}

/// Reads the Sudoku whose corners are near `corners`.
pub fn read_within(picture: &Picture, corners: Corners) -> Result<Reading, ScanError> {
    let pyramid = Pyramid::of(picture);
    let mesh = locate::grid_within(&pyramid, corners).ok_or(ScanError::NoGrid)?;
    read_mesh(picture, &pyramid, mesh)
}

fn read_mesh(picture: &Picture, pyramid: &Pyramid, mesh: Mesh) -> Result<Reading, ScanError> {
    let attempt = |mesh| {
        let (upright, guesses) = recognise(picture, pyramid, mesh);
        (upright, settle(&guesses))
    };
    let corners = mesh.corners();
    let (mut mesh, mut squares) = attempt(mesh);
    if squares.iter().filter_map(|square| square.digit).count() < FEWEST_DIGITS {
        return Err(ScanError::NoDigits);
    }
    if only_solution(&squares).is_none() {
        // A front camera, or a wrong orientation tag, mirrors a picture.
        let mirrored = attempt(mesh.mirrored());
        if only_solution(&mirrored.1).is_some() {
            (mesh, squares) = mirrored;
        }
    }
    let side = 9 * STRAIGHTENED_PITCH;
    let colour = |pixel| picture.colour_at(mesh.at(pixel * (STRAIGHTENED_PITCH as f32).recip()));
    Ok(Reading {
        squares: squares.into(),
        corners,
        straightened: Picture::from_fn(side, side, colour),
    })
}
