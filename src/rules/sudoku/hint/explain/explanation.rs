//! The explanation of a step or a mistake, ready to be shown whole or a link at a time.

use serde::{Deserialize, Serialize};

use super::drawing::{Drawing, Role, Symbol};
use super::inference::{Consequence, Inference};
use super::words::{self, highlighted, legend, plain, spelt_out};
use super::{draw, eureka, inference, trial};
use crate::rules::sudoku::hint::candidate::Candidates;
use crate::rules::sudoku::hint::finding::Finding;
use crate::rules::sudoku::hint::pattern::Pattern;
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::{Cell, Cells, Layout};
use crate::words::{Message, and, msg};

/// More squares than this are counted, not named.
const MOST_NAMED: usize = 5;

/// The arrows of this many earlier stages stay in view. More would make a tangle.
const TRAIL: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Where to look, without giving the step away.
    pub look: Message,
    /// The squares to shade for `look`.
    pub focus: Cells,
    /// Where `focus` is, if `look` only points at it.
    pub focus_legend: Option<Message>,
    pub reason: Message,
    pub conclusion: Message,
    /// The same three for a beginner.
    pub plain: PlainWords,
    pub drawing: Drawing,
    /// Where the drawing's squares are, if `reason` only points at them.
    pub legend: Option<Message>,
    /// What each symbol in the drawing means.
    pub key: Vec<(Symbol, Message)>,
    /// A chain, a link at a time, where `reason` only sums it up.
    pub stages: Vec<Stage>,
    /// The conclusion in the notation of forums: `r1c2=5` or `r1c23<>5`.
    pub shorthand: String,
    /// The chain in the notation of forums.
    pub eureka: Option<String>,
}

/// Words that point at the drawing, in place of naming squares and houses.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlainWords {
    pub look: Message,
    pub reason: Message,
    pub conclusion: Message,
}

/// A link of a chain, with its sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// How many suppositions it lies under.
    pub depth: usize,
    /// The latest stage that still holds here, as those of a finished case do not.
    pub follows: Option<usize>,
    pub text: Message,
    /// The same for a beginner.
    pub plain: Message,
    /// What it adds to the drawing.
    pub drawing: Drawing,
    /// Where that drawing's squares are, if `text` only points at them.
    pub legend: Option<Message>,
}

impl Explanation {
    /// The board as it stands at one stage: its link, and all that is known by then.
    pub fn drawing_at(&self, stage: &Stage) -> Drawing {
        let before = |stage: &Stage| self.stages.get(stage.follows?);
        let earlier = std::iter::successors(before(stage), |stage| before(stage));
        let recent = earlier.clone().take(TRAIL);
        let start = Drawing {
            trail: recent
                .flat_map(|stage| stage.drawing.links.clone())
                .collect(),
            ..stage.drawing.clone()
        };
        let others: Candidates = self.drawing.marks.iter().map(|m| m.candidate).collect();
        earlier
            .fold(start, |drawing, stage| {
                drawing.with_marks_of(&stage.drawing)
            })
            .mark(Role::Plain, others)
    }
}

pub fn explain(finding: &Finding, position: &Position) -> Explanation {
    let layout = position.layout();
    let lines = match &finding.pattern {
        Pattern::Trial(found) => trial::lines(found, finding.effect.removed(), position),
        pattern => inference::lines(pattern, position),
    };
    let drawing = draw::finding(finding, &lines, position);
    let (look, focus) = words::look(&finding.pattern, position, and);
    let reason = words::reason(finding, &drawing, position);
    let stage = |line: &inference::Line| {
        let text = words::inference(&line.inference, position);
        let drawing = draw::inference(&line.inference);
        let states_rule = matches!(
            line.inference,
            Inference::Consequence(Consequence::Rule { .. } | Consequence::Broken(_))
        );
        Stage {
            depth: line.depth,
            follows: line.follows,
            plain: plain::inference(&line.inference).unwrap_or_else(|| text.clone()),
            text,
            legend: states_rule.then(|| legend::of_drawing(&drawing, layout)),
            drawing,
        }
    };
    let stages: Vec<Stage> = lines.iter().map(stage).collect();
    let drawings: Vec<&Drawing> = stages
        .iter()
        .map(|s| &s.drawing)
        .chain([&drawing])
        .collect();
    let plain_look = words::look(&finding.pattern, position, |all| highlighted(all).into()).0;
    // A variant's steps have one wording for all readers, which points at the drawing.
    let points = matches!(finding.pattern, Pattern::Deduction(_) | Pattern::Trial(_));
    Explanation {
        focus_legend: (points && look == plain_look).then(|| legend::of_focus(focus, layout)),
        legend: points.then(|| legend::of_drawing(&drawing, layout)),
        look,
        focus,
        plain: PlainWords {
            look: plain_look,
            reason: plain::reason(finding, &drawing, position).unwrap_or_else(|| reason.clone()),
            conclusion: plain::conclusion(&finding.effect),
        },
        reason,
        conclusion: words::conclusion(finding),
        key: words::key(&finding.pattern, &drawings),
        drawing,
        stages,
        shorthand: eureka::conclusion(finding.effect, layout),
        eureka: eureka::of(finding, position),
    }
}

pub fn wrong_entry(cell: Cell, layout: &Layout) -> Explanation {
    let houses = layout.houses_around(Cells::of(cell));
    let shaded = msg!(plain_shaded_squares, count = 1);
    Explanation {
        plain: PlainWords {
            look: msg!(hint_wrong_entry_look, house = highlighted(houses.clone())),
            reason: msg!(hint_wrong_entry, cell = shaded),
            conclusion: msg!(hint_wrong_entry_remedy),
        },
        look: msg!(hint_wrong_entry_look, house = and(houses)),
        reason: msg!(hint_wrong_entry, cell = spelt_out(cell)),
        conclusion: msg!(hint_wrong_entry_remedy),
        ..about(Cells::of(cell), layout)
    }
}

pub fn incomplete_marks(cells: Cells, layout: &Layout) -> Explanation {
    let shaded = msg!(plain_shaded_squares, count = cells.len());
    Explanation {
        plain: PlainWords {
            look: msg!(hint_incomplete_look),
            reason: msg!(hint_incomplete, cells = shaded),
            conclusion: msg!(hint_incomplete_remedy),
        },
        look: msg!(hint_incomplete_look),
        reason: match cells.only() {
            Some(cell) => msg!(hint_incomplete, cells = spelt_out(cell)),
            None if cells.len() <= MOST_NAMED => msg!(hint_incomplete, cells = and(cells)),
            None => msg!(hint_incomplete_many, count = cells.len()),
        },
        conclusion: msg!(hint_incomplete_remedy),
        ..about(cells, layout)
    }
}

fn about(cells: Cells, layout: &Layout) -> Explanation {
    Explanation {
        focus: layout.cells_of_all(layout.houses_around(cells)),
        drawing: Drawing::default().shade(cells),
        ..Explanation::default()
    }
}
