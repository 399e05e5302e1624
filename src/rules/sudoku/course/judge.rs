//! Whether an answer is a use of the technique and, if not, why.

use serde::{Deserialize, Serialize};

use super::problem::Problem;
use crate::rules::sudoku::Technique::{self, HiddenSingle, LastSquare, NakedSingle};
use crate::rules::sudoku::hint::{Effect, Position, direct_in_any_house, instances};
use crate::rules::sudoku::{Candidate, House, Step};

/// Simpler techniques are named up to this one. Beyond it, the search would hold up the reply.
const HARDEST_NAMED: Technique = Technique::UniqueLoop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    Place(Candidate),
    Remove(Candidate),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    /// With the use of the technique that gives the answer.
    Right(Box<Step>),
    /// With the reason.
    Wrong(String),
}

pub fn judge(problem: &Problem, technique: Technique, answer: Answer) -> Judgement {
    let position = problem.position();
    let findings = instances(&position, technique).into_iter();
    let mut findings = findings.chain(direct_in_any_house(&position, technique));
    match findings.find(|finding| gives(&position, &finding.effect, answer)) {
        Some(finding) => Judgement::Right(Box::new(finding.step(&position))),
        None => Judgement::Wrong(why_not(problem, technique, answer)),
    }
}

/// Besides a step's own conclusion, the single that a removal leaves counts, and so do the other
/// candidates of a square that is filled.
fn gives(position: &Position, effect: &Effect, answer: Answer) -> bool {
    match (*effect, answer) {
        (Effect::Place(placed), Answer::Place(entered)) => placed == entered,
        (Effect::Place(placed), Answer::Remove(gone)) => {
            placed.cell == gone.cell && placed != gone && position.candidates().contains(gone)
        }
        (Effect::Remove(removed), Answer::Remove(gone)) => removed.contains(gone),
        (Effect::Remove(_), Answer::Place(entered)) => {
            let mut after = position.clone();
            after.apply(effect);
            after.is_single(entered) && !position.is_single(entered)
        }
    }
}

fn why_not(problem: &Problem, technique: Technique, answer: Answer) -> String {
    let position = &problem.position();
    let solution = problem.givens.solution().unwrap_or(problem.digits);
    let (Answer::Place(candidate) | Answer::Remove(candidate)) = answer;
    let Candidate { cell, digit } = candidate;
    let is_true = solution[cell] == Some(digit);
    let holder = |house: House| {
        let holders = problem.digits.holding(digit) & house.cells();
        Some((house, holders.first()?))
    };
    let outcome = match (answer, cell.houses().into_iter().find_map(holder)) {
        (Answer::Place(_), Some((house, holder))) => {
            return format!("There is already a {digit} in {house}, at {holder}.");
        }
        (Answer::Remove(_), _) if !position.digits(cell).contains(digit) => {
            return format!("{cell} has no mark {digit} to remove.");
        }
        (Answer::Place(_), None) if !is_true => format!("{cell} is not {digit}."),
        (Answer::Remove(_), _) if is_true => format!("That {digit} must stay: {cell} is {digit}."),
        _ => match simpler_way(position, answer) {
            Some(other) => format!("That is true, but another technique finds it: {other}."),
            None => "That is true, but this technique does not show it.".into(),
        },
    };
    format!(
        "{outcome} {}",
        what_is_missing(position, technique, candidate)
    )
}

/// The simplest technique whose own conclusion this is.
fn simpler_way(position: &Position, answer: Answer) -> Option<Technique> {
    let concludes = |effect: Effect| match (effect, answer) {
        (Effect::Place(placed), Answer::Place(entered)) => placed == entered,
        (Effect::Remove(removed), Answer::Remove(gone)) => removed.contains(gone),
        _ => false,
    };
    let mut named = Technique::ALL
        .iter()
        .copied()
        .take_while(|&t| t <= HARDEST_NAMED);
    named.find(|&technique| {
        instances(position, technique)
            .iter()
            .any(|f| concludes(f.effect))
    })
}

/// What keeps the candidate from being a single; or else, how near it is to a use of the technique.
fn what_is_missing(position: &Position, technique: Technique, candidate: Candidate) -> String {
    let Candidate { cell, digit } = candidate;
    let in_houses = |cells| cell.houses().map(|house| (house.cells() & cells).len());
    match technique {
        LastSquare => {
            let [row, column, block] = in_houses(position.open());
            format!("Its row has {row} open squares, its column {column} and its box {block}.")
        }
        HiddenSingle => {
            let [row, column, block] = in_houses(position.places(digit));
            format!(
                "A {digit} could still go in {block} squares of its box, {row} of its row and {column} \
                 of its column. A hidden single leaves only one."
            )
        }
        NakedSingle => {
            let digits: Vec<String> = position
                .digits(cell)
                .iter()
                .map(|d| d.to_string())
                .collect();
            format!(
                "The square still has more than one candidate: {}.",
                digits.join(", ")
            )
        }
        _ => {
            let is_about_digit = |effect| match effect {
                Effect::Place(placed) => placed.digit == digit,
                Effect::Remove(removed) => removed.digits().contains(digit),
            };
            if instances(position, technique)
                .iter()
                .any(|f| is_about_digit(f.effect))
            {
                format!("Stay with {digit}, but look at other squares.")
            } else {
                format!("The step to find is not about {digit}.")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sudoku::testing::{PUZZLE, cell, digit};

    fn judged(
        technique: Technique,
        answer: fn(Candidate) -> Answer,
        name: &str,
        value: u8,
    ) -> String {
        let problem = Problem::from_line(PUZZLE).unwrap();
        match judge(
            &problem,
            technique,
            answer(Candidate::new(cell(name), digit(value))),
        ) {
            Judgement::Right(step) => format!("right: {}", step.technique),
            Judgement::Wrong(why) => why,
        }
    }

    #[test]
    fn a_digit_that_is_in_sight_is_pointed_out() {
        let why = judged(HiddenSingle, Answer::Place, "r1c3", 3);
        assert_eq!(why, "There is already a 3 in row 1, at r1c8.");
    }

    #[test]
    fn a_wrong_single_is_told_what_else_could_be() {
        let why = judged(NakedSingle, Answer::Place, "r1c3", 1);
        assert_eq!(
            why,
            "r1c3 is not 1. The square still has more than one candidate: 1, 5, 6, 9."
        );
    }

    #[test]
    fn a_true_digit_by_another_technique_is_wrong_and_names_it() {
        assert_eq!(
            judged(HiddenSingle, Answer::Place, "r3c2", 3),
            "right: Hidden single"
        );
        let why = judged(NakedSingle, Answer::Place, "r3c2", 3);
        assert!(why.starts_with("That is true, but another technique finds it: Hidden single."));
    }

    #[test]
    fn a_true_candidate_must_stay() {
        let why = judged(Technique::XWing, Answer::Remove, "r1c3", 5);
        assert!(why.starts_with("That 5 must stay: r1c3 is 5."));
    }

    #[test]
    fn the_single_that_a_removal_leaves_is_a_use_of_the_technique() {
        let technique = Technique::UniqueRectangle;
        let mut problems =
            crate::rules::sudoku::course::data::drill_problems(technique).into_iter();
        assert!(problems.any(|problem| {
            let is_right = |c| {
                matches!(
                    judge(&problem, technique, Answer::Place(c)),
                    Judgement::Right(_)
                )
            };
            problem.position().candidates().iter().any(is_right)
        }));
    }
}
