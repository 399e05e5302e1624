//! Limits, and bytes that no program wrote.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::writers::every_layout;
use super::{assert_refused, open, read, reports};
use crate::rules::sudoku::format::error::{MAX_DEPTH, MAX_WORD_BYTES};
use crate::rules::sudoku::format::{MAX_BYTES, Puzzle};
use crate::rules::sudoku::testing::{PUZZLE, rng};

/// Reads the bytes and uses all that comes of it.
fn survive(bytes: &[u8]) {
    match read(bytes) {
        Ok(collection) => {
            let first = &collection.puzzles()[0];
            assert_eq!(first.snapshot().board.givens(), first.sudoku());
        }
        Err(error) => assert!(error.to_string().ends_with('.'), "{error}"),
    }
}

#[test]
fn mutated_files_never_panic() {
    let mut rng = rng(7);
    let samples = every_layout(PUZZLE);
    let pieces = [
        "\n",
        "é",
        "│",
        "…",
        "\"",
        ",",
        "[",
        "]",
        "<",
        "+",
        "u",
        "#",
        "|",
        "1",
        "[State]\n",
    ];
    for _ in 0..6000 {
        let mut bytes = samples.choose(&mut rng).unwrap().clone().into_bytes();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..3_usize).pow(4));
            let insert = match rng.random_range(0..8) {
                0 => vec![rng.random()],
                1 => samples.choose(&mut rng).unwrap().clone().into_bytes(),
                2 | 3 => Vec::new(),
                _ => pieces.choose(&mut rng).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(start..end, insert);
        }
        survive(&bytes);
    }
}

#[test]
fn random_bytes_never_panic() {
    let mut rng = rng(8);
    let alphabets = [
        (0..=255).collect(),
        b"0123456789.\n".to_vec(),
        b"1X-,;|\t \n\n".to_vec(),
        b"[]{}\":,01".to_vec(),
    ];
    for _ in 0..3000 {
        let alphabet: &Vec<u8> = alphabets.choose(&mut rng).unwrap();
        let length = rng.random_range(0..400);
        let bytes: Vec<u8> = (0..length)
            .map(|_| *alphabet.choose(&mut rng).unwrap())
            .collect();
        survive(&bytes);
    }
}

#[test]
fn a_file_over_the_size_limit_is_refused() {
    assert_refused(&" ".repeat(MAX_BYTES + 1), "larger than 32 MiB");
}

#[test]
fn an_endless_word_is_reported_and_the_rest_is_read() {
    let word = "1".repeat(MAX_WORD_BYTES + 1);
    let found = open(&format!("{PUZZLE}\n{word}\n{PUZZLE}"));
    assert_eq!(found.puzzles().len(), 2);
    assert!(reports(&found)[0].starts_with("Line 2 has more than 2 MiB"));
    assert_refused(&word, "Line 1 has more than 2 MiB");
}

#[test]
fn empty_lines_count_and_change_nothing_else() {
    let empty = "\n \r\n".repeat(50_000);
    let found = open(&format!("{PUZZLE}\n{empty}{}", &PUZZLE[1..]));
    assert!(reports(&found)[0].starts_with("Line 100002 has 80 squares"));
    let small = open(&format!("{empty}1.....2..3.....4\n{empty}"));
    assert_eq!(small.puzzles()[0].sudoku().layout().side(), 4);
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_beyond() {
    let json = |depth| format!("{}\"{PUZZLE}\"{}", "[".repeat(depth), "]".repeat(depth));
    let xml = |depth: usize| {
        let (open, close) = ("<a>".repeat(depth - 2), "</a>".repeat(depth - 2));
        format!("<opensudoku>{open}<game data='{PUZZLE}'/>{close}</opensudoku>")
    };
    for nested in [&json as &dyn Fn(usize) -> String, &xml] {
        assert_eq!(open(&nested(MAX_DEPTH)).puzzles().len(), 1);
        assert_refused(&nested(MAX_DEPTH + 1), "more than 32 levels");
        assert_refused(&nested(100_000), "more than 32 levels");
    }
    for unclosed in ["[", "{", "{\"a\":", "[\n"] {
        assert_refused(&unclosed.repeat(100_000), "more than 32 levels");
    }
}

#[test]
fn faults_beyond_a_thousand_are_only_counted() {
    let text = format!("{PUZZLE}\n{}", format!("{}\n", &PUZZLE[1..]).repeat(5000));
    let reports = reports(&open(&text));
    assert_eq!(reports.len(), 1001);
    assert!(reports[1000].starts_with("4000 more"));
}

#[test]
fn a_puzzle_of_a_large_file_takes_little_memory() {
    assert!(size_of::<Puzzle>() <= 128);
}
