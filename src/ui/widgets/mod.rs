//! Controls that all the games share. Their styles are in style/widgets.css.

mod alert;
mod button;
mod choice;
mod dialog;

pub use alert::Alert;
pub use button::Button;
pub use choice::{Select, Switch};
pub use dialog::{Confirm, Dialog};
