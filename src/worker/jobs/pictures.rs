//! The job of the scanner's worker, which alone carries the picture reader and its weights.

use serde::{Deserialize, Serialize};

use crate::scan::{self, Corners, Picture, Reading, ScanError};
use crate::worker::job::{Job, Kind, Progress, kind};

pub const JOBS: &[Kind] = &[kind::<ReadPicture>()];

#[derive(Serialize, Deserialize)]
pub struct ReadPicture {
    pub picture: Picture,
    /// Where the player says that the grid is.
    pub corners: Option<Corners>,
}

impl Job for ReadPicture {
    const NAME: &'static str = "read picture";
    #[cfg(feature = "web")]
    const WORKER: &'static str = "scanner";
    type Output = Result<Reading, ScanError>;

    fn run(self, _: Progress) -> Self::Output {
        match self.corners {
            Some(corners) => scan::read_within(&self.picture, corners),
            None => scan::read(&self.picture),
        }
    }
}
