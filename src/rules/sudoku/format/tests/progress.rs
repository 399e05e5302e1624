//! Entries and marks.

use super::{assert_refused, open, rows, table};
use crate::rules::record::Recorded;
use crate::rules::sudoku::Cell;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::snapshot::{Snapshot, Time};
use crate::rules::sudoku::testing::{PUZZLE, cell, digit, digits, grid};

pub fn board(text: &str) -> Board {
    open(text).puzzles()[0].snapshot().board
}

/// The puzzle with a 5 entered in r1c3.
pub fn begun() -> Board {
    let mut board = Board::new(&grid(PUZZLE));
    board[cell("r1c3")].digit = Some(digit(5));
    board
}

/// The same with marks in every open square.
pub fn marked() -> Board {
    let mut board = begun();
    for cell in board.cells_where(|square| square.digit.is_none()) {
        board[cell].centre = board.digits().candidates(cell) | digits("19");
    }
    board
}

#[test]
fn entries_stay_apart_from_givens() {
    let state = begun().digits().to_string();
    let (puzzle, position) = (table(PUZZLE, ".", ""), table(&state, ".", ""));
    for text in [
        format!("[Puzzle]\n{puzzle}[State]\n{position}[Colours]\n{position}"),
        format!("[Puzzle]\n{PUZZLE}\n[State]\n{state}"),
        format!("puzzle,progress\n{PUZZLE},{state}"),
        format!("{{\"puzzle\": \"{PUZZLE}\", \"mine\": \"{state}\"}}"),
        format!(":0000:x:48+5{}:::", &PUZZLE[3..]),
        format!("{{\"current\": \"{state}\", \"givens\": \"{PUZZLE}\"}}"),
    ] {
        assert_eq!(board(&text), begun(), "{text}");
    }
}

#[test]
fn a_pencil_mark_grid_keeps_its_marks_and_entries() {
    let marked = marked();
    let word = |cell: Cell| match marked[cell].digit {
        Some(digit) if marked[cell].given => digit.to_string(),
        Some(digit) => format!("u{digit}"),
        None => marked[cell].centre.to_string(),
    };
    let words: Vec<String> = Cell::all().map(word).collect();
    for between in [" ", " | ", ",", "\t"] {
        let rows: Vec<String> = words.chunks(9).map(|row| row.join(between)).collect();
        assert_eq!(board(&rows.join("\n")), marked);
    }
    assert_eq!(board(&words.join(" ")), marked);
    let pointed = |(n, word): (usize, &String)| match (word.len(), word.parse::<u32>(), n % 4) {
        (2.., Ok(_), 0) => format!("#{word}"),
        (2.., Ok(_), 1) => format!("{word}*"),
        (2.., Ok(_), 2) => format!("{}-{}", &word[..1], &word[1..]),
        _ => word.clone(),
    };
    let words: Vec<String> = words.iter().enumerate().map(pointed).collect();
    let rows: Vec<String> = words.chunks(9).map(|row| row.join(" ")).collect();
    assert_eq!(board(&rows.join("\n")), marked);
}

#[test]
fn every_version_of_opensudoku_keeps_marks_and_entries() {
    for version in 1..=5 {
        let mut marked = marked();
        if version == 5 {
            marked[cell("r1c3")].colours = digits("3");
        }
        let square = |cell: Cell| {
            let square = marked[cell];
            let marks = match version {
                1 if square.centre.is_empty() => "-".into(),
                1 => square
                    .centre
                    .iter()
                    .map(|mark| format!("{mark},"))
                    .collect(),
                _ => square.centre.bits().to_string(),
            };
            let value = square.digit.map_or(0, |digit| digit.index() + 1);
            let more = match version {
                2 if !square.centre.is_empty() => "|",
                4 => "0|",
                5 if square.colours.is_empty() => "0|0|",
                5 => "0|3|",
                _ => "",
            };
            format!("{value}|{marks}|{more}{}|", u8::from(!square.given))
        };
        let data: String = Cell::all().map(square).collect();
        let name = if version < 4 { "data" } else { "cells_data" };
        let xml = |data| {
            format!("<opensudoku><game {name}=\"version: {version}\n{data}\"/></opensudoku>")
        };
        assert_eq!(board(&xml(&data[..])), marked);
        assert_refused(&xml(&data[2..]), "damaged");
    }
}

#[test]
fn deleted_candidates_leave_the_others_as_marks() {
    let board = board(&format!(":0000:x:{PUZZLE}:113 913::"));
    assert_eq!(board[cell("r1c3")].centre, digits("56"));
    assert_eq!(board[cell("r1c4")].centre, digits("1267"));
}

#[test]
fn in_a_section_of_marks_a_lone_digit_is_a_mark() {
    let marks = format!(",,5,17,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let board = board(&format!(
        "[Puzzle]\n{}[PencilMarks]\n{marks}",
        table(PUZZLE, ".", "")
    ));
    assert_eq!(board.digits(), grid(PUZZLE));
    assert_eq!(board[cell("r1c3")].centre, digits("5"));
    assert_eq!(board[cell("r1c4")].centre, digits("17"));
}

#[test]
fn a_saved_game_and_a_link_open_whole() {
    let game = Snapshot {
        time: Time(93),
        ..marked().into()
    };
    let link = format!("Mine: <https://example.org/#/sudoku/{}>", game.to_link());
    for text in [
        game.to_record(),
        game.to_record().replace('\n', "\r\n"),
        game.to_record().replace('\n', "\r"),
        link,
    ] {
        assert_eq!(open(&text).puzzles()[0].snapshot(), game);
    }
    assert_refused("https://example.org/#/sudoku/v1/123", "damaged");
}

#[test]
fn a_state_that_contradicts_its_givens_is_refused() {
    let puzzle = rows(PUZZLE, ".", "").join("\n");
    let text = format!("[Puzzle]\n{puzzle}\n[State]\n1{}", &puzzle[1..]);
    assert_refused(
        &text,
        "Line 12 begins a board that disagrees with the puzzle at r1c1",
    );
}
