//! Jobs for the worker, as the components see them.

use std::rc::Rc;

use leptos::prelude::*;

use super::notices::Notices;
use crate::worker::jobs::Job;
use crate::worker::{self, Reply, Task};

const ENGINE_RESTARTED: &str = "The engine stopped, and has been restarted. Your game is safe.";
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
        self.start(
            Rc::new(Order {
                name: J::NAME,
                job,
                deliver: Box::new(deliver),
            }),
            true,
        );
    }

    pub fn cancel(self) {
        self.task.set_value(None);
        self.progress.set(None);
    }

    /// How much of the running job is done, in percent.
    pub fn progress(self) -> Option<u8> {
        self.progress.get()
    }

    fn start(self, order: Rc<Order>, may_retry: bool) {
        let fail = move || {
            self.cancel();
            self.notices.warn_anew(ENGINE_FAILED);
        };
        let held = order.clone();
        let on_reply = move |reply| match reply {
            Reply::Progress(percent) => self.progress.set(Some(percent)),
            Reply::Done(output) => {
                self.cancel();
                if !may_retry {
                    self.notices.warn_anew(ENGINE_RESTARTED);
                }
                (held.deliver)(&output).unwrap_or_else(fail);
            }
            Reply::Failed if may_retry => self.start(held.clone(), false),
            Reply::Failed => fail(),
        };
        self.cancel();
        self.progress.set(Some(0));
        match worker::start(order.name, &order.job, Rc::new(on_reply)) {
            Some(task) => self.task.set_value(Some(task)),
            None => fail(),
        }
    }
}

/// A job with its type taken off, so that the page holds one copy of the code that runs it.
struct Order {
    name: &'static str,
    job: Vec<u8>,
    deliver: Deliver,
}

/// Decodes an output and hands it on; `None` if it is garbled.
type Deliver = Box<dyn Fn(&[u8]) -> Option<()>>;
