//! From a finding to what the player sees: a drawing, and the words that go with it.

mod draw;
mod drawing;
mod eureka;
mod explanation;
mod inference;
#[cfg(any(test, feature = "worker"))]
pub mod mistakes;
#[cfg(any(test, feature = "web"))]
mod sketch;
#[cfg(any(test, feature = "web"))]
mod stepping;
mod text;
mod words;

#[cfg(any(test, feature = "web"))]
pub use drawing::Symbol;
pub use drawing::{Drawing, Link, Mark, Role};
pub use explanation::{Explanation, Stage};
#[cfg(any(test, feature = "web"))]
pub use sketch::Sketch;
#[cfg(any(test, feature = "web"))]
pub use text::{Span, Subject, Text};

use super::finding::Finding;
use super::position::Position;

pub fn explain(finding: &Finding, position: &Position) -> Explanation {
    let lines = inference::lines(&finding.pattern, position);
    let drawing = draw::finding(finding, &lines, position);
    let (look, focus) = words::look(&finding.pattern, position);
    let stage = |line: &inference::Line| Stage {
        depth: line.depth,
        follows: line.follows,
        text: words::inference(&line.inference, position),
        drawing: draw::inference(&line.inference),
    };
    let stages: Vec<Stage> = lines.iter().map(stage).collect();
    let drawings: Vec<&Drawing> = stages
        .iter()
        .map(|s| &s.drawing)
        .chain([&drawing])
        .collect();
    Explanation {
        look,
        focus,
        reason: words::reason(finding, &drawing, position),
        conclusion: words::conclusion(finding),
        key: words::key(&finding.pattern, &drawings),
        drawing,
        stages,
        shorthand: eureka::conclusion(finding.effect),
        eureka: eureka::of(finding, position),
    }
}
