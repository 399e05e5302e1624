//! Games in browser storage: the one on the board, and the recent ones.
//!
//! Each game is stored under an id of its own, so a tab that starts another game leaves the other
//! tabs' games alone. Tabs that show the same game follow each other's moves.

use leptos::prelude::*;
use rand::Rng;

use crate::browser::{clock, entropy, storage};
use crate::rules::record::Recorded;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Head, Time};
use crate::ui::notices::Notices;
use crate::ui::stored::{keep, set_aside};

const CURRENT: &str = "sudoku.current";
const HEADS: &str = "sudoku.game.";
const MOST_GAMES: usize = 30;

const FORKED: &str = "Another tab changed this game at the same moment. Both versions are kept, \
    under Recent games.";

fn head_name(id: &str) -> String {
    format!("{HEADS}{id}")
}

/// The name of a game's time, or of a page of its history.
fn part_name(id: &str, part: &dyn std::fmt::Display) -> String {
    format!("sudoku.part.{id}.{part}")
}

fn parts(id: &str) -> Vec<String> {
    storage::names(&part_name(id, &""))
}

/// Where this tab's game is stored.
#[derive(Clone, Default)]
struct Slot {
    id: String,
    /// The head as this tab last read or wrote it. Any other text there is another tab's work.
    head: Option<String>,
    /// Every page but the last is known to be in storage.
    whole: bool,
}

impl Slot {
    fn unused() -> Self {
        Self {
            id: entropy::rng().next_u32().to_string(),
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy)]
pub struct SavedGames {
    slot: StoredValue<Slot>,
    notices: Notices,
}

impl SavedGames {
    pub fn new(notices: Notices) -> Self {
        Self {
            slot: StoredValue::new(Slot::unused()),
            notices,
        }
    }

    /// The game that this tab had before a reload, or else the one last played in any tab.
    pub fn resume(self) -> Option<Game> {
        let own = storage::tab::get(CURRENT).and_then(|id| self.open(&id));
        own.or_else(|| self.open(&storage::get(CURRENT)?))
    }

    /// Makes a stored game this tab's.
    pub fn open(self, id: &str) -> Option<Game> {
        let (text, head) = self.read(id)?;
        let history = head.game(&|number| storage::get(&part_name(id, &number)));
        if history.is_none() {
            parts(id)
                .iter()
                .for_each(|name| set_aside(self.notices, name));
        }
        self.slot.set_value(Slot {
            id: id.to_owned(),
            head: Some(text),
            whole: history.is_some(),
        });
        storage::tab::set(CURRENT, id);
        let intact = history.is_some();
        let game = history.unwrap_or_else(|| head.game_without_history());
        if !intact {
            self.save(&game);
        }
        Some(game)
    }

    /// The game on the board again, if this name is its own and another tab has changed it.
    pub fn follow(self, changed: &str) -> Option<Game> {
        let id = self.slot.read_value().id.clone();
        (changed == head_name(&id)).then(|| self.open(&id))?
    }

    /// Leaves the game on the board among the recent ones, and makes room for the next.
    pub fn begin(self) {
        self.slot.set_value(Slot::unused());
        let mut games = self.recent();
        while games.len() >= MOST_GAMES {
            let in_progress = |head: &Head| head.has_moves() && !head.now.board.is_solved();
            // The game just left is first, and always stays.
            let spare = games
                .iter()
                .rposition(|game| !in_progress(&game.1))
                .filter(|&index| index > 0);
            forget(&games.remove(spare.unwrap_or(games.len() - 1)).0);
        }
    }

    pub fn save(self, game: &Game) {
        let mut slot = self.slot.get_value();
        match storage::get(&head_name(&slot.id)) {
            None => slot.whole = false,
            found if found == slot.head => {}
            Some(_) => {
                slot = Slot::unused();
                self.notices.warn(FORKED);
            }
        }
        let keep = |name: &str, text: &str| keep(self.notices, name, text);
        let head = Head::of(game, (clock::now() / 1000) as u32);
        let first = if slot.whole {
            head.pages().saturating_sub(1)
        } else {
            0
        };
        // Pages first: another tab reads them as soon as it sees the head change.
        slot.whole =
            (first..head.pages()).all(|n| keep(&part_name(&slot.id, &n), &Head::page(game, n)));
        let text = head.to_record();
        if keep(&head_name(&slot.id), &text) {
            slot.head = Some(text);
            keep(CURRENT, &slot.id);
            storage::tab::set(CURRENT, &slot.id);
        }
        self.slot.set_value(slot);
        self.save_time(game.time());
    }

    /// The time is stored apart from the head, so that a ticking clock disturbs no other tab.
    pub fn save_time(self, time: Time) {
        let slot = self.slot.read_value();
        if slot.head.is_some() {
            keep(
                self.notices,
                &part_name(&slot.id, &"time"),
                &time.to_string(),
            );
        }
    }

    /// The other stored games and their ids, the last played first.
    pub fn recent(self) -> Vec<(String, Head)> {
        let mut games: Vec<(String, Head)> = Vec::new();
        for name in storage::names(HEADS) {
            let id = &name[HEADS.len()..];
            match self.read(id) {
                _ if id == self.slot.read_value().id => {}
                Some((_, head)) if head.now.board == Board::default() && !head.has_moves() => {
                    forget(id);
                }
                Some((_, head)) => {
                    let place = games
                        .iter()
                        .take_while(|game| game.1.played > head.played)
                        .count();
                    games.insert(place, (id.to_owned(), head));
                }
                None => {}
            }
        }
        games
    }

    fn read(self, id: &str) -> Option<(String, Head)> {
        let text = storage::get(&head_name(id))?;
        let Ok(mut head) = Head::from_record(&text) else {
            set_aside(self.notices, &head_name(id));
            parts(id)
                .iter()
                .for_each(|name| set_aside(self.notices, name));
            return None;
        };
        let time = storage::get(&part_name(id, &"time")).and_then(|time| time.parse().ok());
        head.now.time = time.unwrap_or(head.now.time);
        Some((text, head))
    }
}

fn forget(id: &str) {
    storage::remove(&head_name(id));
    parts(id).iter().for_each(|name| storage::remove(name));
}
