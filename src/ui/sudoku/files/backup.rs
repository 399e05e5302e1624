//! "Back up everything", and Restore.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{clock, files};
use crate::rules::sudoku::game::Game;
use crate::storage::{Backup, StoreError};
use crate::ui::notices::Notices;
use crate::ui::storage::Storage;
use crate::ui::stored::StoredValues;
use crate::ui::sudoku::state::{
    CollectionState, Dialogs, Errors, GameState, Loader, Question, ResultsState,
};
use crate::ui::widgets::Button;

/// A backup may be far larger than any puzzle file.
pub const MAX_BACKUP_BYTES: usize = 512 << 20;

const NOT_READ: &str = "No backup was made: the browser would not let its storage be read.";
const PARTLY_RESTORED: &str = "The backup was only partly restored. Nothing that was here is lost. \
    If the browser's storage is full, make room and load the backup again.";

#[derive(Clone, Copy)]
pub struct Backups {
    storage: Storage,
    values: StoredValues,
    game: GameState,
    loader: Loader,
    results: ResultsState,
    collection: CollectionState,
    dialogs: Dialogs,
    errors: Errors,
    notices: Notices,
}

impl Backups {
    pub fn from_context() -> Self {
        Self {
            storage: expect_context(),
            values: expect_context(),
            game: expect_context(),
            loader: expect_context(),
            results: expect_context(),
            collection: expect_context(),
            dialogs: expect_context(),
            errors: expect_context(),
            notices: expect_context(),
        }
    }

    /// All that is stored, and all that the database has refused.
    async fn gather(self) -> Result<Backup, StoreError> {
        let (saved, store) = (self.game.saved, self.storage.store());
        saved.flush().await;
        let open = untrack(|| saved.id());
        let mut backup = store.back_up(self.values.texts(), open).await?;
        saved.unsaved().iter().for_each(|parcel| backup.add(parcel));
        backup.add_collections(&self.collection.refused()).await?;
        Ok(backup)
    }

    async fn download(self) {
        let Ok(backup) = self.gather().await else {
            self.dialogs.close();
            return self.errors.show(NOT_READ);
        };
        files::download(
            &format!("parlour-backup-{}.txt", clock::today()),
            &backup.to_text(),
        );
        self.notices.say("The backup has been downloaded.");
    }

    /// Says what a backup holds and, if the player agrees, merges it.
    pub async fn restore(self, bytes: Vec<u8>) {
        let backup = match Backup::parse(&String::from_utf8_lossy(&bytes)) {
            Ok(backup) => backup,
            Err(error) => return self.errors.show(error),
        };
        drop(bytes);
        self.errors.clear();
        let question = Question {
            title: "Add this backup?",
            text: describe(&backup),
            action: "Restore",
        };
        if self.dialogs.ask(question).await {
            self.notices.toast("Restoring…");
            match self.merge(&backup).await {
                Ok(()) => self.notices.toast("The backup has been restored."),
                Err(_) => self.errors.show(PARTLY_RESTORED),
            }
        }
    }

    async fn merge(self, backup: &Backup) -> Result<(), StoreError> {
        let values: Vec<_> = backup
            .values()
            .map(|(name, text)| self.values.restore(name, text))
            .collect();
        self.game.saved.flush().await;
        let open = self.storage.store().restore(backup).await;
        self.storage.persist();
        self.results.reload();
        self.game.saved.refresh();
        self.collection.reload().await;
        let board_is_free = !untrack(|| self.game.with(Game::has_progress));
        if let Some(id) = open?.filter(|_| board_is_free) {
            self.loader.resume(id).await;
        }
        Ok(values.into_iter().collect::<Result<(), _>>()?)
    }
}

fn describe(backup: &Backup) -> String {
    let count = |count: usize, noun: &str| match count {
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    };
    format!(
        "It holds {} and {}, with statistics, settings and the other games. They are added to what \
         is here, and nothing is lost.",
        count(backup.games(), "Sudoku game"),
        count(backup.collections(), "collection"),
    )
}

#[component]
pub fn BackupButton() -> impl IntoView {
    let backups = Backups::from_context();
    view! {
        <div class="backup">
            <Button
                label="Back up everything"
                icon="save"
                on_press=move || spawn_local(backups.download())
            />
            <p class="note">
                "One file with all four games, your collections, statistics and settings. Load it "
                "like a puzzle, here or on another device."
            </p>
        </div>
    }
}
