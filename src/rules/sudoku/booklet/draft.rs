//! A booklet while it is being prepared: what the player has chosen.

use std::ops::Range;

use super::code::BookletCode;
use super::pages::Style;
use super::paper::{Paper, PerPage};
use super::recipe::{Genre, MOST_PUZZLES, Order, Puzzle, Recipe};
use crate::rules::numerals::number;
use crate::rules::record::{Record, RecordError, Recorded, Writer};
use crate::rules::sudoku::symbols::Symbols;
use crate::rules::sudoku::{Kind, Level, Sudoku};
use crate::words::{Message, msg};

const CLASSIC: Genre = Genre::Sudoku(Kind::Classic);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The id of a kept collection, or `None` for fresh puzzles.
    pub collection: Option<u64>,
    pub genres: Vec<Genre>,
    pub levels: Vec<Level>,
    /// The three numbers as they are typed.
    pub count: String,
    pub pupils: String,
    pub first: String,
    /// The fresh puzzles follow from it. Format 1 had none.
    pub(super) seed: Option<u32>,
    /// The classic puzzles that format 1 kept instead. No code can stand for them.
    pub(super) dealt: Vec<(Level, Sudoku)>,
    /// Whether its puzzles have gone to the printer.
    pub is_printed: bool,
    /// `None` until the player changes the usual one.
    pub title: Option<String>,
    pub paper: Paper,
    pub style: Style,
}

/// The puzzles that a draft asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Fresh(Recipe),
    /// Those at these indices of the collection with this id.
    Kept(u64, Range<usize>),
}

impl Draft {
    pub fn new(paper: Paper) -> Self {
        Self {
            collection: None,
            genres: vec![CLASSIC],
            levels: vec![Level::Easy],
            count: "12".into(),
            pupils: String::new(),
            first: "1".into(),
            seed: None,
            dealt: Vec::new(),
            is_printed: false,
            title: None,
            paper,
            style: Style {
                per_page: PerPage::Four,
                large_print: false,
                answers: true,
                symbols: Symbols::Digits,
            },
        }
    }

    /// Goes back to the draft. One that was printed keeps its settings, and gets new puzzles.
    pub fn reopen(&mut self, seed: u32) {
        if self.is_printed {
            self.redeal(seed);
        }
        self.seed.get_or_insert(seed);
    }

    pub fn redeal(&mut self, seed: u32) {
        (self.seed, self.is_printed) = (Some(seed), false);
        self.dealt.clear();
    }

    pub fn flip_genre(&mut self, genre: Genre) {
        let is_chosen = |other: &Genre| self.genres.contains(other) != (*other == genre);
        self.genres = Genre::all().filter(is_chosen).collect();
    }

    pub fn flip_level(&mut self, level: Level) {
        let is_chosen = |other: &Level| self.levels.contains(other) != (*other == level);
        self.levels = Level::WITH_BEGINNER.into_iter().filter(is_chosen).collect();
    }

    /// The error says what the player must still choose.
    pub fn wanted(&self) -> Result<Wanted, Message> {
        let count = number(&self.count).filter(|count| (1..=MOST_PUZZLES).contains(count));
        let count = count.ok_or_else(|| msg!(booklet_choose_count, most = MOST_PUZZLES))?;
        if let Some(id) = self.collection {
            let first = number(&self.first).and_then(|first| first.checked_sub(1));
            let first = first.ok_or_else(|| msg!(booklet_choose_first))?;
            return Ok(Wanted::Kept(id, first..first.saturating_add(count)));
        }
        let recipe = Recipe {
            genres: self.genres.clone(),
            levels: self.levels.clone(),
            count,
            pupils: number(&self.pupils).unwrap_or(usize::MAX),
            seed: self.seed.unwrap_or(0),
        };
        recipe.checked().map(Wanted::Fresh)
    }

    /// The puzzles of format 1, each with the order whose place it takes.
    pub fn inherited(&self, recipe: &Recipe) -> Vec<(Order, Puzzle)> {
        let mut spare = self.dealt.clone();
        let fill = |order: Order| {
            let index = spare
                .iter()
                .position(|it| (CLASSIC, it.0) == (order.genre, order.level))?;
            Some((order, spare.remove(index).1.into()))
        };
        recipe.orders().into_iter().filter_map(fill).collect()
    }

    /// Only fresh puzzles can be made again.
    pub fn code(&self) -> Option<BookletCode> {
        match self.wanted() {
            Ok(Wanted::Fresh(recipe)) if self.dealt.is_empty() => Some(BookletCode {
                recipe,
                style: self.style,
            }),
            _ => None,
        }
    }

    /// Becomes the booklet that has this code.
    pub fn follow(&mut self, BookletCode { recipe, style }: BookletCode) {
        self.redeal(recipe.seed);
        (self.collection, self.style) = (None, style);
        (self.genres, self.levels) = (recipe.genres, recipe.levels);
        self.count = recipe.count.to_string();
        self.pupils = match recipe.pupils {
            0 => String::new(),
            pupils => pupils.to_string(),
        };
    }
}

impl Recorded for Draft {
    fn write(&self, out: &mut Writer) {
        out.put_optional("collection", self.collection);
        let ids = Vec::from_iter(self.genres.iter().map(|genre| genre.id()));
        out.put("kinds", &ids.join(" "));
        for level in &self.levels {
            out.put("level", level);
        }
        out.put("count", &self.count);
        out.put("pupils", &self.pupils);
        out.put("first", &self.first);
        out.put_optional("seed", self.seed);
        for (level, givens) in &self.dealt {
            out.put("dealt", &format_args!("{level} {givens}"));
        }
        out.put("printed", &self.is_printed);
        out.put_optional("title", self.title.as_ref());
        out.put("paper", &self.paper.key());
        out.put("per page", &(self.style.per_page as u8));
        out.put("large print", &self.style.large_print);
        out.put("answers", &self.style.answers);
        self.style.symbols.write(out);
    }

    fn read(record: &Record) -> Result<Self, RecordError> {
        let puzzle = |text: &str| {
            let (level, givens) = text.split_once(' ')?;
            Some((level.parse().ok()?, Sudoku::from_line(givens)?))
        };
        let dealt: Option<_> = record.texts("dealt").map(puzzle).collect();
        let ids = record.texts("kinds").next().unwrap_or(CLASSIC.id());
        let is_chosen = |genre: &Genre| ids.split(' ').any(|id| id == genre.id());
        Ok(Self {
            collection: record.optional("collection")?,
            genres: Genre::all().filter(is_chosen).collect(),
            levels: record.list("level")?,
            count: record.get("count")?,
            pupils: record.optional("pupils")?.unwrap_or_default(),
            first: record.get("first")?,
            seed: record.optional("seed")?,
            dealt: dealt.ok_or(RecordError::Invalid("dealt"))?,
            is_printed: record.get("printed")?,
            title: record.optional("title")?,
            paper: Paper::ALL[record.choice("paper", &Paper::ALL.map(Paper::key))?],
            style: Style {
                per_page: PerPage::ALL[record.choice("per page", &["1", "2", "4", "6"])?],
                large_print: record.get("large print")?,
                answers: record.get("answers")?,
                symbols: Symbols::read(record).unwrap_or_default(),
            },
        })
    }
}
