use std::pin::pin;

use super::support::*;

fn entries(game: &Game) -> Sudoku {
    game.board().entries()
}

#[test]
fn a_game_comes_back_whole_after_each_move() {
    let page = Device::new().begin();
    for value in (1..=9).cycle().take(40) {
        page.place("r1c3", value);
        assert_eq!(page.device.open_tab().game(), page.game());
    }
}

#[test]
fn a_move_writes_nothing_until_the_flush_and_outlasts_a_reload_before_it() {
    let page = Device::new().begin();
    let writes = page.device.writes.get();
    page.update(Game::fill_marks);
    assert_eq!(page.device.writes.get(), writes);
    assert_eq!(page.reload().game(), page.game());
}

#[test]
fn an_idle_game_is_written_every_ten_seconds_and_its_last_seconds_outlast_a_reload() {
    let page = Device::new().begin();
    let writes = page.device.writes.get();
    for second in 1..=605 {
        page.events.borrow_mut().clear();
        page.tick(Time(second));
        if page.has_heard(&Event::Due) {
            page.save();
        }
    }
    assert_eq!(page.device.writes.get() - writes, 60);
    assert_eq!(page.reload().game().time(), Time(605));
}

#[test]
fn a_flush_that_is_cancelled_halfway_is_made_up_for_by_the_next() {
    for steps in 0..8 {
        let page = Device::new().begin();
        page.update(Game::fill_marks);
        let mut flush = Box::pin(page.flush());
        (0..steps).any(|_| poll(flush.as_mut()).is_ready());
        drop(flush);
        page.place("r1c3", 5);
        assert_eq!(page.crash().game(), page.game());
        assert_eq!(page.device.ids().len(), 1);
    }
}

#[test]
fn opening_and_moving_cost_the_same_however_many_games_are_kept() {
    let traffic = |others: usize| {
        let page = Device::new().open_tab();
        page.device.last_id.set(1000);
        for snapshot in listing(others)
            .pages
            .concat()
            .lines()
            .filter_map(Listing::read_line)
        {
            page.begin(snapshot.into());
        }
        page.begin(fresh(Origin::Dealt));
        page.device.traffic.set(0);
        page.device.open_tab().place("r1c3", 5);
        page.device.traffic.get()
    };
    assert_eq!(traffic(200), traffic(5));
}

#[test]
fn the_latest_game_is_first_even_if_the_date_was_set_back() {
    let page = Device::new().begin();
    page.device.now.set(9_000_000_000);
    page.place("r1c3", 5);
    page.device.now.set(0);
    let later = page.device.begin();
    later.place("r1c3", 6);
    assert_eq!(page.device.ids(), [later.id(), page.id()]);
}

#[test]
fn a_game_rises_in_the_list_by_a_move_or_a_return_to_it_but_not_by_its_clock() {
    let idle = Device::new().begin();
    idle.place("r1c3", 5);
    let (device, busy) = (&idle.device, idle.device.begin());
    busy.place("r1c3", 6);
    let (first, second) = (idle.id(), busy.id());
    idle.tick(Time(10));
    idle.save();
    assert_eq!(device.game(first).time(), Time(10));
    assert_eq!(device.ids(), [second, first]);
    idle.place("r1c4", 7);
    assert_eq!(device.ids(), [first, second]);
    wait(idle.resume(second, None)).unwrap();
    idle.save();
    assert_eq!(device.ids(), [second, first]);
}

#[test]
fn a_game_begun_while_the_last_one_s_clock_is_stored_leaves_both_whole() {
    for steps in 0..4 {
        let page = Device::new().begin();
        page.place("r1c3", 5);
        page.tick(Time(10));
        let (id, game) = (page.id(), page.game());
        let mut flush = pin!(page.flush());
        let is_done = (0..steps).any(|_| poll(flush.as_mut()).is_ready());
        page.saver.begin(friend_s_link());
        if !is_done {
            wait(flush);
        }
        page.save();
        assert_eq!(page.device.ids(), [page.id(), id]);
        assert_eq!(page.device.game(id), game);
        assert_eq!(page.device.game(page.id()), page.game());
    }
}

#[test]
fn a_blank_board_is_open_but_not_listed() {
    let page = Device::new().begin();
    page.begin(Game::default());
    assert_eq!(page.device.open_tab().id(), page.id());
    assert_eq!(page.device.ids().len(), 1);
}

#[test]
fn two_tabs_that_move_at_once_keep_both_moves() {
    let first = Device::new().begin();
    first.play(Game::fill_marks);
    let second = first.device.open_tab();
    first.place("r1c3", 5);
    second.place("r1c4", 7);
    first.catch_up_with_others();
    assert_eq!(entries(&first.game()), with(&[("r1c3", 5), ("r1c4", 7)]));
    assert_eq!(first.game(), second.game());
    assert!(first.has_heard(&Event::Followed));
}

#[test]
fn two_tabs_that_write_in_one_square_keep_both_versions() {
    let first = Device::new().begin();
    let second = first.device.open_tab();
    first.place("r1c3", 5);
    second.place("r1c3", 6);
    assert!(second.has_heard(&Event::Diverged));
    assert_eq!(first.device.game(first.id()), first.game());
    assert_eq!(
        entries(&first.device.game(second.id())),
        with(&[("r1c3", 6)])
    );
}

#[test]
fn the_last_move_and_seconds_of_a_closed_tab_reach_the_one_that_stays() {
    let staying = Device::new().begin();
    let closing = staying.device.open_tab();
    closing.tick(Time(49));
    closing.update(Game::fill_marks);
    closing.rescue();
    staying.catch_up_with_others();
    assert_eq!(staying.game(), closing.game());
}

#[test]
fn a_full_database_stays_whole_and_catches_up_later() {
    let page = Device::new().begin();
    page.place("r1c3", 5);
    let (first, before) = (page.id(), page.game());
    page.device.is_full.set(true);
    page.place("r1c4", 7);
    let unstored = page.game();
    page.begin(Game::default());
    assert!(!page.is_keeping() && page.has_heard(&Event::Failed(StoreError::Refused)));
    assert_eq!(page.device.game(first), before);
    assert_eq!(page.choose(fresh(Origin::Own)), Pick::Resume(first));
    assert_eq!(page.game(), unstored);
    page.device.is_full.set(false);
    page.save();
    assert!(page.is_keeping());
    assert_eq!(page.device.game(first), unstored);
}

#[test]
fn a_deleted_game_leaves_its_result_and_can_be_brought_back_for_30_days() {
    let page = Device::new().begin();
    page.solve(90);
    let (device, id, game) = (&page.device, page.id(), page.game());
    let deleted = || {
        wait(device.store().list(device.now.get()))
            .unwrap()
            .deleted
            .len()
    };
    wait(page.delete(id));
    device.pass(DAYS_KEPT * DAY_MS);
    assert_eq!(
        (page.game(), device.ids(), deleted()),
        (Game::default(), vec![], 1)
    );
    wait(page.bring_back(id));
    assert_eq!((device.ids(), device.game(id)), (vec![id], game));

    wait(page.delete(id));
    device.pass(DAYS_KEPT * DAY_MS + 1);
    assert_eq!((deleted(), wait(device.store().load(id))), (0, Ok(None)));
    assert_eq!(device.easy(), (1, 1, Some(90)));
}

#[test]
fn a_game_that_another_tab_deleted_is_back_at_the_next_move() {
    let page = Device::new().begin();
    wait(page.device.open_tab().delete(page.id()));
    page.place("r1c3", 5);
    assert_eq!(page.device.ids(), [page.id()]);
}

#[test]
fn a_damaged_log_is_never_overwritten_and_its_board_is_salvaged() {
    let page = Device::new().begin();
    page.place("r1c3", 5);
    page.device.damage("game/");
    let again = page.crash();
    assert!(again.has_heard(&Event::Failed(StoreError::Damaged)));
    assert_eq!(again.game().board(), page.game().board());
    again.place("r1c4", 7);
    assert!(page.device.keeps_the_damage());
}

#[test]
fn a_damaged_summary_or_result_is_rebuilt_from_its_game() {
    for prefix in ["summary/", "result/"] {
        let page = used();
        page.device.damage(prefix);
        let elsewhere = Device::new().open_tab();
        elsewhere.take_backup(&page.backup());
        for device in [&page.device, &elsewhere.device] {
            assert_is_as_used(device);
        }
        assert!(page.device.keeps_the_damage() && page.store.take_losses().is_empty());
    }
}

#[test]
fn damage_that_cannot_be_rebuilt_is_reported_and_kept() {
    let (device, store) = Device::with_store();
    device.damage("summary/00000000000000000007");
    device.damage(&format!("result/{PUZZLE}/00000000000000000008"));
    assert_eq!(wait(store.recent()), Ok(vec![]));
    assert_eq!(wait(store.results()), Ok(Results::default()));
    assert_eq!(store.take_losses(), [Loss::Game, Loss::Result]);
    assert!(device.keeps_the_damage());
}

#[test]
fn damaged_totals_hold_up_no_game_and_no_result_and_are_never_overwritten() {
    let page = used();
    page.device.damage("totals");
    page.place("r1c4", 7);
    assert_eq!(page.device.easy(), (1, 1, Some(90)));
    wait(page.store.reset_statistics()).unwrap();
    assert!(page.is_keeping() && page.device.keeps_the_damage());
}

#[test]
fn the_latest_game_opens_if_the_note_of_the_open_one_is_damaged() {
    let page = used();
    page.device.damage("open");
    assert_eq!(page.device.open_tab().game(), page.game());
}
