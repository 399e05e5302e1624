//! The course: its chapters, a lesson, and a drill.

mod drill;
mod drill_state;
mod example;
mod heading;
mod lesson;
mod mastery;
mod overview;
mod page;

pub use example::WorkedStep;
pub use heading::Heading;
pub use mastery::{Suggestion, assess_mastery};
pub use page::Course;
