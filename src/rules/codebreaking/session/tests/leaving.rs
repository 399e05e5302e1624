//! What leaving a round costs, and the rounds that are played once.

use super::player::{Player, bulls_and_cows, daily, date, link, mastermind};
use crate::rules::codebreaking::session::{Occasion, Request, Setting, Stake};
use crate::rules::codebreaking::testing::code;
use crate::rules::codebreaking::{Feedback, Mistake, Mode, Phase, Variant};

const PEGS: Request = Request::Setting(Setting::Feedback(Feedback::Counts));

#[test]
fn leaving_is_free_until_the_first_guess_and_then_a_loss() {
    for request in [
        Request::NewRound,
        Request::Mode(Mode::Friend),
        PEGS,
        daily(2026_1225),
        link(),
    ] {
        let mut player = mastermind();
        assert_eq!(player.0.stake(&request), None);
        player.miss();
        assert_eq!(player.ask(request), Some(Stake::Loss));
        assert_eq!((player.record(), player.guesses()), ((1, 1), 0));
    }
}

#[test]
fn giving_up_always_asks_and_is_one_loss() {
    let mut player = bulls_and_cows();
    assert_eq!(player.ask(Request::GiveUp), Some(Stake::Defeat));
    assert_eq!(player.0.round().phase(), Phase::Lost);
    assert_eq!(player.ask(Request::NewRound), None);
    assert_eq!(player.record(), (1, 1));
}

#[test]
fn a_secret_set_on_this_device_asks_but_is_not_counted() {
    let mut player = bulls_and_cows();
    player.ask(Request::Mode(Mode::Friend));
    player.enter(&["1234", "5678"]);
    assert_eq!(player.ask(Request::NewRound), Some(Stake::Guesses));
    assert_eq!(
        (player.record(), player.0.round().phase()),
        ((0, 0), Phase::Setting)
    );
}

#[test]
fn a_date_gives_the_same_secret_for_ever() {
    let secrets = [2026_1225, 2026_1226].map(|day| {
        [bulls_and_cows(), mastermind()].map(|mut player| {
            player.ask(daily(day));
            player.secret()
        })
    });
    assert_eq!(secrets, [["7421", "4633"], ["3467", "4153"]]);
}

#[test]
fn a_daily_round_that_is_left_waits_and_is_no_loss() {
    let mut player = mastermind();
    player.ask(daily(2026_1225));
    player.miss();
    let left = Stake::Leaving(Occasion::Daily(date(2026_1225)));
    assert_eq!(player.ask(daily(2026_1225)), None);
    assert_eq!(player.ask(Request::NewRound), Some(left));
    player.ask(daily(2026_1225));
    assert_eq!((player.record(), player.guesses()), ((0, 0), 1));
}

#[test]
fn a_daily_round_is_played_once_even_if_the_date_steps_back() {
    let mut player = mastermind();
    for day in [2026_1225, 2026_1226, 2026_1227] {
        assert!(player.0.is_new_day(date(day)));
        player.ask(daily(day));
        player.win();
    }
    player.ask(daily(2026_1225));
    player.win();
    assert_eq!((player.record(), player.guesses()), ((3, 0), 1));
    assert_eq!(player.0.days(Phase::Won).len(), 3);
    assert!(!player.0.is_new_day(date(2026_1226)));
}

#[test]
fn feedback_can_be_chosen_within_the_daily_round_until_its_first_guess() {
    let mut player = mastermind();
    player.ask(Request::Setting(Setting::Length(5)));
    player.ask(daily(2026_1225));
    assert_eq!(player.ask(PEGS), None);
    assert_eq!(player.0.occasion(), Some(Occasion::Daily(date(2026_1225))));
    assert_eq!(player.0.round().rules().feedback, Feedback::Counts);
    assert_eq!(player.secret(), "4633");
    player.ask(Request::NewRound);
    assert_eq!(player.secret().len(), 5);
}

#[test]
fn any_other_setting_asks_before_it_leaves_an_occasion_and_changes_only_itself() {
    for occasion in [daily(2026_1225), link()] {
        let mut player = mastermind();
        player.ask(Request::Setting(Setting::Length(5)));
        player.ask(occasion);
        assert!(player.0.allows(Setting::Guesses(8)));
        let stake = player.ask(Request::Setting(Setting::Guesses(8)));
        assert!(matches!(stake, Some(Stake::Leaving(_))));
        assert_eq!((player.secret().len(), player.0.round().left()), (5, 8));
    }
}

#[test]
fn a_challenge_that_is_opened_again_keeps_its_result_and_counts_once() {
    let mut player = mastermind();
    player.ask(link());
    player.miss();
    assert_eq!((player.ask(link()), player.guesses()), (None, 1));
    player.win();
    player.ask(Request::NewRound);
    player.ask(link());
    assert_eq!(
        (player.0.round().phase(), player.record()),
        (Phase::Won, (1, 0))
    );
}

#[test]
fn a_challenge_that_is_left_is_lost_for_good() {
    let mut player = mastermind();
    player.ask(link());
    player.miss();
    let question = player.0.question(&Request::NewRound).unwrap();
    assert!(question.text.to_string().contains("ends it for good"));
    player.ask(Request::NewRound);
    player.ask(link());
    assert_eq!(
        (player.0.round().phase(), player.record()),
        (Phase::Lost, (1, 1))
    );
}

#[test]
fn a_secret_can_be_sent_once_it_is_set_and_each_round_is_one_challenge() {
    let (mut sender, mut friend) = (mastermind(), Player::new(Variant::Mastermind, 2));
    assert_eq!(sender.0.send_challenge(), None);
    for played in 1..=2 {
        sender.ask(Request::Mode(Mode::Friend));
        sender.enter(&["6543"]);
        for _ in 0..2 {
            friend.ask(Request::Challenge(sender.0.send_challenge().unwrap()));
            friend.enter(&["6543"]);
            assert_eq!(friend.record(), (played, 0));
        }
    }
}

#[test]
fn a_players_own_link_adds_nothing_to_their_statistics() {
    for round in [Request::NewRound, daily(2026_1225), link()] {
        let mut player = mastermind();
        player.ask(round);
        player.win();
        let own = player.0.send_challenge().unwrap();
        player.ask(Request::NewRound);
        player.ask(Request::Challenge(own));
        player.win();
        assert_eq!(
            (player.0.round().phase(), player.record()),
            (Phase::Won, (1, 0))
        );
    }
}

#[test]
fn a_wrong_answer_is_found_from_the_secret_and_put_right() {
    let mut player = bulls_and_cows();
    player.ask(Request::Mode(Mode::Computer));
    player.0.withhold_secret();
    player.0.propose(Some(code("1567")));
    player.enter(&["2A0B"]);
    player.0.take_back();
    player.enter(&["0A0B"]);
    player.0.contradict();
    let mistake: Mistake = player.0.submit("1234").unwrap().unwrap();
    player.0.correct(mistake);
    assert_eq!(player.0.round().clues()[0].answer.to_string(), "1A0B");
}

#[test]
fn the_coach_is_always_on_for_a_real_board() {
    let mut player = mastermind();
    player.0.switch_coach(false);
    assert!(!player.0.is_coached());
    player.ask(Request::Mode(Mode::RealBoard));
    assert!(player.0.is_coached());
}
