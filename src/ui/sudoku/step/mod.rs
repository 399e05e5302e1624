//! A step, drawn and told. These components know no game, so hints, lessons and reviews share them.

mod diagram;
mod explanation;
mod key;
mod overlay;
mod shapes;
mod spotlight;

pub use diagram::StepDiagram;
pub use explanation::{Sentence, StepExplanation};
pub use key::DrawingKey;
pub use overlay::{HintOverlay, StepOverlay};
pub use shapes::spot;
pub use spotlight::Spotlight;
