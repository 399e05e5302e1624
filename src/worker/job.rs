//! Work that may take longer than a frame. The page describes it as a [`Job`], and a worker runs it.
//!
//! Only [`dispatch`] calls [`Job::run`], and only a worker calls that, so none of the engine is
//! linked into the page.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Takes how much of a job is done, in percent.
pub type Progress<'a> = &'a mut dyn FnMut(u8);

pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Tells this kind of job from the others.
    const NAME: &'static str;
    /// The worker that runs it.
    #[cfg(feature = "web")]
    const WORKER: &'static str = "engine";
    type Output: Serialize + DeserializeOwned;

    fn run(self, progress: Progress) -> Self::Output;
}

/// One kind of job, as a worker lists it.
pub struct Kind {
    name: &'static str,
    run: fn(&[u8], Progress) -> Option<Vec<u8>>,
}

pub const fn kind<J: Job>() -> Kind {
    Kind {
        name: J::NAME,
        run: |job, progress| {
            let job: J = postcard::from_bytes(job).ok()?;
            postcard::to_allocvec(&job.run(progress)).ok()
        },
    }
}

/// Runs an encoded job and encodes its output; `None` if the job is unknown or garbled.
pub fn dispatch(kinds: &[&[Kind]], name: &str, job: &[u8], progress: Progress) -> Option<Vec<u8>> {
    let kind = kinds
        .iter()
        .copied()
        .flatten()
        .find(|kind| kind.name == name)?;
    (kind.run)(job, progress)
}
