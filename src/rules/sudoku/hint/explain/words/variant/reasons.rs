//! Why a deduction holds: its rules, what they give here, and what that rules out.

use super::draft::{MOST_LISTED, Reason};
use super::{rules, sums};
use crate::rules::sudoku::hint::candidate::Candidate;
use crate::rules::sudoku::hint::effect::Effect;
use crate::rules::sudoku::hint::explain::drawing::{Drawing, Role};
use crate::rules::sudoku::hint::pattern::{Deduction, Insight};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::hint::rulebook::{Comparison, Rule};
use crate::rules::sudoku::{Digit, describe};
use crate::words::{Message, and, commas, msg, or, sentences};

pub fn reason(
    deduction: &Deduction,
    effect: &Effect,
    drawing: &Drawing,
    position: &Position,
) -> Message {
    let mut reason = Reason {
        deduction,
        position,
        placed: effect.placed(),
        told: Vec::new(),
    };
    for sentence in deduction
        .rules
        .iter()
        .flat_map(|rule| rules::statement(rule, position))
    {
        if !reason.told.contains(&sentence) {
            reason.say(sentence);
        }
    }
    match deduction.rules.first() {
        Some(rule) => reason.by_rule(rule),
        None => reason.by_sight(drawing),
    }
    if let Some(placed) = reason.placed.filter(|_| deduction.single().is_none()) {
        reason.say(msg!(variant_one_left, digit = placed.digit));
    }
    sentences(reason.told).into()
}

impl Reason<'_> {
    fn by_sight(&mut self, drawing: &Drawing) {
        let Deduction {
            cells,
            others,
            lost,
            ..
        } = *self.deduction;
        let (layout, house) = (self.position.layout(), self.house());
        match self.deduction.insight {
            Insight::WiderSight(Candidate { digit, .. }) => {
                self.told
                    .extend(rules::sights(drawing.ringed, others, layout));
                self.say(msg!(variant_wider, digit, count = others.len()));
                self.say(match drawing.marked(Role::Gone).is_empty() {
                    true => msg!(variant_wider_by_digits, house),
                    false => msg!(variant_wider_by_marks, digit, house),
                });
            }
            Insight::Twins(digits) => {
                self.told
                    .extend(rules::sights(cells, cells | lost.cells(), layout));
                self.say(msg!(variant_twins, digits = and(digits)));
            }
            Insight::CommonSight(digit) => self.common_sight(digit),
            _ => {}
        }
    }

    fn common_sight(&mut self, digit: Digit) {
        let Deduction { cells, lost, .. } = *self.deduction;
        self.told
            .extend(rules::sights(cells, lost[digit], self.position.layout()));
        self.say(msg!(variant_common_sight, digit, house = self.house()));
        self.say(msg!(
            variant_common_sight_outcome,
            is_placed = self.placed.is_some()
        ));
    }

    fn by_rule(&mut self, rule: &Rule) {
        let Deduction {
            cells,
            others,
            lost,
            ..
        } = *self.deduction;
        let (layout, grid) = (self.position.layout(), self.position.grid());
        match self.deduction.insight {
            Insight::LastOfSum(Candidate { digit, .. }) => {
                if let Some(sum) = rule
                    .as_sum()
                    .filter(|_| rule.clue(layout).is_some() && cells.len() > 1)
                {
                    let equation = sums::equation(sum, |cell| grid[cell].or(Some(digit)));
                    self.say(msg!(variant_last_of_sum, digit, equation));
                }
            }
            Insight::Allowed => {
                if let Some(clue) = rule.clue(layout) {
                    self.told = vec![describe::rule(clue, layout)];
                }
            }
            Insight::CommonSight(digit) => self.common_sight(digit),
            Insight::Combinations(ref sets) => self.combinations(rule, sets),
            Insight::Sandwich => self.sandwich(rule),
            Insight::Rising(ref ranges) => {
                let ranges = commas(ranges.iter().map(|&digits| sums::range(digits)));
                self.say(msg!(variant_rising));
                self.say(msg!(variant_rising_ranges, ranges));
            }
            Insight::Between => self.between(rule),
            Insight::Bound {
                is_ceiling,
                limit,
                rest,
            } => self.bound(rule, is_ceiling, limit, rest),
            Insight::NoPartner(digits) => self.say(msg!(variant_no_partner, digits = or(digits))),
            Insight::Partner(cell, allowed) => self.partner(rule, cell, allowed),
            Insight::Alternation(classes) => self.alternation(rule, classes),
            Insight::Ways {
                ref squares,
                ref kept,
                ref dropped,
                obstacle,
            } => {
                self.ways(rule, squares, [kept, dropped], obstacle);
                self.unused_or_blocked();
            }
            Insight::Quadruple if lost.cells().intersects(cells) => {
                self.say(msg!(variant_quadruple_full));
            }
            Insight::Quadruple => self.unused_or_blocked(),
            Insight::KillerPair(pair) => {
                if let Some(ways) = rule.combinations(&self.position.options()) {
                    self.ways(rule, &rule.squares, [&ways, &[]], None);
                }
                self.say(msg!(
                    variant_killer_pair,
                    pair = or(pair),
                    count = others.len()
                ));
                self.say(msg!(
                    variant_killer_pair_outcome,
                    pair = and(pair),
                    house = self.house()
                ));
            }
            Insight::Ledger(ref ways) => {
                if let Some(ways) = ways {
                    self.ways(rule, &rule.squares, [ways, &[]], None);
                }
                self.unused_or_blocked();
            }
            Insight::EqualSums(ref totals) => {
                self.say(match totals[..] {
                    [least, .., most] if totals.len() > MOST_LISTED => {
                        msg!(variant_equal_sums_range, least, most)
                    }
                    _ => msg!(variant_equal_sums, totals = or(totals.iter().copied())),
                });
                self.unused();
            }
            Insight::Absent(digits) => {
                let in_striped = rule
                    .as_equivalence()
                    .is_some_and(|found| lost.cells().intersects(found.sides[1]));
                self.say(msg!(variant_absent, digits = or(digits), in_striped));
            }
            Insight::Matched(digit) => self.matched(rule, digit),
            Insight::WiderSight(_) | Insight::Twins(_) => {}
        }
    }

    fn matched(&mut self, rule: &Rule, digit: Digit) {
        let is_house = rule.compares(Comparison::HiddenHouse);
        let is_needed = self.placed.is_some_and(|placed| placed.digit == digit);
        self.say(match (is_house, is_needed) {
            (true, true) => msg!(variant_hidden_place, digit),
            (true, false) => msg!(variant_hidden_repeat, digit),
            (false, true) => msg!(variant_matched_needed, digit),
            (false, false) => msg!(variant_matched_full, digit),
        });
    }
}
