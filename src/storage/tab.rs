//! A tab of the browser, as the saver needs it, and the game that it begins with.
//!
//! A closing tab cannot wait for the database, but local storage takes a text at once. So a game
//! that the database may lack is rescued to there, until it is known to be stored.

use super::checkpoint::Checkpoint;
use super::database::StoreError;
use super::games::StoredGame;
use super::store::{GameId, Store};
use crate::rules::record::Recorded;
use crate::rules::sudoku::game::Game;

pub trait Tab {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    fn random_id(&self) -> GameId;

    /// Whether the database outlives the page.
    fn lasts(&self) -> bool;

    /// The game that this tab had before a reload.
    fn own_game(&self) -> Option<GameId>;

    fn set_own_game(&self, id: GameId);

    /// The games that any tab has rescued.
    fn rescued_ids(&self) -> Vec<GameId>;

    fn rescued_text(&self, id: GameId) -> Option<String>;

    /// If this is refused, there is nowhere else.
    fn set_rescued_text(&self, id: GameId, text: Option<&str>);
}

impl dyn Tab {
    pub(super) fn rescued(&self, id: GameId) -> Option<StoredGame> {
        StoredGame::from_record(&self.rescued_text(id)?).ok()
    }

    /// Another tab may have rescued other moves of the same game, and then both are kept.
    pub(super) fn rescue(&self, mut copy: StoredGame) {
        if let Some(other) = self.rescued(copy.label.id) {
            match copy.game.further(&other.game) {
                Some(game) => copy.game = game,
                None => self.set_rescued_text(self.random_id(), Some(&other.to_record())),
            }
        }
        self.set_rescued_text(copy.label.id, Some(&copy.to_record()));
    }

    /// Forgets a rescued game, unless it has a move that the stored one lacks.
    pub(super) fn confirm(&self, id: GameId, stored: &Game) {
        if self.lasts()
            && self
                .rescued(id)
                .is_some_and(|copy| stored.continues(&copy.game))
        {
            self.set_rescued_text(id, None);
        }
    }
}

/// A game for the board, and how much of it is stored.
pub struct Opening {
    pub(super) game: Game,
    pub(super) checkpoint: Checkpoint,
    /// What went wrong on the way.
    pub(super) trouble: Option<StoreError>,
}

impl Opening {
    /// The game that this tab had before a reload, or else the one last played in any tab. All
    /// rescued games are stored first.
    pub async fn first(store: &Store, tab: &(dyn Tab + 'static)) -> Self {
        let (mut own, mut trouble, mut latest) = (tab.own_game(), None, None);
        for slot in tab.rescued_ids() {
            let Some(copy) = tab.rescued(slot) else {
                continue;
            };
            let taken = store.take_back(&copy).await;
            trouble = trouble.or(taken.err());
            if taken.is_ok() && tab.lasts() {
                tab.set_rescued_text(slot, None);
            }
            let id = taken.unwrap_or(copy.label.id);
            own = own.map(|own| if own == slot { id } else { own });
            latest = latest.max(Some((copy.label.order, id)));
        }
        if let Some((_, id)) = latest {
            trouble = trouble.or(store.set_open(id).await.err());
        }
        let id = match own.or(latest.map(|(_, id)| id)) {
            None => store.open_id().await.ok().flatten(),
            known => known,
        };
        let id = id.unwrap_or_else(|| tab.random_id());
        let blank = |id, trouble| Self {
            game: Game::default(),
            checkpoint: Checkpoint::new(id),
            trouble,
        };
        match Self::of(store, tab, id).await {
            Ok(Some(found)) => Self {
                trouble: found.trouble.or(trouble),
                ..found
            },
            Ok(None) => blank(id, trouble),
            Err(error) => blank(tab.random_id(), Some(error)),
        }
    }

    /// A stored game, with any moves that the database has refused. Of a damaged game the board may
    /// be left, which then goes on under a new id.
    pub(super) async fn of(
        store: &Store,
        tab: &(dyn Tab + 'static),
        id: GameId,
    ) -> Result<Option<Self>, StoreError> {
        let mut trouble = None;
        let (game, checkpoint) = match (store.load(id).await, tab.rescued(id)) {
            (Ok(Some((game, checkpoint))), Some(copy)) => {
                (copy.game.further(&game).unwrap_or(game), checkpoint)
            }
            (Ok(None), Some(copy)) => (copy.game, Checkpoint::new(id)),
            (Ok(Some(found)), None) => found,
            (Ok(None), None) => return Ok(None),
            (Err(error), _) => {
                trouble = Some(error);
                let game = store.salvage(id).await.ok_or(error)?;
                if let (StoreError::Damaged, Some(puzzle)) = (error, game.puzzle()) {
                    // If this is refused, it is done when the damage is next met.
                    let _ = store.give_up(id, &puzzle).await;
                }
                (game, Checkpoint::new(tab.random_id()))
            }
        };
        Ok(Some(Self {
            game,
            checkpoint,
            trouble,
        }))
    }
}
