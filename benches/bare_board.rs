//! The peer for size and speed: the least that Leptos needs for 81 squares that take digits.

use leptos::ev;
use leptos::prelude::*;

fn main() {
    leptos::mount::mount_to_body(|| {
        let digits: Vec<_> = (0..81).map(|_| RwSignal::new(String::new())).collect();
        let selected = RwSignal::new(0);
        let square = |(index, digit): (usize, RwSignal<String>)| {
            view! {
                <div role="gridcell" class:selected=move || selected.get() == index>
                    {digit}
                </div>
            }
        };
        let squares = digits
            .iter()
            .copied()
            .enumerate()
            .map(square)
            .collect_view();
        window_event_listener(ev::keydown, move |event| match event.key() {
            key if key.len() == 1 => digits[selected.get()].set(key),
            _ => selected.update(|index| *index = (*index + 1) % 81),
        });
        view! { <div role="grid">{squares}</div> }
    });
}
