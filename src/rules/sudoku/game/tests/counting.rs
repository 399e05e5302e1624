use super::support::*;
use crate::rules::sudoku::Hint;

fn easy() -> Game {
    let mut game = game();
    game.set_level(Level::Easy);
    game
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
    assert!(!game.solve().unwrap().ranked);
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
    assert_eq!((game.solve(), again.solve()), (None, None));
}

#[test]
fn a_restart_keeps_the_clock_of_an_untouched_game_and_no_best_time_of_any_other() {
    let mut game = game();
    game.advance_clock(Time(40));
    let standing = |game: &Game| (game.restarted().time(), game.restarted().unranked());
    assert_eq!(standing(&game), (Time(40), None));
    place(&mut game, "r1c3", 5);
    assert_eq!(standing(&game), (Time(0), Some(Unranked::PlayedBefore)));
    finish(&mut game, 90);
    assert_eq!(standing(&game), (Time(0), Some(Unranked::Replay)));
}

#[test]
fn the_open_squares_that_a_best_time_needs_scale_with_the_board() {
    let nearly = Sudoku::from_fn(six().layout().clone(), |cell| {
        six_solved()[cell].filter(|_| cell.row() > 1)
    });
    assert_eq!(Game::from(six()).unranked(), None);
    assert_eq!(Game::from(nearly).unranked(), Some(Unranked::TooShort));
}

fn christmas() -> Origin {
    Origin::Daily(20_261_225.try_into().unwrap())
}

#[test]
fn a_game_takes_the_origin_under_which_its_puzzle_is_picked_but_never_loses_its_day() {
    let listed = |index| Origin::Collection {
        id: 1,
        index,
        len: 9,
    };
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
fn a_collection_s_title_is_derived_even_where_it_was_stored_in_english() {
    let title = |origin: &str, own| {
        origin
            .parse::<Origin>()
            .unwrap()
            .title(own)
            .unwrap()
            .to_string()
    };
    assert_eq!(title("collection 1 2 9", ""), "Puzzle 3 of 9");
    assert_eq!(title("collection 1 2 9", "Tricky"), "Tricky");
    let old = Origin::Collection {
        id: 1,
        index: 2,
        len: 0,
    };
    let new = Origin::Collection {
        id: 1,
        index: 2,
        len: 9,
    };
    assert_eq!(old.title("Puzzle 3 of 9"), new.title(""));
    assert!(old.is_same_place(new));
}
