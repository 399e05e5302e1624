//! Whether the menu is open. A wide window always shows it, and takes no notice of this.

use leptos::ev;
use leptos::prelude::*;

use super::errors::Errors;
use super::game::GameState;
use crate::browser::back_button::Overlay;
use crate::ui::events::on_window;
use crate::ui::widgets::focus_first;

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
        Effect::new(move || {
            if menu.is_open() {
                let overlay = Overlay::opened(move || menu.close());
                on_cleanup(move || overlay.closed());
            }
        });
        menu
    }

    pub fn is_open(self) -> bool {
        self.0.get()
    }

    pub fn toggle(self) {
        self.0.update(|open| *open = !*open);
    }

    pub fn close(self) {
        if self.0.get_untracked() {
            // At once, so that a dialog which the menu opens gives the focus back to there.
            focus_first(&[".menu-button"]);
            self.0.set(false);
        }
    }
}
