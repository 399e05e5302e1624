//! Whether the menu is open. A wide window always shows it, and takes no notice of this.

use leptos::ev;
use leptos::prelude::*;

use super::errors::Errors;
use super::game::GameState;
use crate::ui::events::on_window;

#[derive(Clone, Copy)]
pub struct Menu(RwSignal<bool>);

impl Menu {
    pub fn new(game: GameState, errors: Errors) -> Self {
        let menu = Self(RwSignal::new(false));
        game.on_open(move || menu.close());
        Effect::watch(
            move || errors.message.track(),
            move |(), _, _| menu.close(),
            false,
        );
        on_window(ev::hashchange, move |_| menu.close());
        on_window(ev::resize, move |_| menu.close());
        menu
    }

    pub fn is_open(self) -> bool {
        self.0.get()
    }

    pub fn toggle(self) {
        self.0.update(|open| *open = !*open);
    }

    pub fn close(self) {
        self.0.maybe_update(std::mem::take);
    }
}
