//! The games' states, and the page that shows each.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::codebreaking::{Codebreaking, CodebreakingPage};
use super::effects::effect;
use super::home::{ProgressPage, SmallGames, TodayPage};
use super::lazy::{Part, is_first_page_painted, lazy, lazy_view};
use super::route::{Page, Router};
use super::storage::Opened;
use super::sudoku::{Course, GameState, Resumed, ReviewPage, Sudoku, SudokuState};
use super::tic_tac_toe::{TicTacToe, TicTacToePage};

/// How much of Sudoku's state the context has. Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Provided {
    Nothing,
    /// All that the course and the review need.
    Game,
    /// It can deal puzzles too, which is all that Today and Progress need.
    Dailies,
    Everything,
}

/// A game's state is made at the first visit to it, and above the route, so that its view can come
/// and go.
#[derive(Clone, Copy)]
pub struct GameStates {
    /// Until the Sudoku game is read from it.
    opened: StoredValue<Option<Opened>, LocalStorage>,
    sudoku: RwSignal<Provided>,
    small_games: RwSignal<Option<SmallGames>>,
}

impl GameStates {
    pub fn new(opened: Opened) -> Self {
        Self {
            opened: StoredValue::new_local(Some(opened)),
            sudoku: RwSignal::new(Provided::Nothing),
            small_games: RwSignal::new(None),
        }
    }

    /// Makes the state of each page that the address comes to name.
    pub fn follow(self, router: Router) {
        let root = Owner::current().unwrap_or_default();
        effect(move || {
            // Sudoku's page may be asked for while the course is still reading the game.
            self.sudoku.track();
            if router.page() == Page::Course && !is_first_page_painted() {
                return;
            }
            let make_for = |page| {
                spawn_local(root.with(|| ScopedFuture::new_untracked(self.make_for(page))));
            };
            make_for(router.page());
            // Today and Progress show the small games too, but do not wait for their code.
            if router.page().part() == Part::Today && Part::Games.is_here() {
                make_for(Page::Mastermind);
            }
        });
    }

    pub fn can_show(self, page: Page) -> bool {
        page.part().is_here()
            && match page {
                Page::Today | Page::Progress => self.sudoku.get() >= Provided::Dailies,
                Page::Sudoku => self.sudoku.get() == Provided::Everything,
                Page::Course => true,
                Page::Review => self.sudoku.get() >= Provided::Game,
                _ => self.small_games.read().is_some(),
            }
    }

    /// Whether this page, which can be shown, has a game that goes on.
    pub fn is_unsolved(self, page: Page) -> bool {
        match page {
            Page::Sudoku => !expect_context::<GameState>().status().is_finished,
            _ => self
                .small_games
                .get()
                .is_some_and(|it| it.is_unsolved(page)),
        }
    }

    async fn make_for(self, page: Page) {
        match page {
            Page::Today | Page::Progress => {
                lazy!(Today, async |all: GameStates| all.make_dailies().await)(self).await;
            }
            Page::Sudoku => {
                lazy!(Sudoku, async |all: GameStates| all.make_sudoku().await)(self).await;
            }
            Page::Course | Page::Review => {
                lazy!(Practice, async |all: GameStates| all
                    .read_sudoku_game()
                    .await)(self)
                .await;
            }
            Page::BullsAndCows | Page::Mastermind | Page::TicTacToe => {
                lazy!(Games, |all: GameStates| all.make_small_games())(self);
            }
        }
    }

    async fn read_sudoku_game(self) {
        let opened = self.opened.write_value().take();
        if let Some(opened) = opened {
            SudokuState::provide_game(Resumed::read(&opened).await, expect_context());
            self.sudoku.set(Provided::Game);
        }
    }

    async fn make_dailies(self) {
        self.read_sudoku_game().await;
        if self.sudoku.get_untracked() == Provided::Game {
            SudokuState::provide_dailies();
            self.sudoku.set(Provided::Dailies);
        }
    }

    async fn make_sudoku(self) {
        self.make_dailies().await;
        if self.sudoku.get_untracked() == Provided::Dailies {
            SudokuState::provide_the_rest();
            self.sudoku.set(Provided::Everything);
        }
    }

    fn make_small_games(self) {
        if self.small_games.read_untracked().is_none() {
            self.small_games.set(Some(SmallGames::new()));
        }
    }

    pub fn view(self, page: Page) -> Option<AnyView> {
        let guessing =
            |state: Codebreaking| lazy_view!(Games, CodebreakingPage, state: Codebreaking);
        let small_games = self.small_games.get_untracked();
        let games = self.small_games.read_only();
        Some(match page {
            Page::Today => lazy_view!(Today, TodayPage, games: ReadSignal<Option<SmallGames>>),
            Page::Progress => {
                lazy_view!(Today, ProgressPage, games: ReadSignal<Option<SmallGames>>)
            }
            Page::Sudoku => lazy_view!(Sudoku, Sudoku),
            Page::Course => {
                let has_game = Signal::derive(move || self.sudoku.get() >= Provided::Game);
                lazy_view!(Course, Course, has_game: Signal<bool>)
            }
            Page::Review => lazy_view!(Practice, ReviewPage),
            Page::BullsAndCows => guessing(small_games?.bulls_and_cows),
            Page::Mastermind => guessing(small_games?.mastermind),
            Page::TicTacToe => {
                let game = small_games?.tic_tac_toe;
                lazy_view!(Games, TicTacToePage, game: TicTacToe)
            }
        })
    }
}
