//! What buttons and keys do. A command that touches several states is a plain function here.

mod analysis;
mod button;
mod command;
mod dispatch;
mod entry;
mod help;
mod hints;

pub use button::{CommandButton, SettingSwitch};
pub use command::{CoachCommand, Command};
pub use dispatch::Commands;
pub use entry::{is_digit_first, marked_wrong};
