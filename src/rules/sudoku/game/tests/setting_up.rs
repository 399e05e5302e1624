use super::support::*;

fn typed() -> Game {
    let mut game = Game::default();
    for cell in grid(PUZZLE).filled() {
        game.place(Cells::of(cell), grid(PUZZLE)[cell].unwrap(), true);
    }
    game.start().unwrap();
    game
}

#[test]
fn undo_does_not_go_back_past_start() {
    let mut typed = typed();
    place(&mut typed, "r1c3", 5);
    (0..5).for_each(|_| typed.undo());
    assert_eq!(typed.board(), game().board());
    assert_eq!(typed.unranked(), None);
}

#[test]
fn edit_puzzle_then_start_keeps_entries_marks_time_bookmark_and_rank() {
    let mut game = Game::new(
        game().snapshot(),
        Origin::Daily(20_261_225.try_into().unwrap()),
    );
    game.fill_marks();
    game.set_bookmark();
    game.advance_clock(Time(70));
    place(&mut game, "r1c3", 5);
    let before = game.snapshot();
    game.edit();
    assert!(!game.board().has_givens() && !game.can_return_to_bookmark());
    game.start().unwrap();
    assert_eq!(game.snapshot(), before);
    assert_eq!(game.origin(), Origin::Daily(20_261_225.try_into().unwrap()));
}

#[test]
fn a_corrected_given_reaches_the_marks_and_the_bookmark() {
    let mut misread = grid(PUZZLE);
    misread[cell("r1c1")] = Some(digit(1));
    let mut game = Game::new(Board::new(&misread).into(), Origin::Dealt);
    game.set_level(Level::Easy);
    game.fill_marks();
    game.set_bookmark();
    game.edit();
    place(&mut game, "r1c1", 4);
    game.start().unwrap();
    assert_eq!(game.board(), &Board::new(&grid(PUZZLE)).with_candidates());
    assert_eq!((game.origin(), game.level()), (Origin::Own, None));
    place(&mut game, "r1c3", 5);
    game.return_to_bookmark();
    assert_eq!(game.board().digits(), grid(PUZZLE));
}

#[test]
fn a_set_up_board_holds_both_kinds_of_digit_and_a_press_swaps_them() {
    let mut game = Game::to_set_up(&grid(PUZZLE), &with(&[("r1c3", 5), ("r1c4", 4)]));
    game.swap_kind(cells(&["r1c1", "r1c3", "r1c5"]));
    game.start().unwrap();
    assert_eq!(game.board().entries(), with(&[("r1c1", 4), ("r1c4", 4)]));
    assert!(game.board()[cell("r1c3")].given && game.takes_moves());
    assert_eq!(game.unranked(), Some(Unranked::Untimed));
}

#[test]
fn start_refuses_a_board_with_no_givens_or_a_duplicate_among_them() {
    let clash = with(&[("r1c1", 1), ("r1c2", 1)]);
    let start = |givens, entries| Game::to_set_up(givens, entries).start();
    assert_eq!(start(&Grid::BLANK, &Grid::BLANK), Err(StartError::Empty));
    assert_eq!(start(&Grid::BLANK, &clash), Err(StartError::OnlyEntries));
    assert_eq!(start(&clash, &Grid::BLANK), Err(StartError::Duplicate));
}

#[test]
fn undo_takes_back_edit_puzzle_but_does_not_lead_into_a_lock() {
    let mut locked = Game::from(Snapshot::from(Board::new(&with(&[
        ("r1c1", 4),
        ("r1c9", 4),
    ]))));
    let mut sound = game();
    for game in [&mut locked, &mut sound] {
        game.edit();
        game.undo();
    }
    assert!(!locked.board().has_givens() && sound.board().has_givens());
}

#[test]
fn a_restart_leaves_a_typed_puzzle_modified_and_a_loaded_one_not() {
    let mut loaded = game();
    place(&mut loaded, "r1c3", 5);
    assert!(typed().restarted().is_modified());
    assert!(!loaded.restarted().is_modified());
}

#[test]
fn the_clock_runs_through_edit_puzzle_but_not_while_a_puzzle_is_first_typed() {
    let mut game = game();
    game.edit();
    game.advance_clock(Time(70));
    game.start().unwrap();
    assert_eq!((game.time(), game.unranked()), (Time(70), None));
    assert!(!Game::default().clock_runs());
}

#[test]
fn a_solved_game_that_edit_puzzle_leaves_unfinished_goes_on_as_a_replay() {
    let mut game = game();
    finish(&mut game, 90);
    game.edit();
    assert!(!game.clock_runs());
    game.erase(cells(&["r1c3"]), Layer::Digit);
    game.start().unwrap();
    assert!(game.clock_runs());
    assert_eq!(game.unranked(), Some(Unranked::Replay));
}

#[test]
fn taking_a_given_away_costs_the_best_time() {
    let mut game = game();
    game.edit();
    game.erase(cells(&["r1c1"]), Layer::Digit);
    game.start().unwrap();
    assert_eq!(game.unranked(), Some(Unranked::Untimed));
}

#[test]
fn a_puzzle_with_clues_and_no_givens_is_played_edited_and_started() {
    let puzzle = Sudoku::blank("2x2-knight".parse::<Layout>().unwrap());
    let mut game = Game::from(puzzle.clone());
    place(&mut game, "r1c1", 1);
    game.edit();
    assert!(game.board().is_being_set_up());
    assert_eq!(Game::from_record(&game.to_record()).as_ref(), Ok(&game));
    game.undo();
    assert!(!game.board().is_being_set_up());
    game.redo();
    game.start().unwrap();
    assert_eq!((game.puzzle(), game.clock_runs()), (Some(puzzle), true));
    assert_eq!(Game::from_record(&game.to_record()), Ok(game));
}
