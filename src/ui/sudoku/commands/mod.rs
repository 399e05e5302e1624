//! What buttons and keys do. A command that touches several states is a plain function here.

mod analysis;
mod button;
mod coach_command;
mod command;
mod dispatch;
mod entry;
mod help;
mod hints;
mod rows;

pub use button::CommandButton;
pub use coach_command::CoachCommand;
pub use command::{Command, HouseKind};
pub use dispatch::Commands;
pub use entry::{is_digit_first, marked_wrong};
