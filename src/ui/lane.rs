//! Jobs for the worker, as the components see them.

use std::rc::Rc;

use leptos::prelude::*;

use super::notices::Notices;
use crate::browser::worker::{self, Reply, Task};
use crate::jobs::Job;

const ENGINE_FAILED: &str = "The engine stopped before it could answer. Your game is safe: try \
    again, or reload the page.";

/// Runs one job at a time. A new job cancels the one before, as does the end of the lane's owner,
/// so an answer never arrives for a position that has moved on.
#[derive(Clone, Copy)]
pub struct Lane {
    task: StoredValue<Option<Task>, LocalStorage>,
    progress: RwSignal<Option<u8>>,
    notices: Notices,
}

impl Lane {
    pub fn new() -> Self {
        Self {
            task: StoredValue::new_local(None),
            progress: RwSignal::new(None),
            notices: expect_context(),
        }
    }

    pub fn run<J: Job>(self, job: &J, done: impl Fn(J::Output) + 'static) {
        let deliver = move |output: &[u8]| postcard::from_bytes(output).ok().map(&done);
        let job = postcard::to_allocvec(job).unwrap_or_default();
        self.start(J::NAME, &job, Box::new(deliver));
    }

    pub fn cancel(self) {
        self.task.set_value(None);
        self.progress.set(None);
    }

    /// How much of the running job is done, in percent.
    pub fn progress(self) -> Option<u8> {
        self.progress.get()
    }

    fn start(self, name: &str, job: &[u8], deliver: Deliver) {
        let fail = move || {
            self.cancel();
            self.notices.warn(ENGINE_FAILED);
        };
        let on_reply = move |reply| match reply {
            Reply::Progress(percent) => self.progress.set(Some(percent)),
            Reply::Done(output) => {
                self.cancel();
                deliver(&output).unwrap_or_else(fail);
            }
            Reply::Failed => fail(),
        };
        self.cancel();
        self.progress.set(Some(0));
        match worker::start(name, job, Rc::new(on_reply)) {
            Some(task) => self.task.set_value(Some(task)),
            None => fail(),
        }
    }
}

/// Decodes an output and hands it on; `None` if it is garbled.
type Deliver = Box<dyn Fn(&[u8]) -> Option<()>>;
