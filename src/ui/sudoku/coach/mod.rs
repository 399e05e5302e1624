//! The coach's words, and its drawing on the board.

mod hint_overlay;
mod panel;

pub use hint_overlay::HintOverlay;
pub use panel::CoachPanel;
