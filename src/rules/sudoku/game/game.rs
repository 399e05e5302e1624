//! A board together with its history.

use super::notation::{self, Form};
use super::{History, Layer, Snapshot, fingerprint};
use crate::rules::sudoku::board::{Board, Square};
use crate::rules::sudoku::{Cell, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub now: Snapshot,
    pub history: History,
    /// The fingerprint of the digits and marks that were last loaded or downloaded.
    pub baseline: u64,
    /// Its solving has been counted, or is not to be.
    pub counted: bool,
}

impl From<Snapshot> for Game {
    fn from(now: Snapshot) -> Self {
        Self {
            history: History::default(),
            baseline: digits_and_marks(&now.board),
            counted: now.board.is_solved(),
            now,
        }
    }
}

impl Game {
    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// Makes this the board, as one step of the history.
    pub fn play(&mut self, board: Board) {
        self.history.log(&self.now.board, &board);
        self.now.board = board;
    }

    pub fn undo(&mut self) {
        let had_givens = self.board().givens() != Grid::BLANK;
        self.history.undo(&mut self.now.board);
        // Before Start lies another puzzle, which this clock has not timed.
        self.now.ranked &= !had_givens || self.board().givens() != Grid::BLANK;
    }

    pub fn redo(&mut self) {
        self.history.redo(&mut self.now.board);
    }

    /// Plays a board that has just been [started](Board::started). That makes a new puzzle, with a
    /// clock and counts of its own.
    pub fn start(&mut self, board: Board) {
        self.play(board.clone());
        self.counted = board.is_solved();
        self.now = board.into();
    }

    /// Turns the givens into entries. Undo does not lead back into a lock, which has no redo.
    pub fn reopen(&mut self) {
        let was_locked = self.board().is_locked();
        self.play(self.board().reopened());
        if was_locked {
            self.history = History::default();
        }
    }

    /// The same puzzle from its beginning. What has been revealed is not forgotten.
    pub fn restarted(self) -> Self {
        let now = Snapshot {
            title: self.now.title,
            ranked: self.now.ranked,
            ..Board::new(&self.now.board.givens()).into()
        };
        Self {
            baseline: self.baseline,
            ..now.into()
        }
    }

    /// Goes back to the last position with no wrong entry. Those that are older than the history,
    /// or than the puzzle, are erased instead.
    pub fn rewind(&mut self, solution: &Grid) {
        let givens = self.board().givens();
        while self.history.can_undo() && !self.board().mistakes(solution).is_empty() {
            self.history.undo(&mut self.now.board);
            if self.board().givens() != givens {
                self.redo();
                break;
            }
        }
        self.play(
            self.board()
                .erased(self.board().mistakes(solution), Layer::Digit),
        );
    }

    pub fn is_modified(&self) -> bool {
        digits_and_marks(self.board()) != self.baseline
    }

    /// Notes what a download held, which may be less than the board does.
    pub fn downloaded(&mut self, held: &Board) {
        self.baseline = digits_and_marks(held);
    }
}

fn digits_and_marks(board: &Board) -> u64 {
    let write = |cell: Cell| {
        let Square {
            digit,
            centre,
            corner,
            ..
        } = board[cell];
        // Marks under a digit do not show, so the player would not miss them.
        let seen = match digit {
            Some(_) => Square {
                digit,
                ..Square::default()
            },
            None => Square {
                centre,
                corner,
                ..Square::default()
            },
        };
        notation::write(cell, &seen, Form::Short)
    };
    fingerprint(&Cell::all().map(write).collect::<String>())
}

#[cfg(test)]
mod tests {
    use rand::{Rng, RngExt};

    use super::*;
    use crate::rules::record::Recorded;
    use crate::rules::sudoku::Cells;
    use crate::rules::sudoku::testing::{PUZZLE, SOLVED, cell, cells, digit, grid, rng, with};

    fn game() -> Game {
        Snapshot::from(Board::new(&grid(PUZZLE))).into()
    }

    fn place(game: &mut Game, name: &str, value: u8) {
        game.play(game.board().placed(cells(&[name]), digit(value), true));
    }

    fn play_anything(game: &mut Game, rng: &mut impl Rng) {
        let cells: Cells = (0..3)
            .map(|_| Cell::from_index(rng.random_range(0..81)))
            .collect();
        let [value, colour] = [(); 2].map(|()| digit(rng.random_range(1..=9)));
        let layers = [
            Layer::Digit,
            Layer::Corner,
            Layer::Centre,
            Layer::Colour,
            Layer::Tint(colour),
        ];
        let layer = layers[rng.random_range(0..5)];
        let board = game.board().clone();
        match rng.random_range(0..20) {
            0 => game.play(board.with_candidates()),
            1 => game.play(board.started().unwrap_or_else(|_| board.reopened())),
            2 => game.now.bookmark = Some(board),
            3 => game.play(game.now.bookmark.clone().unwrap_or(board)),
            4 | 5 => game.undo(),
            6..9 => game.play(board.erased(cells, layer)),
            9..12 => game.play(board.placed(cells, value, rng.random())),
            _ => game.play(board.toggled(cells, layer, value)),
        }
    }

    fn played(seed: u64) -> Game {
        let (mut game, mut rng) = (game(), rng(seed));
        (0..120).for_each(|_| play_anything(&mut game, &mut rng));
        game
    }

    #[test]
    fn any_moves_undo_to_the_start_and_redo_to_the_end() {
        for mut played in (0..50).map(played) {
            let (end, steps) = (played.clone(), played.history.done());
            (0..steps).for_each(|_| played.undo());
            assert_eq!(played.board(), game().board());
            (0..steps).for_each(|_| played.redo());
            assert_eq!(
                (played.board(), &played.history),
                (end.board(), &end.history)
            );
        }
    }

    #[test]
    fn any_game_survives_a_saved_game_a_link_and_a_stored_history() {
        for game in (0..50).map(played) {
            assert_eq!(
                Snapshot::from_saved_game(&game.now.to_record()).as_ref(),
                Ok(&game.now)
            );
            assert_eq!(
                Snapshot::from_link(&game.now.to_link()).as_ref(),
                Ok(&game.now)
            );
            let changes = game
                .history
                .changes()
                .iter()
                .map(|c| c.to_string().parse().unwrap());
            let restored = History::restore(changes.collect(), game.history.done(), game.board());
            assert_eq!(restored, Some(game.history));
        }
    }

    #[test]
    fn a_history_that_belongs_to_another_board_is_refused() {
        let changes = vec!["r1c3>r1c3e5".parse().unwrap()];
        assert_eq!(History::restore(changes.clone(), 1, game().board()), None);
        assert_eq!(History::restore(changes, 2, game().board()), None);
    }

    #[test]
    fn modified_means_that_digits_or_marks_differ_from_the_last_load_or_download() {
        let (mut game, here) = (game(), cells(&["r1c4"]));
        game.play(
            game.board()
                .toggled(here, Layer::Colour, digit(1))
                .reopened(),
        );
        assert!(!game.is_modified());
        place(&mut game, "r1c3", 5);
        assert!(game.is_modified());
        game.downloaded(&Board::new(&game.board().digits()));
        assert!(!game.is_modified());
        game.play(game.board().toggled(here, Layer::Corner, digit(1)));
        assert!(game.is_modified());
    }

    #[test]
    fn rewinding_goes_to_just_before_the_first_mistake_that_still_matters() {
        let mut game = game();
        place(&mut game, "r1c3", 1);
        place(&mut game, "r1c3", 5);
        let sound = game.board().clone();
        place(&mut game, "r1c4", 1);
        place(&mut game, "r1c5", 2);
        game.rewind(&grid(SOLVED));
        assert_eq!(game.board(), &sound);
        assert!(game.history.can_redo());
    }

    #[test]
    fn rewinding_erases_a_mistake_that_came_with_the_file() {
        let mut game = game();
        place(&mut game, "r1c3", 1);
        let mut loaded = Game::from(game.now);
        loaded.rewind(&grid(SOLVED));
        assert_eq!(loaded.board()[cell("r1c3")].digit, None);
    }

    #[test]
    fn undo_does_not_lead_back_into_a_lock() {
        let mut game = Game::from(Snapshot::from(Board::new(&with(&[
            ("r1c1", 4),
            ("r1c9", 4),
        ]))));
        game.reopen();
        game.undo();
        assert!(!game.board().is_locked());
    }

    #[test]
    fn starting_again_and_undoing_that_sets_no_best_time() {
        let mut game = game();
        game.reopen();
        game.start(game.board().started().unwrap());
        assert!(game.now.ranked);
        game.undo();
        game.undo();
        assert!(!game.now.ranked);
    }

    #[test]
    fn a_restart_leaves_a_typed_puzzle_modified_and_a_loaded_one_not() {
        let (mut typed, mut loaded) = (Game::from(Snapshot::default()), game());
        typed.start(loaded.board().clone());
        place(&mut loaded, "r1c3", 5);
        assert!(typed.restarted().is_modified());
        assert!(!loaded.restarted().is_modified());
    }
}
