use std::collections::BTreeMap;

use super::support::*;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/formats/sudoku-storage-v1.json");
const FORMAT_2: &str = include_str!("../../../tests/fixtures/formats/sudoku-storage-v2.json");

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

fn migrate(store: &Store, old: &Version1) -> Result<Vec<Board>, StoreError> {
    let mut boards = Vec::new();
    wait(store.migrate(old, &mut boards)).map(|()| boards)
}

fn migrated() -> Store {
    let (_, store) = Device::with_store();
    migrate(&store, &old()).unwrap();
    store
}

#[test]
fn version_1_opens_whole_with_its_undo_history_and_totals() {
    let store = migrated();
    assert_eq!(wait(store.open_id()), Ok(Some(42)));
    let mut game = Tab::open(&store, 42).game;
    assert_eq!((game.time(), game.hints()), (Time(201), 1));
    assert!(game.can_return_to_bookmark() && game.log().iter().all(|made| made.time.is_none()));
    game.redo();
    assert_eq!(game.board()[cell("r1c4")].centre.to_string(), "16");
    (0..3).for_each(|_| game.undo());
    assert_eq!(game.board(), &Board::new(&grid(PUZZLE)));
    assert_eq!(
        (easy(&store).solved, easy(&store).best),
        (3, Some(Time(245)))
    );
}

#[test]
fn what_was_taken_in_is_not_taken_in_again() {
    let store = migrated();
    wait(store.delete(42)).unwrap();
    wait(store.reset_statistics()).unwrap();
    assert_eq!(migrate(&store, &old()), Ok(vec![]));
    assert_eq!((ids(&store), easy(&store).solved), (vec![], 0));
}

#[test]
fn a_later_change_by_version_1_is_taken_in() {
    let store = migrated();
    migrate(&store, &played_on()).unwrap();
    assert_eq!(ids(&store), [42]);
    assert_eq!(
        Tab::open(&store, 42).game.board()[cell("r1c5")].digit,
        Some(digit(7))
    );
}

#[test]
fn a_game_that_both_versions_played_on_is_kept_twice() {
    let store = migrated();
    let mut tab = Tab::open(&store, 42);
    tab.place("r1c6", 6).unwrap();
    migrate(&store, &played_on()).unwrap();
    assert_eq!(
        (ids(&store).len(), Tab::open(&store, 42).game),
        (2, tab.game)
    );
}

#[test]
fn a_damaged_history_is_reported_and_its_board_kept() {
    let (mut old, (_, store)) = (old(), Device::with_store());
    old.0.insert("sudoku.part.42.0".into(), "?".into());
    assert_eq!(migrate(&store, &old), Err(StoreError::Damaged));
    assert_eq!(
        Tab::open(&store, 42).game.board().entries(),
        with(&[("r1c3", 5)])
    );
    assert_eq!(easy(&store).solved, 3);
}

#[test]
fn a_migration_that_storage_refused_is_made_later() {
    let (device, store) = Device::with_store();
    device.is_full.set(true);
    assert_eq!(migrate(&store, &old()), Err(StoreError::Refused));
    device.is_full.set(false);
    migrate(&store, &old()).unwrap();
    assert_eq!(ids(&store), [42]);
}

#[test]
fn the_collection_of_a_tab_is_kept() {
    let (_, store) = Device::with_store();
    let text = format!("Book\u{c}{}", listing(150).pages.join("\u{c}"));
    migrate(
        &store,
        &Version1([(Version1::COLLECTION.into(), text)].into()),
    )
    .unwrap();
    let shown = wait(store.shown_collection()).unwrap().unwrap();
    assert_eq!(wait(store.listing(&shown)), Ok(listing(150)));
}

#[test]
fn a_database_of_format_2_opens_whole() {
    let table: BTreeMap<String, String> = serde_json::from_str(FORMAT_2).unwrap();
    let (device, store) = Device::with_store();
    wait(device.write(Batch::putting(table))).unwrap();
    assert_eq!((ids(&store), easy(&store)), (ids(&used()), easy(&used())));
    for id in [1, 2] {
        assert_eq!(Tab::open(&store, id).game, Tab::open(&used(), id).game);
    }
    let shown = wait(store.shown_collection()).unwrap().unwrap();
    assert_eq!(wait(store.listing(&shown)), Ok(listing(3)));
}

#[test]
fn damaged_totals_are_set_aside_and_rebuilt_from_version_1() {
    let (device, store) = Device::with_store();
    migrate(&store, &old()).unwrap();
    device.damage("totals");
    assert_eq!(migrate(&store, &old()), Err(StoreError::Damaged));
    assert_eq!(easy(&store), easy(&migrated()));
    assert!(device.contents().iter().any(|entry| entry.1 == DAMAGE));
    assert_eq!(migrate(&store, &old()), Ok(vec![]));
}
