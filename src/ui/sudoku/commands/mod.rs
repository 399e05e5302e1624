//! What buttons and keys do. A command that touches several states is a plain function here.

mod button;
mod command;
mod dispatch;
mod entry;
mod help;

pub use button::CommandButton;
pub use command::{Command, HouseKind};
pub use dispatch::Commands;
pub use entry::marked_wrong;
