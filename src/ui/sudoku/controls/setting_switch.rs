//! The switch of one setting.

use leptos::prelude::*;

use crate::ui::sudoku::commands::{Command, Commands};
use crate::ui::sudoku::state::{Setting, Settings};
use crate::ui::widgets::Switch;

#[component]
pub fn SettingSwitch(setting: Setting) -> impl IntoView {
    let settings: Settings = expect_context();
    let commands: Commands = expect_context();
    let flip = Command::Flip(setting);
    view! {
        <Switch
            label=flip.label()
            on=Signal::derive(move || settings.is_on(setting))
            disabled=Memo::new(move |_| !commands.allows(flip))
            on_flip=move |_: bool| commands.run(flip)
        />
    }
}
