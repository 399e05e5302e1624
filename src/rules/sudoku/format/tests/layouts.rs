//! Boards written in every layout and encoding read back the same.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::writers::{every_layout, framed};
use super::{givens, open, read, reports, rows, table};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::export::{Export, sdm_line};
use crate::rules::sudoku::testing::{PUZZLE, SOLVED, any_grid, grid, rng};
use crate::rules::sudoku::{Cell, Digit, Grid};

/// Part of a solved grid, often with whole rows and columns blank, which tempt a reader most.
pub fn any_puzzle(rng: &mut impl Rng, percent: RangeInclusive<u32>) -> Grid {
    let mut names: Vec<Digit> = Digit::all().collect();
    names.shuffle(rng);
    let (solved, density) = (grid(SOLVED), rng.random_range(percent));
    let (row, column) = (rng.random_range(0..12), rng.random_range(0..12));
    Grid::from_fn(|cell: Cell| {
        let is_given =
            cell.row() != row && cell.column() != column && rng.random_ratio(density, 100);
        solved[cell]
            .filter(|_| is_given)
            .map(|digit| names[digit.index()])
    })
}

#[test]
fn any_puzzle_reads_back_from_every_layout() {
    let mut rng = rng(4);
    for _ in 0..60 {
        let puzzle = any_puzzle(&mut rng, 25..=100);
        for text in every_layout(&puzzle.to_string()) {
            let collection = open(&text);
            assert_eq!(givens(&collection), [puzzle], "\n{text}");
            assert_eq!(reports(&collection), [""; 0], "\n{text}");
        }
    }
}

#[test]
fn a_board_that_breaks_the_rules_is_never_read_as_another() {
    let mut rng = rng(5);
    for _ in 0..40 {
        let board = any_grid(&mut rng);
        for text in every_layout(&board.to_string()) {
            if let Ok(collection) = read(text.as_bytes()) {
                assert_eq!(givens(&collection), [board], "\n{text}");
            }
        }
    }
}

#[test]
fn any_board_reads_back_from_its_exports() {
    let mut rng = rng(6);
    for _ in 0..300 {
        let mut board = Board::new(&any_grid(&mut rng));
        let share = rng.random_range(0..=2);
        for cell in board.digits().filled() {
            board[cell].given = rng.random_ratio(share, 2);
        }
        for export in [Export::Puzzle, Export::Game, Export::Sdk, Export::Ss] {
            let file = export.download(&board.clone().into());
            assert_eq!(open(&file.text).puzzles()[0].snapshot().board, file.board);
            assert_eq!(file.board.digits(), board.digits());
            assert!(file.board == board || matches!(export, Export::Puzzle | Export::Ss));
        }
        let line = board.digits().to_string();
        assert_eq!(open(&line).puzzles()[0].sudoku(), board.digits());
    }
}

#[test]
fn every_encoding_gives_the_same_puzzle() {
    let text = format!("Très difficile\r\n{}", table(PUZZLE, "X", "\u{a0}"));
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let encodings: [Vec<u8>; 7] = [
        text.clone().into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        text.chars().map(|c| c as u8).collect(),
    ];
    for (index, bytes) in encodings.iter().enumerate() {
        let collection = read(bytes).unwrap();
        assert_eq!(givens(&collection), [grid(PUZZLE)]);
        let is_unicode = index < 4;
        assert_eq!(
            collection.puzzles()[0].title() == Some("Très difficile"),
            is_unicode
        );
    }
}

#[test]
fn a_character_of_an_older_encoding_is_spacing_or_a_blank_but_not_both() {
    let latin = |text: String| text.chars().map(|c| c as u8).collect::<Vec<u8>>();
    for text in [
        table(PUZZLE, "·", " "),
        table(PUZZLE, "·", ""),
        PUZZLE.replace('.', "·"),
    ] {
        assert_eq!(givens(&read(&latin(text)).unwrap()), [grid(PUZZLE)]);
    }
    let error = read(&latin(table(PUZZLE, "·", "\u{a0}"))).unwrap_err();
    assert!(
        error.to_string().contains("Save the file as UTF-8"),
        "{error}"
    );
}

#[test]
fn a_line_separator_ends_a_line_of_text_but_not_a_json_string() {
    let json = format!("{{\"title\": \"A\u{2028}B\", \"puzzle\": \"{PUZZLE}\"}}");
    for text in [rows(PUZZLE, ".", "").join("\u{2028}"), json] {
        assert_eq!(text.parse(), Ok(grid(PUZZLE)));
    }
}

#[test]
fn a_collection_reads_back_from_its_export() {
    let mut rng = rng(9);
    let puzzles: Vec<Grid> = (0..50).map(|_| any_puzzle(&mut rng, 30..=50)).collect();
    let text: String = puzzles
        .iter()
        .map(|&grid| sdm_line(&grid.into(), ""))
        .collect();
    assert_eq!(givens(&open(&text)), puzzles);
}

#[test]
fn a_file_that_is_valid_as_plain_is_read_so_first() {
    let text = format!(
        "1 2 3 4 5 6 7 8 9\n{}",
        rows(PUZZLE, "X", " ")[1..].join("\n")
    );
    assert_eq!(
        text.parse(),
        Ok(grid(&format!("123456789{}", &PUZZLE[9..])))
    );
}

#[test]
fn a_margin_is_dropped_when_the_digits_show_where_it_is() {
    let padded = rows(PUZZLE, "", ",").join(",\n,,");
    let text = format!("Title,,,,,,,,,,,\n,,,,,,,,,,,\n,,{padded},\n,,,,,,,,,,,\n");
    assert_eq!(text.parse(), Ok(grid(PUZZLE)));
}

#[test]
fn dropped_leading_zeros_come_back_when_the_solution_proves_them() {
    let puzzle = format!("..5{}", &PUZZLE[3..]);
    let number = puzzle.replace('.', "0").split_off(2);
    assert_eq!(format!("{number},{SOLVED}").parse(), Ok(grid(&puzzle)));
    super::assert_refused(&number, "leading zeros");
}

#[test]
fn a_ruled_grid_opens_when_its_line_breaks_were_lost() {
    let ruled = |text: &&String| text.contains(['.', '0']) && text.contains(['-', '=', '─']);
    let grids = framed(PUZZLE);
    for text in grids
        .iter()
        .filter(ruled)
        .filter(|text| !text.contains('!'))
    {
        assert_eq!(
            text.replace('\n', " ").parse(),
            Ok(grid(PUZZLE)),
            "\n{text}"
        );
    }
    assert_eq!(grids[0].replace('\n', "").parse(), Ok(grid(PUZZLE)));
}

#[test]
fn a_line_may_have_pluses_or_spaces_for_blanks() {
    let (pluses, spaces) = (PUZZLE.replace('.', "+"), PUZZLE.replace('.', " "));
    for text in [format!("{pluses}\n"), format!("10,{pluses},7.2"), spaces] {
        assert_eq!(text.parse(), Ok(grid(PUZZLE)), "{text}");
    }
}
