//! A position, and the moves that it allows.

use std::fmt;
use std::ops::Not;

use super::cell::{Cell, Cells, MoveError};
use crate::words::Value;

/// Three rows, three columns and two diagonals. Each octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// One of the two sides. `!` gives the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

impl Player {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// `X` or `O`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

impl From<Player> for Value {
    fn from(player: Player) -> Self {
        player.name().into()
    }
}

impl Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player has three in a line.
    Won(Player),
    /// The board is full, with no line.
    Draw,
}

/// A position that play can reach. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board([Cells; 2]);

impl Board {
    /// The position after these legal moves, X's first.
    pub(super) fn after(moves: &[Cell]) -> Self {
        moves.iter().copied().fold(Self::default(), Self::with)
    }

    /// Who has played this square.
    pub fn at(self, cell: Cell) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.held(player).contains(cell))
    }

    /// Who moves next.
    pub fn turn(self) -> Player {
        Player::BOTH[(!self.free()).len() % 2]
    }

    /// The squares that can be played: none, once the round is over.
    pub(super) fn moves(self) -> Cells {
        if self.outcome().is_some() {
            Cells::NONE
        } else {
            self.free()
        }
    }

    /// The position after the next player takes this square.
    pub fn play(self, cell: Cell) -> Result<Self, MoveError> {
        match self.outcome() {
            Some(_) => Err(MoveError::Over),
            None if self.at(cell).is_some() => Err(MoveError::Taken(cell)),
            None => Ok(self.with(cell)),
        }
    }

    /// `None` while the round goes on.
    pub fn outcome(self) -> Option<Outcome> {
        // Only the player who has just moved can have a line.
        match self.winning_lines().next() {
            Some(_) => Some(Outcome::Won(!self.turn())),
            None => self.free().is_empty().then_some(Outcome::Draw),
        }
    }

    /// The last move can make two lines at once.
    pub(crate) fn winning_lines(self) -> impl Iterator<Item = Cells> {
        let held = self.held(!self.turn());
        lines().filter(move |line| line.is_subset(held))
    }

    /// The free squares that would give this player a line.
    pub(super) fn threats(self, player: Player) -> Cells {
        let lacking = lines().filter_map(|line| (line - self.held(player)).only());
        lacking.collect::<Cells>() & self.free()
    }

    /// Plays one of [`moves`](Self::moves).
    pub(super) fn with(mut self, cell: Cell) -> Self {
        self.0[self.turn() as usize].set(cell, true);
        self
    }

    fn held(self, player: Player) -> Cells {
        self.0[player as usize]
    }

    fn free(self) -> Cells {
        !(self.0[0] | self.0[1])
    }
}

fn lines() -> impl Iterator<Item = Cells> {
    LINES.into_iter().map(Cells::from_bits)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RULE: &str = "-------";
        for row in 0..3 {
            let mark = |column: usize| {
                self.at(Cell::from_index(row * 3 + column))
                    .map_or(".", Player::name)
            };
            writeln!(f, "{RULE}\n|{}|{}|{}|", mark(0), mark(1), mark(2))?;
        }
        f.write_str(RULE)
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Moves written as `00 11 02`.
    pub fn moves(text: &str) -> Vec<Cell> {
        text.split_whitespace()
            .map(|cell| cell.parse().unwrap())
            .collect()
    }

    /// Every position that can come up, and the number of different games.
    pub fn whole_tree() -> (HashSet<Board>, usize) {
        fn walk(board: Board, seen: &mut HashSet<Board>) -> usize {
            seen.insert(board);
            let games = board
                .moves()
                .iter()
                .map(|cell| walk(board.play(cell).unwrap(), seen));
            games.sum::<usize>().max(1)
        }
        let mut seen = HashSet::new();
        let games = walk(Board::default(), &mut seen);
        (seen, games)
    }

    #[test]
    fn the_empty_board_has_a_text_form() {
        let text = "-------\n|.|.|.|\n-------\n|.|.|.|\n-------\n|.|.|.|\n-------";
        assert_eq!(Board::default().to_string(), text);
    }

    #[test]
    fn x_moves_first() {
        let text = "-------\n|X|.|.|\n-------\n|.|.|.|\n-------\n|.|.|.|\n-------";
        assert_eq!(
            Board::default()
                .play("0 0".parse().unwrap())
                .unwrap()
                .to_string(),
            text
        );
    }

    #[test]
    fn a_taken_square_cannot_be_played() {
        let centre = Cell::from_index(4);
        assert_eq!(
            Board::after(&[centre]).play(centre),
            Err(MoveError::Taken(centre))
        );
    }

    #[test]
    fn either_player_wins_with_any_of_the_eight_lines() {
        let (positions, _) = whole_tree();
        let rows = ["00 01 02", "10 11 12", "20 21 22"];
        let columns = ["00 10 20", "01 11 21", "02 12 22"];
        for line in [&rows[..], &columns, &["00 11 22", "02 11 20"]].concat() {
            let line: Cells = moves(line).into_iter().collect();
            for player in Player::BOTH {
                let holds_line = |board: &&Board| line.is_subset(board.held(player));
                let won: Vec<_> = positions.iter().filter(holds_line).collect();
                assert!(!won.is_empty());
                for board in won {
                    assert_eq!(board.outcome(), Some(Outcome::Won(player)));
                    assert!(board.winning_lines().any(|drawn| drawn == line));
                }
            }
        }
    }

    #[test]
    fn a_full_board_with_no_line_is_a_draw() {
        let board = Board::after(&moves("00 11 22 01 21 20 02 12 10"));
        assert_eq!(board.outcome(), Some(Outcome::Draw));
        assert_eq!(board.play(Cell::from_index(0)), Err(MoveError::Over));
    }

    #[test]
    fn the_whole_tree_has_its_known_size() {
        let (positions, games) = whole_tree();
        assert_eq!((games, positions.len()), (255_168, 5_478));
    }
}
