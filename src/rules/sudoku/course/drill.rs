//! A position in which to find the step.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::data;
use super::judge::{self, Answer, Judgement};
use super::problem::Problem;
use super::symmetry::Symmetry;
use crate::rules::sudoku::hint::instances;
use crate::rules::sudoku::{Step, Technique};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub(super) problem: Problem,
    /// The plainest use of the technique, for a player who asks to be shown.
    pub step: Step,
}

impl Drill {
    /// The drill of this round of a sitting, unless the technique has none. The rounds of one seed
    /// go through all of the positions before any comes again, and each is shuffled afresh.
    pub fn deal(technique: Technique, seed: u64, round: usize) -> Option<Self> {
        let mut problems = data::drill_problems(technique);
        problems.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let stored = &problems[round.checked_rem(problems.len())?];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed ^ round as u64);
        Self::new(technique, stored.shuffled(&Symmetry::random(&mut rng)))
    }

    pub(super) fn new(technique: Technique, problem: Problem) -> Option<Self> {
        let position = problem.position();
        let step = instances(&position, technique)
            .into_iter()
            .next()?
            .step(&position);
        Some(Self { problem, step })
    }

    pub fn judge(&self, answer: Answer) -> Judgement {
        judge::judge(&self.problem, self.step.technique, answer)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::sudoku::course::lesson::topics;
    use crate::rules::sudoku::course::topic::Topic;
    use crate::rules::sudoku::hint::Effect;
    use crate::rules::sudoku::testing::rng;
    use crate::rules::sudoku::{Candidate, Grid};

    /// What the technique concludes on the stored position.
    fn valid_answers(problem: &Problem, technique: Technique, symmetry: &Symmetry) -> Vec<Answer> {
        let mut answers = Vec::new();
        for finding in instances(&problem.position(), technique) {
            match finding.effect {
                Effect::Place(placed) => answers.push(Answer::Place(symmetry.candidate(placed))),
                Effect::Remove(removed) => {
                    answers.extend(
                        removed
                            .iter()
                            .map(|c| Answer::Remove(symmetry.candidate(c))),
                    );
                }
            }
        }
        answers
            .into_iter()
            .collect::<HashSet<_>>()
            .into_iter()
            .collect()
    }

    #[test]
    fn every_position_however_shuffled_accepts_every_valid_answer_and_refuses_a_wrong_one() {
        let rng = &mut rng(3);
        let mut refused = Vec::new();
        for technique in topics().filter_map(Topic::drilled) {
            for stored in data::drill_problems(technique) {
                let symmetry = Symmetry::random(rng);
                let drill = Drill::new(technique, stored.shuffled(&symmetry)).unwrap();
                for answer in valid_answers(&stored, technique, &symmetry) {
                    let judgement = drill.judge(answer);
                    if !matches!(judgement, Judgement::Right(step) if step.technique == technique) {
                        refused.push(format!("{technique}: {answer:?} of {}", drill.problem));
                    }
                }
                let solution = drill.problem.givens.solution().unwrap();
                let is_true = |c: &Candidate| solution[c.cell] == Some(c.digit);
                let mut candidates = drill.problem.position().candidates().iter();
                let wrong = [
                    Answer::Remove(candidates.clone().find(is_true).unwrap()),
                    Answer::Place(candidates.find(|c| !is_true(c)).unwrap()),
                ];
                for answer in wrong {
                    assert!(matches!(drill.judge(answer), Judgement::Wrong(_)));
                }
            }
        }
        assert!(refused.is_empty(), "{refused:#?}");
    }

    #[test]
    fn a_sitting_goes_through_every_position_and_never_shows_the_same_board() {
        let technique = Technique::XWing;
        let count = data::drill_problems(technique).len();
        let drills: Vec<Drill> = (0..2 * count)
            .map(|round| Drill::deal(technique, 7, round).unwrap())
            .collect();
        let boards: HashSet<Grid> = drills.iter().map(|drill| drill.problem.givens).collect();
        assert_eq!(boards.len(), 2 * count);

        // No shuffle changes these counts.
        let size = |p: &Problem| (p.digits.filled().len(), p.position().candidates().len());
        let mut dealt: Vec<_> = drills[..count].iter().map(|d| size(&d.problem)).collect();
        let mut stored: Vec<_> = data::drill_problems(technique).iter().map(size).collect();
        dealt.sort_unstable();
        stored.sort_unstable();
        assert_eq!(dealt, stored);
    }

    #[test]
    fn a_forcing_chain_has_no_drill() {
        assert_eq!(Drill::deal(Technique::Nishio, 1, 0), None);
    }
}
