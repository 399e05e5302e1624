//! Reading a puzzle file.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::game::{Snapshot, puzzle_link};
use crate::rules::sudoku::{self, Puzzle, ReadError};
use crate::worker::job::{Job, Kind, Progress, kind};

pub(super) const JOBS: &[Kind] = &[kind::<ReadFile>()];

pub const PUZZLES_A_PAGE: usize = 100;
const MOST_FAULTS_SHOWN: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct ReadFile(#[serde(with = "serde_bytes")] pub Vec<u8>);

#[derive(Serialize, Deserialize)]
pub struct Contents {
    pub listing: Listing,
    /// What to tell the player of the parts that could not be read.
    pub skipped: Option<String>,
}

impl Job for ReadFile {
    const NAME: &'static str = "read file";
    type Output = Result<Contents, String>;

    fn run(self, _: Progress) -> Self::Output {
        let collection = sudoku::read(&self.0).map_err(|error| error.to_string())?;
        let page = |puzzles: &[Puzzle]| puzzles.iter().map(line).collect();
        Ok(Contents {
            listing: Listing {
                title: collection
                    .title()
                    .unwrap_or_default()
                    .replace(char::is_control, " "),
                pages: collection
                    .puzzles()
                    .chunks(PUZZLES_A_PAGE)
                    .map(page)
                    .collect(),
            },
            skipped: report(collection.skipped()),
        })
    }
}

fn line(puzzle: &Puzzle) -> String {
    let snapshot = puzzle.snapshot();
    let title = puzzle
        .title()
        .unwrap_or(&snapshot.title)
        .replace(char::is_control, " ");
    let untouched = Snapshot {
        title: snapshot.title.clone(),
        ..Board::new(&puzzle.givens()).into()
    };
    let link = if snapshot == untouched {
        puzzle_link(&puzzle.givens())
    } else {
        snapshot.to_link()
    };
    format!("{link} {title}\n")
}

fn report(skipped: &[ReadError]) -> Option<String> {
    let mut text = String::from("Part of the file was skipped.");
    for fault in skipped.iter().take(MOST_FAULTS_SHOWN) {
        let _ = write!(text, " {fault}");
    }
    if skipped.len() > MOST_FAULTS_SHOWN {
        text += " There are more such faults.";
    }
    (!skipped.is_empty()).then_some(text)
}

/// The puzzles of a file, each a line of its link and its title. The page decodes only the lines
/// that it shows, so a huge file costs it no more than a copy.
#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub title: String,
    pages: Vec<String>,
}

impl Listing {
    pub fn len(&self) -> usize {
        let last = self.pages.last().map_or(0, |page| page.lines().count());
        self.pages().saturating_sub(1) * PUZZLES_A_PAGE + last
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    pub fn puzzles(&self, page: usize) -> impl Iterator<Item = Snapshot> {
        let lines = self.pages.get(page).map_or("", String::as_str).lines();
        lines.filter_map(|line| {
            let (link, title) = line.split_once(' ')?;
            Some(Snapshot {
                title: title.to_owned(),
                ..Snapshot::from_link(link).ok()?
            })
        })
    }

    /// The title and the pages, parted by form feeds.
    pub fn to_text(&self) -> String {
        format!("{}\u{c}{}", self.title, self.pages.join("\u{c}"))
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (title, pages) = text.split_once('\u{c}')?;
        let listing = Self {
            title: title.to_owned(),
            pages: pages.split('\u{c}').map(str::to_owned).collect(),
        };
        (listing.len() > 0).then_some(listing)
    }
}
