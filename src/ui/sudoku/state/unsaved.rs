//! Games that the database had not confirmed when their tab was hidden or closed.
//!
//! A closing tab cannot wait for the database, but local storage takes a text at once.

use crate::browser::storage;
use crate::rules::record::Recorded;
use crate::rules::sudoku::game::Game;
use crate::storage::{GameId, Parcel};

const BEGINNING: &str = "sudoku.unsaved.";

pub fn keep(parcel: &Parcel) {
    // If this is refused too, there is nowhere else.
    let _ = storage::set(&format!("{BEGINNING}{}", parcel.id), &parcel.to_record());
}

pub fn forget(id: GameId) {
    storage::remove(&format!("{BEGINNING}{id}"));
}

/// Forgets it unless it has a move that the stored game lacks, as one that another tab left may.
pub fn confirm(id: GameId, stored: &Game) {
    let parcel = read(&format!("{BEGINNING}{id}"));
    if parcel.is_some_and(|parcel| stored.continues(&parcel.game)) {
        forget(id);
    }
}

fn read(name: &str) -> Option<Parcel> {
    Parcel::from_record(&storage::get(name)?).ok()
}

/// The one last played is last.
pub fn all() -> Vec<Parcel> {
    let mut parcels: Vec<_> = storage::names(BEGINNING)
        .into_iter()
        .filter_map(|name| read(&name))
        .collect();
    parcels.sort_unstable_by_key(|parcel| parcel.order);
    parcels
}
