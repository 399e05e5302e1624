use super::*;
use crate::rules::sudoku::{Digit, Kind, Level};
use crate::scan::testing::PUZZLE;

/// Guesses `first` with the probability `chance`, and otherwise `second`. 0 is no digit.
fn torn(first: usize, chance: f32, second: usize, given: f32) -> Guess {
    let mut digits = [1e-6; 17];
    digits[second] = 1.0 - chance;
    digits[first] = chance;
    Guess::new(digits, given)
}

/// The puzzle, clearly written, with each square's chance of being a given.
fn clear_puzzle(given: impl Fn(usize) -> f32) -> [Guess; 81] {
    std::array::from_fn(|index| {
        let digit = usize::from(PUZZLE.as_bytes()[index].saturating_sub(b'0'));
        torn(digit, 1.0, digit, given(index))
    })
}

fn boxes() -> Seen {
    Seen {
        boxes: Layout::boxes(3, 3).ok(),
        shows_boxes: true,
        jigsaw: None,
        diagonals: [false; 2],
        has_windows: false,
        cages: Vec::new(),
        drawings: 0,
    }
}

/// Settles the puzzle with one square changed. Its first row is 534678912.
fn settle_with(index: usize, guess: Guess) -> Vec<SquareReading> {
    let mut guesses = clear_puzzle(|_| 0.9999);
    guesses[index] = guess;
    settle(&boxes(), &guesses).unwrap().squares
}

fn summary(square: SquareReading) -> (u8, bool, bool) {
    (
        square.digit.map_or(0, Digit::get),
        square.given,
        square.doubtful,
    )
}

#[test]
fn an_unclear_given_that_clashes_is_read_again_and_marked() {
    let squares = settle_with(0, torn(6, 0.9, 5, 1.0));
    assert_eq!(summary(squares[0]), (5, true, true));
    assert_eq!(squares.iter().filter(|square| square.doubtful).count(), 1);
}

#[test]
fn clear_givens_that_clash_are_kept_and_marked() {
    let squares = settle_with(2, torn(5, 0.9999, 4, 0.9999));
    assert_eq!(summary(squares[2]), (5, true, true));
    assert_eq!(summary(squares[0]), (5, true, true));
}

#[test]
fn a_digit_of_unsure_role_is_like_the_square_opposite_and_marked() {
    let spare_given = settle_with(0, torn(5, 1.0, 5, 0.4))[0];
    assert_eq!(summary(spare_given), (5, true, true));
    let right_entry = settle_with(2, torn(4, 1.0, 4, 0.6))[2];
    assert_eq!(summary(right_entry), (4, false, true));
}

#[test]
fn a_clear_wrong_entry_is_kept() {
    assert_eq!(
        summary(settle_with(2, torn(1, 0.995, 4, 0.0))[2]),
        (1, false, false)
    );
}

#[test]
fn an_unclear_entry_never_takes_the_solutions_digit_and_is_marked() {
    assert_eq!(
        summary(settle_with(2, torn(9, 0.6, 4, 0.0))[2]),
        (9, false, true)
    );
}

#[test]
fn an_unclear_wrong_entry_is_never_taken_for_pencil_marks_and_is_marked() {
    assert_eq!(
        summary(settle_with(2, torn(9, 0.6, 0, 0.0))[2]),
        (9, false, true)
    );
}

#[test]
fn givens_that_look_like_entries_are_restored_until_there_is_one_solution() {
    let guesses = clear_puzzle(|index| if index < 36 { 0.1 } else { 1.0 });
    assert!(settle(&boxes(), &guesses).unwrap().is_proper());
}

#[test]
fn a_wrong_digit_in_a_neat_hand_becomes_an_entry_and_keeps_its_value() {
    assert_eq!(
        summary(settle_with(2, torn(1, 0.9999, 4, 0.8))[2]),
        (1, false, true)
    );
}

#[test]
fn the_solution_lifts_the_doubt_from_a_given_but_not_from_a_blank_or_an_entry() {
    assert!(!settle_with(0, torn(5, 0.7, 6, 1.0))[0].doubtful);
    assert!(settle_with(2, torn(0, 0.7, 4, 1.0))[2].doubtful);
    assert!(settle_with(2, torn(4, 0.7, 9, 0.0))[2].doubtful);
}

/// What is seen of `puzzle`, if every digit and sum is clear but no other rule is.
fn seen_of(puzzle: &Sudoku) -> (Seen, Vec<Guess>) {
    let layout = puzzle.layout();
    let cage = |clue: &Clue| match clue {
        Clue::Cage(cage) => Some(CageGuess {
            squares: cage
                .cells
                .iter()
                .map(|cell| layout.index_of(cell))
                .collect(),
            totals: vec![(cage.total?, 0.999)],
            is_clear: true,
        }),
        _ => None,
    };
    let cages = layout.clues().iter().filter_map(cage).collect();
    let digits = layout
        .cells()
        .iter()
        .map(|cell| usize::from(puzzle[cell].map_or(0, Digit::get)));
    let guesses = digits.map(|digit| torn(digit, 1.0, digit, 1.0)).collect();
    (Seen { cages, ..boxes() }, guesses)
}

#[test]
fn a_misread_sum_is_put_right_by_the_others_and_marked() {
    let killer = Kind::Killer.generate(Level::Easy, 1);
    let (mut seen, guesses) = seen_of(&killer);
    let misread = &mut seen.cages[3];
    let (first, total) = (misread.squares[0], misread.totals[0].0);
    misread.totals = vec![(total + 1, 0.9999), (total, 0.0001)];
    let settled = settle(&seen, &guesses).unwrap();
    assert_eq!(&settled.layout, killer.layout());
    let doubtful = (0..81).filter(|&square| settled.squares[square].doubtful);
    assert_eq!(Vec::from_iter(doubtful), [first]);
}

#[test]
fn a_killer_that_cannot_be_put_right_opens_as_it_was_read_with_its_least_sure_sums_marked() {
    let (mut seen, guesses) = seen_of(&Kind::Killer.generate(Level::Easy, 1));
    let misread = &mut seen.cages[3];
    let first = misread.squares[0];
    misread.totals = vec![(misread.totals[0].0 + 1, 0.99)];
    let settled = settle(&seen, &guesses).unwrap();
    assert_eq!(settled.layout.clues().len(), seen.cages.len());
    assert!(settled.squares[first].doubtful);
}

#[test]
fn diagonals_too_faint_to_see_are_taken_if_only_they_leave_one_solution() {
    let x = Kind::X.generate(Level::Medium, 1);
    let (seen, guesses) = seen_of(&x);
    assert_eq!(&settle(&seen, &guesses).unwrap().layout, x.layout());
}
