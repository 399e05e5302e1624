//! Running jobs on other threads.
//!
//! Each message is an array, and each reply repeats the id of its request:
//!
//! | From | Message | Meaning |
//! |---|---|---|
//! | worker | `[]` | ready for requests |
//! | page | `[id, name, bytes]` | run this job |
//! | worker | `[id, percent]` | progress; 0 comes at once, as a sign of life |
//! | worker | `[id, bytes]` | the output |
//! | worker | `[id]` | the job could not be run |

#[cfg(feature = "web")]
mod client;
pub mod job;
pub mod jobs;
mod server;

#[cfg(feature = "web")]
pub use client::{Request, WorkerFailed, until_started};

/// Runs the engine's worker.
pub fn serve_engine() {
    server::serve(jobs::ALL);
}

/// Runs the picture reader's worker.
pub fn serve_scanner() {
    server::serve(&[jobs::pictures::JOBS]);
}
