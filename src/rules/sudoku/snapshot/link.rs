//! Links: the part after `#/sudoku/`.
//!
//! `v1/<81 squares>` is a puzzle. One with progress goes on
//! `/<squares>-<bookmark>-<seconds>-<hints>-<ranked>-<check>`, where the check covers all before it.
//! It begins `v2` if its squares hold something that version 1 has no word for.
//!
//! Any puzzle that is not classic is `v3/<layout>-<squares>`, and goes on in the same way.

use std::sync::Arc;

use super::{Snapshot, Time, WITH_LAYOUT, notation};
use crate::rules::fingerprint::fingerprint;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Layout, Sudoku};
use crate::words::{Message, msg};

/// Stands for the bookmark of a game that has none.
const NO_BOOKMARK: &str = "n";
/// Stands before the check, while a puzzle with clues is being edited.
const EDITING: &str = "editing";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Version,
    Length { count: usize, needed: usize },
    Symbol,
    Progress,
}

impl LinkError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Version => msg!(link_version),
            Self::Length { count, needed } => msg!(link_length, count, needed),
            Self::Symbol => msg!(link_symbol),
            Self::Progress => msg!(link_progress),
        }
    }
}

/// The link of a puzzle with no progress.
pub fn puzzle_link(givens: &Sudoku) -> String {
    let version = if givens.layout().is_classic() {
        1
    } else {
        WITH_LAYOUT
    };
    write_puzzle(version, givens)
}

/// Blanks are zeros, as mail and chat programs take a final dot for the end of a sentence.
fn write_puzzle(version: u32, givens: &Sudoku) -> String {
    let squares = givens.symbols().replace('.', "0");
    if version == WITH_LAYOUT {
        format!("v{version}/{}-{squares}", givens.layout())
    } else {
        format!("v{version}/{squares}")
    }
}

impl Snapshot {
    pub fn to_link(&self) -> String {
        let givens = self.board.givens();
        let squares = |board| notation::write_board(board, &givens).concat();
        let mut body = format!(
            "{}/{}-{}-{}-{}-{}",
            write_puzzle(self.version(), &givens),
            squares(&self.board),
            self.bookmark.as_ref().map_or(NO_BOOKMARK.into(), squares),
            self.time.0,
            self.hints,
            u8::from(self.ranked),
        );
        if self.is_reopened() {
            body.extend(["-", EDITING]);
        }
        format!("{body}-{}", check(&body))
    }

    pub fn from_link(payload: &str) -> Result<Self, LinkError> {
        let (version, rest) = payload.split_once('/').ok_or(LinkError::Version)?;
        let (puzzle, progress) = rest.split_once('/').unwrap_or((rest, ""));
        let givens = match (version, puzzle.rsplit_once('-')) {
            ("v1" | "v2", _) => read_givens(Layout::classic(), puzzle)?,
            ("v3", Some((layout, squares))) => {
                let layout: Layout = layout.parse().map_err(|_| LinkError::Version)?;
                read_givens(layout.into(), squares)?
            }
            _ => return Err(LinkError::Version),
        };
        if progress.is_empty() {
            return Ok(Board::new(&givens).into());
        }
        let intact = payload
            .rsplit_once('-')
            .is_some_and(|(body, sum)| sum.parse() == Ok(check(body)));
        read_progress(progress, &givens)
            .filter(|_| intact)
            .ok_or(LinkError::Progress)
    }
}

fn read_givens(layout: Arc<Layout>, squares: &str) -> Result<Sudoku, LinkError> {
    let (count, needed) = (squares.chars().count(), layout.cell_count());
    if count != needed {
        return Err(LinkError::Length { count, needed });
    }
    Sudoku::from_symbols(layout, &squares.replace(['X', 'x'], "0")).ok_or(LinkError::Symbol)
}

fn check(body: &str) -> u32 {
    (fingerprint(body) % 1_000_000) as u32
}

fn read_progress(text: &str, givens: &Sudoku) -> Option<Snapshot> {
    let mut fields = text.split('-');
    let mut game = Snapshot {
        board: notation::read_board(fields.next()?, givens)?,
        bookmark: match fields.next()? {
            NO_BOOKMARK => None,
            squares => Some(notation::read_board(squares, givens)?),
        },
        time: Time(fields.next()?.parse().ok()?),
        hints: fields.next()?.parse().ok()?,
        ranked: fields.next()? == "1",
        title: String::new(),
    };
    if fields.next()? == EDITING {
        game.reopen();
    }
    Some(game)
}

#[cfg(test)]
mod tests {
    use super::super::saved_game::tests::{large_sample, reopened_sample, sample};
    use super::*;
    use crate::rules::sudoku::testing::{PUZZLE, grid, six, x_sudoku};

    const FORMAT_1: &str = include_str!("../../../../tests/fixtures/formats/sudoku-link-v1.txt");

    #[test]
    fn a_progress_link_of_format_1_opens_whole() {
        let untitled = Snapshot {
            title: String::new(),
            ..sample()
        };
        assert_eq!(untitled.to_link(), FORMAT_1.trim());
        assert_eq!(Snapshot::from_link(FORMAT_1.trim()), Ok(untitled));
    }

    #[test]
    fn a_progress_link_of_format_2_opens_whole() {
        let link = include_str!("../../../../tests/fixtures/formats/sudoku-link-v2.txt").trim();
        let untitled = Snapshot {
            title: String::new(),
            ..reopened_sample()
        };
        assert_eq!(untitled.to_link(), link);
        assert_eq!(Snapshot::from_link(link), Ok(untitled));
    }

    #[test]
    fn a_progress_link_of_format_3_opens_whole() {
        let link = include_str!("../../../../tests/fixtures/formats/sudoku-link-v3.txt").trim();
        let untitled = Snapshot {
            title: String::new(),
            ..large_sample()
        };
        assert_eq!(untitled.to_link(), link);
        assert_eq!(Snapshot::from_link(link), Ok(untitled));
    }

    #[test]
    fn a_puzzle_link_keeps_the_layout_and_opens_only_whole() {
        for givens in [six(), x_sudoku()] {
            let link = puzzle_link(&givens);
            assert_eq!(Snapshot::from_link(&link), Ok(Board::new(&givens).into()));
            assert!((0..link.len()).all(|end| Snapshot::from_link(&link[..end]).is_err()));
        }
    }

    #[test]
    fn a_puzzle_link_may_write_blanks_in_any_usual_way() {
        for blank in [".", "0", "X", "x"] {
            let link = format!("v1/{}", PUZZLE.replace('.', blank));
            assert_eq!(
                Snapshot::from_link(&link),
                Ok(Board::new(&grid(PUZZLE)).into())
            );
        }
    }

    #[test]
    fn damage_is_named() {
        let link = sample().to_link();
        let fault = |link: &str| Snapshot::from_link(link).unwrap_err();
        assert_eq!(
            fault(&link[..83]),
            LinkError::Length {
                count: 80,
                needed: 81
            }
        );
        assert_eq!(fault(&link.replacen('4', "?", 1)), LinkError::Symbol);
        assert_eq!(fault(&link.replacen("v1", "v4", 1)), LinkError::Version);
        assert_eq!(fault(&link.replacen("e5", "e6", 1)), LinkError::Progress);
        for end in 86..link.len() {
            assert_eq!(fault(&link[..end]), LinkError::Progress);
        }
    }
}
