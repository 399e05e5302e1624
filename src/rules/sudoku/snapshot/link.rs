//! Links: the part after `#/sudoku/`.
//!
//! `v1/<81 squares>` is a puzzle. One with progress goes on
//! `/<squares>-<bookmark>-<seconds>-<hints>-<ranked>-<check>`, where the check covers all before it.
//! It begins `v2` if its squares hold something that version 1 has no word for.

use super::notation;
use super::saved_game::Snapshot;
use super::time::Time;
use crate::rules::fingerprint::fingerprint;
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::board::Board;

/// Stands for the bookmark of a game that has none.
const NO_BOOKMARK: &str = "n";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link is damaged, or comes from a newer version of Parlour.")]
    Version,
    #[error("This link is damaged: it has {0} squares, but a puzzle needs 81.")]
    Length(usize),
    #[error("This link is damaged: one of its squares is neither a digit nor a blank.")]
    Symbol,
    #[error("This link is damaged: the progress in it was cut short or altered.")]
    Progress,
}

/// Blanks are zeros, as mail and chat programs take a final dot for the end of a sentence.
#[cfg(any(test, feature = "worker"))]
pub fn puzzle_link(givens: &Grid) -> String {
    beginning(1, givens)
}

fn beginning(version: u32, givens: &Grid) -> String {
    format!("v{version}/{givens}").replace('.', "0")
}

impl Snapshot {
    pub fn to_link(&self) -> String {
        let givens = self.board.givens();
        let squares = |board| notation::write_board(board, &givens).concat();
        let body = format!(
            "{}/{}-{}-{}-{}-{}",
            beginning(self.version(), &givens),
            squares(&self.board),
            self.bookmark.as_ref().map_or(NO_BOOKMARK.into(), squares),
            self.time.0,
            self.hints,
            u8::from(self.ranked),
        );
        format!("{body}-{}", check(&body))
    }

    pub fn from_link(payload: &str) -> Result<Self, LinkError> {
        let Some(("v1" | "v2", rest)) = payload.split_once('/') else {
            return Err(LinkError::Version);
        };
        let (squares, progress) = rest.split_once('/').unwrap_or((rest, ""));
        let givens = match squares.chars().count() {
            81 => Grid::from_line(&squares.replace(['X', 'x'], "0")).ok_or(LinkError::Symbol)?,
            count => return Err(LinkError::Length(count)),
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

fn check(body: &str) -> u32 {
    (fingerprint(body) % 1_000_000) as u32
}

fn read_progress(text: &str, givens: &Grid) -> Option<Snapshot> {
    let mut fields = text.split('-');
    Some(Snapshot {
        board: notation::read_board(fields.next()?, givens)?,
        bookmark: match fields.next()? {
            NO_BOOKMARK => None,
            squares => Some(notation::read_board(squares, givens)?),
        },
        time: Time(fields.next()?.parse().ok()?),
        hints: fields.next()?.parse().ok()?,
        ranked: fields.next()? == "1",
        title: String::new(),
    })
}

#[cfg(test)]
mod tests {
    use super::super::saved_game::tests::{reopened_sample, sample};
    use super::*;
    use crate::rules::sudoku::testing::{PUZZLE, grid};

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
        assert_eq!(fault(&link[..83]), LinkError::Length(80));
        assert_eq!(fault(&link.replacen('4', "?", 1)), LinkError::Symbol);
        assert_eq!(fault(&link.replacen("v1", "v3", 1)), LinkError::Version);
        assert_eq!(fault(&link.replacen("e5", "e6", 1)), LinkError::Progress);
        for end in 86..link.len() {
            assert_eq!(fault(&link[..end]), LinkError::Progress);
        }
    }
}
