//! A booklet while it is being prepared: what the player has chosen, and the puzzles dealt for it.

use std::ops::Range;

use super::paper::{Paper, PerPage};
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::{Level, Sudoku};
use crate::words::{Message, msg};

pub const MOST_PUZZLES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The id of a kept collection, or `None` for fresh puzzles.
    pub collection: Option<u64>,
    pub levels: Vec<Level>,
    /// The two numbers as they are typed.
    pub count: String,
    pub first: String,
    /// Fresh puzzles are kept, so that a change of number or level makes only the missing ones.
    pub dealt: Vec<(Level, Sudoku)>,
    /// Whether those have gone to the printer.
    pub is_printed: bool,
    /// `None` until the player changes the usual one.
    pub title: Option<String>,
    pub paper: Paper,
    pub per_page: PerPage,
    pub large_print: bool,
    pub answers: bool,
}

/// The puzzles that a draft asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// One of each of these levels.
    Fresh(Vec<Level>),
    /// Those at these indices of the collection with this id.
    Kept(u64, Range<usize>),
}

impl Draft {
    pub fn new(paper: Paper) -> Self {
        Self {
            collection: None,
            levels: vec![Level::ALL[0]],
            count: "12".into(),
            first: "1".into(),
            dealt: Vec::new(),
            is_printed: false,
            title: None,
            paper,
            per_page: PerPage::Four,
            large_print: false,
            answers: true,
        }
    }

    /// Goes back to the draft. One that was printed keeps its settings, and gets new puzzles.
    pub fn reopen(&mut self) {
        if std::mem::take(&mut self.is_printed) {
            self.dealt.clear();
        }
    }

    pub fn flip_level(&mut self, level: Level) {
        let is_chosen = |other: &Level| self.levels.contains(other) != (*other == level);
        self.levels = Level::ALL.into_iter().filter(is_chosen).collect();
    }

    /// The error says what the player must still choose.
    pub fn wanted(&self) -> Result<Wanted, Message> {
        let number = |text: &str| {
            text.trim()
                .parse()
                .ok()
                .filter(|&number: &usize| number > 0)
        };
        let count = number(&self.count).filter(|&count| count <= MOST_PUZZLES);
        match (count, self.collection, number(&self.first)) {
            (None, ..) => Err(msg!(booklet_choose_count, most = MOST_PUZZLES)),
            (_, None, _) if self.levels.is_empty() => Err(msg!(booklet_choose_level)),
            (Some(count), None, _) => Ok(Wanted::Fresh(spread(&self.levels, count))),
            (.., None) => Err(msg!(booklet_choose_first)),
            (Some(count), Some(id), Some(first)) => Ok(Wanted::Kept(
                id,
                first - 1..(first - 1).saturating_add(count),
            )),
        }
    }
}

/// The level of each of so many puzzles, in even shares. The first levels get any left over.
fn spread(levels: &[Level], count: usize) -> Vec<Level> {
    let share = |(index, &level): (usize, &Level)| {
        std::iter::repeat_n(
            level,
            count / levels.len() + usize::from(index < count % levels.len()),
        )
    };
    levels.iter().enumerate().flat_map(share).collect()
}

impl Recorded for Draft {
    fn write(&self, out: &mut Writer) {
        out.put_optional("collection", self.collection);
        for level in &self.levels {
            out.put("level", level);
        }
        out.put("count", &self.count);
        out.put("first", &self.first);
        for (level, givens) in &self.dealt {
            out.put("dealt", &format_args!("{level} {givens}"));
        }
        out.put("printed", &self.is_printed);
        out.put_optional("title", self.title.as_ref());
        out.put("paper", &self.paper.key());
        out.put("per page", &(self.per_page as u8));
        out.put("large print", &self.large_print);
        out.put("answers", &self.answers);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let puzzle = |text: &str| {
            let (level, givens) = text.split_once(' ')?;
            Some((level.parse().ok()?, Sudoku::from_line(givens)?))
        };
        let dealt: Option<_> = record.texts("dealt").map(puzzle).collect();
        Ok(Self {
            collection: record.optional("collection")?,
            levels: record.list("level")?,
            count: record.get("count")?,
            first: record.get("first")?,
            dealt: dealt.ok_or(RecordError::Invalid("dealt"))?,
            is_printed: record.get("printed")?,
            title: record.optional("title")?,
            paper: Paper::ALL[record.choice("paper", &Paper::ALL.map(Paper::key))?],
            per_page: PerPage::ALL[record.choice("per page", &["1", "2", "4", "6"])?],
            large_print: record.get("large print")?,
            answers: record.get("answers")?,
        })
    }
}
