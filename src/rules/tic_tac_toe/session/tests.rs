use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Opponent, Session, Slip};
use crate::rules::record::Recorded;
use crate::rules::tic_tac_toe::Player;
use crate::rules::tic_tac_toe::board::tests::moves;

const VERSION_1: &str = include_str!("../../../../tests/fixtures/formats/tic-tac-toe-v1.txt");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/formats/tic-tac-toe-v2.txt");
const VERSION_3: &str = include_str!("../../../../tests/fixtures/formats/tic-tac-toe-v3.txt");
const X_WINS: &str = "00 10 01 11 02";

/// A session between friends after these moves, and its source of chance.
fn played(seed: u64, cells: &str) -> (Session, Xoshiro256PlusPlus) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut session = Session::new(&mut rng);
    for cell in moves(cells) {
        session.play(cell, &mut rng).unwrap();
    }
    (session, rng)
}

#[test]
fn a_refused_move_costs_no_turn() {
    let (mut session, mut rng) = played(1, "11");
    assert!(session.play(moves("11")[0], &mut rng).is_err());
    assert_eq!(session.round().board().turn(), Player::O);
}

#[test]
fn each_opponent_has_a_running_score_and_is_reset_alone() {
    let (mut session, mut rng) = played(1, X_WINS);
    session.new_round(Opponent::Easy, Player::X, &mut rng);
    session.reset_score(&mut rng);
    assert_eq!(session.score(), [0, 0, 0]);
    session.new_round(Opponent::Friend, Player::X, &mut rng);
    assert_eq!(session.score(), [1, 0, 0]);
}

#[test]
fn a_reset_clears_a_finished_round_but_not_one_under_way() {
    for (cells, kept) in [(X_WINS, 0), ("00 10", 2)] {
        let (mut session, mut rng) = played(1, cells);
        session.reset_score(&mut rng);
        assert_eq!(
            (session.score(), session.round().moves().len()),
            ([0; 3], kept)
        );
    }
}

#[test]
fn undo_takes_a_result_off_the_score() {
    let (mut session, _) = played(1, X_WINS);
    assert_eq!(session.score(), [1, 0, 0]);
    session.undo();
    assert_eq!(
        (session.score(), session.round().moves().len()),
        ([0; 3], 4)
    );
}

#[test]
fn undo_takes_back_the_computers_reply_but_not_its_opening() {
    let (mut session, mut rng) = played(1, "");
    session.new_round(Opponent::Perfect, Player::O, &mut rng);
    let opened = session.clone();
    assert!(opened.round().moves().len() == 1 && !opened.can_undo());
    let free = session.round().board().moves().first().unwrap();
    session.play(free, &mut rng).unwrap();
    assert_eq!(session.round().moves().len(), 3);
    session.undo();
    assert_eq!(session, opened);
}

#[test]
fn undo_brings_back_a_round_that_was_left_even_by_two_presses() {
    let (mut session, mut rng) = played(1, "00 11");
    let before = session.clone();
    session.new_round(Opponent::Easy, Player::O, &mut rng);
    session.new_round(Opponent::Easy, Player::O, &mut rng);
    session.undo();
    assert_eq!(session, before);
}

#[test]
fn the_coach_is_silent_until_it_is_switched_on() {
    let (mut open, mut over) = (played(1, "00").0, played(1, X_WINS).0);
    assert!(open.advice().is_empty() && over.slip().is_none());
    open.switch_coach(true);
    over.switch_coach(true);
    assert_eq!((open.advice().len(), open.slip()), (8, None));
    assert!(matches!(over.slip(), Some(Slip { number: 2, .. })));
}

#[test]
fn version_1_opens_whole_and_taking_it_in_again_adds_nothing() {
    let (mut session, _) = played(1, "");
    for _ in 0..2 {
        session.take_in(VERSION_1).unwrap();
        assert_eq!(session.round().moves(), moves("11 00 22"));
        assert_eq!((session.score(), session.is_coached()), ([2, 1, 4], true));
    }
}

#[test]
fn a_stored_round_that_breaks_the_rules_changes_nothing() {
    for (good, bad) in [
        ("move: 2 2", "move: 0 0"),
        ("side: O", "side: X"),
        ("2 1 4", "2 1"),
    ] {
        let (mut session, _) = played(1, "");
        assert!(
            session.take_in(&VERSION_1.replace(good, bad)).is_err(),
            "{bad}"
        );
        assert_eq!(session, played(1, "").0);
    }
}

#[test]
fn version_2_reads_back() {
    let session = Session::from_record(VERSION_2).unwrap();
    assert_eq!(
        (session.score(), session.to_record()),
        ([3, 1, 4], VERSION_2.into())
    );
}

#[test]
fn merging_adds_the_other_devices_rounds_once() {
    let ((mut own, mut rng), (other, _)) = (played(1, X_WINS), played(2, X_WINS));
    for backup in [other.clone(), other, own.clone()] {
        own.merge(backup);
        assert_eq!(own.score(), [2, 0, 0]);
    }
    own.new_round(Opponent::Friend, Player::X, &mut rng);
    own.merge(played(3, "00 11").0);
    assert_eq!((own.score(), own.round().moves().len()), ([2, 0, 0], 2));
}

#[test]
fn a_restored_round_waits_while_another_is_played_and_they_change_places() {
    let ((mut own, _), (other, _)) = (played(1, "00"), played(2, "11 22"));
    for _ in 0..2 {
        own.merge(other.clone());
    }
    let mut own = Session::from_record(&own.to_record()).unwrap();
    for cells in ["00", "11 22", "00"] {
        assert_eq!(own.round().moves(), moves(cells));
        own.resume();
    }
}

#[test]
fn a_round_that_was_played_further_on_another_device_goes_on_from_there() {
    let (mut own, _) = played(1, "00");
    own.merge(played(1, "00 11").0);
    assert_eq!((own.round().moves().len(), own.can_resume()), (2, false));
}

#[test]
fn a_move_made_at_the_same_instant_in_another_tab_comes_next() {
    let before = played(1, "00").0;
    for (other, both) in [("00 22", "00 11 22"), ("00 11", "00 11")] {
        let (mut own, _) = played(1, "00 11");
        own.redo(&before, played(1, other).0);
        assert_eq!(
            (own.round().moves(), own.can_resume()),
            (&*moves(both), false)
        );
    }
}

#[test]
fn version_3_keeps_a_restored_round() {
    let mut session = Session::from_record(VERSION_3).unwrap();
    session.resume();
    assert_eq!(
        (session.round().moves(), session.score()),
        (&*moves("00 11"), [1, 0, 0])
    );
}
