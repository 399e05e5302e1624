//! Where a game's puzzle came from.

use std::fmt;
use std::str::FromStr;

use crate::rules::daily::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Typed in, or from a file, link or picture.
    #[default]
    Own,
    /// Dealt by New puzzle.
    Dealt,
    /// The puzzle of this day.
    Daily(Date),
    /// The puzzle at this index of the collection with this id.
    Collection { id: u64, index: usize },
    /// A position from a lesson.
    Practice,
}

impl Origin {
    /// Of two ways to one puzzle, this one, unless only the other would tick a day.
    pub(super) fn or_daily(self, other: Self) -> Self {
        match (self, other) {
            (Self::Daily(_), _) => self,
            (_, Self::Daily(_)) => other,
            _ => self,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own => f.write_str("own"),
            Self::Dealt => f.write_str("dealt"),
            Self::Daily(date) => write!(f, "daily {date}"),
            Self::Collection { id, index } => write!(f, "collection {id} {index}"),
            Self::Practice => f.write_str("practice"),
        }
    }
}

impl FromStr for Origin {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split(' ').collect::<Vec<_>>()[..] {
            ["own"] => Self::Own,
            ["dealt"] => Self::Dealt,
            ["daily", date] => Self::Daily(date.parse().map_err(drop)?),
            ["collection", id, index] => Self::Collection {
                id: id.parse().map_err(drop)?,
                index: index.parse().map_err(drop)?,
            },
            ["practice"] => Self::Practice,
            _ => return Err(()),
        })
    }
}
