//! Goes through a text line by line.

use std::cmp::max_by_key;

use super::block::{self, Row};
use super::cut::words;
use super::shape::Shape;
use super::unread::{self, Unread};
use super::{grid, line, tidy, titles, unsupported};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::error::MAX_WORD_BYTES;
use crate::rules::sudoku::format::programs::{self, hodoku};
use crate::rules::sudoku::format::squares::{self, count_digits};
use crate::rules::sudoku::format::{Cause, Collection, Collector, Puzzle, ReadError, Unpacker};
use crate::rules::sudoku::format::{lines::lines, progress, variant};

pub fn read(text: &str, unpacker: &Unpacker) -> Result<Collection, ReadError> {
    let scan = |plain: &str| scan(text, plain, unpacker);
    let count = |found: &Result<Collection, _>| Some(found.as_ref().ok()?.puzzles().len());
    let plain = tidy::with_plain_symbols(text, ' ');
    let mut outcome = scan(&plain);
    // A character that could not be decoded is spacing or a blank, whichever makes whole rows.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        outcome = max_by_key(scan(&tidy::with_plain_symbols(text, '.')), outcome, count);
    }
    // Likewise `+` is a blank, where it makes no sense as a wall or as the sign of an entry.
    let is_whole = outcome
        .as_ref()
        .is_ok_and(|found| found.skipped().is_empty());
    if !is_whole && let Some(dotted) = tidy::with_dots_for_pluses(&plain) {
        outcome = max_by_key(scan(&dotted), outcome, count);
    }
    outcome.map_err(|fault| unsupported::explain(text, &fault).unwrap_or(fault))
}

/// Reads a string from a structured file as one board. `None` if it is not like one.
pub fn board(text: &str, unpacker: &Unpacker) -> Option<Result<Board, Cause>> {
    if let Ok(board) = squares::from_run(text) {
        return Some(Ok(board));
    } else if text.len() < 16 || count_digits(text) == 0 {
        return None;
    }
    match read(text, unpacker) {
        Ok(found) if found.puzzles().len() > 1 => Some(Err(Cause::SeveralInString)),
        Ok(found) => Some(Ok(found.puzzles()[0].snapshot().board)),
        // An id looks much like a code.
        Err(fault) if matches!(fault.cause, Cause::NoPuzzle | Cause::UnknownCode) => None,
        Err(fault) => Some(Err(fault.cause)),
    }
}

/// `plain` has the same lines as `text`, with plainer symbols. Titles come from `text`.
fn scan(text: &str, plain: &str, unpacker: &Unpacker) -> Result<Collection, ReadError> {
    let mut scanner = Scanner::default();
    for (number, (raw, plain)) in (1..).zip(lines(text).zip(lines(plain))) {
        scanner.line(number, raw.trim(), tidy::without_markup(plain), unpacker);
    }
    scanner.finish()
}

fn has_endless_word(line: &str) -> bool {
    line.len() > MAX_WORD_BYTES && words(line).any(|word| word.len() > MAX_WORD_BYTES)
}

/// The part of an `.sdk` file that is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Puzzle,
    State,
    Marks,
    Colours,
}

impl Section {
    fn named(line: &str) -> Option<Self> {
        match line.strip_prefix('[')?.to_ascii_lowercase().as_str() {
            "state]" => Some(Self::State),
            "pencilmarks]" => Some(Self::Marks),
            "colours]" | "colors]" | "cellcolours]" => Some(Self::Colours),
            name => (name.starts_with("puzzle") && name.len() < 20).then_some(Self::Puzzle),
        }
    }
}

#[derive(Default)]
struct Scanner<'a> {
    collector: Collector,
    block: Vec<Row<'a>>,
    unread: Unread,
    section: Section,
    /// The heading that stands above the next puzzle.
    title: Option<&'a str>,
    /// The last line of words, and the last that is no title and so may be a garbled row.
    last_words: usize,
    suspect: usize,
    /// The last line that was blamed for a missing row.
    blamed: usize,
    /// The last line that held a whole puzzle, and the words that stand alone between two such.
    last_puzzle: usize,
    interruptions: Vec<usize>,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: usize, raw: &'a str, text: &'a str, unpacker: &Unpacker) {
        let follows_puzzle = self.block.len() >= 9 || self.collector.count() > 0;
        if raw.is_empty() && !text.contains('\t') {
            self.push_filler(line, Shape::Empty);
        } else if has_endless_word(raw) {
            self.end_block(0);
            self.collector.report(Cause::WordTooLong.at(line));
        } else if let Some(section) = Section::named(raw) {
            self.end_block(0);
            self.section = section;
        } else if let Some(comment) = titles::comment(raw) {
            self.comment(line, comment);
        } else if follows_puzzle && hodoku::is_move(raw) {
            self.end_block(0);
            self.collector.amend(line, |board| hodoku::play(raw, board));
        } else if self.section != Section::Colours {
            let puzzles = line::read(text, unpacker);
            if !puzzles.is_empty() {
                return self.one_line(line, text, puzzles);
            }
            let row = tidy::without_comment(text);
            match Shape::of(row) {
                Shape::Words => self.words(line, raw),
                shape @ (Shape::Empty | Shape::Rule) => self.push_filler(line, shape),
                shape => self.push(line, row, shape),
            }
        }
    }

    /// Empty lines and rules matter only below a row.
    fn push_filler(&mut self, line: usize, shape: Shape) {
        if !self.block.is_empty() {
            self.push(line, "", shape);
        }
    }

    fn push(&mut self, line: usize, text: &'a str, shape: Shape) {
        if block::is_idle(&self.block, shape) {
            return;
        }
        self.block.push(Row {
            line,
            text,
            shape,
            gap: 0,
        });
    }

    fn comment(&mut self, line: usize, comment: &'a str) {
        // A comment may stand inside a grid.
        let is_row = |row: &&Row<'_>| matches!(row.shape, Shape::Row | Shape::Blanks(Some('.')));
        if self.block.len() > 50 || self.block.iter().filter(is_row).count() % 9 == 0 {
            self.end_block(0);
        }
        self.push(line, "", Shape::Rule);
        let (code, text) = titles::sdk_header(comment).unwrap_or(("", comment));
        if matches!(code, "" | "C" | "D") {
            self.unread.push_digits(line, count_digits(text));
            self.collector.note_words(text);
        }
        if code == "D" || (code.is_empty() && self.title.is_none()) {
            self.title = titles::heading(text);
        }
    }

    fn words(&mut self, line: usize, text: &'a str) {
        let heading = titles::heading(text);
        self.end_block(line);
        if unread::resembles_puzzle(text) {
            return self.collector.report(Cause::UnknownCode.at(line));
        } else if let Some(cause) = programs::link_to_site(text) {
            self.collector.pass_over(cause.at(line));
        }
        self.unread.push(line, text);
        self.collector.note_words(text);
        self.collector.has_solutions |= titles::heads_solutions(text);
        if self.last_words + 1 != line || self.title.is_none() {
            self.title = heading.or(self.title);
        }
        if heading.is_none() || text.starts_with(|c: char| c.is_numeric() || ".#".contains(c)) {
            self.suspect = line;
        }
        self.last_words = line;
    }

    fn one_line(&mut self, line: usize, text: &str, puzzles: Vec<Result<Puzzle, Cause>>) {
        self.end_block(0);
        if let Some(title) = self.title.take().filter(|_| self.last_puzzle == 0) {
            self.collector.name(title);
        }
        self.unread.settle(&mut self.collector);
        let spare_digits = count_digits(text).saturating_sub(81 * puzzles.len());
        self.unread.push_digits(line, spare_digits);
        if self.last_puzzle > 0 && (self.last_puzzle + 2, self.last_words + 1) == (line, line) {
            self.interruptions.push(line - 1);
        }
        self.last_puzzle = line;
        for puzzle in puzzles {
            match puzzle {
                Ok(state) if self.section != Section::Puzzle => {
                    self.grid(line, state.snapshot().board);
                }
                outcome => self.collector.take(line, outcome),
            }
        }
    }

    /// Reads the rows so far. `below` is the line of words that ends them, or else 0.
    fn end_block(&mut self, below: usize) {
        if self.block.is_empty() {
            return;
        }
        let all = block::rows(std::mem::take(&mut self.block));
        let (words, mut grids) = ([self.last_words, below], 0);
        block::each_grid(&all, words, &mut |_| grids += 1);
        block::each_grid(&all, words, &mut |rows| {
            self.unread.settle(&mut self.collector);
            match grid::read(rows, self.section == Section::Marks) {
                // Among other grids, an empty outer row may be a margin that shifts the rest.
                Ok(board) if grids > 1 && block::has_margin(rows) && board.is_locked() => {
                    self.collector.report(Cause::MarginRows.at(rows[0].line));
                }
                Ok(board) => self.grid(rows[0].line, board),
                Err(fault) => self.report(fault, rows[0].line - 1, below),
            }
            self.title = None;
        });
    }

    /// Words that touch too few rows stand in the place of one.
    fn report(&mut self, fault: ReadError, above: usize, below: usize) {
        let (&Cause::MissingRows(count), Some(last)) = (&fault.cause, fault.line()) else {
            return self.collector.report(fault);
        };
        let garbled = match above {
            // These are the rest of the grid whose garbled row has been reported.
            1.. if above == self.blamed && count < 8 => return,
            1.. if above == self.suspect && count == 8 => above,
            // Below eight rows, words are as likely the next title.
            _ if below == last + 1 && count < 8 => below,
            _ => return self.collector.report(fault),
        };
        self.blamed = garbled;
        self.collector.report(Cause::NotARow(count).at(garbled));
    }

    fn grid(&mut self, line: usize, grid: Board) {
        let collector = &mut self.collector;
        match self.section {
            Section::State => collector.amend(line, |board| progress::advance(board, &grid)),
            Section::Marks => collector.amend(line, |board| progress::add_marks(board, &grid)),
            _ if variant::is_region_map(grid.digits().symbols().as_bytes()) => {
                unread::refuse_jigsaw(line, collector);
            }
            _ if squares::has_marks(&grid) && collector.add_progress(line, &grid) => {}
            _ => collector.add(line, Puzzle::from(grid).titled(self.title)),
        }
    }

    fn finish(mut self) -> Result<Collection, ReadError> {
        self.end_block(0);
        self.unread.settle(&mut self.collector);
        // Words above every puzzle are titles; above a few, they are bad lines.
        let are_few = 2 * self.interruptions.len() <= self.collector.puzzle_count();
        if are_few && self.collector.title.is_none() {
            for line in self.interruptions {
                self.collector.report(Cause::NoPuzzle.at(line));
            }
        }
        self.collector.finish(Cause::NoPuzzle)
    }
}
