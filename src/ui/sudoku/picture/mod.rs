//! A puzzle from a photo or a screenshot. docs/pictures.md describes it.

mod canvas;
mod check;
mod corners;
mod loader;
mod others;

pub use check::{PictureCheck, PictureOverlay};
pub use corners::{CornersDialog, MarkCorners};
pub use loader::{PictureLoader, TakePicture};
