//! From a picture file to a board that is ready to be checked.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use crate::browser::frame::on_next_frame;
use crate::browser::pictures::{self, DecodeError};
use crate::rules::sudoku::game::Replacement;
use crate::scan::{ENOUGH_MEGAPIXELS, Picture};
use crate::ui::lazy::lazy;
use crate::ui::notices::Notices;
use crate::ui::sudoku::state::{Errors, Loader, Photo, PictureState};
use crate::ui::widgets::{CameraButton, focus_first};
use crate::ui::words::{Translate, t};
use crate::words::{Message, msg};
use crate::worker::jobs::pictures::ReadPicture;

/// Reads a whole picture before anything on the page changes.
#[derive(Clone, Copy)]
pub struct PictureLoader {
    loader: Loader,
    pictures: PictureState,
    errors: Errors,
    notices: Notices,
}

impl PictureLoader {
    pub fn from_context() -> Self {
        Self {
            loader: expect_context(),
            pictures: expect_context(),
            errors: expect_context(),
            notices: expect_context(),
        }
    }

    pub fn load(self, file: File) {
        self.loader.slot.start(async move {
            let not_loaded = |reason: Message| msg!(load_file_refused, name = file.name(), reason);
            match decode(&file).await {
                Ok(picture) => {
                    let photo = Photo {
                        picture: Arc::new(picture),
                        corners: None,
                        puzzles: Vec::new(),
                    };
                    self.read(photo, &not_loaded).await;
                }
                Err(error) => self.errors.show(not_loaded(error.message()).text()),
            }
        });
    }

    /// Reads a photo again, within the corners that the player has set or chosen.
    pub(super) fn load_marked(self, photo: Photo) {
        let nothing_within = |reason: Message| msg!(picture_nothing_within, reason);
        self.loader
            .slot
            .start(async move { self.read(photo, &nothing_within).await });
    }

    /// `refusal` makes the error from the reason why nothing was read.
    async fn read(self, photo: Photo, refusal: &dyn Fn(Message) -> Message) {
        self.errors.clear();
        let job = ReadPicture {
            picture: Picture::clone(&photo.picture),
            corners: photo.corners,
        };
        match self.loader.slot.run(job).await {
            // Outside the slot, as the page is not busy while the player is asked.
            Ok(reading) => spawn_local(async move {
                if self.loader.may_replace(Replacement::Loaded).await {
                    self.pictures.begin(photo, reading);
                    on_next_frame(move || self.introduce());
                }
            }),
            Err(error) => self.pictures.refuse(photo, refusal(error.message()).text()),
        }
    }

    /// A live region is not heard as it appears, and the file's button is many Tabs from the check.
    fn introduce(self) {
        if let Some(doubtful) = self.pictures.doubtful.try_get_untracked() {
            self.notices
                .say(&t!(picture_doubts, count = doubtful.len()));
        }
        if let Ok(Some(_)) = document().query_selector("[type=file]:focus") {
            focus_first(&[".picture-check button", "[role=grid]"]);
        }
    }
}

async fn decode(file: &File) -> Result<Picture, DecodeError> {
    let pixels = pictures::decode(file, ENOUGH_MEGAPIXELS).await?;
    Picture::new(pixels.width() as usize, pixels.data().0).ok_or(DecodeError::Undecodable)
}

#[component]
pub fn TakePicture() -> impl IntoView {
    let loader = PictureLoader::from_context();
    let on_pick = move |mut files: Vec<File>| {
        if let Some(file) = files.pop() {
            lazy!(Tools, |loader: PictureLoader, file: File| loader.load(file))(loader, file);
        }
    };
    view! { <CameraButton on_pick /> }
}
