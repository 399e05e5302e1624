//! The picture from which the board was read, and one in which no Sudoku was found.

use std::sync::Arc;

use leptos::prelude::*;

use super::errors::Errors;
use super::game::GameState;
use crate::rules::sudoku::Cells;
use crate::rules::sudoku::game::Game;
use crate::scan::{Corners, Picture, Reading};

/// A picture as it came, and where its grid is thought to be.
#[derive(Clone)]
pub struct Photo {
    pub picture: Arc<Picture>,
    pub corners: Option<Corners>,
}

struct Scanned {
    picture: Arc<Picture>,
    reading: Reading,
}

#[derive(Clone, Copy)]
pub struct PictureState {
    scanned: RwSignal<Option<Scanned>>,
    /// Belongs to the game that is about to take the board.
    arriving: StoredValue<Option<Scanned>>,
    /// A picture that could not be read, and the error that says so.
    refused: RwSignal<Option<(Photo, String)>>,
    /// The picture whose corners the player is moving.
    pub marking: RwSignal<Option<Photo>>,
    /// Whether the picture is laid over the board.
    pub comparing: RwSignal<bool>,
    /// The squares that were read with doubt, and have not been corrected.
    pub doubtful: Memo<Cells>,
    game: GameState,
    errors: Errors,
}

impl PictureState {
    pub fn new(game: GameState, errors: Errors) -> Self {
        let scanned = RwSignal::new(None::<Scanned>);
        let doubtful = Memo::new(move |_| match &*scanned.read() {
            Some(Scanned { reading, .. }) if !game.phase().has_givens => {
                reading.still_doubtful(&game.digits.read())
            }
            _ => Cells::NONE,
        });
        let state = Self {
            scanned,
            arriving: StoredValue::new(None),
            refused: RwSignal::new(None),
            marking: RwSignal::new(None),
            comparing: RwSignal::new(false),
            doubtful,
            game,
            errors,
        };
        game.on_open(move || {
            scanned.set(state.arriving.write_value().take());
            state.refused.set(None);
            state.comparing.set(false);
        });
        state
    }

    /// Puts what has been read on the board, to be checked.
    pub fn begin(self, picture: Arc<Picture>, reading: Reading) {
        let game = Game::to_set_up(&reading.givens(), &reading.entries());
        self.arriving.set_value(Some(Scanned { picture, reading }));
        self.game.begin(game);
    }

    /// Shows `error`, and keeps the photo so that the player can point its grid out.
    pub fn refuse(self, photo: Photo, error: String) {
        self.errors.show(&error);
        self.refused.set(Some((photo, error)));
    }

    /// The photo that the present error is about.
    pub fn refused(self) -> Option<Photo> {
        let (photo, error) = self.refused.get()?;
        (self.errors.message.get()? == error).then_some(photo)
    }

    /// Whether the board is being set up from a picture.
    pub fn is_checking(self) -> bool {
        self.scanned.read().is_some() && !self.game.phase().has_givens
    }

    /// The photo from which the board was read.
    pub fn photo(self) -> Option<Photo> {
        self.scanned.read().as_ref().map(|scanned| Photo {
            picture: scanned.picture.clone(),
            corners: Some(scanned.reading.corners),
        })
    }

    pub fn straightened(self) -> Option<Arc<Picture>> {
        Some(Arc::new(
            self.scanned.read().as_ref()?.reading.straightened.clone(),
        ))
    }
}
