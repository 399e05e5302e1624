//! A step, drawn and told. These components know no game, so hints, lessons and reviews share them.

mod drawing;
mod explanation;
mod shapes;

pub use drawing::{Arrows, DrawingKey, HintOverlay, StepDiagram, StepOverlay};
pub use explanation::{StepExplanation, conclusion, legend, reason, told};
pub use shapes::{Arrangement, view_box};
