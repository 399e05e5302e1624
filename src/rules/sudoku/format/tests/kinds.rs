//! Other sizes, and the rules that Solo's ids bring.

use super::{assert_refused, open, reports};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::export::{Export, sdm_line};
use crate::rules::sudoku::format::{Puzzle, read};
use crate::rules::sudoku::testing::{PUZZLE, cell, digit, digits, grid, six, six_solved, x_sudoku};
use crate::rules::sudoku::{Cell, Grid, Layout, Sudoku};

/// Ids of 4×4 puzzles, and the same as a `Sudoku` displays them.
const IDS: [(&str, &str); 4] = [
    ("2x2:1_2l4a", "2x2-12............4."),
    ("2x2x:1_2l4a", "2x2-x-12............4."),
    (
        "4j:1_2l4a,b__b__caa__c_",
        "j1112132233423444-12............4.",
    ),
    (
        "2x2k:p,a_______________________,3o",
        "2x2-cage.3.0001-................",
    ),
];

fn sudokus(text: &str) -> Vec<Sudoku> {
    let collection = open(text);
    assert_eq!(reports(&collection), [""; 0], "{text}");
    collection.puzzles().iter().map(Puzzle::sudoku).collect()
}

/// Every third square of a solved board of this size.
fn sized(side: usize) -> Sudoku {
    let layout = Layout::of_side(side).unwrap();
    let (height, width) = layout.box_shape().unwrap();
    Sudoku::from_fn(layout, |cell| {
        let number = (cell.row() * width + cell.row() / height + cell.column()) % side;
        (cell.row() + cell.column())
            .is_multiple_of(3)
            .then(|| digit(number as u8 + 1))
    })
}

#[test]
fn an_id_of_solo_opens_alone_in_a_sentence_and_in_a_link() {
    for (id, expected) in IDS {
        let escaped = id.replace(':', "%3A").replace(',', "%2C");
        for text in [
            id.into(),
            format!("Try {id}, it's fun."),
            format!("7,{id},easy"),
            format!("https://example.org/solo.html#{id}"),
            format!("https://example.org/solo.html#{escaped}"),
        ] {
            assert_eq!(
                sudokus(&text),
                [expected.parse::<Sudoku>().unwrap()],
                "{text}"
            );
        }
    }
}

#[test]
fn an_id_of_solo_that_was_cut_short_or_has_too_high_a_digit_is_refused() {
    for (id, _) in IDS {
        assert_refused(&id[..id.len() - 1], "Solo that is damaged");
    }
    assert_refused("2x2:1_5l4a", "Solo that is damaged");
    assert_refused(&format!("3x3x:{PUZZLE}"), "Solo that is damaged");
}

#[test]
fn a_saved_game_of_solo_opens_at_its_present_move() {
    let fields = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME    ", "Solo"),
        ("CPARAMS ", "2x2"),
        ("DESC    ", "1_2l4a"),
        ("STATEPOS", "5"),
        ("MOVE    ", "R2,0,3"),
        ("MOVE    ", "P0,1,3"),
        ("MOVE    ", "P0,1,4"),
        ("MOVE    ", "P0,1,3"),
        ("MOVE    ", "R3,0,4"),
    ];
    let text = fields
        .map(|(key, value)| format!("{key}:{}:{value}\n", value.len()))
        .concat();
    let mut board = Board::new(&IDS[0].1.parse::<Sudoku>().unwrap());
    board[cell("r1c3")].digit = Some(digit(3));
    board[cell("r2c1")].centre = digits("4");
    assert_eq!(open(&text).puzzles()[0].snapshot().board, board);
    assert_refused(&text.replace(":Solo", ":Towers"), "Towers");
}

#[test]
fn save_puzzle_writes_the_plain_format_at_any_size_and_otherwise_keeps_the_rules() {
    let saved = |givens: &Sudoku| Export::Puzzle.download(&Board::new(givens).into()).text;
    assert_eq!(saved(&sized(4)), "1 X X 4\nX X 1 X\nX 3 X X\n4 X X 3\n");
    let others = IDS.map(|(_, text)| text.parse().unwrap());
    for givens in [4, 6, 8, 9, 10, 12, 14, 15, 16]
        .map(sized)
        .into_iter()
        .chain(others)
    {
        assert_eq!(sudokus(&saved(&givens)), [givens]);
    }
}

#[test]
fn other_sizes_open_from_rows_tables_and_lines() {
    for givens in [4, 6, 8, 12, 16].map(sized) {
        let layout = givens.layout();
        let table = |blank: &str, between: &str| -> String {
            let square = |cell: Cell| {
                let number = givens[cell].map_or(blank.into(), |digit| digit.get().to_string());
                number
                    + if cell.column() + 1 == layout.side() {
                        "\n"
                    } else {
                        between
                    }
            };
            layout.cells().iter().map(square).collect()
        };
        for text in [
            format!("Puzzle one\n{}", table(".", " ")),
            table("", ";"),
            format!("[[{}]]", table("0", ",").trim().replace('\n', "],[")),
            givens.symbols(),
        ] {
            assert_eq!(sudokus(&text), std::slice::from_ref(&givens), "\n{text}");
        }
    }
}

#[test]
fn a_list_of_another_size_drops_its_solutions_and_reports_a_bad_line() {
    let line = format!("{};{}\n", six().symbols(), six_solved().symbols());
    let collection = open(&format!("puzzle;solution\n{line}{}\n{line}", &line[1..30]));
    assert_eq!(
        Vec::from_iter(collection.puzzles().iter().map(Puzzle::sudoku)),
        [six(), six()]
    );
    assert_eq!(collection.skipped()[0].line(), Some(3));
}

#[test]
fn a_collection_of_several_kinds_reads_back_from_its_export() {
    let puzzles = [six(), grid(PUZZLE).into(), x_sudoku()];
    let text = puzzles
        .each_ref()
        .map(|givens| sdm_line(givens, "file:///parlour.html#/sudoku/"));
    assert_eq!(sudokus(&text.concat()), puzzles);
}

#[test]
fn the_classic_reader_reports_other_kinds() {
    let collection = read(format!("{}\n{PUZZLE}", IDS[0].0).as_bytes()).unwrap();
    assert_eq!(collection.puzzles()[0].givens(), grid(PUZZLE));
    assert!(reports(&collection)[0].starts_with("Line 1 has a puzzle of size 4×4"));
    let saved = Export::Puzzle.download(&Board::new(&x_sudoku()).into());
    assert!(
        saved
            .text
            .parse::<Grid>()
            .unwrap_err()
            .to_string()
            .contains("other rules")
    );
}

#[test]
fn a_typed_link_keeps_the_dots_that_are_its_last_squares() {
    let squares = "1.....2..3......";
    for end in ["", ".", ")."] {
        let found = super::open(&format!(
            "https://example.org/#/sudoku/v3/2x2-{squares}{end}"
        ));
        assert_eq!(found.puzzles()[0].sudoku().symbols(), squares);
    }
}
