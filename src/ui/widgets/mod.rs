//! Controls that all the games share. Their styles are in style/widgets.css.

mod agenda;
mod alert;
mod announcer;
mod attributes;
mod button;
mod calendar;
mod choice;
mod dialog;
mod figures;
mod file_button;
mod prompt;
mod result_card;
mod small_game;
mod vanishing;

pub use agenda::AgendaRow;
pub use alert::Alert;
pub use announcer::{Announcer, PageAnnouncements};
pub use attributes::{flag, true_or_false};
pub use button::Button;
pub use calendar::Calendar;
pub use choice::{Select, Switch};
pub use dialog::{Confirm, Dialog};
pub use figures::Figures;
pub use file_button::{CameraButton, LoadButton};
pub use prompt::{Field, Prompt};
pub use result_card::{ResultCard, Week};
pub use small_game::{FirstRules, HowToPlay, ResumeAndHelp, RoundTitle};
pub use vanishing::{PLAY_AREA, ShowControls, absorb_second_tap, focus_first, pass_focus};
