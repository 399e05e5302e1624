//! The ways in for a puzzle: a file, a drop, a paste and a link.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DataTransfer, File};

use super::backup::{Backups, MAX_BACKUP_BYTES};
use crate::browser::files;
use crate::rules::sudoku::format::MAX_BYTES;
use crate::rules::sudoku::game::{Replacement, Snapshot};
use crate::storage::Backup;
use crate::ui::events::{TAKES_TEXT, is_within, on_window};
use crate::ui::route::{Page, Router};
use crate::ui::sudoku::picture::PictureLoader;
use crate::ui::sudoku::state::{CollectionState, Errors, GameState, Loader};
use crate::worker::jobs::files::{Contents, ReadFile};

/// Reads a whole file or text before anything on the page changes.
#[derive(Clone, Copy)]
pub struct FileLoader {
    game: GameState,
    loader: Loader,
    collection: CollectionState,
    pictures: PictureLoader,
    errors: Errors,
    backups: Backups,
}

impl FileLoader {
    pub fn from_context() -> Self {
        Self {
            game: expect_context(),
            loader: expect_context(),
            collection: expect_context(),
            pictures: PictureLoader::from_context(),
            errors: expect_context(),
            backups: Backups::from_context(),
        }
    }

    pub fn load_file(self, file: File) {
        if file.type_().starts_with("image/") {
            return self.pictures.load(file);
        }
        let source = format!("“{}”", file.name());
        self.loader.slot.start(async move {
            let is_backup = Backup::is_backup(&files::beginning(&file, 64).await);
            let (name, limit) = (
                file.name(),
                if is_backup {
                    MAX_BACKUP_BYTES
                } else {
                    MAX_BYTES
                },
            );
            match files::upload(file, limit).await {
                Ok(bytes) if is_backup => spawn_local(self.backups.restore(bytes)),
                Ok(bytes) => self.read(bytes, &source, name).await,
                Err(error) => self
                    .errors
                    .show(format!("{source} was not loaded. {error}")),
            }
        });
    }

    pub fn load_text(self, text: String) {
        self.loader
            .slot
            .start(self.read(text.into_bytes(), "The text", "Pasted puzzles".into()));
    }

    fn load_transfer(self, data: Option<DataTransfer>) {
        let Some(data) = data else { return };
        if let Some(file) = data.files().and_then(|files| files.get(0)) {
            self.load_file(file);
        } else if let Some(text) = data.get_data("text").ok().filter(|text| !text.is_empty()) {
            self.load_text(text);
        }
    }

    async fn read(self, bytes: Vec<u8>, source: &str, name: String) {
        match self.loader.slot.run(ReadFile(bytes)).await {
            Ok(contents) => spawn_local(self.open(contents, name)),
            Err(error) => self
                .errors
                .show(format!("{source} was not loaded. {error}")),
        }
    }

    async fn open(self, Contents { listing, skipped }: Contents, name: String) {
        if !self.loader.may_replace(Replacement::Loaded).await {
            return;
        }
        self.game.begin(self.collection.keep(listing, name));
        self.errors.message.set(skipped);
    }

    /// The link stays in the address until it is answered for, so that a reload does not lose it.
    async fn open_link(self, payload: String, router: Router) {
        match Snapshot::from_link(&payload) {
            Ok(snapshot) if self.loader.may_replace(Replacement::Loaded).await => {
                self.game.begin(snapshot.into());
            }
            Ok(_) => {}
            Err(error) => self.errors.show(error),
        }
        if untrack(|| router.payload(Page::Sudoku)) == Some(payload) {
            router.forget_link();
        }
    }
}

pub fn accept_drops_pastes_and_links() {
    let (files, router) = (FileLoader::from_context(), expect_context::<Router>());
    router.on_link(Page::Sudoku, move |payload| {
        spawn_local(files.open_link(payload.to_owned(), router));
    });
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, move |event| {
        event.prevent_default();
        files.load_transfer(event.data_transfer());
    });
    on_window(ev::paste, move |event| {
        if !is_within(&event, TAKES_TEXT) {
            files.load_transfer(event.clipboard_data());
        }
    });
}
