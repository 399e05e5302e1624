use std::collections::BTreeMap;
use std::rc::Rc;

use super::backups::assert_is_as_varied;
use super::support::*;
use crate::rules::sudoku::Technique;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/formats/sudoku-storage-v1.json");
const FORMAT_2: &str = include_str!("../../../tests/fixtures/formats/sudoku-storage-v2.json");
const FORMAT_3: &str = include_str!("../../../tests/fixtures/formats/sudoku-storage-v3.json");

fn old() -> Version1 {
    let keys: BTreeMap<String, String> = serde_json::from_str(FORMAT_1).unwrap();
    let named = keys
        .into_iter()
        .map(|(key, text)| (key.replace("parlour.v1.", ""), text));
    Version1(named.filter(|(name, _)| Version1::includes(name)).collect())
}

/// The same, after a tab of version 1 has played 7 in r1c5 in place of its undone move.
fn played_on() -> Version1 {
    let mut old = old();
    for text in old.0.values_mut() {
        *text = text
            .replace("r1c4m1>r1c4m16", "r1c5>r1c5e7")
            .replace("bookmark:", "square: r1c5 entry 7\nbookmark:")
            .replace("done: 2", "done: 3");
    }
    old
}

fn migrate(device: &Rc<Device>, old: &Version1) -> Result<Vec<Board>, StoreError> {
    let mut boards = Vec::new();
    wait(device.store().migrate(old, &mut boards)).map(|()| boards)
}

fn migrated() -> Rc<Device> {
    let device = Device::new();
    assert_eq!(wait(device.store().needs_migration(&old())), Ok(true));
    migrate(&device, &old()).unwrap();
    device
}

fn holding(table: &str) -> Rc<Device> {
    let table: BTreeMap<String, String> = serde_json::from_str(table).unwrap();
    let device = Device::new();
    wait(device.write(Batch::putting(table))).unwrap();
    device
}

#[test]
fn version_1_opens_whole_with_its_undo_history_and_totals() {
    let device = migrated();
    let mut game = device.open_tab().game();
    assert_eq!((game.time(), game.hints()), (Time(201), 1));
    assert!(game.can_return_to_bookmark() && game.log().iter().all(|made| made.time.is_none()));
    game.redo();
    assert_eq!(game.board()[cell("r1c4")].centre.to_string(), "16");
    (0..3).for_each(|_| game.undo());
    assert_eq!(game.board(), &Board::new(&grid(PUZZLE)));
    assert_eq!(device.easy(), (3, 3, Some(245)));
}

#[test]
fn what_was_taken_in_is_not_taken_in_again() {
    let device = migrated();
    wait(device.open_tab().delete(42));
    wait(device.store().reset_statistics()).unwrap();
    assert_eq!(wait(device.store().needs_migration(&old())), Ok(false));
    assert_eq!(migrate(&device, &old()), Ok(vec![]));
    assert_eq!((device.ids(), device.easy()), (vec![], (0, 0, None)));
}

#[test]
fn a_later_change_by_version_1_is_taken_in() {
    let device = migrated();
    migrate(&device, &played_on()).unwrap();
    assert_eq!(device.ids(), [42]);
    assert_eq!(device.game(42).board()[cell("r1c5")].digit, Some(digit(7)));
}

#[test]
fn a_game_that_both_versions_played_on_is_kept_twice() {
    let device = migrated();
    let page = device.open_tab();
    page.place("r1c6", 6);
    migrate(&device, &played_on()).unwrap();
    assert_eq!((device.ids().len(), device.game(42)), (2, page.game()));
}

#[test]
fn a_damaged_history_is_reported_and_its_board_kept() {
    let (mut old, device) = (old(), Device::new());
    old.0.insert("sudoku.part.42.0".into(), "?".into());
    assert_eq!(migrate(&device, &old), Err(StoreError::Damaged));
    assert_eq!(device.game(42).board().entries(), with(&[("r1c3", 5)]));
    assert_eq!(device.easy().1, 3);
}

#[test]
fn a_migration_that_storage_refused_is_made_later() {
    let device = Device::new();
    device.is_full.set(true);
    assert_eq!(migrate(&device, &old()), Err(StoreError::Refused));
    device.is_full.set(false);
    migrate(&device, &old()).unwrap();
    assert_eq!(device.ids(), [42]);
}

#[test]
fn the_collection_of_a_tab_is_kept() {
    let (device, store) = Device::with_store();
    let text = format!("Book\u{c}{}", listing(150).pages.join("\u{c}"));
    migrate(
        &device,
        &Version1([(Version1::COLLECTION.into(), text)].into()),
    )
    .unwrap();
    let shown = wait(store.shown_collection()).unwrap().unwrap();
    assert_eq!(wait(store.listing(&shown)), Ok(listing(150)));
}

#[test]
fn a_database_of_format_2_opens_whole_and_its_games_go_on() {
    let device = holding(FORMAT_2);
    assert_is_as_used(&device);
    let page = device.open_tab();
    page.solve(30);
    assert_eq!((page.id(), device.easy()), (2, (1, 1, Some(90))));
}

#[test]
fn a_database_of_format_3_opens_whole() {
    assert_is_as_varied(&holding(FORMAT_3));
}

#[test]
fn damaged_totals_are_set_aside_and_rebuilt_from_version_1() {
    let device = migrated();
    let store = device.store();
    device.damage("totals");
    assert_eq!(wait(store.needs_migration(&old())), Ok(true));
    assert_eq!(store.take_losses(), [Loss::Totals]);
    migrate(&device, &old()).unwrap();
    assert_eq!(device.easy(), migrated().easy());
    assert!(device.keeps_the_damage());
}

#[test]
fn a_game_with_all_that_version_3_added_opens_whole() {
    let text = include_str!("../../../tests/fixtures/formats/sudoku-record-v3.txt");
    let game = Game::from_record(text).unwrap();
    assert_eq!(game.to_record(), text);
    assert_eq!(game.origin(), Origin::Needing(Technique::WWing));
    assert_eq!(game.unranked(), Some(Unranked::PlayedBefore));
    assert!(game.is_given_up() && !game.opening().is_being_set_up());
    assert!(
        game.links()
            .iter()
            .map(|link| link.strong)
            .eq([true, false])
    );
}

#[test]
fn a_result_with_all_that_version_3_added_opens_whole() {
    let text = include_str!("../../../tests/fixtures/formats/sudoku-result-v3.txt");
    let result = GameResult {
        looked: Time(42),
        inherited: true,
        restarted: true,
        played: 1002,
        ..GameResult::of(&fresh(Origin::Needing(Technique::WWing))).unwrap()
    };
    assert_eq!(result.to_record(), text);
    assert_eq!(GameResult::from_record(text), Ok(result));
}
