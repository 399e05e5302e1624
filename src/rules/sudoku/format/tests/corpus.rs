//! The files of the corpus, against its manifest.

use std::fs;

use crate::rules::sudoku::testing::corpus;
use crate::rules::sudoku::{Grid, read};

/// What a refusal or a report must say, by a phrase in the manifest's note.
const CAUSES: &[(&str, &str)] = &[
    ("line 2 is reported: 80", "Line 2 has 80 squares"),
    ("line 4 has 8", "Line 4 has 8 squares"),
    ("line 2 has 8", "Line 2 has 8 squares"),
    ("ten rows", "Line 10 is a tenth row"),
    ("line 5 has Q", "Line 5 has “Q”"),
    ("6×6", "6×6"),
    ("rounded", "rounded number"),
];

#[test]
#[ignore = "needs the corpus"]
fn every_corpus_file_reads_as_its_manifest_says() {
    let folder = corpus().join("files");
    let manifest = fs::read_to_string(folder.join("manifest.tsv")).unwrap();
    assert!(manifest.lines().count() > 1);
    for row in manifest.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let [name, count, first, last, entries, note] = fields[..] else {
            panic!("{row}");
        };
        let cause = CAUSES.iter().find(|(phrase, _)| note.contains(phrase));
        let cause = cause.map_or("", |(_, message)| message);
        let collection = match read(&fs::read(folder.join(name)).unwrap()) {
            Ok(collection) => collection,
            Err(error) => {
                assert!(
                    count == "0" && error.to_string().contains(cause),
                    "{name}: {error}"
                );
                continue;
            }
        };
        let puzzles = collection.puzzles();
        assert_eq!(puzzles.len().to_string(), count, "{name}");
        assert_eq!(puzzles[0].givens().to_string(), first, "{name}");
        assert_eq!(
            puzzles[puzzles.len() - 1].givens().to_string(),
            last,
            "{name}"
        );

        let board = puzzles[0].snapshot().board;
        let entered = Grid::from_fn(|cell| board[cell].digit.filter(|_| !board[cell].given));
        assert_eq!(
            entered,
            Grid::from_line(entries).unwrap_or(Grid::BLANK),
            "{name}"
        );
        let marked = board.cells_where(|square| !square.centre.is_empty());
        assert_eq!(
            !marked.is_empty(),
            note.contains("marks are kept"),
            "{name}"
        );

        let reports: Vec<String> = collection
            .skipped()
            .iter()
            .map(ToString::to_string)
            .collect();
        assert_eq!(
            reports.len(),
            usize::from(!cause.is_empty()),
            "{name}: {reports:?}"
        );
        assert!(
            reports.iter().all(|report| report.contains(cause)),
            "{name}: {reports:?}"
        );
    }
}
