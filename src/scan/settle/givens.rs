//! Other readings of the givens, for when they have no single solution.

use super::{Settled, Solutions};
use crate::rules::sudoku::Digit;
use crate::scan::guess::Guess;
use crate::scan::reading::{SquareReading, sudoku_of};

/// The longest odds against another reading of a given, or of two together, for it to be tried.
const ODDS: f32 = 300.0;
/// The least probability of being a given at which what looks like an entry may become one.
const MAY_BE_GIVEN: f32 = 0.04;
/// How many other readings are tried, alone and in pairs.
const MOST_CHANGES: usize = 24;
/// How many are searched, unless the puzzle is classic and a search costs next to nothing.
const MOST_SEARCHES: usize = 8;

/// Each square as it looks.
pub fn as_they_look(guesses: &[Guess]) -> Vec<SquareReading> {
    let look = |guess: &Guess| SquareReading {
        digit: guess.likeliest(),
        given: guess.likeliest().is_some() && guess.given > 0.5,
        confidence: guess.confidence(),
        doubtful: false,
    };
    guesses.iter().map(look).collect()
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

/// The likeliest reading, one or two changes away, that has one solution.
pub fn repaired(first: &Settled, guesses: &[Guess]) -> Option<Settled> {
    let changes = changes(&first.squares, guesses);
    let mut pairs = Vec::new();
    for (place, b) in changes.iter().enumerate() {
        // A change that is paired with itself stands alone.
        pairs.push((b.odds, [b, b]));
        pairs.extend(changes[..place].iter().map(|a| (a.odds * b.odds, [a, b])));
    }
    pairs.retain(|&(odds, _)| odds <= ODDS);
    pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let readings = pairs.into_iter().map(|(_, pair)| {
        let mut squares = first.squares.clone();
        for change in pair {
            squares[change.index] = change.square;
        }
        squares
    });
    first_proper(first, readings)
}

/// Where the givens are too few, takes the entries that look most like them for givens too.
pub fn completed(first: &Settled, guesses: &[Guess]) -> Option<Settled> {
    let mut squares = first.squares.clone();
    let is_entry = |&index: &usize| squares[index].digit.is_some() && !squares[index].given;
    let mut entries: Vec<_> = (0..squares.len()).filter(is_entry).collect();
    entries.retain(|&index| guesses[index].given >= 2.0 * MAY_BE_GIVEN);
    entries.sort_by(|&a, &b| guesses[b].given.total_cmp(&guesses[a].given));
    let readings = entries.into_iter().map(|index| {
        squares[index] = changed(&guesses[index], squares[index].digit, true);
        squares.clone()
    });
    first_proper(first, readings)
}

fn first_proper(
    Settled { layout, .. }: &Settled,
    readings: impl Iterator<Item = Vec<SquareReading>>,
) -> Option<Settled> {
    readings
        .filter(|squares| !sudoku_of(layout, squares, |square| square.given).has_conflict())
        .take(if layout.is_classic() {
            usize::MAX
        } else {
            MOST_SEARCHES
        })
        .map(|squares| Settled::new(layout.clone(), squares))
        .find(Settled::is_proper)
}

/// The likeliest changes to the givens: another digit, none, or a swap of given and entry.
fn changes(squares: &[SquareReading], guesses: &[Guess]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (index, (square, guess)) in squares.iter().zip(guesses).enumerate() {
        if square.digit.is_some() && guess.given >= MAY_BE_GIVEN {
            let odds = guess.given / (1.0 - guess.given);
            changes.push(Change {
                index,
                square: changed(guess, square.digit, !square.given),
                odds: odds.max(odds.recip()),
            });
        }
        // Only what is surely part of the puzzle may change its digit.
        if square.digit.is_none() || guess.given > 0.8 {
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

/// Apps show a wrong entry in red, and with it the given that it repeats. Of red digits that clash,
/// the one that the solution has is that given, unless the symmetry of the givens says otherwise.
pub fn settle_red(settled: &mut Settled, guesses: &[Guess]) {
    let Solutions::One(solution) = &settled.solutions else {
        return;
    };
    let (layout, squares) = (&settled.layout, &mut settled.squares);
    let mut red = sudoku_of(layout, squares, |_| true);
    for (cell, guess) in layout.cells().iter().zip(guesses) {
        red[cell] = red[cell].filter(|_| guess.is_only_red);
    }
    let twins = twins(squares, |index| !guesses[index].is_only_red);
    for cell in red
        .duplicates()
        .iter()
        .filter(|&cell| red[cell] == solution[cell])
    {
        let index = layout.index_of(cell);
        squares[index].given |= twins[index].unwrap_or(true);
        squares[index].doubtful |= twins[index].is_none();
    }
}

/// Where the givens are symmetric, a digit that may be one or not is like the square opposite.
pub fn by_symmetry(first: &Settled, guesses: &[Guess]) -> Option<Settled> {
    let twins = twins(&first.squares, |index| !guesses[index].has_unsure_role());
    let mut squares = first.squares.clone();
    for ((square, guess), twin) in squares.iter_mut().zip(guesses).zip(twins) {
        if guess.has_unsure_role() {
            square.given = twin.unwrap_or(square.given);
        }
    }
    first_proper(
        first,
        (squares != first.squares).then_some(squares).into_iter(),
    )
}

/// Whether the square opposite each has a given, if that `is_told` by its looks, and all that are
/// told are symmetric.
fn twins(squares: &[SquareReading], is_told: impl Fn(usize) -> bool) -> Vec<Option<bool>> {
    let told = |(index, square): (usize, &SquareReading)| is_told(index).then_some(square.given);
    let givens: Vec<_> = squares.iter().enumerate().map(told).collect();
    let twins = || givens.iter().copied().rev();
    let mut pairs = givens
        .iter()
        .zip(twins())
        .filter_map(|(&own, twin)| own.zip(twin));
    let is_symmetric = pairs.all(|(own, twin)| own == twin) && givens.contains(&Some(true));
    twins().map(|twin| twin.filter(|_| is_symmetric)).collect()
}
