//! Goes through a text line by line.

use super::grid::{self, Row};
use super::row::{self, Shape};
use super::unread::{self, Unread};
use super::{block, line, titles, unsupported};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::programs::hodoku;
use crate::rules::sudoku::format::squares::count_digits;
use crate::rules::sudoku::format::{Cause, Collection, Collector, Puzzle, ReadError};
use crate::rules::sudoku::format::{lines::lines, progress, variant};

pub fn read(text: &str) -> Result<Collection, ReadError> {
    // A character that could not be decoded is spacing or a blank, whichever makes whole rows.
    let mut outcome = scan(text, ' ');
    if text.contains(char::REPLACEMENT_CHARACTER) {
        let count =
            |found: &Result<Collection, _>| found.as_ref().map(|found| found.puzzles().len()).ok();
        outcome = std::cmp::max_by_key(scan(text, '.'), outcome, count);
    }
    outcome.map_err(|fault| unsupported::explain(text, &fault).unwrap_or(fault))
}

/// Reads a string from a structured file as one board. `None` if it is not like one.
pub fn board(text: &str) -> Option<Result<Board, Cause>> {
    if text.len() < 16 || count_digits(text) == 0 && text.len() != 81 {
        return None;
    }
    match read(text) {
        Ok(found) if found.puzzles().len() > 1 => Some(Err(Cause::SeveralInString)),
        Ok(found) => Some(Ok(found.puzzles()[0].snapshot().board)),
        Err(fault) => (fault.cause != Cause::NoPuzzle).then_some(Err(fault.cause)),
    }
}

fn scan(text: &str, unreadable: char) -> Result<Collection, ReadError> {
    let tidy: String = lines(text)
        .map(|line| row::tidy(line, unreadable) + "\n")
        .collect();
    let mut scanner = Scanner::default();
    for (number, (line, tidy)) in (1..).zip(lines(text).zip(tidy.lines())) {
        scanner.line(number, line.trim(), tidy);
    }
    scanner.finish()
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
    /// The last line that held a whole puzzle, and the last that held words.
    last_puzzle: usize,
    last_words: usize,
    /// The last line of words that began as a row does.
    last_like_row: usize,
    /// How many fields the last puzzle's line has. A next line with as many is a record too.
    record_fields: usize,
    /// The last line that was blamed for a missing row, and how many rows it left.
    garbled: Option<(usize, usize)>,
    /// Lines of words with a one-line puzzle directly above and below.
    interruptions: Vec<usize>,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: usize, raw: &'a str, text: &'a str) {
        let row = |shape| Row {
            line,
            text,
            shape,
            gap: 0,
        };
        let follows_puzzle = self.block.len() >= 9 || self.collector.count() > 0;
        if let Some(section) = Section::named(raw) {
            self.end_block(None);
            self.section = section;
        } else if let Some(comment) = titles::comment(raw) {
            self.comment(line, comment);
            self.block.push(row(Shape::Rule));
        } else if let Some(step) = hodoku::Move::parse(raw).filter(|_| follows_puzzle) {
            self.end_block(None);
            self.collector.amend(line, |board| step?.apply(board));
        } else if self.section != Section::Colours {
            let puzzles = line::read(text);
            if !puzzles.is_empty() {
                return self.one_line(line, text, puzzles);
            }
            match Shape::of(text) {
                Shape::Words => self.words(line, raw),
                Shape::Empty | Shape::Rule if self.block.is_empty() => {}
                shape => self.block.push(row(shape)),
            }
        }
    }

    fn comment(&mut self, line: usize, comment: &'a str) {
        // A comment may stand inside a grid.
        let is_row = |row: &&Row<'_>| matches!(row.shape, Shape::Row | Shape::Blanks(Some('.')));
        if self.block.len() > 50 || self.block.iter().filter(is_row).count() % 9 == 0 {
            self.end_block(None);
        }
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
        self.end_block(Some((line, text)));
        let has_fields = self.record_fields > 1 && self.record_fields == count_fields(text);
        if has_fields && self.last_puzzle + 1 == line && count_digits(text) > 0 {
            return self.one_line(line, text, vec![Err(Cause::NoPuzzle)]);
        }
        self.unread.push(line, text);
        if let Some(cause) = line::link_to_site(text) {
            self.collector.pass_over(cause.at(line));
        }
        if text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '#')) {
            self.last_like_row = line;
        }
        self.collector.note_words(text);
        self.collector.has_solutions |= titles::heads_solutions(text);
        if self.last_words + 1 != line || self.title.is_none() {
            self.title = titles::heading(text).or(self.title);
        }
        self.last_words = line;
    }

    fn one_line(&mut self, line: usize, text: &str, puzzles: Vec<Result<Puzzle, Cause>>) {
        self.end_block(None);
        self.unread.settle(&mut self.collector);
        let spare_digits = count_digits(text).saturating_sub(81 * puzzles.len());
        self.unread.push_digits(line, spare_digits);
        if self.last_puzzle > 0 && (self.last_puzzle + 2, self.last_words + 1) == (line, line) {
            self.interruptions.push(line - 1);
        }
        if let Some(title) = self.title.take().filter(|_| self.last_puzzle == 0) {
            self.collector.name(title);
        }
        (self.last_puzzle, self.record_fields) = (line, count_fields(text));
        for puzzle in puzzles {
            match puzzle {
                Ok(state) if self.section != Section::Puzzle => {
                    self.grid(line, state.snapshot().board);
                }
                outcome => self.collector.take(line, outcome),
            }
        }
    }

    /// Reads the rows so far. `below` is the line of words that ends them, if one does.
    fn end_block(&mut self, below: Option<(usize, &str)>) {
        let words = [self.last_words, below.map_or(0, |(line, _)| line)];
        for mut rows in block::grids(&std::mem::take(&mut self.block), words) {
            // Words right below may be the ninth row, garbled, which the header must not replace.
            if rows.len() == 9 && rows[8].line + 1 == words[1] && grid::has_empty_header(&rows) {
                rows.remove(0);
            }
            self.unread.settle(&mut self.collector);
            match grid::read(&rows, self.section == Section::Marks) {
                Ok(board) => self.grid(rows[0].line, board),
                Err(fault) => self.report(fault, rows[0].line, below),
            }
            self.title = None;
        }
    }

    /// Words that touch too few rows stand in the place of one, unless they are a title.
    fn report(&mut self, fault: ReadError, first: usize, below: Option<(usize, &str)>) {
        let (Cause::MissingRows(count), Some(last)) = (&fault.cause, fault.line()) else {
            return self.collector.report(fault);
        };
        let is_title = |text| *count == 8 && titles::heading(text).is_some();
        let below = below.filter(|&(line, text)| line == last + 1 && !is_title(text));
        let has_title = self.title.is_some() && self.last_like_row != self.last_words;
        let is_above = first > 1 && first - 1 == self.last_words && !has_title;
        match below.map(|(line, _)| line).or(is_above.then(|| first - 1)) {
            // These are the rest of the grid whose garbled row has been reported.
            _ if self.garbled == Some((first - 1, 8 - count)) => {}
            Some(line) => {
                self.garbled = Some((line, *count));
                self.collector.report(Cause::NotARow(*count).at(line));
            }
            None => self.collector.report(fault),
        }
    }

    fn grid(&mut self, line: usize, grid: Board) {
        let collector = &mut self.collector;
        let has_marks = !grid
            .cells_where(|square| !square.centre.is_empty())
            .is_empty();
        match self.section {
            Section::State => collector.amend(line, |board| progress::advance(board, &grid)),
            Section::Marks => collector.amend(line, |board| progress::add_marks(board, &grid)),
            _ if variant::is_region_map(grid.digits().to_string().as_bytes()) => {
                unread::refuse_jigsaw(line, collector);
            }
            _ if has_marks && collector.add_progress(line, &grid) => {}
            _ => collector.add(line, Puzzle::from(grid).titled(self.title)),
        }
    }

    fn finish(mut self) -> Result<Collection, ReadError> {
        self.end_block(None);
        self.unread.settle(&mut self.collector);
        // Words above every puzzle are titles; above a few, they are bad lines.
        let are_few = 2 * self.interruptions.len() <= self.collector.puzzle_count();
        if are_few && self.collector.title.is_none() {
            for line in self.interruptions {
                self.collector.report(Cause::NoPuzzle.at(line));
            }
        }
        self.collector.finish()
    }
}

fn count_fields(line: &str) -> usize {
    // A delimiter between quotes is text.
    let unquoted = line.split('"').step_by(2);
    1 + unquoted
        .flat_map(|part| part.matches([',', ';', '\t']))
        .count()
}
