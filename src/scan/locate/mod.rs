//! Finds the grid in a picture.
//!
//! It looks for squares, not for an outline, which may be faint, missing or joined to other print.
//! A few [`tiles`] give a [`lattice`]. A [`survey`] of its lines shows the grid's [`extent`], and a
//! [`mesh`] follows them.

mod block;
mod extent;
mod lattice;
mod mesh;
mod regions;
mod survey;
mod tiles;

pub use mesh::Mesh;

use super::error::ScanError;
use super::geometry::{Corners, Perspective, centre, square};
use super::grey::Pyramid;
use block::Block;
use lattice::Lattice;

/// How many of the largest lattices are surveyed.
const MOST_LATTICES: usize = 12;

/// The most prominent Sudoku grid in the picture.
pub fn grid(pyramid: &Pyramid) -> Result<Mesh, ScanError> {
    let lattices = lattice::lattices(&tiles::tiles(pyramid));
    let (sudokus, others): (Vec<_>, Vec<_>) = lattices
        .iter()
        .take(MOST_LATTICES)
        .flat_map(Lattice::divisions)
        .filter_map(|lattice| Some((lattice.perspective, extent::grid_in(pyramid, &lattice)?)))
        .partition(|(_, block)| block.size() == [9, 9]);
    let best = sudokus
        .into_iter()
        .map(|(perspective, block)| Mesh::trace(pyramid, &perspective, block))
        .filter(|mesh| mesh.has_lines() && !others.iter().any(|other| is_part_of(mesh, other)))
        .max_by(|a, b| a.prominence().total_cmp(&b.prominence()));
    best.ok_or_else(|| {
        // A large grid's boxes are a grid too, so the finest is the one to name.
        let sizes = others.iter().map(|(_, block)| block.size());
        match sizes.max_by_key(|[columns, rows]| columns * rows) {
            Some([columns, rows]) => ScanError::OtherSize { columns, rows },
            None => ScanError::NoGrid,
        }
    })
}

/// Whether `mesh` lies among the squares or boxes of a larger grid. The finer ruling of squared
/// paper is none, nor is a page that is divided among puzzles.
fn is_part_of(mesh: &Mesh, (perspective, block): &(Perspective, Block)) -> bool {
    let middle = perspective.invert(centre(mesh.corners()));
    let pitch = perspective.scale_at(middle) / mesh.pitch();
    // The print around a Sudoku can pass for one more row of its boxes, which makes 12 squares.
    let is_larger = block
        .size()
        .iter()
        .all(|&size| size > 9 || size as f32 * pitch > 13.0);
    is_larger && block.contains(middle) && (0.53..5.5).contains(&pitch)
}

/// The grid whose corners are near `corners`.
pub fn grid_within(pyramid: &Pyramid, corners: Corners) -> Option<Mesh> {
    let perspective = Perspective::fit(square(0.0, 9.0).into_iter().zip(corners))?;
    let traced = Mesh::trace(pyramid, &perspective, Block::sudoku(0, 0));
    Some(if traced.has_lines() {
        traced
    } else {
        Mesh::flat(&perspective)
    })
}
