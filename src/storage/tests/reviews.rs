//! What is kept of the reviews of solved games.

use std::cell::Cell;

use super::support::*;
use crate::rules::sudoku::review::GameTallies;

/// How many games count, and how many of them had to be reviewed.
fn assess(store: &Store) -> (usize, usize) {
    let (reviewed, tallies) = (Cell::new(0), "x-wing/2/1".parse::<GameTallies>().unwrap());
    let all = wait(store.latest_tallies(async |_| {
        reviewed.set(reviewed.get() + 1);
        tallies.clone()
    }))
    .unwrap();
    assert!(all.iter().all(|each| *each == tallies));
    (all.len(), reviewed.get())
}

#[test]
fn a_solved_game_is_reviewed_once_and_again_only_if_its_tallies_are_damaged() {
    let device = Device::new();
    let page = device.begin();
    assert_eq!(assess(&device.store()), (0, 0));
    page.solve(90);
    assert_eq!(assess(&device.store()), (1, 1));
    assert_eq!(assess(&device.store()), (1, 0));
    device.damage("reviews");
    assert_eq!(assess(&device.store()), (1, 1));
}

#[test]
fn a_puzzle_that_is_solved_twice_counts_once() {
    let device = Device::new();
    let page = device.begin();
    page.solve(90);
    page.restart();
    page.solve(20);
    assert_eq!(assess(&device.store()).0, 1);
}
