//! Controls that all the games share. Their styles are in style/widgets.css.

mod alert;
mod button;
mod choice;
mod dialog;

pub use alert::Alert;
pub use button::Button;
pub use choice::{Select, Switch};
pub use dialog::{Confirm, Dialog};

/// The value of an attribute that is `"true"` or absent.
pub fn flag(on: bool) -> Option<&'static str> {
    on.then_some("true")
}
