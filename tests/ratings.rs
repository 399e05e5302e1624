//! Ratings and hints: pinned for puzzles of Parlour's own generator, and against the corpus's.

use std::path::PathBuf;

use parlour::rules::sudoku::{Candidate, Grid};

/// The puzzles of a file with one on each line, and after a tab its rating, here in tenths.
fn rated(text: &str) -> impl Iterator<Item = (Grid, u8)> {
    text.lines().map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        let tenths = fields[1].replace('.', "").parse().unwrap();
        (fields[0].parse().unwrap(), tenths)
    })
}

fn corpus(name: &str) -> String {
    let folder = std::env::var_os("PARLOUR_CORPUS").expect("PARLOUR_CORPUS is not set");
    std::fs::read_to_string(PathBuf::from(folder).join(name)).expect(name)
}

/// The percentage of the file's ratings that ours are within `tolerance` tenths of.
fn agreement(text: &str, tolerance: u8) -> f64 {
    let agrees = |(puzzle, expected): &(Grid, u8)| {
        puzzle.rating().unwrap().tenths().abs_diff(*expected) <= tolerance
    };
    100.0 * rated(text).filter(agrees).count() as f64 / text.lines().count() as f64
}

/// The sample is the first puzzle of each rating among 400 that `analyse` generated at each level.
#[test]
fn generated_puzzles_keep_their_ratings() {
    let sample: Vec<_> = rated(include_str!("fixtures/rated-sample.tsv")).collect();
    assert!(sample.len() > 30);
    for (puzzle, expected) in sample {
        assert_eq!(puzzle.rating().unwrap().tenths(), expected, "{puzzle}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_rating_below_five_is_the_corpus_rating() {
    assert_eq!(agreement(&corpus("rated-below-5.tsv"), 0), 100.0);
}

#[test]
#[ignore = "needs the corpus"]
fn ratings_from_five_are_within_three_tenths_for_97_percent() {
    let agreement = agreement(&corpus("rated-from-5.tsv"), 3);
    assert!(agreement >= 97.0, "{agreement}%");
}

/// A hash (FNV-1a) of the technique, rating and conclusion of every hint of every puzzle.
fn digest_of_hints(text: &str) -> u64 {
    let pair = |candidate: &Candidate| (candidate.cell.index(), candidate.digit.get());
    let steps = rated(text).flat_map(|(puzzle, _)| puzzle.steps().unwrap());
    let bytes = steps.flat_map(|step| {
        let placed: Vec<_> = step.place.iter().map(pair).collect();
        let removed: Vec<_> = step.remove.iter().map(pair).collect();
        format!("{} {} {placed:?} {removed:?};", step.technique, step.rating).into_bytes()
    });
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[test]
fn generated_puzzles_keep_the_hints_of_release_1eca410() {
    let sample = include_str!("fixtures/rated-sample.tsv");
    assert_eq!(digest_of_hints(sample), 0xfd4b_1f42_52a8_61f1);
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_keeps_the_hints_of_release_1eca410() {
    let digests =
        ["rated-below-5.tsv", "rated-from-5.tsv"].map(|name| digest_of_hints(&corpus(name)));
    assert_eq!(digests, [0xfdf5_c801_af4b_075a, 0x82df_4a08_bc98_4307]);
}
