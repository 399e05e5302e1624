//! The puzzles of the file that was last loaded, and which puzzles have been solved.

use leptos::prelude::*;

use crate::browser::storage;
use crate::rules::sudoku::game::Records;
use crate::ui::stored::stored;
use crate::worker::jobs::files::Listing;

const STORED: &str = "sudoku.collection";
/// A longer list is not worth the tab's storage: its file can be loaded again.
const MOST_STORED_PAGES: usize = 20;

#[derive(Clone, Copy)]
pub struct CollectionState {
    pub listing: RwSignal<Option<Listing>>,
    pub records: RwSignal<Records>,
}

impl CollectionState {
    pub fn new() -> Self {
        let kept = storage::tab::get(STORED).and_then(|text| Listing::from_text(&text));
        Self {
            listing: RwSignal::new(kept),
            records: stored("sudoku.records", Records::default),
        }
    }

    /// Shows the list if it has more than one puzzle, and keeps it for a reload.
    pub fn set(self, listing: Listing) {
        let listing = (listing.len() > 1).then_some(listing);
        let small = listing
            .as_ref()
            .filter(|listing| listing.pages() <= MOST_STORED_PAGES);
        storage::tab::set(STORED, &small.map(Listing::to_text).unwrap_or_default());
        self.listing.set(listing);
    }
}
