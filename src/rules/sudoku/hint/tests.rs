//! Hints as a player meets them. The lessons' tests put each technique on a position.

use rand::RngExt;

use super::candidate::Candidates;
use super::finding::Effect;
use super::*;
use crate::rules::sudoku::course::lesson;
use crate::rules::sudoku::testing::{PUZZLE, SOLVED, cell, digit, digits, grid, rng, with};
use crate::rules::sudoku::{Digits, Level, generate};

fn ask(board: &Board) -> Hint {
    hint(board, &mut |_| {})
}

fn step_of(technique: Technique) -> Step {
    match ask(&lesson(technique).board()) {
        Hint::Step(step) => *step,
        other => panic!("{technique}: {other:?}"),
    }
}

pub fn is_sound(effect: &Effect, solution: &Grid) -> bool {
    let is_true = |candidate: Candidate| solution[candidate.cell] == Some(candidate.digit);
    match *effect {
        Effect::Place(placed) => is_true(placed),
        Effect::Remove(removed) => !removed.iter().any(is_true),
    }
}

#[test]
fn a_puzzle_without_exactly_one_solution_is_called_that() {
    let mut givens = grid(PUZZLE);
    givens[cell("r1c3")] = Some(digit(1));
    assert_eq!(ask(&Board::new(&givens)), Hint::NoSolution);
    assert_eq!(
        ask(&Board::new(&with(&[("r1c1", 1)]))),
        Hint::SeveralSolutions
    );
    assert_eq!(ask(&Board::default()), Hint::SeveralSolutions);
    assert!(givens.steps().is_none());
}

#[test]
fn a_full_board_needs_no_hint() {
    assert_eq!(ask(&Board::new(&grid(SOLVED))), Hint::Solved);
}

#[test]
fn a_wrong_entry_comes_first_and_then_marks_that_omit_the_true_digit() {
    let mut board = Board::new(&grid(PUZZLE));
    board[cell("r1c3")].centre = digits("19");
    board[cell("r9c1")].digit = Some(digit(7));
    assert_eq!(ask(&board), Hint::WrongEntry(cell("r9c1")));
    board[cell("r9c1")].digit = None;
    assert_eq!(
        ask(&board),
        Hint::MissingMark(Candidate::new(cell("r1c3"), digit(5)))
    );
}

#[test]
fn digits_typed_on_a_blank_board_are_taken_as_the_puzzle() {
    let mut typed = Board::new(&grid(PUZZLE));
    Cell::all().for_each(|cell| typed[cell].given = false);
    assert_eq!(ask(&typed), ask(&Board::new(&grid(PUZZLE))));
}

#[test]
fn hints_written_on_the_board_solve_it_and_never_repeat() {
    for seed in 0..5 {
        let givens = generate(Level::Diabolical, seed);
        let mut board = Board::new(&givens);
        let mut removed = Candidates::NONE;
        while let Hint::Step(step) = ask(&board) {
            assert!(step.place.is_some() || !step.remove.is_empty());
            if let Some(placed) = step.place {
                board[placed.cell].digit = Some(placed.digit);
            }
            for &gone in &step.remove {
                assert!(!removed.contains(gone));
                removed.set(gone, true);
                let left = step.candidates[gone.cell.index()].iter();
                let kept = |&digit: &_| !removed.contains(Candidate::new(gone.cell, digit));
                board[gone.cell].centre = left.filter(kept).collect();
            }
        }
        assert_eq!(Some(board.digits()), givens.solution());
    }
}

#[test]
fn every_technique_is_sound_whatever_true_entries_and_marks_the_player_has() {
    let mut rng = rng(6);
    for seed in 0..150 {
        let givens = generate(Level::Diabolical, seed);
        let solution = givens.solution().unwrap();
        let mut board = Board::new(&givens);
        for cell in !givens.filled() {
            if rng.random_ratio(1, 10) {
                board[cell].digit = solution[cell];
            } else if rng.random_ratio(1, 4) {
                board[cell].centre = Digits::from_bits(rng.random()).with(solution[cell].unwrap());
            }
        }
        let position = Position::of_board(&board);
        for finding in ladder::LADDER
            .iter()
            .filter_map(|rung| (rung.find)(&position))
        {
            assert!(
                is_sound(&finding.effect, &solution),
                "{seed}: {}",
                finding.technique
            );
        }
    }
}

#[test]
fn a_step_names_what_it_concludes_but_where_to_look_does_not() {
    for &technique in Technique::ALL {
        let step = step_of(technique);
        let Explanation {
            look, focus, text, ..
        } = &step.explanation;
        assert!(!look.is_empty() && focus.len() > 1, "{technique}");
        for concluded in step.place.iter().chain(&step.remove) {
            let name = concluded.cell.to_string();
            assert!(text.contains(&name) && !look.contains(&name), "{technique}");
        }
    }
}

#[test]
fn a_weak_arrow_joins_rivals_and_a_strong_one_the_only_two_options() {
    use Technique::*;
    let chains = [
        XChain,
        XyChain,
        AlternatingChain,
        XCycle,
        YCycle,
        AlternatingCycle,
    ];
    for technique in chains
        .into_iter()
        .chain([Skyscraper, XyWing, WWing, CellForcingChain])
    {
        let step = step_of(technique);
        let position = Position::of_board(&lesson(technique).board());
        assert!(step.explanation.links.len() >= 3, "{technique}");
        for &Link { from, to, strong } in &step.explanation.links {
            let in_square = from.cell == to.cell && position.digits(to.cell).len() == 2;
            let in_house = from.cell.houses().into_iter().any(|house| {
                let places = position.places(to.digit) & house.cells();
                places.without(from.cell).only() == Some(to.cell)
            });
            assert!(from.rivals().contains(to), "{technique}");
            assert!(!strong || in_square || in_house, "{technique}");
        }
    }
}

#[test]
fn a_nested_chain_tells_each_supposition_up_to_its_contradiction() {
    let lines = step_of(Technique::NestedChain).explanation.lines;
    let mut open = 0;
    for Line { depth, text } in &lines {
        assert_eq!(*depth, open, "{text}");
        open += u8::from(text.starts_with("Suppose"));
        open -= u8::from(text.ends_with("cannot be."));
    }
    assert_eq!(open, 0);
    assert!(lines.iter().any(|line| line.depth == 2));
}
