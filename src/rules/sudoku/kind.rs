//! The kinds of puzzle that can be dealt.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Clue, Diagonal, DotKind, Layout, Level, LineKind, Unmarked};
use crate::words::{Message, Value, msg};

/// A kind of puzzle that can be [generated](Self::generate). It parses from, and displays as, its
/// [id](Self::id).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[non_exhaustive]
pub enum Kind {
    /// 9×9, with rows, columns and boxes.
    #[default]
    Classic,
    /// With cages.
    Killer,
    /// With irregular regions in place of boxes.
    Jigsaw,
    /// With both diagonals.
    X,
    /// With four extra boxes.
    Windoku,
    /// Squares a knight's move apart differ.
    AntiKnight,
    /// With thermometers.
    Thermo,
    /// With white and black dots.
    Kropki,
    /// 4×4.
    Four,
    /// 6×6.
    Six,
    /// 8×8.
    Eight,
    /// 12×12.
    Twelve,
    /// 16×16.
    Sixteen,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 13] = [
        Self::Classic,
        Self::Killer,
        Self::Jigsaw,
        Self::X,
        Self::Windoku,
        Self::AntiKnight,
        Self::Thermo,
        Self::Kropki,
        Self::Four,
        Self::Six,
        Self::Eight,
        Self::Twelve,
        Self::Sixteen,
    ];

    /// What addresses and stored games call it, such as `killer` or `6x6`. It never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::Thermo => "thermo",
            Self::Kropki => "kropki",
            Self::Four => "4x4",
            Self::Six => "6x6",
            Self::Eight => "8x8",
            Self::Twelve => "12x12",
            Self::Sixteen => "16x16",
        }
    }

    /// Its name, to be translated.
    #[doc(hidden)]
    pub fn label(self) -> Message {
        msg!(kind_name, id = self.id(), side = self.side())
    }

    /// The number of rows.
    pub const fn side(self) -> usize {
        match self {
            Self::Four => 4,
            Self::Six => 6,
            Self::Eight => 8,
            Self::Twelve => 12,
            Self::Sixteen => 16,
            _ => 9,
        }
    }

    /// The levels that it comes in, from the easiest.
    pub fn levels(self) -> &'static [Level] {
        let (easiest, hardest) = self.easiest_and_hardest();
        &Level::WITH_BEGINNER[easiest.index()..=hardest.index()]
    }

    /// The one of its [levels](Self::levels) that is nearest to this one.
    pub fn nearest_level(self, level: Level) -> Level {
        let (easiest, hardest) = self.easiest_and_hardest();
        level.max(easiest).min(hardest)
    }

    /// A 4×4 leaves no room for a harder step.
    fn easiest_and_hardest(self) -> (Level, Level) {
        match self {
            Self::Four => (Level::Beginner, Level::Easy),
            Self::Classic | Self::Six => (Level::Beginner, Level::Diabolical),
            _ => (Level::Easy, Level::Diabolical),
        }
    }

    /// The kind that has these rules, if there is one. A mixture of kinds has none.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Kind, Layout};
    ///
    /// assert_eq!(Kind::of(&Layout::boxes(3, 3)?.with_diagonals()), Some(Kind::X));
    /// assert_eq!(Kind::of(&Layout::boxes(2, 3)?.with_diagonals()), None);
    /// # Ok::<(), parlour::rules::sudoku::LayoutError>(())
    /// ```
    pub fn of(layout: &Layout) -> Option<Self> {
        let (side, clues) = (layout.side(), layout.clues());
        let has_regions = layout.cells().iter().all(|c| layout.region_of(c).is_some());
        if !has_regions || layout.is_partly_known() || layout.has_disjoint_groups() {
            return None;
        }
        let diagonals = Diagonal::BOTH.map(|d| layout.has_diagonal(d));
        let has_boxes = layout.box_shape().is_some();
        let kind = match (has_boxes, diagonals, layout.extra_regions(), clues) {
            (true, [false, false], [], []) => Self::ALL.into_iter().find(|k| k.side() == side)?,
            (false, [false, false], [], []) => Self::Jigsaw,
            (true, [true, true], [], []) => Self::X,
            (true, [false, false], extra, []) if extra == Layout::windows() => Self::Windoku,
            (true, [false, false], [], _) => {
                let marked = clues.iter().find(|clue| !matches!(clue, Clue::Unmarked(_)));
                let kind = Self::with(marked?);
                kind.filter(|_| clues.iter().all(|clue| Self::with(clue) == kind))?
            }
            _ => return None,
        };
        (kind.side() == side).then_some(kind)
    }

    fn with(clue: &Clue) -> Option<Self> {
        match clue {
            Clue::Cage(_) => Some(Self::Killer),
            Clue::AntiKnight(_) => Some(Self::AntiKnight),
            Clue::Line(line) if line.kind == LineKind::Thermometer => Some(Self::Thermo),
            Clue::Dot(dot) if !matches!(dot.kind, DotKind::X | DotKind::V) => Some(Self::Kropki),
            Clue::Unmarked(Unmarked::NotConsecutive | Unmarked::NotDouble) => Some(Self::Kropki),
            _ => None,
        }
    }
}

impl From<Kind> for Value {
    fn from(kind: Kind) -> Self {
        kind.label().into()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A name that is no [`Kind`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a kind: choose from {ids}.", ids = Kind::ALL.map(Kind::id).join(", "))]
pub struct UnknownKind(String);

impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(id: &str) -> Result<Self, UnknownKind> {
        let is_named = |kind: &Self| kind.id().eq_ignore_ascii_case(id);
        let kind = Self::ALL.into_iter().find(is_named);
        kind.ok_or_else(|| UnknownKind(id.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kind_parses_from_its_id_and_has_a_name() {
        for kind in Kind::ALL {
            assert_eq!(kind.to_string().parse(), Ok(kind));
        }
        assert!("samurai".parse::<Kind>().is_err());
        let names = [Kind::Classic, Kind::X, Kind::Sixteen].map(|kind| kind.label().to_string());
        assert_eq!(names, ["Classic", "X", "16×16"]);
    }

    #[test]
    fn other_rules_and_mixtures_have_no_kind() {
        for text in [
            "3x3-falling",
            "3x3-x-cage.3.0001",
            "3x3-cage.3.0001-knight",
            "3x3-king",
            "3x3-nonconsecutive",
            "2x3-cage.3.0001",
            "2x5",
            "j1112122233343444",
        ] {
            assert_eq!(Kind::of(&text.parse().unwrap()), None, "{text}");
        }
    }

    #[test]
    fn a_level_that_a_kind_lacks_becomes_its_nearest() {
        assert_eq!(Kind::Killer.nearest_level(Level::Beginner), Level::Easy);
        let hardest = Kind::Four.nearest_level(Level::Diabolical);
        assert_eq!(Some(&hardest), Kind::Four.levels().last());
    }
}
