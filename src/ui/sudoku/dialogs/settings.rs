//! The switches.

use leptos::prelude::*;

use crate::ui::sudoku::commands::{Command, Commands};
use crate::ui::sudoku::state::{SETTINGS, Settings};
use crate::ui::widgets::Switch;

#[component]
pub fn SettingsList() -> impl IntoView {
    let settings: Settings = expect_context();
    let commands: Commands = expect_context();
    let switch = |(setting, _, _, label)| {
        let on = Signal::derive(move || settings.is_on(setting));
        view! { <Switch label on on_flip=move |_: bool| commands.run(Command::Flip(setting)) /> }
    };
    view! { <div>{SETTINGS.into_iter().map(switch).collect_view()}</div> }
}
