//! The worker's side.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::job::{Kind, dispatch};

/// Answers the page's requests for these kinds of job, until the page ends this worker.
pub fn serve(kinds: &'static [&[Kind]]) {
    let answer = move |event| answer(kinds, &event);
    let handler = Closure::<dyn Fn(MessageEvent)>::new(answer).into_js_value();
    scope().set_onmessage(Some(handler.unchecked_ref()));
    post(&Array::new());
}

fn answer(kinds: &[&[Kind]], event: &MessageEvent) {
    let request: Array = event.data().unchecked_into();
    let id = request.get(0);
    post(&Array::of2(&id, &0.into()));
    let name = request.get(1).as_string().unwrap_or_default();
    let job = request.get(2).unchecked_into::<Uint8Array>().to_vec();
    let mut reported = 0;
    let mut progress = |percent: u8| {
        if percent > reported {
            reported = percent;
            post(&Array::of2(&id, &percent.into()));
        }
    };
    post(&match dispatch(kinds, &name, &job, &mut progress) {
        Some(output) => Array::of2(&id, &Uint8Array::from(&output[..])),
        None => Array::of1(&id),
    });
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &Array) {
    scope().post_message(message).unwrap_throw();
}
