//! Merging a backup: nothing here is lost, and a second time adds nothing.
//!
//! The file is read twice: to check it and say what it holds, and then to take it in.

use data_encoding::BASE64;

use super::reader::{self, BackupError, BackupFile, MAX_BACKUP_BYTES, Reader, Section};
use super::{DELETED_GAME, GAME};
use crate::rules::record::{RecordError, Recorded};
use crate::rules::sudoku::game::Game;
use crate::storage::collections::KeptCollection;
use crate::storage::database::{Batch, StoreError};
use crate::storage::games::{Label, StoredGame, salvaged};
use crate::storage::keys;
use crate::storage::result::GameResult;
use crate::storage::saver::{Event, Saver};
use crate::storage::store::{GameId, Store};
use crate::storage::totals::Totals;

/// About this much is written in one transaction.
const BATCH_BYTES: usize = 1 << 20;

/// A backup that has been found whole.
#[derive(Default)]
pub struct Backup {
    pub games: usize,
    pub collections: usize,
    /// They go in before the games, which know nothing of a reset of the statistics.
    results: Vec<(GameId, GameResult)>,
    open: Option<GameId>,
}

/// What came of a restore.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The game to open: the one that was on the backup's board, unless this board has progress.
    pub open: Option<GameId>,
    /// Games that were damaged before they were backed up, and of which nothing could be read.
    pub lost_games: usize,
    /// Those of which only the board could.
    pub lost_logs: usize,
    /// Other sections that could not be read.
    pub lost_others: usize,
    /// It stopped part of the way, as the database refused or the file went away.
    pub is_cut_short: bool,
}

impl Backup {
    /// Whether a file that begins with these bytes is meant as a backup.
    pub fn is_backup(prefix: &[u8]) -> bool {
        reader::is_backup(prefix)
    }

    pub async fn check(file: &impl BackupFile) -> Result<Self, BackupError> {
        if file.size() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let (mut backup, mut reader) = (Self::default(), Reader::new(file));
        while let Some(Section { name, text }) = reader.next().await? {
            let text = text.unwrap_or_default();
            backup.games += usize::from(name == GAME);
            backup.collections += usize::from(name.starts_with(keys::COLLECTIONS));
            if name == keys::OPEN {
                backup.open = text.trim().parse().ok();
            } else if name.starts_with(keys::RESULTS) {
                backup.results.extend(read_result(&name, &text));
            }
        }
        Ok(backup)
    }
}

fn read_result(name: &str, text: &str) -> Option<(GameId, GameResult)> {
    keys::id_in(name).zip(GameResult::from_record(text).ok())
}

/// Takes in a small value, by its name.
type TakeValue<'a> = &'a dyn Fn(&str, &str) -> Result<(), RecordError>;

impl Saver {
    /// Merges the backup that was found in this file.
    pub async fn restore(
        &self,
        backup: Backup,
        file: &impl BackupFile,
        take_value: TakeValue<'_>,
    ) -> Restored {
        self.flush().await;
        let mut merge = Merge {
            store: &self.store,
            take_value,
            open: backup.open,
            waiting: Vec::new(),
            waiting_bytes: 0,
            collections: Vec::new(),
            restored: Restored::default(),
        };
        merge.restored.is_cut_short = merge.all(backup.results, file).await.is_err();
        self.emit(Event::Rewritten);
        self.refresh();
        merge
            .restored
            .open
            .take_if(|_| self.with(Game::has_progress));
        merge.restored
    }
}

struct Merge<'a> {
    store: &'a Store,
    take_value: TakeValue<'a>,
    /// The id, in the backup, of the game that was on the board.
    open: Option<GameId>,
    /// Texts for the next transaction.
    waiting: Vec<(String, String)>,
    waiting_bytes: usize,
    /// These go in last, so that none is listed without its puzzles.
    collections: Vec<(String, String)>,
    restored: Restored,
}

impl Merge<'_> {
    async fn all(
        &mut self,
        results: Vec<(GameId, GameResult)>,
        file: &impl BackupFile,
    ) -> Result<(), StoreError> {
        self.results(results).await?;
        let mut reader = Reader::new(file);
        while let Some(Section { name, text }) = reader.next().await.or(Err(StoreError::Refused))? {
            let is_game = name == GAME || name == DELETED_GAME;
            let taken = match text {
                Some(text) if is_game => self.game(&text).await,
                Some(text) => self.other(name, text).await,
                None => Err(StoreError::Damaged),
            };
            match taken {
                Err(StoreError::Damaged) if is_game => self.restored.lost_games += 1,
                Err(StoreError::Damaged) => self.restored.lost_others += 1,
                taken => taken?,
            }
        }
        self.write_waiting().await?;
        for (key, text) in std::mem::take(&mut self.collections) {
            self.put_if_missing(key, text).await?;
        }
        Ok(())
    }

    async fn results(&mut self, results: Vec<(GameId, GameResult)>) -> Result<(), StoreError> {
        let here = self.store.database.read(keys::RESULTS).await?;
        for (id, mut result) in results {
            let key = keys::result(&result.puzzle, id);
            if let Ok(place) = here.binary_search_by(|stored| stored.0.cmp(&key)) {
                let stored = &here[place].1;
                match GameResult::from_record(stored) {
                    Ok(ours) => {
                        let theirs = std::mem::replace(&mut result, ours);
                        result.merge(theirs);
                    }
                    Err(_) => self.store.repair(key.clone(), stored.clone(), None).await,
                }
            }
            self.put_soon(key, result.to_record()).await?;
        }
        self.write_waiting().await
    }

    async fn game(&mut self, text: &str) -> Result<(), StoreError> {
        let copy = match StoredGame::from_record(text) {
            Ok(copy) => copy,
            Err(_) => {
                let copy = without_log(text).ok_or(StoreError::Damaged)?;
                self.restored.lost_logs += 1;
                copy
            }
        };
        let id = self
            .store
            .import(&copy, |restored, stored| stored.further(restored))
            .await?;
        if copy.label.deleted.is_none() {
            self.store.set_deleted(id, None).await?;
        }
        // A blank board is not stored.
        if self.open == Some(copy.label.id) && copy.game != Game::default() {
            self.restored.open = Some(id);
        }
        Ok(())
    }

    async fn other(&mut self, name: String, text: String) -> Result<(), StoreError> {
        let begins = |prefix| name.starts_with(prefix);
        if let Some(name) = name.strip_prefix(keys::VALUES) {
            Ok((self.take_value)(name, &text)?)
        } else if begins(keys::RESULTS) {
            read_result(&name, &text)
                .map(drop)
                .ok_or(StoreError::Damaged)
        } else if begins(keys::PUZZLES) {
            // A collection's id follows from its puzzles, so a page that is here is the same.
            self.put_soon(name, text).await
        } else if begins(keys::COLLECTIONS) {
            KeptCollection::from_record(&text)?;
            self.collections.push((name, text));
            Ok(())
        } else if begins(keys::RATINGS) || name == keys::SHOWN {
            self.put_if_missing(name, text).await
        } else if begins(keys::SCANS) {
            let bytes = BASE64.decode(text.trim_end().as_bytes()).ok();
            let scan = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
            self.put_if_missing(name, scan.ok_or(StoreError::Damaged)?)
                .await
        } else if name == keys::TOTALS {
            self.store.merge_totals(Totals::from_record(&text)?).await
        } else {
            // `open` has been read, and a section of no known kind holds nothing of ours.
            Ok(())
        }
    }

    async fn put_soon(&mut self, key: String, text: String) -> Result<(), StoreError> {
        self.waiting_bytes += key.len() + text.len();
        self.waiting.push((key, text));
        if self.waiting_bytes >= BATCH_BYTES {
            self.write_waiting().await?;
        }
        Ok(())
    }

    async fn write_waiting(&mut self) -> Result<(), StoreError> {
        self.waiting_bytes = 0;
        let batch = Batch::putting(std::mem::take(&mut self.waiting));
        self.store.database.write(batch).await
    }

    async fn put_if_missing(&self, key: String, text: String) -> Result<(), StoreError> {
        let expected = Some((key.clone(), None));
        match self
            .store
            .database
            .write(Batch {
                expected,
                ..Batch::putting([(key, text)])
            })
            .await
        {
            Err(StoreError::Conflict) => Ok(()),
            written => written,
        }
    }
}

/// The board of a game whose log is damaged. Its label comes first, and its state last.
fn without_log(text: &str) -> Option<StoredGame> {
    let (before, state) = text.split_at(text.rfind("Parlour saved game")?);
    let label: String = before
        .split_inclusive('\n')
        .take(4)
        .filter(|line| line.contains(':'))
        .collect();
    Some(StoredGame {
        label: Label::from_record(&label).ok()?,
        game: salvaged(state)?,
    })
}
