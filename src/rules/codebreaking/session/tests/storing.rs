//! Each stored version, and merging with another device.

use super::player::{Player, bulls_and_cows, daily, date, fixture, link, mastermind};
use crate::rules::codebreaking::session::{Note, Occasion, Request, Session};
use crate::rules::codebreaking::{Phase, Symbol, Variant};
use crate::rules::record::Recorded;

const ROUND: &str = fixture!("guessing-round-v1.txt");
const STATISTICS: &str = fixture!("guessing-statistics-v1.txt");

#[test]
fn version_1_opens_whole() {
    let mut player = bulls_and_cows();
    let settings = format!(
        "{}meanings: false\ncoach: true",
        &ROUND[..ROUND.find("date").unwrap()]
    );
    let unplayed = ROUND.replace("20260301", "0");
    for (name, text) in ["settings", "statistics", "daily", "round"]
        .iter()
        .zip([&settings, STATISTICS, &unplayed, ROUND])
    {
        player.0.take_in(name, text).unwrap();
    }
    let session = &player.0;
    assert_eq!(session.occasion(), Some(Occasion::Daily(date(2026_0301))));
    assert!(session.is_coached() && !session.meanings());
    assert_eq!(session.note(Symbol::from_index(1)), Note::Pinned);
    assert_eq!(session.tallies()[0].wins, [0, 1, 4, 6, 2, 0]);
    assert_eq!((player.guesses(), player.record()), (2, (25, 6)));
}

#[test]
fn the_settings_of_version_1_shape_the_next_round() {
    let mut player = mastermind();
    player
        .0
        .take_in("settings", fixture!("guessing-settings-v1.txt"))
        .unwrap();
    player.ask(Request::NewRound);
    assert!(
        player
            .result()
            .contains("5 pegs, 8 colours, no repeats, Pegs feedback\nX/10")
    );
}

#[test]
fn version_1_taken_in_again_adds_nothing_and_revives_no_round() {
    let drawn = ROUND.replace("date: 20260301\norigin: daily", "origin: drawn");
    let mut player = bulls_and_cows();
    let take_in = |player: &mut Player| {
        player.0.take_in("statistics", STATISTICS).unwrap();
        player.0.take_in("round", &drawn).unwrap();
    };
    take_in(&mut player);
    player.win();
    player.ask(Request::NewRound);
    take_in(&mut player);
    assert_eq!((player.guesses(), player.record()), (0, (26, 6)));
    assert!(!player.0.can_resume());
}

#[test]
fn a_challenge_of_version_1_is_known_by_its_link() {
    let withheld = fixture!("guessing-round-withheld-v1.txt");
    let rules = &withheld[..withheld.find("origin").unwrap()];
    let won = "origin: challenge\nsecret: 1123\nguess: 1123 ++++\nmeanings: 0\nresigned: false";
    let mut player = mastermind();
    player.0.take_in("round", &format!("{rules}{won}")).unwrap();
    player.ask(Request::NewRound);
    player.ask(link());
    assert_eq!(player.0.round().phase(), Phase::Won);
}

#[test]
fn a_damaged_record_of_version_1_changes_nothing() {
    let mut player = bulls_and_cows();
    let cut_short = &STATISTICS[..STATISTICS.rfind("tally").unwrap()];
    assert!(player.0.take_in("statistics", cut_short).is_err());
    assert!(
        player
            .0
            .take_in("round", &ROUND.replace("pinned: 1", "pinned: x"))
            .is_err()
    );
    assert_eq!(player.0, bulls_and_cows().0);
}

#[test]
fn version_2_reads_back() {
    let text = fixture!("guessing-session-v2.txt");
    let mut player = mastermind();
    player.0 = Session::from_record(text).unwrap();
    assert_eq!(player.0.to_record(), text);
    assert_eq!((player.guesses(), player.record()), (1, (5, 2)));
    assert!(player.0.days(Phase::Won).contains(&date(2026_1225)));
    assert!(Session::from_record(&text.replace("1 12 2", "1 12 13")).is_err());
}

#[test]
fn merging_loses_no_result_and_no_round_and_merging_again_adds_nothing() {
    let [mut own, mut other] = [1, 2].map(|seed| Player::new(Variant::Mastermind, seed));
    for (player, day) in [(&mut own, 2026_1225), (&mut other, 2026_1226)] {
        player.0.take_in("statistics", STATISTICS).unwrap();
        player.ask(daily(day));
        player.win();
        player.ask(Request::NewRound);
        player.miss();
    }
    other.0.cycle_note(Symbol::from_index(3));
    own.0.merge(other.0.clone());
    let once = own.0.clone();
    own.0.merge(other.0.clone());
    own.0.merge(once.clone());
    assert_eq!(own.0, once);
    assert_eq!((own.record(), own.0.days(Phase::Won).len()), ((52, 12), 2));

    for _ in 0..2 {
        assert_eq!(own.ask(Request::Resume), None);
        assert_eq!(own.guesses(), 1);
        own.win();
    }
    own.0.merge(other.0.clone());
    assert_eq!((own.record(), own.0.can_resume()), ((54, 12), false));
}

#[test]
fn a_round_from_a_backup_opens_where_nothing_is_being_played() {
    let (mut own, mut other) = (mastermind(), Player::new(Variant::Mastermind, 2));
    other.miss();
    own.0.merge(other.0.clone());
    assert_eq!(own.0.round(), other.0.round());
}

#[test]
fn a_challenge_or_a_daily_round_that_two_devices_played_counts_once_and_as_its_win() {
    for (round, is_won_here) in [(link(), true), (link(), false), (daily(2026_1225), true)] {
        let [mut own, mut other] = [1, 2].map(|seed| Player::new(Variant::Mastermind, seed));
        own.ask(round.clone());
        other.ask(round);
        if is_won_here {
            own.win();
        }
        own.ask(Request::GiveUp);
        own.ask(Request::NewRound);
        other.win();
        for _ in 0..2 {
            own.0.merge(other.0.clone());
            other.0.merge(own.0.clone());
            assert_eq!([own.record(), other.record()], [(1, 0); 2]);
        }
    }
}

#[test]
fn a_link_played_on_the_senders_other_device_stops_counting_when_they_are_merged() {
    let [mut own, mut other] = [1, 2].map(|seed| Player::new(Variant::Mastermind, seed));
    own.win();
    other.ask(Request::Challenge(own.0.send_challenge().unwrap()));
    other.win();
    own.0.merge(other.0.clone());
    assert_eq!(own.record(), (1, 0));
}

#[test]
fn two_tries_that_went_different_ways_are_both_kept_until_one_ends() {
    let [mut own, mut other] = [1, 2].map(|seed| Player::new(Variant::Mastermind, seed));
    for (player, guess) in [(&mut own, "5555"), (&mut other, "6666")] {
        player.ask(link());
        player.enter(&[guess]);
    }
    own.0.merge(other.0.clone());
    own.ask(Request::Resume);
    assert_eq!(own.0.round(), other.0.round());
    own.win();
    assert_eq!((own.record(), own.0.can_resume()), ((1, 0), false));
}

#[test]
fn a_guess_made_at_the_same_instant_in_another_tab_comes_next() {
    let mut player = mastermind();
    player.ask(link());
    let (before, mut other) = (player.0.clone(), player.0.clone());
    player.enter(&["5555"]);
    other.submit("1123").unwrap();
    player.0.redo(&before, other);
    assert_eq!((player.guesses(), player.record()), (2, (1, 0)));
    assert_eq!(player.0.tallies()[0].wins[..2], [0, 1]);
}

#[test]
fn version_3_knows_the_players_own_link() {
    let mut player = mastermind();
    player.0 = Session::from_record(fixture!("guessing-session-v3.txt")).unwrap();
    player.ask(link());
    player.win();
    assert_eq!(player.record(), (1, 0));
}
