//! From a finding to what the player sees: a drawing, and the words that go with it.

mod draw;
mod drawing;
mod eureka;
mod explanation;
mod inference;
pub mod mistakes;
mod sketch;
mod subject;
mod words;

pub use drawing::{Drawing, Link, Mark, Role, Symbol};
pub use explanation::{Explanation, Stage};
pub use sketch::Sketch;
pub use subject::Subject;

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
        shorthand: eureka::conclusion(finding.effect, position.layout()),
        eureka: eureka::of(finding, position),
    }
}
