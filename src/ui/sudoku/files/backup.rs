//! "Back up everything", and Restore.

use gloo_file::Blob;
use gloo_file::futures::read_as_bytes;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{clock, files};
use crate::storage::{Backup, BackupError, BackupFile, MAX_BACKUP_BYTES, Restored};
use crate::ui::notices::Notices;
use crate::ui::storage::Storage;
use crate::ui::stored::StoredValues;
use crate::ui::sudoku::state::{CollectionState, Dialogs, Errors, GameState, Loader};
use crate::ui::widgets::Button;
use crate::ui::words::{Translate, t};
use crate::words::{Message, Question, msg, sentences};

impl BackupFile for Blob {
    fn size(&self) -> u64 {
        Blob::size(self)
    }

    async fn read(&self, from: u64, to: u64) -> Option<Vec<u8>> {
        read_as_bytes(&self.slice(from, to)).await.ok()
    }
}

#[derive(Clone, Copy)]
pub struct Backups {
    storage: Storage,
    values: StoredValues,
    game: GameState,
    loader: Loader,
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
            collection: expect_context(),
            dialogs: expect_context(),
            errors: expect_context(),
            notices: expect_context(),
        }
    }

    async fn download(self) {
        let (saver, values) = (self.game.saved.saver(), self.values.texts());
        let Ok(backup) = saver.back_up(&values, &self.collection.shelf()).await else {
            self.dialogs.close();
            return self.errors.show(t!(backup_not_made));
        };
        files::download(
            &format!("parlour-backup-{}.txt", clock::today()),
            &backup.text,
        );
        self.notices.say(&t!(backup_downloaded));
        self.storage.report_losses();
        if backup.left_out > 0 {
            self.dialogs.close();
            self.errors
                .show(t!(backup_left_out, count = backup.left_out));
        }
    }

    /// Says what a backup holds and, if the player agrees, merges it.
    pub async fn restore(self, file: web_sys::File) {
        let (name, file) = (file.name(), Blob::from(web_sys::Blob::from(file)));
        match Backup::check(&file).await {
            // From here on, cancelling the load does not stop it halfway.
            Ok(backup) => spawn_local(self.offer(backup, file)),
            Err(error) => self.errors.show(match error {
                BackupError::TooLarge => t!(backup_too_large, name, limit = MAX_BACKUP_BYTES >> 20),
                BackupError::Unreadable => t!(backup_unreadable, name),
                BackupError::Newer => t!(backup_newer),
                BackupError::Damaged => t!(backup_damaged),
            }),
        }
    }

    async fn offer(self, backup: Backup, file: Blob) {
        self.errors.clear();
        let question = Question {
            title: msg!(backup_question),
            text: msg!(
                backup_holds,
                games = backup.games,
                collections = backup.collections
            ),
            action: msg!(backup_restore),
        };
        if !self.dialogs.ask(question).await {
            return;
        }
        self.notices.toast(&t!(backup_restoring));
        let saver = self.game.saved.saver();
        let restored = saver
            .restore(backup, &file, &|name, text| self.values.restore(name, text))
            .await;
        self.storage.persist();
        self.collection.note_change();
        self.collection.reload().await;
        if let Some(id) = restored.open {
            self.loader.resume(id).await;
        }
        match shortcomings(&restored) {
            Some(message) => {
                self.notices.toast("");
                self.errors.show(message.text());
            }
            None => self.notices.toast(&t!(backup_restored)),
        }
    }
}

fn shortcomings(restored: &Restored) -> Option<Message> {
    let Restored {
        lost_games,
        lost_logs,
        lost_others,
        is_cut_short,
        ..
    } = *restored;
    let all = [
        is_cut_short.then(|| msg!(backup_cut_short)),
        (lost_games > 0).then(|| msg!(backup_lost_games, count = lost_games)),
        (lost_logs > 0).then(|| msg!(backup_lost_logs, count = lost_logs)),
        (lost_others > 0).then(|| msg!(backup_lost_others, count = lost_others)),
    ];
    let is_whole = all.iter().all(Option::is_none);
    (!is_whole).then(|| {
        msg!(
            backup_partly_restored,
            reasons = sentences(all.into_iter().flatten())
        )
    })
}

#[component]
pub fn BackupButton() -> impl IntoView {
    let backups = Backups::from_context();
    view! {
        <div class="backup">
            <Button
                label=t!(backup_make)
                icon="save"
                on_press=move || spawn_local(backups.download())
            />
            <p class="note">{t!(backup_note)}</p>
        </div>
    }
}
