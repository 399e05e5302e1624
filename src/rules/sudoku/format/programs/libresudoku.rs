//! LibreSudoku's backup: `boards`, and `savedGames` that share their `uid`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::rules::sudoku::format::{Cause, Puzzle, Variant, progress, squares};
use crate::rules::sudoku::{Cell, Digit};

const DAMAGED: Cause = Cause::Damaged("LibreSudoku");

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Backup<'a> {
    #[serde(borrow)]
    boards: Vec<StoredBoard<'a>>,
    saved_games: Vec<SavedGame<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredBoard<'a> {
    uid: u64,
    initial_board: &'a str,
    /// Such as `Default9x9` or `Killer6x6`.
    #[serde(rename = "type")]
    kind: &'a str,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedGame<'a> {
    uid: u64,
    current_board: &'a str,
    /// `row,column,digit;` for each mark, with rows and columns from 0.
    #[serde(default)]
    notes: &'a str,
}

/// Each puzzle, after its place in the file.
pub fn read(json: &str) -> Vec<(&str, Result<Puzzle, Cause>)> {
    let Ok(backup) = serde_json::from_str::<Backup<'_>>(json) else {
        return vec![(json, Err(DAMAGED))];
    };
    let mut games = BTreeMap::from_iter(backup.saved_games.iter().map(|game| (game.uid, game)));
    let mut puzzles = Vec::new();
    for board in &backup.boards {
        puzzles.push((board.initial_board, puzzle(board, games.remove(&board.uid))));
    }
    let orphans = games
        .values()
        .map(|game| (game.current_board, Err(DAMAGED)));
    puzzles.into_iter().chain(orphans).collect()
}

fn puzzle(stored: &StoredBoard<'_>, game: Option<&SavedGame<'_>>) -> Result<Puzzle, Cause> {
    match stored.kind {
        "Default9x9" | "Unspecified" => {}
        kind if kind.starts_with("Default") => {
            return Err(Cause::length(stored.initial_board.len()));
        }
        kind => return Err(Variant::of_rule(kind).into()),
    }
    let mut board = squares::from_run(stored.initial_board)?;
    if let Some(game) = game {
        progress::advance(&mut board, &squares::from_run(game.current_board)?)?;
        for note in game.notes.split_terminator(';') {
            let (cell, digit) = mark(note).ok_or(DAMAGED)?;
            let is_open = board[cell].digit.is_none();
            board[cell].centre.set(digit, is_open);
        }
    }
    Ok(board.into())
}

fn mark(note: &str) -> Option<(Cell, Digit)> {
    let [row @ b'0'..=b'8', b',', column @ b'0'..=b'8', b',', digit] = *note.as_bytes() else {
        return None;
    };
    let cell = Cell::at(usize::from(row - b'0'), usize::from(column - b'0'));
    Some((cell, Digit::from_char(digit.into())?))
}
