//! The ways in for a puzzle: a file, a drop, a paste and a link.

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{DataTransfer, File};

use super::backup::Backups;
use super::file_kind::FileKind;
use crate::browser::files;
use crate::rules::sudoku::format::MAX_BYTES;
use crate::rules::sudoku::game::{Replacement, Snapshot};
use crate::storage::Backup;
use crate::ui::drops::DroppedFiles;
use crate::ui::events::{is_within, on_window};
use crate::ui::route::{Page, Router};
use crate::ui::sudoku::picture::PictureLoader;
use crate::ui::sudoku::state::{CollectionState, Errors, GameState, Loader};
use crate::ui::words::Translate;
use crate::worker::jobs::files::{Contents, ReadFiles, Upload};

/// A drop-down takes keys, but no pasted text.
const TAKES_PASTE: &str = "dialog, textarea, input:not([type=file], [type=checkbox])";

const OPENS_ALONE: &str = "A picture or a backup must be loaded on its own.";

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

    /// Several files open as one collection.
    pub fn load_files(self, files: Vec<File>) {
        let size: f64 = files.iter().map(|file| file.size()).sum();
        match &files[..] {
            [] => {}
            [file] => self.load_file(file.clone()),
            _ if size > MAX_BYTES as f64 => self.errors.show(format!(
                "The files were not loaded. Together they are larger than {} MiB.",
                MAX_BYTES >> 20
            )),
            _ => self.loader.slot.start(self.read_files(files)),
        }
    }

    fn load_file(self, file: File) {
        self.loader.slot.start(async move {
            match FileKind::of(&file).await {
                FileKind::Picture => self.pictures.load(file),
                FileKind::Backup => self.backups.restore(file).await,
                FileKind::Puzzles => self.read_files(vec![file]).await,
            }
        });
    }

    pub fn load_text(self, text: String) {
        self.load_text_or(text, Vec::new());
    }

    /// Cells from a spreadsheet come with a picture of themselves, and a copied picture or file
    /// with its name. The text is taken where it holds a puzzle.
    fn load_text_or(self, text: String, files: Vec<File>) {
        let trimmed = text.trim_start();
        if Backup::is_backup(trimmed.as_bytes()) {
            // A field, or the program that it was copied from, may drop the last line break.
            let backup = format!("{}\n", trimmed.trim_end());
            return self.load_file(files::from_text("parlour-backup.txt", &backup));
        }
        let bytes = Ok(text.into_bytes().into());
        self.loader.slot.start(async move {
            match self
                .read(vec![Upload { name: None, bytes }], "Pasted puzzles".into())
                .await
            {
                Err(error) if files.is_empty() => self.errors.show(error),
                Err(_) => self.load_files(files),
                Ok(()) => {}
            }
        });
    }

    fn load_transfer(self, data: Option<DataTransfer>) {
        let Some(data) = data else { return };
        let files = files::listed(data.files());
        match data.get_data("text").ok().filter(|text| !text.is_empty()) {
            Some(text) => self.load_text_or(text, files),
            None => self.load_files(files),
        }
    }

    async fn read_files(self, files: Vec<File>) {
        let (title, mut uploads) = (files[0].name(), Vec::new());
        for file in files {
            let name = Some(file.name());
            let bytes = match FileKind::of(&file).await {
                FileKind::Puzzles => match files::upload(file, MAX_BYTES).await {
                    Ok(bytes) => Ok(bytes.into()),
                    Err(error) => Err(error.to_string()),
                },
                FileKind::Picture | FileKind::Backup => Err(OPENS_ALONE.into()),
            };
            uploads.push(Upload { name, bytes });
        }
        if let Err(error) = self.read(uploads, title).await {
            self.errors.show(error);
        }
    }

    /// `title` names a collection that has no name of its own.
    async fn read(self, uploads: Vec<Upload>, title: String) -> Result<(), String> {
        let contents = self.loader.slot.run(ReadFiles(uploads)).await?;
        spawn_local(self.open(contents, title));
        Ok(())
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
            Err(error) => self.errors.show(error.message().text()),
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
    files.load_files(expect_context::<DroppedFiles>().take());
    on_window(ev::dragover, |event| event.prevent_default());
    on_window(ev::drop, move |event| {
        event.prevent_default();
        files.load_transfer(event.data_transfer());
    });
    on_window(ev::paste, move |event| {
        if !is_within(&event, TAKES_PASTE) {
            files.load_transfer(event.clipboard_data());
        }
    });
}
