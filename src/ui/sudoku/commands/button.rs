use leptos::prelude::*;

use super::command::Command;
use super::dispatch::Commands;
use crate::ui::widgets::Button;

/// A button that is disabled while its command is not possible.
#[component]
pub fn CommandButton(
    command: Command,
    /// In place of the command's own.
    #[prop(optional)]
    label: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let commands: Commands = expect_context();
    view! {
        <Button
            label=label.unwrap_or(command.label())
            nostrip:icon=command.icon().filter(|_| label.is_none())
            class
            nostrip:pressed=pressed
            disabled=Memo::new(move |_| !commands.allows(command))
            on_press=move || commands.run(command)
        />
    }
}
