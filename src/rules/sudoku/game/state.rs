//! What a game is, and what can be asked of it.

use super::history::History;
use super::log::Move;
use super::origin::Origin;
use super::ranking::Unranked;
use super::result::{GameResult, Solve};
use crate::rules::fingerprint::fingerprint;
use crate::rules::sudoku::board::{Board, Square};
use crate::rules::sudoku::snapshot::notation;
use crate::rules::sudoku::snapshot::{Snapshot, Time, is_too_short};
use crate::rules::sudoku::{Cell, Level, Link};

/// A board with its log, its clock and its standing in the statistics. The default is the blank one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) board: Board,
    pub(super) history: History,
    pub(super) bookmark: Option<Board>,
    pub(super) links: Vec<Link>,
    pub(super) title: String,
    pub(super) origin: Origin,
    pub(super) level: Option<Level>,
    pub(super) time: Time,
    pub(super) paused: bool,
    pub(super) hints: u32,
    /// The gravest thing that has happened to it. See also [`Game::unranked`].
    pub(super) forfeit: Option<Unranked>,
    pub(super) solve: Option<Solve>,
    /// The fingerprint of the digits and marks that were last loaded or downloaded.
    pub(super) baseline: u64,
}

/// What would take the place of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement {
    /// A file, paste, link or picture.
    Loaded,
    /// A dealt or daily puzzle, one of a collection, a restart, or the blank board.
    Fresh,
    /// A game that was already begun.
    Resumed { present_is_stored: bool },
}

impl Default for Game {
    fn default() -> Self {
        Snapshot::default().into()
    }
}

impl From<Snapshot> for Game {
    fn from(snapshot: Snapshot) -> Self {
        Self::new(snapshot, Origin::Own)
    }
}

impl Game {
    pub fn new(snapshot: Snapshot, origin: Origin) -> Self {
        let board = snapshot.board;
        // A short puzzle gives its own reason, and one that is set up is judged at Start.
        let untimed = !snapshot.ranked && board.has_givens() && !is_too_short(&board.givens_new());
        Self {
            history: History::default(),
            bookmark: snapshot.bookmark,
            links: Vec::new(),
            title: snapshot.title,
            origin,
            level: None,
            time: snapshot.time,
            paused: false,
            hints: snapshot.hints,
            forfeit: match origin {
                Origin::Practice => Some(Unranked::Practice),
                _ => untimed.then_some(Unranked::Untimed),
            },
            solve: None,
            baseline: digits_and_marks(&board),
            board,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// The links that the player has drawn between candidates.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// Links are notes, like the bookmark: drawing one is no move.
    pub fn set_links(&mut self, links: Vec<Link>) {
        self.links = links;
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Goes on in the place of `picked`, if that is the same puzzle as a daily or in a collection.
    pub fn stand_in_for(&mut self, picked: &Self) {
        if matches!(picked.origin, Origin::Daily(_) | Origin::Collection { .. })
            && picked.origin.or_daily(self.origin) == picked.origin
            && picked.board.givens() == self.board.givens()
        {
            self.origin = picked.origin;
            self.title.clone_from(&picked.title);
        }
    }

    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Notes the puzzle's level, which is known when it is dealt or once it is rated.
    pub fn set_level(&mut self, level: Level) {
        self.level = Some(level);
    }

    pub fn time(&self) -> Time {
        self.time
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    #[cfg(test)]
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// Every move, undone ones included.
    pub fn log(&self) -> &[Move] {
        self.history.log()
    }

    /// The board before the first move of the log.
    pub fn opening(&self) -> Board {
        let mut board = self.board.clone();
        for made in self.log().iter().rev() {
            made.change.reversed().apply(&mut board);
        }
        board
    }

    /// What a saved game or a link holds of it.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            board: self.board.clone(),
            bookmark: self.bookmark.clone(),
            title: self.title.clone(),
            time: self.time,
            hints: self.hints,
            ranked: self.is_ranked(),
        }
    }

    /// Whether the board shows and takes a selection: it is neither locked nor paused.
    pub fn is_open(&self) -> bool {
        !self.paused && !self.board.is_locked()
    }

    /// Whether a started puzzle is full, with no duplicate, by whatever means.
    pub fn is_finished(&self) -> bool {
        self.board.has_givens() && self.board.is_solved()
    }

    pub fn takes_moves(&self) -> bool {
        self.is_open() && !self.is_finished()
    }

    /// The player's solve. A board that came complete has none, nor has a revealed solution.
    pub fn solve(&self) -> Option<Solve> {
        self.solve
    }

    /// Why the game sets no best time, if it does not.
    pub fn unranked(&self) -> Option<Unranked> {
        let too_short = is_too_short(&self.board.givens_new()).then_some(Unranked::TooShort);
        let hinted = (self.hints > 0).then_some(Unranked::Hints);
        self.forfeit.max(too_short).max(hinted)
    }

    pub(super) fn is_ranked(&self) -> bool {
        matches!(self.unranked(), None | Some(Unranked::Hints))
    }

    pub(super) fn unrank(&mut self, reason: Unranked) {
        self.forfeit = self.forfeit.max(Some(reason));
    }

    /// Notes that the player has finished this puzzle in another game.
    pub fn count_as_replay(&mut self) {
        if self.solve.is_none() {
            self.unrank(Unranked::Replay);
        }
    }

    /// Whether the player would miss it: it has a move, or came with more than its givens.
    pub fn has_progress(&self) -> bool {
        !self.log().is_empty() || self.board != Board::new(&self.board.givens())
    }

    /// What the game adds to the results, once a started puzzle has progress.
    pub fn result(&self, played: u32) -> Option<GameResult> {
        let begun = self.board.has_givens() && self.has_progress();
        (begun && self.origin != Origin::Practice).then(|| GameResult {
            givens: self.board.givens(),
            origin: self.origin,
            level: self.level,
            played,
            solve: self.solve,
            counts: !self.log().is_empty()
                && !self.forfeit.is_some_and(Unranked::counts_for_nothing),
        })
    }

    pub fn is_modified(&self) -> bool {
        digits_and_marks(&self.board) != self.baseline
    }

    /// Notes what a download held, which may be less than the board does.
    pub fn downloaded(&mut self, held: &Board) {
        self.baseline = digits_and_marks(held);
    }

    /// Whether the player is asked before this takes the board's place.
    pub fn asks_before(&self, replacement: Replacement) -> bool {
        self.is_modified()
            && match replacement {
                Replacement::Loaded => true,
                Replacement::Fresh => !self.board.is_solved(),
                Replacement::Resumed { present_is_stored } => !present_is_stored,
            }
    }
}

fn digits_and_marks(board: &Board) -> u64 {
    let write = |cell: Cell| {
        let mut seen = Square::default();
        // Marks under a digit do not show, so the player would not miss them.
        match board[cell].digit {
            Some(digit) => seen.digit = Some(digit),
            None => (seen.centre, seen.corner) = (board[cell].centre, board[cell].corner),
        }
        notation::write(cell, &seen)
    };
    fingerprint(&Cell::all().map(write).collect::<String>())
}
