//! From a picture file to a board that is ready to be checked.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::pictures::{self, DecodeError};
use crate::rules::sudoku::game::Replacement;
use crate::scan::{ENOUGH_MEGAPIXELS, Picture};
use crate::ui::sudoku::state::{Errors, Loader, Photo, PictureState};
use crate::worker::jobs::pictures::ReadPicture;

/// Reads a whole picture before anything on the page changes.
#[derive(Clone, Copy)]
pub struct PictureLoader {
    loader: Loader,
    pictures: PictureState,
    errors: Errors,
}

impl PictureLoader {
    pub fn from_context() -> Self {
        Self {
            loader: expect_context(),
            pictures: expect_context(),
            errors: expect_context(),
        }
    }

    pub fn load(self, file: File) {
        self.loader.slot.start(async move {
            let not_loaded = format!("“{}” was not loaded.", file.name());
            match decode(&file).await {
                Ok(picture) => {
                    let photo = Photo {
                        picture: Arc::new(picture),
                        corners: None,
                    };
                    self.read(photo, &not_loaded).await;
                }
                Err(error) => self.errors.show(format!("{not_loaded} {error}")),
            }
        });
    }

    /// Reads a photo again, within the corners that the player has set.
    pub(super) fn load_marked(self, photo: Photo) {
        self.loader
            .slot
            .start(self.read(photo, "Nothing could be read within those corners."));
    }

    async fn read(self, photo: Photo, on_failure: &str) {
        self.errors.clear();
        let job = ReadPicture {
            picture: Picture::clone(&photo.picture),
            corners: photo.corners,
        };
        match self.loader.slot.run(job).await {
            // Outside the slot, as the page is not busy while the player is asked.
            Ok(reading) => spawn_local(async move {
                if self.loader.may_replace(Replacement::Loaded).await {
                    self.pictures.begin(photo.picture, reading);
                }
            }),
            Err(error) => self.pictures.refuse(photo, format!("{on_failure} {error}")),
        }
    }
}

async fn decode(file: &File) -> Result<Picture, DecodeError> {
    let pixels = pictures::decode(file, ENOUGH_MEGAPIXELS).await?;
    Picture::new(pixels.width() as usize, pixels.data().0).ok_or(DecodeError::Undecodable)
}
