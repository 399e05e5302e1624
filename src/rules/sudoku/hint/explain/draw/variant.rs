//! The steps of variants. What is reasoned from is shaded, and what is set against it is striped.

use crate::rules::sudoku::hint::candidate::{Candidate, Candidates};
use crate::rules::sudoku::hint::explain::drawing::{Drawing, Role};
use crate::rules::sudoku::hint::explain::inference::Consequence;
use crate::rules::sudoku::hint::pattern::{Deduction, Insight};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::hint::rulebook::{Logic, Rule, Source};
use crate::rules::sudoku::{Cells, Digits};

impl Drawing {
    pub(super) fn deduction(self, deduction: &Deduction, position: &Position) -> Self {
        let Deduction {
            cells,
            others,
            house,
            ..
        } = *deduction;
        let (layout, grid) = (position.layout(), position.grid());
        let all = cells | others;
        // A bound's striped squares are part of the clue that its words call shaded.
        let is_bound = matches!(deduction.insight, Insight::Bound { .. });
        let mut drawing = match deduction.rules.first() {
            Some(rule) if rule.clue(layout).is_none() => self.rule(rule),
            _ => Self {
                striped: others,
                ..self.shade(if is_bound { all } else { cells })
            },
        };
        drawing.ringed |= match deduction.insight {
            Insight::WiderSight(Candidate { cell, digit }) => {
                let rest = layout.cells_of_all(house).without(cell);
                return drawing.outline(house).blocked(rest, digit, position);
            }
            Insight::Allowed | Insight::NoPartner(_) | Insight::Absent(_) => Cells::NONE,
            Insight::Matched(digit) => all & grid.holding(digit),
            _ => all - position.open(),
        };
        drawing
            .outline(house)
            .mark(Role::Off, deduction.lost)
            .mark(Role::Pattern, deduction.body)
    }

    fn rule(mut self, rule: &Rule) -> Self {
        match (&rule.source, &rule.logic) {
            (Source::Ledger(ledger), _) => {
                self.striped = rule.cells;
                self.ringed = (ledger.innies() | ledger.outies()) - rule.cells;
                self.outline(ledger.houses())
                    .shade(ledger.pieces.cells - rule.cells)
            }
            (_, Logic::Equivalence(found)) => {
                self.striped = found.sides[0];
                self.outline(found.lines.iter().copied())
                    .shade(found.sides[1])
            }
            _ => self.shade(rule.cells),
        }
    }
}

/// The candidates that a reader needs in view to check it.
pub fn context(deduction: &Deduction, position: &Position) -> Candidates {
    let all = deduction.cells | deduction.others;
    match deduction.insight {
        Insight::LastOfSum(_) | Insight::WiderSight(_) => Candidates::NONE,
        Insight::CommonSight(digit) => position.select(position.open(), Digits::of(digit)),
        _ => position.select_all(all | deduction.lost.cells()),
    }
}

pub fn consequence(consequence: &Consequence) -> Drawing {
    let blank = Drawing::default();
    let own = |cell, digits| Candidates::of(Cells::of(cell), digits);
    match *consequence {
        Consequence::Suppose(cell, digits) => blank
            .shade(Cells::of(cell))
            .mark(Role::Pattern, own(cell, digits)),
        Consequence::Refuted(cell, digits) => blank
            .shade(Cells::of(cell))
            .mark(Role::Off, own(cell, digits)),
        Consequence::Rule {
            ref rule,
            ref left,
            lost,
            ..
        } => {
            let singles = left
                .iter()
                .filter_map(|&(cell, digits)| Some(Candidate::new(cell, digits.only()?)));
            blank
                .rule(rule)
                .mark(Role::Off, lost)
                .mark(Role::On, Candidates::from_iter(singles))
        }
        Consequence::Broken(ref rule) => blank.rule(rule),
        Consequence::Locked {
            house,
            places,
            lost,
        } => blank
            .outline([house])
            .shade(places.cells)
            .mark(Role::Off, lost),
        Consequence::Twins { cells, lost, .. } => blank.shade(cells).mark(Role::Off, lost),
    }
}
