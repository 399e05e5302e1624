//! Settles what each square holds, by its looks and by the rules.
//!
//! The rules choose only between readings that are plausible. What is clearly written stays,
//! even if it is wrong: that may be just the mistake that the player wants found.

use super::guess::Guess;
use super::reading::{SquareReading, grid_of};
use crate::rules::sudoku::{Cell, Digit, Grid};

/// The longest odds against another reading of a given, or of two together, for it to be tried.
const GIVEN_ODDS: f32 = 300.0;
/// The longest odds at which a wrong entry is taken for the solution's digit, or for none.
const ENTRY_ODDS: f32 = 12.0;
/// How many other readings are tried, alone and in pairs.
const MOST_CHANGES: usize = 24;
/// The confidence that a square needs if the solution bears it out.
const CONFIRMED: f32 = 0.55;
/// The confidence that any other square needs.
const UNCONFIRMED: f32 = 0.9;

pub fn settle(guesses: &[Guess; 81]) -> [SquareReading; 81] {
    let mut squares = guesses.map(|guess| {
        let digit = guess.likeliest();
        let given = digit.is_some() && guess.given > 0.5;
        SquareReading {
            digit,
            given,
            confidence: guess.chance(digit),
            doubtful: false,
        }
    });
    if only_solution(&squares).is_none() {
        squares = repaired(&squares, guesses)
            .or_else(|| completed(squares, guesses))
            .unwrap_or(squares);
    }
    let solution = only_solution(&squares);
    let clashing = grid_of(&squares, |square| square.given).duplicates();
    for (cell, (square, guess)) in Cell::all().zip(squares.iter_mut().zip(guesses)) {
        let expected = solution.and_then(|solution| solution[cell]);
        let is_wrong = expected.is_some() && square.digit.is_some() && square.digit != expected;
        // It may be the right digit after all, or pencil marks.
        let instead = expected.filter(|_| guess.chance(expected) > guess.chance(None));
        if is_wrong && guess.odds_against(instead) <= ENTRY_ODDS {
            *square = changed(guess, instead, false);
        }
        let is_confirmed = expected.is_some() && square.digit == expected;
        let needed = if is_confirmed { CONFIRMED } else { UNCONFIRMED };
        square.doubtful |= square.confidence < needed || clashing.contains(cell);
    }
    squares
}

/// The solution of the givens, if they have just one.
pub fn only_solution(squares: &[SquareReading]) -> Option<Grid> {
    grid_of(squares, |square| square.given).solution()
}

/// A square that the rules have changed.
fn changed(guess: &Guess, digit: Option<Digit>, given: bool) -> SquareReading {
    SquareReading {
        digit,
        given,
        confidence: guess.chance(digit),
        doubtful: true,
    }
}

/// Another reading of one square.
struct Change {
    index: usize,
    square: SquareReading,
    odds: f32,
}

/// The likeliest reading, one or two changes away, whose givens have one solution.
fn repaired(squares: &[SquareReading; 81], guesses: &[Guess; 81]) -> Option<[SquareReading; 81]> {
    let changes = changes(squares, guesses);
    // A change that is paired with itself stands alone.
    let mut pairs: Vec<_> = (0..changes.len())
        .flat_map(|second| (0..=second).map(move |first| (first, second)))
        .map(|(first, second)| {
            let (a, b) = (&changes[first], &changes[second]);
            (
                if first == second {
                    a.odds
                } else {
                    a.odds * b.odds
                },
                [a, b],
            )
        })
        .filter(|&(odds, _)| odds <= GIVEN_ODDS)
        .collect();
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    pairs.into_iter().find_map(|(_, pair)| {
        let mut squares = *squares;
        for change in pair {
            squares[change.index] = change.square;
        }
        only_solution(&squares).map(|_| squares)
    })
}

/// Where the givens are too few, takes the entries that look most like them for givens too.
fn completed(
    mut squares: [SquareReading; 81],
    guesses: &[Guess; 81],
) -> Option<[SquareReading; 81]> {
    let is_entry = |&index: &usize| squares[index].digit.is_some() && !squares[index].given;
    let is_plausible = |&index: &usize| guesses[index].given * GIVEN_ODDS >= 1.0;
    let mut entries: Vec<_> = (0..81).filter(is_entry).filter(is_plausible).collect();
    entries.sort_by(|&a, &b| guesses[b].given.total_cmp(&guesses[a].given));
    entries.into_iter().find_map(|index| {
        squares[index] = changed(&guesses[index], squares[index].digit, true);
        only_solution(&squares).map(|_| squares)
    })
}

/// The likeliest changes to the givens: another digit, none, or a swap of given and entry.
fn changes(squares: &[SquareReading], guesses: &[Guess]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (index, (square, guess)) in squares.iter().zip(guesses).enumerate() {
        if square.digit.is_some() {
            let odds = guess.given / (1.0 - guess.given);
            let square = changed(guess, square.digit, !square.given);
            changes.push(Change {
                index,
                square,
                odds: odds.max(odds.recip()),
            });
        }
        if square.given || square.digit.is_none() {
            let others = Guess::contents().filter(|&digit| digit != square.digit);
            changes.extend(others.map(|digit| Change {
                index,
                square: changed(guess, digit, digit.is_some()),
                odds: guess.odds_against(digit),
            }));
        }
    }
    changes.sort_by(|a, b| a.odds.total_cmp(&b.odds));
    changes.truncate(MOST_CHANGES);
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::testing::PUZZLE;

    /// Guesses `first` with the probability `chance`, and otherwise `second`. 0 is no digit.
    fn torn(first: usize, chance: f32, second: usize, given: f32) -> Guess {
        let mut digits = [1e-6; 10];
        digits[second] = 1.0 - chance;
        digits[first] = chance;
        Guess { digits, given }
    }

    /// The puzzle, clearly written, with each square's chance of being a given.
    fn clear_puzzle(given: impl Fn(usize) -> f32) -> [Guess; 81] {
        std::array::from_fn(|index| {
            let digit = usize::from(PUZZLE.as_bytes()[index].saturating_sub(b'0'));
            torn(digit, 1.0, digit, given(index))
        })
    }

    /// Settles the puzzle with one square changed. Its first row is 534678912.
    fn settle_with(index: usize, guess: Guess) -> [SquareReading; 81] {
        let mut guesses = clear_puzzle(|_| 0.9999);
        guesses[index] = guess;
        settle(&guesses)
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
    fn a_clear_wrong_entry_is_kept() {
        assert_eq!(
            summary(settle_with(2, torn(1, 0.98, 4, 0.0))[2]),
            (1, false, false)
        );
    }

    #[test]
    fn an_unclear_entry_takes_the_solutions_digit_and_is_marked() {
        assert_eq!(
            summary(settle_with(2, torn(9, 0.6, 4, 0.0))[2]),
            (4, false, true)
        );
    }

    #[test]
    fn an_unclear_wrong_entry_is_taken_for_pencil_marks_and_is_marked() {
        assert_eq!(
            summary(settle_with(2, torn(9, 0.6, 0, 0.0))[2]),
            (0, false, true)
        );
    }

    #[test]
    fn givens_that_look_like_entries_are_restored_until_there_is_one_solution() {
        let guesses = clear_puzzle(|index| if index < 36 { 0.1 } else { 1.0 });
        assert!(only_solution(&settle(&guesses)).is_some());
    }

    #[test]
    fn a_wrong_digit_in_a_neat_hand_becomes_an_entry_and_keeps_its_value() {
        assert_eq!(
            summary(settle_with(2, torn(1, 0.9999, 4, 0.8))[2]),
            (1, false, true)
        );
    }

    #[test]
    fn the_solution_lifts_the_doubt_from_a_digit_but_not_from_a_blank() {
        assert!(!settle_with(0, torn(5, 0.7, 6, 1.0))[0].doubtful);
        assert!(settle_with(2, torn(0, 0.7, 4, 1.0))[2].doubtful);
    }
}
