//! What a game counts for: its solve, and why it may set no best time.

use crate::rules::record::{Record, RecordError, Writer};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::snapshot::{Time, least_ranked_blanks};
use crate::words::{Message, msg};

/// How things stood when the player first completed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    /// The time on the clock.
    pub time: Time,
    /// How many hints had been taken.
    pub hints: u32,
    /// Whether the time may be compared with others that had hints, or had none.
    pub ranked: bool,
}

#[doc(hidden)]
impl Solve {
    pub fn write(self, out: &mut Writer) {
        out.put("solve time", &self.time);
        out.put("solve hints", &self.hints);
        out.put("solve ranked", &self.ranked);
    }

    pub fn read(record: &Record) -> Result<Option<Self>, RecordError> {
        let Some(time) = record.optional("solve time")? else {
            return Ok(None);
        };
        Ok(Some(Self {
            time,
            hints: record.get("solve hints")?,
            ranked: record.get("solve ranked")?,
        }))
    }
}

/// Why a game sets no best time. Of several reasons, the last in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Unranked {
    /// It had hints, so its time is compared only with others that had.
    Hints,
    /// The puzzle has too few open squares: 30 are needed on a 9×9 board.
    TooShort,
    /// Part of it was played elsewhere, or before its clock began.
    Untimed,
    /// The puzzle has been worked on in another game, as it has after Restart.
    PlayedBefore,
    /// A square was revealed.
    SquareRevealed,
    /// An early release has counted it already.
    CountedEarlier,
    /// The puzzle has been finished before.
    Replay,
    /// It is a position from a lesson.
    Practice,
    /// The solution was revealed, so it is no solve either.
    SolutionRevealed,
}

/// How each reason is stored.
const NAMES: [(Unranked, &str); 9] = [
    (Unranked::Hints, "hints"),
    (Unranked::TooShort, "too short"),
    (Unranked::Untimed, "untimed"),
    (Unranked::PlayedBefore, "played before"),
    (Unranked::SquareRevealed, "square revealed"),
    (Unranked::CountedEarlier, "counted earlier"),
    (Unranked::Replay, "replay"),
    (Unranked::Practice, "practice"),
    (Unranked::SolutionRevealed, "solution revealed"),
];

impl Unranked {
    pub(super) fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Some(NAMES.iter().find(|named| named.1 == name)?.0)
    }

    /// The reason as a sentence, for a game on this board.
    #[doc(hidden)]
    pub fn message(self, board: &Board) -> Message {
        match self {
            Self::Hints => msg!(unranked_hints),
            Self::TooShort => msg!(
                unranked_too_short,
                count = least_ranked_blanks(board.layout())
            ),
            Self::Untimed => msg!(unranked_untimed),
            Self::PlayedBefore => msg!(unranked_played_before),
            Self::SquareRevealed => msg!(unranked_square_revealed),
            Self::CountedEarlier => msg!(unranked_counted_earlier),
            Self::Replay => msg!(unranked_replay),
            Self::Practice => msg!(unranked_practice),
            Self::SolutionRevealed => msg!(unranked_solution_revealed),
        }
    }

    /// Whether such a game is left out of the statistics altogether.
    pub fn counts_for_nothing(self) -> bool {
        matches!(self, Self::CountedEarlier | Self::Replay | Self::Practice)
    }
}
