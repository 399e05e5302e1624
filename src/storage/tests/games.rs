use super::support::*;

#[test]
fn a_game_comes_back_whole_after_each_move() {
    let (_, store) = Device::with_store();
    let mut tab = Tab::begin(&store, 7);
    for value in (1..=9).cycle().take(70) {
        tab.place("r1c3", value).unwrap();
        assert_eq!(Tab::open(&store, 7).game, tab.game);
        assert!(tab.checkpoint.holds(&tab.game));
    }
    assert_eq!(wait(store.open_id()), Ok(Some(7)));
}

#[test]
fn opening_and_moving_cost_the_same_however_many_games_are_kept() {
    let traffic = |others: u64| {
        let (device, store) = Device::with_store();
        (10..10 + others).for_each(|id| Tab::begin(&store, id).place("r1c3", 5).unwrap());
        Tab::begin(&store, 7);
        device.traffic.set(0);
        let id = wait(store.open_id()).unwrap().unwrap();
        Tab::open(&store, id).place("r1c3", 5).unwrap();
        (device.traffic.get(), ids(&store).len() as u64 - others)
    };
    assert_eq!(traffic(500), traffic(5));
}

#[test]
fn the_latest_game_is_first_even_if_the_date_was_set_back() {
    let (device, store) = Device::with_store();
    let mut first = Tab::begin(&store, 1);
    first.game.fill_marks();
    wait(store.save(&first.checkpoint, &first.game, 9_000_000_000)).unwrap();
    let reloaded = Store::new(device);
    wait(reloaded.open_id()).unwrap();
    wait(reloaded.take_back(&reloaded.parcel(3, &first.game, 0))).unwrap();
    Tab::begin(&reloaded, 4).place("r1c3", 5).unwrap();
    assert_eq!(ids(&reloaded), [4, 3, 1]);
}

#[test]
fn a_blank_board_is_open_but_not_listed() {
    let (_, store) = Device::with_store();
    wait(store.save(&Checkpoint::new(3), &Game::default(), 0)).unwrap();
    assert_eq!((wait(store.open_id()), ids(&store)), (Ok(Some(3)), vec![]));
}

#[test]
fn two_tabs_that_move_at_once_keep_both_moves() {
    let (_, store) = Device::with_store();
    let mut first = Tab::begin(&store, 7);
    first.game.fill_marks();
    first.save().unwrap();
    let mut second = Tab::open(&store, 7);
    first.place("r1c3", 5).unwrap();
    assert_eq!(second.place("r1c4", 7), Err(StoreError::Conflict));
    assert!(second.refresh());
    second.save().unwrap();
    first.place("r1c4", 7).unwrap_err();
    assert_eq!(Tab::open(&store, 7).game, first.game);
}

#[test]
fn two_tabs_that_write_in_one_square_diverge() {
    let (_, store) = Device::with_store();
    let (mut first, mut second) = (Tab::begin(&store, 7), Tab::open(&store, 7));
    first.place("r1c3", 5).unwrap();
    second.place("r1c3", 6).unwrap_err();
    assert!(!second.refresh());
    assert_eq!(Tab::open(&store, 7).game, first.game);
}

#[test]
fn time_spent_in_another_tab_is_on_the_clock() {
    let (_, store) = Device::with_store();
    let (mut first, mut second) = (Tab::begin(&store, 7), Tab::open(&store, 7));
    second.game.advance_clock(Time(49));
    second.save().unwrap();
    first.game.advance_clock(Time(4));
    first.place("r1c3", 5).unwrap_err();
    assert!(first.refresh());
    assert_eq!((first.game.time(), first.game.log().len()), (Time(49), 1));
}

#[test]
fn a_full_database_stays_whole_and_catches_up_later() {
    let (device, store) = Device::with_store();
    let mut tab = Tab::begin(&store, 7);
    tab.place("r1c3", 5).unwrap();
    let before = tab.game.clone();
    device.is_full.set(true);
    for value in (1..=9).cycle().take(40) {
        assert_eq!(tab.place("r1c4", value), Err(StoreError::Refused));
    }
    assert!(!tab.checkpoint.holds(&tab.game));
    assert_eq!(Tab::open(&store, 7).game, before);
    device.is_full.set(false);
    tab.save().unwrap();
    assert_eq!(Tab::open(&store, 7).game, tab.game);
}

#[test]
fn a_deleted_game_leaves_its_result_and_can_be_taken_back() {
    let (_, store) = Device::with_store();
    let mut tab = Tab::begin(&store, 7);
    tab.solve(90);
    let parcel = wait(store.delete(7)).unwrap().unwrap();
    assert_eq!((ids(&store), easy(&store).solved), (vec![], 1));
    assert_eq!(wait(store.take_back(&parcel)), Ok(7));
    assert_eq!(
        (Tab::open(&store, 7).game, easy(&store).solved),
        (tab.game, 1)
    );
}

#[test]
fn a_game_that_another_tab_deleted_is_stored_anew_at_the_next_move() {
    let (_, store) = Device::with_store();
    let mut tab = Tab::begin(&store, 7);
    (1..=9)
        .cycle()
        .take(40)
        .for_each(|value| tab.place("r1c3", value).unwrap());
    wait(store.delete(7)).unwrap();
    assert_eq!(tab.place("r1c4", 7), Err(StoreError::Conflict));
    assert!(tab.refresh());
    tab.save().unwrap();
    assert_eq!(Tab::open(&store, 7).game, tab.game);
}

#[test]
fn a_damaged_game_is_never_overwritten_and_its_board_is_salvaged() {
    let (device, store) = Device::with_store();
    let mut tab = Tab::begin(&store, 7);
    tab.place("r1c3", 5).unwrap();
    let garbled = (device.contents()[0].0.clone(), "move: ?\n".to_owned());
    wait(device.write(Batch::putting([garbled.clone()]))).unwrap();
    assert_eq!(wait(store.load(7)), Err(StoreError::Damaged));
    assert_eq!(wait(store.salvage(7)).unwrap().board(), tab.game.board());
    let parcel = store.parcel(7, &tab.game, 0);
    assert_ne!(wait(store.take_back(&parcel)), Ok(7));
    assert!(device.contents().contains(&garbled));
}

#[test]
fn a_puzzle_leads_to_its_earlier_games() {
    let (_, store) = Device::with_store();
    let earlier = |except| wait(store.earlier(&grid(PUZZLE), except)).unwrap();
    Tab::begin(&store, 1);
    assert_eq!(earlier(None).unfinished, None);
    Tab::begin(&store, 3).place("r1c3", 5).unwrap();
    Tab::begin(&store, 2).place("r1c3", 6).unwrap();
    Tab::begin(&store, 4).solve(90);
    let (id, summary) = earlier(None).unfinished.unwrap();
    assert_eq!((id, summary.percent()), (2, 1));
    assert!(earlier(None).was_solved && !earlier(Some(4)).was_solved);
}

#[test]
fn a_puzzle_whose_solution_was_revealed_is_a_replay_from_then_on() {
    let (_, store) = Device::with_store();
    let mut tab = Tab::begin(&store, 1);
    tab.game.reveal_solution(&grid(SOLVED), true);
    tab.save().unwrap();
    assert!(wait(store.earlier(&grid(PUZZLE), None)).unwrap().was_solved);
}

#[test]
fn a_reset_lasts_and_leaves_puzzles_solved() {
    let (_, store) = Device::with_store();
    Tab::begin(&store, 7).solve(90);
    wait(store.reset_statistics()).unwrap();
    Tab::open(&store, 7).save().unwrap();
    assert_eq!(easy(&store), Figures::default());
    assert!(wait(store.results()).unwrap().has_solved(&grid(PUZZLE)));
}

#[test]
fn a_solve_that_was_left_unrated_counts_once_it_has_a_level() {
    let (_, store) = Device::with_store();
    let mut tab = Tab::begin(&store, 7);
    tab.game = tab.game.snapshot().into();
    tab.solve(90);
    assert_eq!(
        wait(store.results()).unwrap().unrated_solves(),
        [grid(PUZZLE)]
    );
    wait(store.set_level(&grid(PUZZLE), Level::Easy)).unwrap();
    assert_eq!(easy(&store).best, Some(Time(90)));
}

#[test]
fn a_game_that_leaves_the_board_unstored_is_stored_before_the_next() {
    let (_, store) = Device::with_store();
    let mut tab = Tab::begin(&store, 7);
    let mut backlog = Backlog::new(tab.checkpoint);
    assert!(!backlog.is_behind(&tab.game));
    tab.game.fill_marks();
    assert!(backlog.is_behind(&tab.game));
    let parcel = store.parcel(7, &tab.game, 0);
    backlog.switch(Checkpoint::new(8), Some(parcel.clone()));
    (backlog.changed, backlog.stale) = (true, true);
    assert_eq!(backlog.next_task(), Some(Task::TakeBack(Box::new(parcel))));
    assert_eq!(backlog.left().len(), 1);
    backlog.drop_left(7);
    let tasks = std::iter::from_fn(|| backlog.next_task());
    assert!(tasks.eq([Task::Reconcile, Task::Save]));
}

#[test]
fn damaged_totals_hold_up_no_game_and_no_result_and_are_never_overwritten() {
    let (device, store) = Device::with_store();
    Tab::begin(&store, 1).solve(90);
    Tab::begin(&store, 2).place("r1c3", 5).unwrap();
    device.damage("totals");
    let earlier = wait(store.earlier(&grid(PUZZLE), None)).unwrap();
    assert_eq!((earlier.unfinished.unwrap().0, easy(&store).solved), (2, 1));
    wait(store.reset_statistics()).unwrap();
    assert!(device.contents().iter().any(|entry| entry.1 == DAMAGE));
}

#[test]
fn the_latest_game_opens_if_the_note_of_the_open_one_is_damaged() {
    let (device, store) = Device::with_store();
    Tab::begin(&store, 2).place("r1c3", 5).unwrap();
    Tab::begin(&store, 1).place("r1c3", 6).unwrap();
    device.damage("open");
    assert_eq!(wait(store.open_id()), Ok(Some(1)));
}

#[test]
fn a_solved_puzzle_that_turns_out_to_be_a_daily_one_ticks_its_day() {
    let (store, day) = (used(), 20_261_225.try_into().unwrap());
    let earlier = |givens| wait(store.earlier(&givens, None)).unwrap();
    assert_eq!(earlier(Grid::BLANK).day_to_tick(Origin::Daily(day)), None);
    assert_eq!(earlier(grid(PUZZLE)).day_to_tick(Origin::Own), None);
    assert_eq!(
        earlier(grid(PUZZLE)).day_to_tick(Origin::Daily(day)),
        Some(day)
    );
    wait(store.set_day(&grid(PUZZLE), day)).unwrap();
    assert_eq!(wait(store.results()).unwrap().solved_days(), [day].into());
}

#[test]
fn a_scan_is_kept_until_it_is_removed_or_its_game_is_deleted() {
    let store = used();
    let scan = Scan {
        digits: grid(PUZZLE),
        doubtful: cells(&["r1c1", "r9c9"]),
        width: 8,
        rgba: (0..=u8::MAX).collect(),
    };
    let mut corrected = grid(PUZZLE);
    corrected[cell("r1c1")] = None;
    assert_eq!(scan.still_doubtful(&corrected), cells(&["r9c9"]));
    for id in [1, 2] {
        wait(store.keep_scan(id, &scan)).unwrap();
    }
    wait(store.remove_scan(1)).unwrap();
    assert_eq!(wait(store.scan(1)), Ok(None));
    assert_eq!(wait(store.scan(2)), Ok(Some(scan)));
    wait(store.delete(2)).unwrap();
    assert_eq!(wait(store.scan(2)), Ok(None));
}
