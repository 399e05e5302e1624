//! The files of the corpus, against their manifests.

use std::fs;

use super::{givens, reports};
use crate::rules::sudoku::testing::corpus;
use crate::rules::sudoku::{Collection, Grid, ReadError, read};

/// What a refusal or a report must say, by a phrase in the manifest's note.
const CAUSES: &[(&str, &str)] = &[
    ("line 2 is reported: 80", "Line 2 has 80 squares"),
    ("line 4 has 8", "Line 4 has 8 squares"),
    ("line 2 has 8", "Line 2 has 8 squares"),
    ("ten rows", "Line 10 is a tenth row"),
    ("line 5 has Q", "Line 5 has “Q”"),
    ("line 1 has #NAME?", "Line 1 has “#NAME?”"),
    ("line 2 has a solution", "Line 2 has a solution"),
    (
        "lines 2 to 10",
        "Line 2 begins what may be a puzzle, up to line 10",
    ),
    ("6×6", "6×6"),
    ("4×4", "4×4"),
    ("rounded", "rounded number"),
    ("blanks are spaces", "spaces"),
    ("web page", "web page"),
    ("squares are objects", "JSON"),
    ("GNOME", "JSON"),
    ("XML of an unknown", "XML"),
    ("row, column and digit", "rows, columns and digits"),
    ("killer", "killer"),
    ("Latin", "Latin"),
    ("only an id", "sudokupad.app"),
];

/// Each row of a folder's manifest, with what the reader makes of its file.
fn manifest(folder: &str) -> Vec<([String; 6], Result<Collection, ReadError>)> {
    let folder = corpus().join(folder);
    let manifest = fs::read_to_string(folder.join("manifest.tsv")).unwrap();
    assert!(manifest.lines().count() > 1);
    let row = |row: &str| {
        let fields: Vec<String> = row.split('\t').map(Into::into).collect();
        let outcome = read(&fs::read(folder.join(&fields[0])).unwrap());
        (fields.try_into().unwrap(), outcome)
    };
    manifest.lines().skip(1).map(row).collect()
}

fn assert_says(name: &str, note: &str, messages: &[String]) {
    let cause = CAUSES.iter().find(|(phrase, _)| note.contains(phrase));
    assert_eq!(messages.len(), cause.iter().len(), "{name}: {messages:?}");
    if let Some((_, cause)) = cause {
        assert!(messages[0].contains(cause), "{name}: {messages:?}");
    }
}

fn assert_opens(collection: &Collection, [name, count, first, entries, note]: [&str; 5]) {
    assert_eq!(collection.puzzles().len().to_string(), count, "{name}");
    let board = collection.puzzles()[0].snapshot().board;
    assert_eq!(board.givens().to_string(), first, "{name}");
    let entered = Grid::from_fn(|cell| board[cell].digit.filter(|_| !board[cell].given));
    assert_eq!(
        entered,
        Grid::from_line(entries).unwrap_or(Grid::BLANK),
        "{name}"
    );
    let marked = board.cells_where(|square| !square.centre.is_empty());
    assert!(
        !marked.is_empty() || !note.contains("marks are kept"),
        "{name}"
    );
    assert_says(name, note, &reports(collection));
}

#[test]
#[ignore = "needs the corpus"]
fn every_file_reads_as_its_manifest_says() {
    for ([name, count, first, last, entries, note], outcome) in manifest("files") {
        match outcome {
            Ok(collection) => {
                assert_opens(&collection, [&name, &count, &first, &entries, &note]);
                assert_eq!(
                    givens(&collection).pop().unwrap().to_string(),
                    last,
                    "{name}"
                );
            }
            Err(error) => {
                assert_eq!(count, "0", "{name}: {error}");
                assert_says(&name, &note, &[error.to_string()]);
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_further_file_gets_its_verdict() {
    for ([name, verdict, count, first, entries, note], outcome) in manifest("more-files") {
        match outcome {
            Ok(collection) => assert_opens(&collection, [&name, &count, &first, &entries, &note]),
            Err(error) => {
                assert!(
                    verdict == "refuses" || verdict == "either",
                    "{name}: {error}"
                );
                assert_says(&name, &note, &[error.to_string()]);
            }
        }
    }
}
