//! The page's side. Each job has a worker to itself, so none waits behind another, and cancelling
//! one is ending its worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::browser::document;

/// How many finished workers are kept for later jobs.
const MOST_IDLE: usize = 2;

/// An idle worker answers at once, so one that stays silent this long has died.
const SILENCE_MS: u32 = 3000;

thread_local! {
    static IDLE: RefCell<Vec<Rc<Thread>>> = const { RefCell::new(Vec::new()) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

pub enum Reply {
    Progress(u8),
    Done(Vec<u8>),
    /// The worker did not start, or it died.
    Failed,
}

/// A running job. Dropping it cancels the job, and no reply comes after that.
pub struct Task {
    id: u32,
    thread: Rc<Thread>,
}

impl Drop for Task {
    fn drop(&mut self) {
        if self.thread.serves(self.id) {
            self.thread.end();
        }
    }
}

/// Starts an encoded job. `None` means that the browser gives no worker.
pub fn start(name: &str, job: &[u8], on_reply: Rc<dyn Fn(Reply)>) -> Option<Task> {
    let thread = IDLE.with_borrow_mut(Vec::pop).or_else(Thread::spawn)?;
    let id = LAST_ID.get() + 1;
    LAST_ID.set(id);
    let message = Array::of3(&id.into(), &name.into(), &Uint8Array::from(job));
    thread.request.replace(Some(Request {
        id,
        message,
        on_reply,
    }));
    thread.send();
    Some(Task { id, thread })
}

#[derive(Clone)]
struct Request {
    id: u32,
    message: Array,
    on_reply: Rc<dyn Fn(Reply)>,
}

struct Thread {
    worker: Worker,
    ready: Cell<bool>,
    /// The timer that runs from a request to the first word about it.
    watchdog: Cell<Option<Timeout>>,
    request: RefCell<Option<Request>>,
    listener: Closure<dyn Fn(Event)>,
}

impl Thread {
    fn spawn() -> Option<Rc<Self>> {
        let script = document()
            .query_selector(r#"meta[name="file:engine.js"]"#)
            .ok()??
            .get_attribute("content")?;
        let worker = Worker::new(&script).ok()?;
        let thread = Rc::new_cyclic(|this: &std::rc::Weak<Self>| {
            let this = this.clone();
            Self {
                worker,
                ready: Cell::new(false),
                watchdog: Cell::new(None),
                request: RefCell::new(None),
                listener: Closure::new(move |event| {
                    if let Some(thread) = this.upgrade() {
                        thread.hear(&event);
                    }
                }),
            }
        });
        let listener = Some(thread.listener.as_ref().unchecked_ref());
        thread.worker.set_onmessage(listener);
        thread.worker.set_onerror(listener);
        Some(thread)
    }

    fn serves(&self, id: u32) -> bool {
        matches!(&*self.request.borrow(), Some(request) if request.id == id)
    }

    fn send(self: &Rc<Self>) {
        if let Some(request) = &*self.request.borrow()
            && self.ready.get()
        {
            self.worker.post_message(&request.message).unwrap_throw();
            let this = self.clone();
            self.watchdog
                .set(Some(Timeout::new(SILENCE_MS, || this.fail())));
        }
    }

    /// Takes a message or an error from the worker.
    fn hear(self: Rc<Self>, event: &Event) {
        self.watchdog.set(None);
        let Some(event) = event.dyn_ref::<MessageEvent>() else {
            // Handled here, so that the page does not take the worker's error for its own.
            event.prevent_default();
            return self.fail();
        };
        let message: Array = event.data().unchecked_into();
        let Some(id) = message.get(0).as_f64() else {
            self.ready.set(true);
            return self.send();
        };
        let request = self.request.borrow().clone();
        let Some(request) = request.filter(|request| request.id == id as u32) else {
            return;
        };
        let body = message.get(1);
        if let Some(percent) = body.as_f64() {
            (request.on_reply)(Reply::Progress(percent as u8));
        } else if let Some(output) = body.dyn_ref::<Uint8Array>() {
            self.rest();
            (request.on_reply)(Reply::Done(output.to_vec()));
        } else {
            self.fail();
        }
    }

    fn rest(self: Rc<Self>) {
        self.request.take();
        if IDLE.with_borrow(Vec::len) < MOST_IDLE {
            IDLE.with_borrow_mut(|idle| idle.push(self));
        } else {
            self.end();
        }
    }

    fn fail(self: Rc<Self>) {
        // Whatever ended this worker may have ended the others.
        for idle in IDLE.take() {
            idle.end();
        }
        if let Some(request) = self.end() {
            (request.on_reply)(Reply::Failed);
        }
    }

    /// Stops the worker for good, and gives back what it was doing.
    fn end(&self) -> Option<Request> {
        self.watchdog.set(None);
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
        self.request.take()
    }
}
