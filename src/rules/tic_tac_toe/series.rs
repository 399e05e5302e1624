//! Round after round, with a running score against each opponent.

use rand::Rng;

use super::{Board, MoveError, Opponent, Outcome, Player, Square};
use crate::rules::record::{Record, RecordError, Recorded, Writer};

/// What each of [`Opponent::ALL`] is called in storage.
const OPPONENTS: [&str; 4] = ["friend", "easy", "medium", "perfect"];

/// Rounds won, lost and drawn: by the human against the computer, and by X between friends.
pub type Score = [u32; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    opponent: Opponent,
    /// The side that the human takes against the computer.
    side: Player,
    moves: Vec<Square>,
    /// The rounds before this one, for each opponent.
    scores: [Score; 4],
    pub coached: bool,
}

impl Default for Series {
    fn default() -> Self {
        Self {
            opponent: Opponent::Friend,
            side: Player::X,
            moves: Vec::new(),
            scores: Default::default(),
            coached: false,
        }
    }
}

impl Series {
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

    pub fn moves(&self) -> &[Square] {
        &self.moves
    }

    pub fn board(&self) -> Board {
        Board::after(&self.moves)
    }

    /// The score against this opponent, with this round if it is over.
    pub fn score(&self) -> Score {
        let mut score = self.scores[self.opponent as usize];
        let rival = self.computer().unwrap_or(Player::O);
        if let Some(outcome) = self.board().outcome() {
            let column = match outcome {
                Outcome::Won(winner) => usize::from(winner == rival),
                Outcome::Draw => 2,
            };
            score[column] = score[column].saturating_add(1);
        }
        score
    }

    /// Makes a human's move, and the computer's reply.
    pub fn play(&mut self, square: Square, rng: &mut impl Rng) -> Result<(), MoveError> {
        self.board().play(square)?;
        self.moves.push(square);
        self.reply(rng);
        Ok(())
    }

    pub fn new_round(&mut self, opponent: Opponent, side: Player, rng: &mut impl Rng) {
        self.scores[self.opponent as usize] = self.score();
        (self.opponent, self.side) = (opponent, side);
        self.moves.clear();
        self.reply(rng);
    }

    /// Clears the score against this opponent, and the board with it.
    pub fn reset_score(&mut self, rng: &mut impl Rng) {
        self.new_round(self.opponent, self.side, rng);
        self.scores[self.opponent as usize] = Score::default();
    }

    pub fn can_undo(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// Takes back a human's last move, and the computer's reply to it.
    pub fn undo(&mut self) {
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

impl Recorded for Series {
    fn write(&self, out: &mut Writer) {
        out.put("opponent", &OPPONENTS[self.opponent as usize]);
        out.put("side", &self.side.name());
        out.put("coach", &self.coached);
        for square in &self.moves {
            out.put("move", square);
        }
        for (name, [won, lost, drawn]) in OPPONENTS.iter().zip(self.scores) {
            out.put(name, &format_args!("{won} {lost} {drawn}"));
        }
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let mut series = Self {
            opponent: Opponent::ALL[record.choice("opponent", &OPPONENTS)?],
            side: Player::BOTH[record.choice("side", &Player::BOTH.map(Player::name))?],
            coached: record.get("coach")?,
            ..Self::default()
        };
        for square in record.list("move")? {
            series
                .board()
                .play(square)
                .map_err(|_| RecordError::Invalid("move"))?;
            series.moves.push(square);
        }
        if series.awaits_computer() {
            return Err(RecordError::Missing("move"));
        }
        for (name, score) in OPPONENTS.into_iter().zip(&mut series.scores) {
            let numbers = record.numbers(name)?;
            *score = numbers.try_into().map_err(|_| RecordError::Invalid(name))?;
        }
        Ok(series)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::rules::tic_tac_toe::board::tests::moves;

    const STORED: &str = include_str!("../../../tests/fixtures/formats/tic-tac-toe-v1.txt");

    fn rng() -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(3)
    }

    fn won_by_x() -> Series {
        let mut series = Series::default();
        for square in moves("00 10 01 11 02") {
            series.play(square, &mut rng()).unwrap();
        }
        series
    }

    #[test]
    fn a_refused_move_costs_no_turn() {
        let (mut series, centre) = (Series::default(), Square::from_index(4));
        series.play(centre, &mut rng()).unwrap();
        assert!(series.play(centre, &mut rng()).is_err());
        assert_eq!(series.board().turn(), Player::O);
    }

    #[test]
    fn each_opponent_has_a_running_score() {
        let mut series = won_by_x();
        series.new_round(Opponent::Easy, Player::X, &mut rng());
        assert_eq!(series.score(), [0, 0, 0]);
        series.new_round(Opponent::Friend, Player::X, &mut rng());
        assert_eq!(series.score(), [1, 0, 0]);
    }

    #[test]
    fn undo_takes_a_result_off_the_score() {
        let mut series = won_by_x();
        assert_eq!(series.score(), [1, 0, 0]);
        series.undo();
        assert_eq!((series.score(), series.moves().len()), ([0, 0, 0], 4));
    }

    #[test]
    fn undo_takes_back_the_computers_reply_but_not_its_opening() {
        let mut series = Series::default();
        series.new_round(Opponent::Perfect, Player::O, &mut rng());
        let opened = series.clone();
        assert!(opened.moves().len() == 1 && !opened.can_undo());
        series
            .play(series.board().moves().first().unwrap(), &mut rng())
            .unwrap();
        assert_eq!(series.moves().len(), 3);
        series.undo();
        assert_eq!(series, opened);
    }

    #[test]
    fn the_stored_form_reads_back() {
        let series = Series::from_record(STORED).unwrap();
        assert_eq!(
            (series.moves(), series.score()),
            (&moves("11 00 22")[..], [2, 1, 4])
        );
        assert_eq!(series.to_record(), STORED);
    }

    #[test]
    fn a_stored_round_that_breaks_the_rules_is_refused() {
        for (good, bad) in [
            ("move: 2 2", "move: 0 0"),
            ("side: O", "side: X"),
            ("2 1 4", "2 1"),
        ] {
            assert!(
                Series::from_record(&STORED.replace(good, bad)).is_err(),
                "{bad}"
            );
        }
    }
}
