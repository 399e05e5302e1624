//! The page's side. Each job has a worker to itself, so none waits behind another, and dropping
//! its future ends that worker.

use std::cell::RefCell;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use futures::future::{self, Either};
use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::job::Job;
use crate::browser;

/// How many finished workers are kept for later jobs.
const MOST_IDLE: usize = 2;

/// An idle worker answers at once, so one that stays silent this long has died.
const SILENCE_MS: u32 = 3000;

thread_local! {
    static IDLE: RefCell<Vec<Thread>> = const { RefCell::new(Vec::new()) };
    /// Each worker that is starting holds a clone.
    static STARTING: Rc<()> = Rc::default();
}

/// Waits until no worker is still fetching its code.
pub async fn until_started() {
    while STARTING.with(Rc::strong_count) > 1 {
        TimeoutFuture::new(100).await;
    }
}

/// The worker did not start, or it died.
pub struct WorkerFailed;

/// A job, encoded for its worker.
pub struct Request {
    worker: &'static str,
    name: &'static str,
    bytes: Vec<u8>,
}

impl Request {
    pub fn new<J: Job>(job: &J) -> Self {
        Self {
            worker: J::WORKER,
            name: J::NAME,
            bytes: postcard::to_allocvec(job).expect("a job is plain data"),
        }
    }

    /// Runs the job, and gives its encoded output.
    pub async fn send(&self, on_progress: impl Fn(u8)) -> Result<Vec<u8>, WorkerFailed> {
        let mut thread = match take_idle(self.worker) {
            Some(thread) => thread,
            None => Thread::spawn(self.worker).await?,
        };
        let output = thread.run(self, on_progress).await;
        IDLE.with_borrow_mut(|idle| {
            if output.is_err() {
                // Whatever ended this worker may have ended the others.
                idle.clear();
            } else {
                idle.insert(0, thread);
                idle.truncate(MOST_IDLE);
            }
        });
        output
    }
}

fn take_idle(name: &str) -> Option<Thread> {
    IDLE.with_borrow_mut(|idle| {
        let index = idle.iter().position(|thread| thread.name == name)?;
        Some(idle.remove(index))
    })
}

enum Message {
    Ready,
    Progress(u8),
    Output(Vec<u8>),
    Failed,
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        let Some(event) = event.dyn_ref::<MessageEvent>() else {
            // Handled here, so that the page does not take the worker's error for its own.
            event.prevent_default();
            return Self::Failed;
        };
        let parts: Array = event.data().unchecked_into();
        let body = parts.get(1);
        if parts.length() == 0 {
            Self::Ready
        } else if let Some(percent) = body.as_f64() {
            Self::Progress(percent as u8)
        } else if let Some(output) = body.dyn_ref::<Uint8Array>() {
            Self::Output(output.to_vec())
        } else {
            Self::Failed
        }
    }
}

struct Thread {
    name: &'static str,
    worker: Worker,
    requests: u32,
    inbox: UnboundedReceiver<Message>,
    _listener: Closure<dyn Fn(Event)>,
}

impl Thread {
    async fn spawn(name: &'static str) -> Result<Self, WorkerFailed> {
        let _starting = STARTING.with(Rc::clone);
        let worker = Worker::new(&browser::worker_url(name)).map_err(|_| WorkerFailed)?;
        let (sender, inbox) = mpsc::unbounded();
        let listener = Closure::new(move |event: Event| {
            // The inbox outlives this listener.
            let _ = sender.unbounded_send(Message::from(event));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let mut thread = Self {
            name,
            worker,
            requests: 0,
            inbox,
            _listener: listener,
        };
        match thread.inbox.next().await {
            Some(Message::Ready) => Ok(thread),
            _ => Err(WorkerFailed),
        }
    }

    async fn run(
        &mut self,
        request: &Request,
        on_progress: impl Fn(u8),
    ) -> Result<Vec<u8>, WorkerFailed> {
        self.requests += 1;
        let bytes = Uint8Array::from(&request.bytes[..]);
        let parts = Array::of3(&self.requests.into(), &request.name.into(), &bytes);
        self.worker.post_message(&parts).map_err(|_| WorkerFailed)?;

        let mut message =
            match future::select(self.inbox.next(), TimeoutFuture::new(SILENCE_MS)).await {
                Either::Left((message, _)) => message,
                Either::Right(_) => None,
            };
        while let Some(Message::Progress(percent)) = message {
            on_progress(percent);
            message = self.inbox.next().await;
        }
        match message {
            Some(Message::Output(output)) => Ok(output),
            _ => Err(WorkerFailed),
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
