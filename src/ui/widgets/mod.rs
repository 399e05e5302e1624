//! Controls that all the games share. Their styles are in style/widgets.css.

mod alert;
mod attributes;
mod button;
mod calendar;
mod choice;
mod dialog;
mod figures;
mod options;
mod prompt;
mod status_line;

pub use alert::Alert;
pub use attributes::{flag, true_or_false};
pub use button::Button;
pub use calendar::Calendar;
pub use choice::{Select, Switch};
pub use dialog::{Confirm, Dialog};
pub use figures::Figures;
pub use options::OptionsPanel;
pub use prompt::{Field, Prompt};
pub use status_line::StatusLine;
