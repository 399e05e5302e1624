//! Where a game's puzzle came from.

use std::fmt;
use std::str::FromStr;

use crate::rules::daily::Date;
use crate::rules::sudoku::Technique;
use crate::words::{Message, Value, msg};

/// Where a game's puzzle came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Typed in, or from a file, link or picture.
    #[default]
    Own,
    /// Dealt by New puzzle.
    Dealt,
    /// The puzzle of this day.
    Daily(Date),
    /// The puzzle at this index of the collection with this id, which has `len` puzzles. That is 0
    /// in a game from before it was noted.
    Collection { id: u64, index: usize, len: usize },
    /// Dealt by a lesson, as a puzzle whose hardest step is this technique.
    Needing(Technique),
    /// A position from a lesson.
    Practice,
}

impl Origin {
    /// What a game from here is called, if anything. `own` is the name that its puzzle came with.
    pub fn title(self, own: &str) -> Option<Message> {
        match self {
            Self::Daily(day) => Some(day.name()),
            Self::Needing(technique) => Some(msg!(game_title_needing, technique)),
            Self::Collection { index, len, .. } => {
                // Before the length was noted, it was stored in an English title.
                let stored = own.strip_prefix(&format!("Puzzle {} of ", index + 1));
                let len = stored
                    .and_then(|len| len.parse().ok())
                    .or(own.is_empty().then_some(len));
                match len {
                    Some(count) => Some(msg!(game_title_in_collection, number = index + 1, count)),
                    None => Some(Value::from(own).into()),
                }
            }
            _ => (!own.is_empty()).then(|| Value::from(own).into()),
        }
    }

    /// Whether both are one day, or one place in a collection.
    pub fn is_same_place(self, other: Self) -> bool {
        match (self, other) {
            (Self::Daily(ours), Self::Daily(theirs)) => ours == theirs,
            _ => self.place().is_some() && self.place() == other.place(),
        }
    }

    /// The id of its collection, and its index there.
    pub fn place(self) -> Option<(u64, usize)> {
        match self {
            Self::Collection { id, index, .. } => Some((id, index)),
            _ => None,
        }
    }

    /// Of two ways to one puzzle, this one, unless only the other would tick a day.
    pub fn or_daily(self, other: Self) -> Self {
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
            Self::Collection { id, index, len: 0 } => write!(f, "collection {id} {index}"),
            Self::Collection { id, index, len } => write!(f, "collection {id} {index} {len}"),
            Self::Needing(technique) => write!(f, "needing {}", technique.slug()),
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
            ["collection", id, index, ref len @ ..] => Self::Collection {
                id: id.parse().map_err(drop)?,
                index: index.parse().map_err(drop)?,
                len: len.first().map_or(Ok(0), |len| len.parse()).map_err(drop)?,
            },
            ["needing", slug] => Self::Needing(Technique::from_slug(slug).ok_or(())?),
            ["practice"] => Self::Practice,
            _ => return Err(()),
        })
    }
}
