//! What the latest solved games showed of the player's skill, so that each is reviewed only once.
//!
//! It is all derived from the games: it is not backed up, and what cannot be read is made again.

use super::database::StoreError;
use super::store::Store;
use crate::rules::fingerprint::fingerprint;
use crate::rules::sudoku::review::{GameTallies, Mastery, Replay};

/// A line for each game: a stamp that stands for the solve, a space, and its tallies.
const KEY: &str = "reviews";

impl Store {
    /// The tallies of the latest solved games, one for each puzzle. `review` is asked only about
    /// games that it has not seen.
    pub async fn latest_tallies(
        &self,
        review: impl AsyncFn(Replay) -> GameTallies,
    ) -> Result<Vec<GameTallies>, StoreError> {
        let mut puzzles = Vec::new();
        let mut wanted = Vec::new();
        for (id, summary) in self.recent().await? {
            let puzzle = summary.givens.to_string();
            if summary.is_finished && wanted.len() < Mastery::GAMES && !puzzles.contains(&puzzle) {
                let stamp = fingerprint(&format!("{id} {puzzle} {}", summary.time));
                wanted.push((id, format!("{stamp} ")));
                puzzles.push(puzzle);
            }
        }

        let stored = self.text(KEY).await?.unwrap_or_default();
        let (mut kept, mut all, mut unseen) = (String::new(), Vec::new(), Vec::new());
        for (id, stamp) in wanted {
            let line = stored.lines().find_map(|line| line.strip_prefix(&stamp));
            match line.and_then(|line| line.parse::<GameTallies>().ok()) {
                Some(tallies) => {
                    kept += &format!("{stamp}{tallies}\n");
                    all.push(tallies);
                }
                None => unseen.push((id, stamp)),
            }
        }
        for (id, stamp) in unseen {
            // A game that cannot be read is reported where the player opens it.
            let game = self.load(id).await.ok().flatten();
            if let Some(replay) = game.and_then(|(game, _)| Replay::of(&game)) {
                let tallies = review(replay).await;
                kept += &format!("{stamp}{tallies}\n");
                all.push(tallies);
                // If the device is full, the only cost is another review.
                let _ = self.put(KEY.into(), kept.clone()).await;
            }
        }
        Ok(all)
    }
}
