//! One round, in which the computer replies at once.

use rand::Rng;

use super::opponent::Opponent;
use super::score::{OPPONENTS, Score};
use crate::rules::ledger::Id;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::tic_tac_toe::{Board, Cell, MoveError, Outcome, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) id: Id,
    opponent: Opponent,
    /// The side that the human takes against the computer.
    side: Player,
    moves: Vec<Cell>,
}

impl Round {
    pub(super) fn new(opponent: Opponent, side: Player, rng: &mut impl Rng) -> Self {
        let mut round = Self {
            id: Id::draw(rng),
            opponent,
            side,
            moves: Vec::new(),
        };
        round.reply(rng);
        round
    }

    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    pub fn side(&self) -> Player {
        self.side
    }

    /// The side that the computer plays, if it plays.
    pub fn computer(&self) -> Option<Player> {
        (self.opponent != Opponent::Friend).then_some(!self.side)
    }

    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    pub fn board(&self) -> Board {
        Board::after(&self.moves)
    }

    /// Whether a human has moved, and it is not over.
    pub fn is_under_way(&self) -> bool {
        self.is_begun() && self.board().outcome().is_none()
    }

    pub(super) fn is_begun(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// What it adds to the score, once it is over.
    pub(super) fn score(&self) -> Option<Score> {
        let rival = self.computer().unwrap_or(Player::O);
        let rounds = match self.board().outcome()? {
            Outcome::Won(winner) if winner == rival => [0, 1, 0],
            Outcome::Won(_) => [1, 0, 0],
            Outcome::Draw => [0, 0, 1],
        };
        let opponent = self.opponent;
        Some(Score { opponent, rounds })
    }

    pub(super) fn play(&mut self, cell: Cell, rng: &mut impl Rng) -> Result<(), MoveError> {
        self.board().play(cell)?;
        self.moves.push(cell);
        self.reply(rng);
        Ok(())
    }

    /// Takes back a human's last move, and the computer's reply to it.
    pub(super) fn undo(&mut self) {
        if let Some(index) = self.last_human_move() {
            self.moves.truncate(index);
        }
    }

    fn last_human_move(&self) -> Option<usize> {
        (0..self.moves.len()).rfind(|index| Some(Player::BOTH[index % 2]) != self.computer())
    }

    fn awaits_computer(&self) -> bool {
        let board = self.board();
        board.outcome().is_none() && Some(board.turn()) == self.computer()
    }

    fn reply(&mut self, rng: &mut impl Rng) {
        if self.awaits_computer() {
            self.moves.extend(self.opponent.choose(self.board(), rng));
        }
    }
}

impl Recorded for Round {
    fn write(&self, out: &mut Writer) {
        out.put("id", &self.id);
        out.put("opponent", &OPPONENTS[self.opponent as usize]);
        out.put("side", &self.side.name());
        for cell in &self.moves {
            out.put("move", cell);
        }
    }

    /// It also reads a round of version 1, which has no id.
    fn read(record: &Record) -> Result<Self, RecordError> {
        let round = Self {
            id: record.optional("id")?.unwrap_or_default(),
            opponent: Opponent::ALL[record.choice("opponent", &OPPONENTS)?],
            side: Player::BOTH[record.choice("side", &Player::BOTH.map(Player::name))?],
            moves: record.list("move")?,
        };
        let mut moves = round.moves.iter().copied();
        if moves.try_fold(Board::default(), Board::play).is_err() || round.awaits_computer() {
            return Err(RecordError::Invalid("move"));
        }
        Ok(round)
    }
}
