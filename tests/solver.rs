//! The fast solver against a simple one that shares no code with it. scripts/test runs this in
//! wasm too, where the fast one takes its `simd128` path.

use parlour::rules::sudoku::Grid;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// 0 is a blank.
type Squares = [u8; 81];

fn grid(squares: &Squares) -> Grid {
    let line: String = squares
        .iter()
        .map(|digit| char::from(b'0' + digit))
        .collect();
    line.parse().unwrap()
}

fn candidates(squares: &Squares, at: usize) -> Vec<u8> {
    let (row, column) = (at / 9, at % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let mut held = [false; 10];
    for n in 0..9 {
        for other in [row * 9 + n, n * 9 + column, corner + n / 3 * 9 + n % 3] {
            held[usize::from(squares[other])] |= other != at;
        }
    }
    (1..=9).filter(|&digit| !held[usize::from(digit)]).collect()
}

/// Tries each candidate of the square with the fewest, in a random order.
fn search(
    mut squares: Squares,
    limit: usize,
    found: &mut Vec<Squares>,
    rng: &mut Xoshiro256PlusPlus,
) {
    let blanks = (0..81).filter(|&at| squares[at] == 0);
    let choices = blanks.map(|at| (at, candidates(&squares, at)));
    let Some((at, mut digits)) = choices.min_by_key(|choice| choice.1.len()) else {
        return found.push(squares);
    };
    digits.shuffle(rng);
    for digit in digits {
        if found.len() < limit {
            squares[at] = digit;
            search(squares, limit, found, rng);
        }
    }
}

fn solutions(squares: Squares, limit: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Squares> {
    let mut found = Vec::new();
    if (0..81).all(|at| squares[at] == 0 || candidates(&squares, at).contains(&squares[at])) {
        search(squares, limit, &mut found, rng);
    }
    found
}

/// Part of a full grid, with up to two digits that may not belong.
fn random_squares(rng: &mut Xoshiro256PlusPlus) -> Squares {
    let kept = rng.random_range(0.3..0.6);
    let full = solutions([0; 81], 1, rng)[0];
    let mut squares = full.map(|digit| if rng.random_bool(kept) { digit } else { 0 });
    for _ in 0..rng.random_range(0..3) {
        let at = rng.random_range(0..81);
        let fitting = candidates(&squares, at).choose(rng).copied();
        squares[at] = fitting.filter(|_| rng.random_bool(0.9)).unwrap_or(5);
    }
    squares
}

#[test]
fn the_solvers_agree_on_grids_with_no_one_and_many_solutions() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kinds = [0; 3];
    for _ in 0..1500 {
        let squares = random_squares(&mut rng);
        let (puzzle, expected) = (grid(&squares), solutions(squares, 40, &mut rng));
        for limit in [1, 2, 40] {
            assert_eq!(
                puzzle.count_solutions(limit),
                expected.len().min(limit),
                "{puzzle}"
            );
        }
        let only = expected.first().filter(|_| expected.len() == 1);
        assert_eq!(puzzle.solution(), only.map(grid), "{puzzle}");
        kinds[expected.len().min(2)] += 1;
    }
    assert!(kinds.iter().all(|&grids| grids > 100), "{kinds:?}");
}

/// These make the search restart, which must neither lose a solution nor count one twice.
#[test]
fn hostile_grids_are_counted_rightly() {
    for line in include_str!("fixtures/hostile-grids.txt").lines() {
        let (puzzle, count) = line.split_once(' ').unwrap();
        let puzzle: Grid = puzzle.parse().unwrap();
        assert_eq!(puzzle.count_solutions(2).to_string(), count, "{line}");
    }
}
