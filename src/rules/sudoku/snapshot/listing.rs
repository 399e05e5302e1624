//! The puzzles of a file, in a form that is cheap to pass on and to store.

use serde::{Deserialize, Serialize};

use super::{Snapshot, puzzle_link};
use crate::rules::sudoku::board::Board;

pub const PUZZLES_A_PAGE: usize = 100;

/// Pages of text with a line for each puzzle: its link and its title. Only the lines that are
/// shown get decoded, so a huge file costs the page no more than a copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub title: String,
    pub pages: Vec<String>,
}

impl Listing {
    pub fn new(title: &str, puzzles: impl IntoIterator<Item = Snapshot>) -> Self {
        let mut pages: Vec<String> = Vec::new();
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            pages.resize(index / PUZZLES_A_PAGE + 1, String::new());
            pages[index / PUZZLES_A_PAGE] += &line(puzzle);
        }
        Self {
            title: title.replace(char::is_control, " "),
            pages,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn len(&self) -> usize {
        let last = self.pages.last().map_or(0, |page| page.lines().count());
        self.pages.len().saturating_sub(1) * PUZZLES_A_PAGE + last
    }

    pub fn first(&self) -> Option<Snapshot> {
        Self::read_line(self.pages.first()?.lines().next()?)
    }

    /// The puzzle on a line of a page.
    pub fn read_line(line: &str) -> Option<Snapshot> {
        let (link, title) = line.split_once(' ').unwrap_or((line, ""));
        Some(Snapshot {
            title: title.to_owned(),
            ..Snapshot::from_link(link).ok()?
        })
    }
}

fn line(mut puzzle: Snapshot) -> String {
    let title = std::mem::take(&mut puzzle.title).replace(char::is_control, " ");
    let givens = puzzle.board.givens();
    let link = if puzzle == Board::new(&givens).into() {
        puzzle_link(&givens)
    } else {
        puzzle.to_link()
    };
    format!("{link} {title}\n")
}
