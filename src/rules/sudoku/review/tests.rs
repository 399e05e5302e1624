//! Simulated players, and what the review says of them.

use rand::seq::SliceRandom;

use super::familiarity::Familiarity;
use super::mastery::Mastery;
use super::placement::PlacementKind;
use super::replay::Replay;
use super::report::Review;
use super::stall::Stall;
use super::transcript::Transcript;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::course::{Practice, puzzle_needing};
use crate::rules::sudoku::game::{Game, Layer, Snapshot, Time};
use crate::rules::sudoku::hint::{Hint, hint};
use crate::rules::sudoku::testing::{PUZZLE, SOLVED, cell, digit, grid, rng};
use crate::rules::sudoku::{Candidate, Cell, Cells, Grid, Level, Technique, generate};

fn begin(givens: &Grid) -> Game {
    Snapshot::from(Board::new(givens)).into()
}

fn wait(game: &mut Game, seconds: u32) {
    game.advance_clock(Time(game.time().0 + seconds));
}

fn enter(game: &mut Game, Candidate { cell, digit }: Candidate) {
    game.place(Cells::of(cell), digit, true);
}

/// The digits that the hints would still place, in their order.
fn path(game: &Game) -> Vec<Candidate> {
    let steps = game.board().digits().steps().unwrap();
    steps.filter_map(|step| step.place).collect()
}

/// Enters them, a second apart.
fn finish(game: &mut Game) {
    for placed in path(game) {
        wait(game, 1);
        enter(game, placed);
    }
}

fn review(game: &Game) -> Review {
    Review::new(&Transcript::from(&Replay::of(game).unwrap()), &mut |_| {})
}

fn kinds(game: &Game) -> Vec<PlacementKind> {
    review(game)
        .placements
        .iter()
        .map(|placement| placement.kind)
        .collect()
}

fn puzzles() -> impl Iterator<Item = Grid> {
    Level::ALL
        .into_iter()
        .flat_map(|level| (0..6).map(move |seed| generate(level, seed)))
}

fn copy_at_random(givens: &Grid, seed: u64) -> Game {
    let (mut game, solution) = (begin(givens), givens.solution().unwrap());
    let mut cells: Vec<Cell> = (!givens.filled()).iter().collect();
    cells.shuffle(&mut rng(seed));
    for cell in cells {
        enter(&mut game, Candidate::new(cell, solution[cell].unwrap()));
    }
    game
}

#[test]
fn a_player_who_applies_every_hint_has_only_hinted_digits() {
    for givens in puzzles() {
        let mut game = begin(&givens);
        while let next @ Hint::Step(_) = hint(game.board(), &mut |_| {}) {
            game.follow_hint(&next, true);
        }
        assert_eq!(
            kinds(&game),
            vec![PlacementKind::Hinted; 81 - givens.filled().len()]
        );
    }
}

#[test]
fn a_player_who_finds_the_same_steps_unaided_is_never_given_a_leap() {
    let rare = [
        Technique::FinnedXWing,
        Technique::WWing,
        Technique::UniqueLoop,
        Technique::Bug,
    ];
    for givens in puzzles().chain(rare.map(|technique| puzzle_needing(technique, 1).unwrap())) {
        let mut game = begin(&givens);
        finish(&mut game);
        let is_deduced = |kind: &_| matches!(kind, PlacementKind::Deduced(_));
        assert!(kinds(&game).iter().all(is_deduced), "{givens}");
    }
}

#[test]
fn a_player_who_copies_random_squares_of_a_diabolical_puzzle_is_given_a_leap() {
    for seed in 0..20 {
        let game = copy_at_random(&generate(Level::Diabolical, seed), seed);
        assert!(kinds(&game).contains(&PlacementKind::Leap), "{seed}");
    }
}

#[test]
fn a_digit_is_put_down_to_the_simplest_technique_that_gives_it() {
    for technique in [
        Technique::DirectPointing,
        Technique::NakedPair,
        Technique::XWing,
    ] {
        let mut game = begin(&puzzle_needing(technique, 1).unwrap());
        finish(&mut game);
        let named = kinds(&game).into_iter().filter_map(|kind| match kind {
            PlacementKind::Deduced(technique) => Some(technique),
            _ => None,
        });
        assert_eq!(named.max(), Some(technique));
    }
}

#[test]
fn a_naked_single_is_deduced_even_in_a_puzzle_rated_below_it() {
    let kinds = kinds(&copy_at_random(&generate(Level::Easy, 1), 1));
    assert!(kinds.contains(&PlacementKind::Deduced(Technique::NakedSingle)));
}

#[test]
fn a_mistake_stands_until_its_square_changes_and_is_listed_though_undone() {
    let mut game = begin(&grid(PUZZLE));
    wait(&mut game, 5);
    enter(&mut game, Candidate::new(cell("r1c3"), digit(9)));
    game.toggle(Cells::of(cell("r1c4")), Layer::Centre, digit(1));
    wait(&mut game, 40);
    game.undo();
    game.undo();
    finish(&mut game);
    let review = review(&game);
    let (moves, seconds) = (3, Some(40));
    assert_eq!(
        review.placements[0].kind,
        PlacementKind::Mistake { moves, seconds }
    );
    assert_eq!(review.progress[..6], [0, 0, 0, 0, 0, 1]);
    assert_eq!(review.placements.len(), 1 + review.progress.last().unwrap());
}

#[test]
fn a_digit_that_was_shown_is_hinted_whenever_it_is_typed() {
    let mut game = begin(&grid(PUZZLE));
    game.count_hint(Some(path(&game)[2].cell));
    finish(&mut game);
    let hinted = kinds(&game)
        .into_iter()
        .map(|kind| kind == PlacementKind::Hinted);
    assert!(
        hinted
            .enumerate()
            .all(|(index, hinted)| hinted == (index == 2))
    );
}

#[test]
fn help_that_names_no_square_makes_the_next_digit_hinted() {
    let mut game = begin(&grid(PUZZLE));
    game.count_hint(None);
    finish(&mut game);
    assert!(matches!(
        kinds(&game)[..],
        [PlacementKind::Hinted, PlacementKind::Deduced(_), ..]
    ));
}

#[test]
fn the_three_longest_stalls_come_with_the_step_that_was_there_and_count_as_misses() {
    let givens = puzzle_needing(Technique::XWing, 1).unwrap();
    let mut game = begin(&givens);
    for step in givens.steps().unwrap() {
        let made = game.log().len();
        wait(
            &mut game,
            if step.technique == Technique::XWing {
                300
            } else {
                0
            },
        );
        if let Some(placed) = step.place {
            wait(&mut game, [30, 20].get(made).copied().unwrap_or(1));
            enter(&mut game, placed);
        }
    }
    let review = review(&game);
    assert_eq!(review.stalls.len(), 3);
    assert!(review.stalls.is_sorted_by(|a, b| a.seconds >= b.seconds));
    let Stall {
        made,
        seconds,
        step,
        ..
    } = &review.stalls[0];
    assert!(*seconds > 300);
    assert_eq!(step.technique, Technique::XWing);
    assert_eq!(step.grid, Replay::of(&game).unwrap().board(*made).digits());

    let mastery = Mastery::new(&Practice::default(), &[review]);
    assert_eq!(
        mastery.tally(Technique::HiddenSingle).familiarity(),
        Some(Familiarity::Known)
    );
    assert_eq!(mastery.suggestion(), Some(Technique::XWing));
}

#[test]
fn digits_entered_within_one_second_have_no_stall_between_them() {
    let mut game = begin(&grid(PUZZLE));
    wait(&mut game, 40);
    for placed in path(&game) {
        enter(&mut game, placed);
    }
    let stalls = review(&game).stalls;
    assert!(stalls.iter().map(|stall| stall.seconds).eq([40]));
}

#[test]
fn a_game_with_no_times_has_its_digits_classed_and_no_stalls() {
    let mut game = begin(&grid(PUZZLE));
    enter(&mut game, Candidate::new(cell("r1c3"), digit(9)));
    game.undo();
    finish(&mut game);
    let mut transcript = Transcript::from(&Replay::of(&game).unwrap());
    transcript
        .turns
        .iter_mut()
        .for_each(|turn| turn.time = None);
    let review = Review::new(&transcript, &mut |_| {});
    let (moves, seconds) = (1, None);
    assert_eq!(
        review.placements[0].kind,
        PlacementKind::Mistake { moves, seconds }
    );
    assert!(review.stalls.is_empty());
}

#[test]
fn the_digits_that_set_a_puzzle_up_are_no_moves() {
    let (mut game, givens) = (Game::default(), grid(PUZZLE));
    for cell in givens.filled() {
        enter(&mut game, Candidate::new(cell, givens[cell].unwrap()));
    }
    game.start().unwrap();
    assert_eq!(Replay::of(&game), None);
    finish(&mut game);
    assert_eq!(Replay::of(&game).unwrap().board(0), Board::new(&givens));
    assert_eq!(kinds(&game).len(), 81 - givens.filled().len());
}

#[test]
fn a_replay_has_times_only_if_the_clock_ran() {
    let times = |seconds| {
        let mut game = begin(&grid(PUZZLE));
        for step in path(&game) {
            wait(&mut game, seconds);
            enter(&mut game, step);
        }
        Replay::of(&game).unwrap().times()
    };
    assert_eq!(times(2).unwrap()[..3], [0, 2, 4]);
    assert_eq!(times(0), None);
}

#[test]
fn a_choice_between_several_solutions_is_a_leap() {
    let solution = grid(SOLVED);
    let open = solution.holding(digit(1)) | solution.holding(digit(2));
    let mut game = begin(&Grid::from_fn(|cell| {
        solution[cell].filter(|_| !open.contains(cell))
    }));
    for cell in open {
        enter(&mut game, Candidate::new(cell, solution[cell].unwrap()));
    }
    let review = review(&game);
    assert_eq!(
        (review.rating, review.placements[0].kind),
        (None, PlacementKind::Leap)
    );
}
