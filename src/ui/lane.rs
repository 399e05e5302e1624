//! A job with a callback, for the pages that do not await theirs.

use super::job::JobSlot;
use crate::worker::job::Job;

#[derive(Clone, Copy)]
pub struct Lane(JobSlot);

impl Lane {
    pub fn new() -> Self {
        Self(JobSlot::new())
    }

    pub fn run<J: Job>(self, job: &J, done: impl Fn(J::Output) + 'static) {
        let job: J = postcard::from_bytes(&postcard::to_allocvec(job).unwrap()).unwrap();
        self.0.start(async move { done(self.0.run(job).await) });
    }

    pub fn cancel(self) {
        self.0.cancel();
    }

    pub fn progress(self) -> Option<u8> {
        self.0.progress()
    }
}
