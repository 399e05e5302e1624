//! Controls that all the games share. Their styles are in style/widgets.css.

mod alert;
mod attributes;
mod button;
mod choice;
mod dialog;

pub use alert::Alert;
pub use attributes::{flag, true_or_false};
pub use button::Button;
pub use choice::{Select, Switch};
pub use dialog::{Confirm, Dialog};
