//! Reloads, faults, earlier versions and backups.

use super::support::{Device, Tab};
use crate::rules::codebreaking::session::Session;
use crate::rules::sudoku::Level;
use crate::rules::tic_tac_toe::session::Session as TicTacToe;
use crate::storage::StoreError;
use crate::storage::values::Kind;

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../../../tests/fixtures/formats/", $name))
    };
}

fn mark(tab: &mut Tab, square: &str) {
    let square = square.parse().unwrap();
    let play = |game: &mut TicTacToe, rng: &mut _| game.play(square, rng);
    tab.play(Kind::TIC_TAC_TOE, play).unwrap();
}

fn marks(tab: &mut Tab) -> usize {
    tab.game::<TicTacToe>(Kind::TIC_TAC_TOE)
        .round()
        .moves()
        .len()
}

#[test]
fn two_tabs_that_move_at_the_same_instant_both_end_with_both_moves() {
    let device = Device::new();
    let mut first = device.tab(1);
    assert_eq!(marks(&mut first), 0);
    let mut second = device.tab(2);
    mark(&mut first, "00");
    mark(&mut second, "11");
    for _ in 0..2 {
        first.hear();
        second.hear();
    }
    assert_eq!(
        [&mut first, &mut second, &mut device.tab(3)].map(marks),
        [2; 3]
    );
}

#[test]
fn a_move_that_another_tab_has_taken_back_stays_taken_back() {
    let device = Device::new();
    let mut first = device.tab(1);
    mark(&mut first, "00");
    let mut second = device.tab(2);
    second.play(Kind::TIC_TAC_TOE, |game: &mut TicTacToe, _| game.undo());
    for _ in 0..10 {
        mark(&mut second, "11");
        second.play(Kind::TIC_TAC_TOE, |game: &mut TicTacToe, _| game.undo());
    }
    first.hear();
    assert_eq!(marks(&mut first), 0);
}

#[test]
fn the_copies_stand_in_where_local_storage_is_full_or_cleared() {
    let device = Device::new();
    let mut first = device.tab(1);
    mark(&mut first, "00");
    device.is_local_full.set(true);
    mark(&mut device.tab(2), "11");
    first.focus();
    mark(&mut first, "22");
    assert_eq!(marks(&mut device.tab(3)), 3);
    device.local.borrow_mut().clear();
    assert_eq!(marks(&mut device.tab(4)), 3);
}

#[test]
fn a_damaged_value_is_set_aside_and_its_copy_takes_its_place() {
    let device = Device::new();
    mark(&mut device.tab(1), "00");
    device.put(Kind::TIC_TAC_TOE.name, "garbled");
    let mut tab = device.tab(2);
    assert_eq!((marks(&mut tab), tab.save()), (1, Err(StoreError::Damaged)));
    assert!(device.local.borrow().values().any(|text| text == "garbled"));
    assert!(tab.back_up().iter().all(|(_, text)| text != "garbled"));
}

#[test]
fn every_version_is_backed_up_and_restored_though_no_game_was_opened() {
    let (old, new) = (Device::new(), Device::new());
    old.put("bulls-and-cows.round", fixture!("guessing-round-v1.txt"));
    old.put("mastermind.session", fixture!("guessing-session-v2.txt"));
    old.put("tic-tac-toe.session", fixture!("tic-tac-toe-v3.txt"));
    new.tab(2).restore(&old.tab(1).back_up());
    let mut tab = new.tab(3);
    let games = [Kind::BULLS_AND_COWS, Kind::MASTERMIND];
    let guesses = games.map(|kind| tab.game::<Session>(kind).round().clues().len());
    assert_eq!((guesses, marks(&mut tab)), ([2, 1], 1));
    assert!(tab.game::<TicTacToe>(Kind::TIC_TAC_TOE).can_resume());
}

#[test]
fn version_1_is_taken_in_once_and_again_when_it_changes() {
    let (device, old) = (Device::new(), fixture!("tic-tac-toe-v1.txt"));
    device.put("tic-tac-toe", old);
    let mut tab = device.tab(1);
    tab.play(Kind::TIC_TAC_TOE, |game: &mut TicTacToe, _| game.undo());
    assert_eq!(marks(&mut device.tab(2)), 1);
    device.put("tic-tac-toe", &old.replace("2 1 4", "3 1 4"));
    tab.hear();
    assert_eq!(tab.game::<TicTacToe>(Kind::TIC_TAC_TOE).score(), [3, 1, 4]);
}

#[test]
fn a_restored_setting_is_taken_only_where_there_is_none() {
    let (old, new) = (Device::new(), Device::new());
    old.put("theme", "theme: dark\n");
    old.put("sudoku.level", "level: hard\n");
    old.put("sudoku.day", "day: 20261226\n");
    new.put("sudoku.level", "level: easy\n");
    new.put("sudoku.day", "day: 20261225\n");
    new.tab(2).restore(&old.tab(1).back_up());
    let texts = new.tab(3).back_up().into_iter().map(|(_, text)| text);
    assert!(texts.eq(["day: 20261226\n", "level: easy\n", "theme: dark\n"]));
}

#[test]
fn a_setting_is_stored_once_changed_and_two_tabs_that_change_it_at_once_come_to_agree() {
    const EASY: &str = "level: easy\n";
    let (device, kind) = (Device::new(), Kind::setting::<Level>("sudoku.level"));
    let open = |seed| {
        let mut tab = device.tab(seed);
        tab.values.open(kind, EASY.into());
        tab
    };
    let (mut first, mut second) = (open(1), open(2));
    assert!(device.local.borrow().is_empty());
    first.values.change(kind.name, EASY, "level: hard\n".into());
    second
        .values
        .change(kind.name, EASY, "level: expert\n".into());
    first.hear();
    second.hear();
    for tab in [first, second, open(3)] {
        assert_eq!(tab.values.record(kind.name), Some("level: hard\n"));
    }
}
