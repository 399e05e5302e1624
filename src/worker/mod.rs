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

pub mod jobs;
#[cfg(feature = "web")]
mod pool;
mod server;

#[cfg(feature = "web")]
pub use pool::{Reply, Task, start};
pub use server::serve;
