//! Work that may take longer than a frame. The page describes it as a [`Job`], and a worker runs it.
//!
//! Only [`dispatch`] calls [`Job::run`], and only the worker calls that, so none of the engine is
//! linked into the page.

pub mod codebreaking;
pub mod files;
pub mod sudoku;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Takes how much of a job is done, in percent.
pub type Progress<'a> = &'a mut dyn FnMut(u8);

pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Tells this kind of job from the others.
    const NAME: &'static str;
    type Output: Serialize + DeserializeOwned;

    fn run(self, progress: Progress) -> Self::Output;
}

/// Runs an encoded job and encodes its output; `None` if the job is unknown or garbled.
pub fn dispatch(name: &str, job: &[u8], progress: Progress) -> Option<Vec<u8>> {
    let mut kinds = [codebreaking::JOBS, files::JOBS, sudoku::JOBS]
        .into_iter()
        .flatten();
    (kinds.find(|kind| kind.name == name)?.run)(job, progress)
}

/// One kind of job. Each module lists its own in `JOBS`.
struct Kind {
    name: &'static str,
    run: fn(&[u8], Progress) -> Option<Vec<u8>>,
}

const fn kind<J: Job>() -> Kind {
    Kind {
        name: J::NAME,
        run: run::<J>,
    }
}

fn run<J: Job>(job: &[u8], progress: Progress) -> Option<Vec<u8>> {
    let job: J = postcard::from_bytes(job).ok()?;
    postcard::to_allocvec(&job.run(progress)).ok()
}
