use super::support::*;
use crate::rules::daily::Date;

fn day(number: u32) -> Date {
    (20_261_200 + number).try_into().unwrap()
}

/// Today's puzzle, after yesterday's was solved in a minute and a half.
fn report(seconds: u32, play: impl Fn(&mut Game)) -> Option<Report> {
    let mut game = Game::new(game().snapshot(), Origin::Daily(day(25)));
    game.set_level(Level::Easy);
    play(&mut game);
    finish(&mut game, seconds);
    let yesterday = GameResult {
        givens: with(&[("r1c1", 1)]),
        origin: Origin::Daily(day(24)),
        level: Some(Level::Easy),
        played: 0,
        solve: Some(Solve {
            time: Time(90),
            hints: 0,
            ranked: true,
        }),
        counts: true,
    };
    let results = Results::new([yesterday, game.result(1)?], Records::default());
    Report::of(&game, &results, day(25))
}

#[test]
fn a_solve_is_compared_with_the_best_of_its_level() {
    let summary = |seconds| report(seconds, |_| ()).unwrap().summary();
    assert!(summary(60).ends_with("That is your best time at Easy."));
    assert!(summary(120).ends_with("Your best at Easy is 1:30."));
}

#[test]
fn a_quick_solve_with_a_hint_says_why_it_is_no_best_time() {
    let summary = report(5, |game| game.log_help(Shown::Mistake))
        .unwrap()
        .summary();
    assert!(summary.starts_with("Finished in 0:05, with 1 hint."));
    assert!(summary.ends_with(&Unranked::Hints.to_string()));
}

#[test]
fn a_revealed_solution_has_no_report() {
    assert_eq!(
        report(5, |game| game.reveal_solution(&grid(SOLVED), true)),
        None
    );
}

#[test]
fn the_result_to_share_has_the_day_the_time_and_the_streak() {
    assert_eq!(
        report(60, |_| ()).unwrap().to_share(),
        "Parlour Sudoku · Friday 25 December · Easy\nFinished in 1:00, with no hints.\n2 days in a row!"
    );
}
