//! The coach of the player's own game: its panel, and its drawing on the board.

mod analysis;
mod card;
mod drawing;
mod hint;
mod links;
mod panel;
mod step_details;
mod step_lists;

pub use drawing::CoachDrawing;
pub use panel::CoachPanel;
