//! Why a game sets no best time.

use crate::rules::sudoku::snapshot::LEAST_RANKED_BLANKS;

/// The reasons, from the slightest to the gravest. Each displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Unranked {
    #[error("A time with hints is kept apart from your best.")]
    Hints,
    #[error("A puzzle with fewer than {LEAST_RANKED_BLANKS} open squares sets no best time.")]
    TooShort,
    #[error("This game sets no best time, as part of it was not played against this clock.")]
    Untimed,
    #[error("This game sets no best time, as a square was revealed.")]
    SquareRevealed,
    #[error("This game was counted by an earlier version of Parlour.")]
    CountedEarlier,
    #[error("You have finished this puzzle before, so it sets no best time.")]
    Replay,
    #[error("Practice sets no best time, and is left out of your statistics.")]
    Practice,
    #[error("The solution was revealed, so this game sets no best time and is no solve.")]
    SolutionRevealed,
}

impl Unranked {
    pub(super) const ALL: [Self; 8] = [
        Self::Hints,
        Self::TooShort,
        Self::Untimed,
        Self::SquareRevealed,
        Self::CountedEarlier,
        Self::Replay,
        Self::Practice,
        Self::SolutionRevealed,
    ];

    /// How it is stored.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Hints => "hints",
            Self::TooShort => "too short",
            Self::Untimed => "untimed",
            Self::SquareRevealed => "square revealed",
            Self::CountedEarlier => "counted earlier",
            Self::Replay => "replay",
            Self::Practice => "practice",
            Self::SolutionRevealed => "solution revealed",
        }
    }

    /// Whether such a game is left out of the statistics altogether.
    pub(super) fn counts_for_nothing(self) -> bool {
        matches!(self, Self::CountedEarlier | Self::Replay | Self::Practice)
    }
}
