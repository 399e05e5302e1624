use super::support::*;

const LISTED: Origin = Origin::Collection {
    id: 1,
    index: 0,
    len: 9,
};

/// A tab that has picked the puzzle so, and entered a digit.
fn begun(way: Origin) -> (Page, GameId) {
    let page = Device::new().open_tab();
    assert_eq!(page.choose(fresh(way)), Pick::Begin);
    page.place("r1c4", 7);
    let id = page.id();
    (page, id)
}

#[test]
fn a_friend_s_game_does_not_take_the_place_of_one_s_own() {
    for way in [LISTED, Origin::Own] {
        let (page, own) = begun(way);
        page.begin(friend_s_link());
        page.place("r1c3", 6);
        assert_eq!(page.choose(fresh(LISTED)), Pick::Resume(own));
    }
}

#[test]
fn loading_a_collection_again_does_not_hide_its_first_puzzle_s_game() {
    let (page, own) = begun(LISTED);
    page.begin(fresh(LISTED));
    assert_eq!(wait(page.earlier_game()).unwrap().0, own);
    page.place("r1c3", 5);
    assert_eq!(page.choose(fresh(LISTED)), Pick::Resume(own));
}

#[test]
fn a_solved_daily_is_shown_solved_and_a_restarted_one_restarted() {
    let (page, own) = begun(daily(25));
    page.solve(90);
    assert_eq!(page.choose(fresh(daily(25))), Pick::ShowSolved(own));
    page.restart();
    assert_eq!(page.choose(fresh(daily(25))), Pick::Resume(page.id()));
    assert!(!page.game().has_progress());
    page.begin(Game::default());
    assert_eq!(page.choose(fresh(daily(25))), Pick::Begin);
    page.place("r1c3", 5);
    let again = page.id();
    page.begin(Game::default());
    assert_eq!(page.choose(fresh(daily(25))), Pick::Resume(again));
}

#[test]
fn a_game_that_was_restarted_is_the_puzzle_s_again_once_it_is_resumed() {
    let (page, own) = begun(daily(25));
    page.restart();
    wait(page.resume(own, None)).unwrap();
    assert_eq!(page.choose(fresh(daily(25))), Pick::Resume(own));
}

#[test]
fn neither_a_deleted_game_nor_a_link_that_was_only_looked_at_is_resumed() {
    let (page, own) = begun(daily(25));
    wait(page.delete(own));
    page.begin(friend_s_link());
    assert_eq!(page.choose(fresh(daily(25))), Pick::Begin);
}

#[test]
fn a_puzzle_that_came_another_way_ticks_its_day_once_that_is_picked() {
    let (page, own) = begun(Origin::Own);
    page.solve(90);
    assert!(page.device.results().solved_days().is_empty());
    wait(page.delete(own));
    page.choose(fresh(daily(25)));
    let days = page.device.results().solved_days();
    assert!(days.into_iter().map(Origin::Daily).eq([daily(25)]));
}

#[test]
fn a_game_that_goes_on_after_its_log_was_damaged_is_the_day_s_from_then_on() {
    let (page, _) = begun(daily(25));
    page.device.damage("game/");
    let page = page.crash();
    page.save();
    let game = page.game();
    assert_eq!(
        (game.origin(), game.level()),
        (daily(25), Some(Level::Easy))
    );
    page.place("r1c3", 5);
    let salvaged = page.id();
    page.begin(Game::default());
    assert_eq!(page.choose(fresh(daily(25))), Pick::Resume(salvaged));
}
