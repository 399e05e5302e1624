use super::support::*;
use crate::storage::backup::BackupError;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/formats/backup-v1.txt");

fn text_of(store: &Store) -> String {
    let values = vec![("theme".to_owned(), "theme: dark\n".to_owned())];
    wait(store.back_up(values, 2)).unwrap().to_text()
}

fn restore(store: &Store, text: &str) -> Option<GameId> {
    wait(store.restore(&Backup::parse(text).unwrap())).unwrap()
}

#[test]
fn a_backup_of_format_1_opens_whole() {
    assert!(Backup::is_backup(FORMAT_1.as_bytes()));
    let backup = Backup::parse(&FORMAT_1.replace('\n', "\r\n")).unwrap();
    assert_eq!((backup.games(), backup.collections()), (2, 1));
    assert!(backup.values().eq([("theme", "theme: dark\n")]));
    let (_, store) = Device::with_store();
    assert_eq!(restore(&store, FORMAT_1), Some(2));
    assert_eq!((ids(&store).len(), easy(&store)), (2, easy(&used())));
    assert_eq!(Tab::open(&store, 1).game, Tab::open(&used(), 1).game);
    let shown = wait(store.shown_collection()).unwrap().unwrap();
    assert_eq!(wait(store.listing(&shown)), Ok(listing(3)));
}

#[test]
fn restoring_loses_nothing_here_and_a_second_time_adds_nothing() {
    let (device, store) = Device::with_store();
    let mut own = Tab::begin(&store, 2);
    own.place("r1c4", 7).unwrap();
    let text = text_of(&used());
    let open = restore(&store, &text).unwrap();
    assert_eq!(Tab::open(&store, 2).game, own.game);
    assert_eq!(
        Tab::open(&store, open).game.board().entries(),
        with(&[("r1c3", 5)])
    );
    assert_eq!(
        ids(&store)
            .iter()
            .filter(|&&id| id != 2)
            .collect::<Vec<_>>(),
        [&open, &1]
    );
    let once = device.contents();
    restore(&store, &text);
    assert_eq!(
        (device.contents(), ids(&store).len(), easy(&store).solved),
        (once, 3, 1)
    );
}

#[test]
fn the_copy_that_was_played_further_stands() {
    let (here, there) = (used(), used());
    let old = text_of(&here);
    Tab::open(&there, 2).place("r1c4", 7).unwrap();
    restore(&here, &text_of(&there));
    restore(&here, &old);
    assert_eq!(Tab::open(&here, 2).game, Tab::open(&there, 2).game);
    assert_eq!(ids(&here).len(), 2);
}

#[test]
fn a_reset_travels_with_a_backup_and_an_older_backup_undoes_it() {
    let (store, (_, elsewhere)) = (used(), Device::with_store());
    let before = text_of(&store);
    wait(store.reset_statistics()).unwrap();
    restore(&elsewhere, &text_of(&store));
    restore(&store, &before);
    assert_eq!((easy(&elsewhere).solved, easy(&store).solved), (0, 1));
}

#[test]
fn a_game_that_storage_refused_is_in_the_backup() {
    let mut game = Game::from(Snapshot::from(Board::new(&Grid::BLANK)));
    game.place(cells(&["r1c1"]), digit(1), true);
    let mut backup = wait(used().back_up(Vec::new(), 9)).unwrap();
    backup.add(&used().parcel(9, &game, 0));
    let (_, store) = Device::with_store();
    restore(&store, &backup.to_text());
    assert_eq!(Tab::open(&store, 9).game, game);
}

#[test]
fn a_backup_that_is_cut_short_altered_or_newer_is_refused() {
    let text = text_of(&used());
    for end in (0..text.trim_end().len()).step_by(7) {
        assert_eq!(Backup::parse(&text[..end]), Err(BackupError::Damaged));
    }
    assert_eq!(
        Backup::parse(&text.replace("1:30", "0:30")),
        Err(BackupError::Damaged)
    );
    assert_eq!(
        Backup::parse("Parlour backup: 2\n"),
        Err(BackupError::Newer)
    );
}

#[test]
fn a_collection_that_storage_refused_is_in_the_backup() {
    let ((_, refused), (_, elsewhere)) = (Device::with_store(), Device::with_store());
    keep(&refused, &listing(3));
    wait(refused.show_collection(Some(keep(&refused, &listing(150)).id))).unwrap();
    let mut backup = wait(used().back_up(Vec::new(), 2)).unwrap();
    wait(backup.add_collections(&refused)).unwrap();
    assert_eq!(backup.collections(), 2);
    restore(&elsewhere, &backup.to_text());
    let shown = wait(elsewhere.shown_collection()).unwrap().unwrap();
    assert_eq!(wait(elsewhere.listing(&shown)), Ok(listing(150)));
}

#[test]
fn damaged_totals_do_not_spoil_a_backup() {
    let ((device, store), (_, elsewhere)) = (Device::with_store(), Device::with_store());
    Tab::begin(&store, 2).solve(90);
    device.damage("totals");
    assert_eq!(restore(&elsewhere, &text_of(&store)), Some(2));
    assert_eq!(easy(&elsewhere).solved, 1);
}
