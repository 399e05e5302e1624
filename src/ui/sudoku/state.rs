//! The signals of the Sudoku page, and the two ways in which its game changes: a move, or another
//! game in its place.

use leptos::prelude::*;

use super::archive::Archive;
use super::coach::Coach;
use super::collection;
use super::dealer::Dealer;
use super::entry::Mode;
use super::selection::Selection;
use super::settings::{Setting, Settings};
use super::sheets::Sheet;
use super::timer::Timer;
use super::verdict::Verdict;
use crate::browser::{reveal, storage};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Game, Records, Snapshot};
use crate::rules::sudoku::{Digit, Grid, Status};
use crate::ui::lane::Lane;
use crate::ui::notices::Notices;
use crate::ui::stored::stored;
use crate::worker::jobs::files::Listing;

/// What to do if the player agrees to replace the board.
type Replacement = Box<dyn FnOnce() + Send + Sync>;

pub struct Signals {
    pub game: RwSignal<Game>,
    pub digits: Memo<Grid>,
    pub givens: Memo<Grid>,
    pub status: Memo<Status>,
    pub locked: Memo<bool>,

    pub selection: RwSignal<Selection>,
    pub mode: RwSignal<Mode>,
    /// The colour that candidates are tinted with.
    pub brush: RwSignal<Digit>,
    /// The digit that is chosen in digit-first entry, or typed with nothing selected.
    pub armed: RwSignal<Option<Digit>>,

    pub error: RwSignal<Option<String>>,
    /// The text of the paste dialog, kept until it has been read.
    pub pasted: RwSignal<String>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub pending: RwSignal<Option<Replacement>>,
    pub collection: RwSignal<Option<Listing>>,
    pub settings: RwSignal<Settings>,
    pub records: RwSignal<Records>,

    /// Fetches the next board: from a file, the generator or a lesson.
    pub loading: Lane,
    pub archive: Archive,
    pub timer: Timer,
    pub verdict: Verdict,
    pub coach: Coach,
    pub dealer: Dealer,
    pub notices: Notices,
}

/// The signals live as long as the page, and a reference keeps the closures that hold them small.
pub type State = &'static Signals;

impl Signals {
    pub fn new() -> State {
        let archive = Archive::new();
        let resumed = archive
            .resume()
            .unwrap_or_else(|| Snapshot::default().into());
        let timer = Timer::new(resumed.time());
        let game = RwSignal::new(resumed);
        let digits = Memo::new(move |_| game.read().board().digits());
        let givens = Memo::new(move |_| game.read().board().givens());
        let state: State = Box::leak(Box::new(Self {
            game,
            digits,
            givens,
            status: Memo::new(move |_| digits.read().status()),
            locked: Memo::new(move |_| game.read().board().is_locked()),
            selection: RwSignal::new(Selection::NONE),
            mode: RwSignal::new(Mode::Digit),
            brush: RwSignal::new(Digit::from_index(0)),
            armed: RwSignal::new(None),
            error: RwSignal::new(None),
            pasted: RwSignal::default(),
            sheet: RwSignal::new(None),
            pending: RwSignal::new(None),
            collection: RwSignal::new(collection::resume()),
            settings: stored("sudoku.settings", Settings::default),
            records: stored("sudoku.records", Records::default),
            loading: Lane::new(),
            archive,
            timer,
            verdict: Verdict::follow(givens),
            coach: Coach::new(),
            dealer: Dealer::new(),
            notices: expect_context(),
        }));
        crate::ui::events::on_window(leptos::ev::storage, move |event| {
            if let Some(game) = storage::changed_name(&event).and_then(|name| archive.follow(&name))
            {
                state.timer.set(game.time());
                state.game.set(game);
                state.moved_on();
                state.notices.toast("Brought up to date with another tab.");
            }
        });
        state.notice_solves();
        state
    }

    pub fn setting(&self, setting: Setting) -> bool {
        self.settings.get().get(setting)
    }

    pub fn has_givens(&self) -> bool {
        *self.givens.read() != Grid::BLANK
    }

    /// Whether the board takes selections and moves.
    pub fn is_open(&self) -> bool {
        !self.locked.get() && !self.timer.paused.get()
    }

    pub fn board(&self) -> Board {
        self.game.read_untracked().board().clone()
    }

    pub fn snapshot(&self) -> Snapshot {
        let time = self.timer.time.get_untracked();
        Snapshot {
            time,
            ..self.game.read_untracked().snapshot()
        }
    }

    pub fn fail(&self, error: &dyn std::fmt::Display) {
        self.error.set(Some(error.to_string()));
    }

    /// Changes the game, and stores it.
    pub fn update(&self, change: &dyn Fn(&mut Game)) {
        let (board, time) = (self.board(), self.timer.time.get_untracked());
        self.game.update(|game| {
            game.advance_clock(time);
            change(game);
        });
        let game = self.game.read_untracked();
        self.archive.save(&game);
        // A solved game keeps the very second that it was counted with.
        if game.time() != time || game.board().is_solved() {
            self.timer.set(game.time());
        }
        if *game.board() != board {
            self.moved_on();
        }
    }

    /// Does something that replaces the board, asking first if that has been modified.
    pub fn replace(&self, replacement: Replacement) {
        self.sheet.set(None);
        if self.game.read_untracked().is_modified() {
            self.pending.set(Some(replacement));
        } else {
            replacement();
        }
    }

    /// Offers a new game in place of this one.
    pub fn offer(&'static self, snapshot: Snapshot) {
        self.replace(Box::new(move || self.begin(snapshot.into())));
    }

    pub fn begin(&self, game: Game) {
        self.archive.begin();
        self.show(game);
    }

    /// Puts a game on the board in place of the last.
    pub fn show(&self, game: Game) {
        self.archive.save(&game);
        self.timer.set(game.time());
        self.timer.paused.set(false);
        self.game.set(game);
        self.selection.set(Selection::NONE);
        self.mode.set(Mode::Digit);
        self.armed.set(None);
        self.loading.cancel();
        self.coach.close();
        self.moved_on();
        reveal(".standing");
    }

    /// Drops what was said about the position before.
    fn moved_on(&self) {
        self.coach.move_on();
        if self.error.read_untracked().is_some() {
            self.error.set(None);
        }
        if self.locked.get_untracked() {
            self.selection.set(Selection::NONE);
        }
    }
}

pub fn use_state() -> State {
    expect_context()
}
