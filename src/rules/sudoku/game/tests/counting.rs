use super::support::*;
use crate::rules::sudoku::Hint;

fn easy() -> Game {
    let mut game = game();
    game.set_level(Level::Easy);
    game
}

fn statistics(games: &[&Game]) -> LevelStatistics {
    let results = games
        .iter()
        .zip(0..)
        .filter_map(|(game, at)| game.result(at));
    Results::new(results, Records::default()).statistics(Level::Easy)
}

/// A solve of a puzzle of its own.
fn result(number: u8, seconds: u32, hints: u32, ranked: bool) -> GameResult {
    GameResult {
        givens: with(&[("r1c1", number)]),
        origin: Origin::Daily((20_261_200 + u32::from(number)).try_into().unwrap()),
        level: Some(Level::Easy),
        played: number.into(),
        solve: Some(Solve {
            time: Time(seconds),
            hints,
            ranked,
        }),
        counts: true,
    }
}

#[test]
fn times_with_hints_are_kept_apart_and_unranked_ones_left_out() {
    let unsolved = GameResult {
        solve: None,
        ..result(5, 0, 0, true)
    };
    let results = [
        result(2, 60, 0, true),
        result(1, 90, 0, true),
        result(3, 20, 76, true),
        result(4, 5, 0, false),
        unsolved,
    ];
    let twice = Results::new(results.iter().chain(&results).cloned(), Records::default());
    let easy = twice.statistics(Level::Easy);
    assert_eq!((easy.played, easy.solved), (5, 4));
    assert_eq!(easy.unaided.all, [Time(90), Time(60)]);
    assert_eq!(
        (easy.unaided.best, easy.unaided.average()),
        (Some(Time(60)), Some(Time(75)))
    );
    assert_eq!(easy.hinted.best, Some(Time(20)));
    assert_eq!(twice.statistics(Level::Hard), LevelStatistics::default());
    assert!(
        twice
            .solved_days()
            .into_iter()
            .map(u32::from)
            .eq(20_261_201..=20_261_204)
    );
}

#[test]
fn the_totals_of_version_1_are_carried_on_until_a_reset() {
    let text = "easy: 3 0:45\nmedium: 1\nhard: 0\nexpert: 0\ndiabolical: 0\nsolved: 7\n";
    let mut earlier = Records::from_record(text).unwrap();
    earlier.merge(earlier.clone());
    assert_eq!(earlier.to_record(), text);
    let easy = Results::new([result(1, 90, 0, true)], earlier.clone()).statistics(Level::Easy);
    assert_eq!((easy.solved, easy.unaided.best), (4, Some(Time(45))));
    earlier.reset();
    assert_eq!(earlier.tally(Level::Easy).solved, 0);
}

#[test]
fn a_solve_is_recorded_before_its_level_is_known() {
    let mut game = game();
    finish(&mut game, 90);
    let result = game.result(0).unwrap();
    assert_eq!((result.level, result.solve.unwrap().time), (None, Time(90)));
    assert_eq!(GameResult::from_record(&result.to_record()), Ok(result));
}

#[test]
fn a_hint_counts_once_however_often_it_is_shown() {
    let mut game = easy();
    game.log_help(Shown::Path);
    game.log_help(Shown::Path);
    assert_eq!((game.hints(), game.can_undo()), (1, false));
    game.fill_in(&with(&[("r1c3", 5), ("r1c4", 7)]), true);
    assert_eq!((game.hints(), game.unranked()), (2, Some(Unranked::Hints)));
    assert_eq!(game.restarted().hints(), 2);
}

#[test]
fn different_hints_that_name_no_square_each_count_once_for_a_position() {
    let mut game = easy();
    let marks = Shown::hint(&Hint::IncompleteMarks(cells(&["r1c3"])), false);
    let all = [marks.unwrap(), Shown::Path, Shown::List];
    for help in all.iter().chain(&all) {
        game.log_help(help.clone());
    }
    assert_eq!(game.hints(), 3);
    place(&mut game, "r1c3", 5);
    game.log_help(Shown::List);
    assert_eq!(game.hints(), 4);
}

#[test]
fn a_revealed_square_costs_a_hint_and_the_best_time() {
    let mut game = easy();
    assert!(!game.reveal_square(cell("r1c1"), &grid(SOLVED), true));
    assert!(game.reveal_square(cell("r1c3"), &grid(SOLVED), true));
    finish(&mut game, 90);
    assert_eq!(
        (game.hints(), game.unranked()),
        (1, Some(Unranked::SquareRevealed))
    );
    let easy = statistics(&[&game]);
    assert_eq!(
        (easy.solved, easy.unaided.best, easy.hinted.best),
        (1, None, None)
    );
}

#[test]
fn a_revealed_solution_is_no_solve_even_if_undone_and_typed_in() {
    let mut game = easy();
    game.reveal_solution(&grid(SOLVED), true);
    assert!(game.is_finished() && game.solve().is_none());
    let mut again = game.restarted();
    game.undo();
    finish(&mut game, 90);
    finish(&mut again, 30);
    let easy = statistics(&[&game, &again]);
    assert_eq!((easy.played, easy.solved), (1, 0));
}

#[test]
fn practice_and_a_restart_of_a_solved_puzzle_count_for_nothing() {
    let (mut first, mut practice) = (easy(), Game::new(game().snapshot(), Origin::Practice));
    finish(&mut first, 90);
    let mut again = first.restarted();
    finish(&mut again, 30);
    finish(&mut practice, 10);
    assert_eq!(again.unranked(), Some(Unranked::Replay));
    assert_eq!(practice.result(0), None);
    assert_eq!(statistics(&[&again, &first]), statistics(&[&first]));
}

#[test]
fn a_board_that_came_complete_or_untouched_counts_for_nothing() {
    let mut solved = easy();
    finish(&mut solved, 90);
    let mut loaded = Game::from(solved.snapshot());
    loaded.set_level(Level::Easy);
    assert_eq!(statistics(&[&loaded, &easy()]), LevelStatistics::default());
}

#[test]
fn a_puzzle_that_was_solved_in_another_game_is_played_but_not_counted() {
    let mut game = easy();
    game.count_as_replay();
    finish(&mut game, 30);
    assert_eq!(statistics(&[&game]), LevelStatistics::default());
    assert!(Results::new(game.result(0), Records::default()).has_played(&grid(PUZZLE)));
}

fn christmas() -> Origin {
    Origin::Daily(20_261_225.try_into().unwrap())
}

#[test]
fn a_game_takes_the_origin_under_which_its_puzzle_is_picked_but_never_loses_its_day() {
    let listed = |index| Origin::Collection { id: 1, index };
    let mut own = game();
    own.stand_in_for(&Game::new(Snapshot::default(), christmas()));
    assert_eq!(own.origin(), Origin::Own);
    for (picked, taken) in [
        (listed(1), listed(1)),
        (Origin::Own, listed(1)),
        (listed(2), listed(2)),
        (christmas(), christmas()),
        (listed(3), christmas()),
    ] {
        own.stand_in_for(&Game::new(game().snapshot(), picked));
        assert_eq!(own.origin(), taken);
    }
}

#[test]
fn a_day_is_ticked_whichever_game_of_its_puzzle_is_solved() {
    let (mut daily, mut linked) = (Game::new(game().snapshot(), christmas()), game());
    place(&mut daily, "r1c3", 5);
    finish(&mut linked, 90);
    for games in [[&daily, &linked], [&linked, &daily]] {
        let results = games.into_iter().filter_map(|game| game.result(0));
        let days = Results::new(results, Records::default()).solved_days();
        assert!(days.into_iter().map(Origin::Daily).eq([christmas()]));
    }
}
