//! The controls that run a command.

use leptos::prelude::*;

use super::command::Command;
use super::dispatch::Commands;
use crate::ui::sudoku::state::{Setting, Settings};
use crate::ui::widgets::{Button, Switch};
use crate::ui::words::Translate;

/// A button that is disabled while its command is not possible.
#[component]
pub fn CommandButton(
    command: Command,
    /// In place of the command's own.
    #[prop(optional, into)]
    label: Option<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let commands: Commands = expect_context();
    let icon = command.icon().filter(|_| label.is_none());
    view! {
        <Button
            label=label.unwrap_or_else(|| command.label().text())
            nostrip:icon=icon
            class
            nostrip:pressed=pressed
            disabled=Memo::new(move |_| !commands.allows(command))
            on_press=move || commands.run(command)
        />
    }
}

#[component]
pub fn SettingSwitch(setting: Setting) -> impl IntoView {
    let settings: Settings = expect_context();
    let commands: Commands = expect_context();
    let flip = Command::Flip(setting);
    view! {
        <Switch
            label=flip.label().text()
            on=move || settings.is_on(setting)
            disabled=Memo::new(move |_| !commands.allows(flip))
            on_flip=move |_: bool| commands.run(flip)
        />
    }
}
