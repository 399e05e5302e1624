//! From a finding to what the player sees: a drawing, and the words that go with it.

mod draw;
mod drawing;
mod eureka;
mod explanation;
mod inference;
mod sketch;
mod text;
mod words;

pub use drawing::{Drawing, Link, Mark, Role, Symbol};
pub use explanation::{Explanation, Stage};
pub use sketch::Sketch;
pub use text::{Span, Subject, Text};

use super::finding::Finding;
use super::position::Position;
use super::sets;
use crate::rules::sudoku::{Cell, Cells};

pub fn explain(finding: &Finding, position: &Position) -> Explanation {
    let lines = inference::lines(&finding.pattern, position);
    let drawing = draw::finding(finding, &lines, position);
    let (look, focus) = words::look(&finding.pattern, position);
    let stages = lines.iter().map(|line| Stage {
        depth: line.depth,
        follows: line.follows,
        text: words::inference(&line.inference, position),
        drawing: draw::inference(&line.inference),
    });
    Explanation {
        look,
        focus,
        reason: words::reason(finding, &drawing, position),
        conclusion: words::conclusion(finding),
        key: words::key(&finding.pattern, &drawing),
        drawing,
        stages: stages.collect(),
        shorthand: eureka::conclusion(finding.effect),
        eureka: eureka::of(finding, position),
    }
}

pub fn wrong_entry(cell: Cell) -> Explanation {
    about_squares(Cells::of(cell), words::wrong_entry(cell))
}

pub fn incomplete_marks(cells: Cells) -> Explanation {
    about_squares(cells, words::incomplete_marks(cells))
}

fn about_squares(cells: Cells, [look, reason, conclusion]: [Text; 3]) -> Explanation {
    Explanation {
        look,
        focus: sets::cells_of(cells.blocks()),
        reason,
        conclusion,
        drawing: Drawing::default().shade(cells),
        ..Explanation::default()
    }
}
