//! Texts whose puzzles all have one size other than 9×9, with its usual boxes: grids of rows, or
//! one puzzle a line. Every line must make sense, as a damaged 9×9 puzzle must never pass for one.

use std::sync::Arc;

use super::cut::{Cut, DELIMITERS, words};
use super::shape::has_word;
use super::{tidy, titles};
use crate::rules::sudoku::format::lines::lines;
use crate::rules::sudoku::format::squares::{count_digits, is_symbol};
use crate::rules::sudoku::format::{Cause, Collection, Collector, Puzzle, ReadError, Variant};
use crate::rules::sudoku::{Layout, Sudoku};

const SIDES: [usize; 8] = [4, 6, 8, 10, 12, 14, 15, 16];

/// No row and no puzzle of one line is longer.
const LONGEST_LINE: usize = 2000;

/// `None` if the text is no such thing.
pub fn read(text: &str) -> Option<Result<Collection, ReadError>> {
    // An object may hold rules beside its rows.
    if text.contains("\":") {
        return None;
    }
    let plain = tidy::with_plain_symbols(text, ' ');
    let layouts = SIDES.into_iter().flat_map(Layout::of_side);
    let mut readings = Vec::from_iter(layouts.map(Reading::new));
    for (number, line) in (1..).zip(lines(&plain)) {
        if line.len() > LONGEST_LINE || readings.is_empty() {
            return None;
        } else if !line.bytes().all(|byte| byte == b' ') {
            let line = Line::new(number, line);
            readings.retain_mut(|reading| reading.take(&line).is_some());
        }
    }
    let reading = readings.into_iter().find(Reading::is_whole)?;
    Some(reading.collector.finish(Cause::NoPuzzle))
}

/// A line, with what it says whatever the size.
struct Line<'a> {
    number: usize,
    text: &'a str,
    is_words: bool,
    variant: Option<Variant>,
    heading: Option<&'a str>,
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str) -> Self {
        let is_words = has_word(&text.replace(|c| matches!(c, 'A'..='G'), "."), 2);
        Self {
            number,
            text,
            is_words,
            variant: Variant::mentioned(text),
            heading: is_words.then(|| titles::heading(text)).flatten(),
        }
    }
}

/// The text so far, taken as puzzles of one size. All sizes are tried in one pass.
struct Reading<'a> {
    layout: Arc<Layout>,
    collector: Collector,
    /// Those of the grid that is being read.
    rows: Vec<&'a str>,
    title: Option<&'a str>,
    is_list: bool,
}

impl<'a> Reading<'a> {
    fn new(layout: Layout) -> Self {
        Self {
            layout: layout.into(),
            collector: Collector::default(),
            rows: Vec::new(),
            title: None,
            is_list: false,
        }
    }

    /// `None` if the line shows that this is not the size.
    fn take(&mut self, said: &Line<'a>) -> Option<()> {
        let Line {
            number,
            text: line,
            is_words,
            ..
        } = *said;
        let (layout, collector) = (&self.layout, &mut self.collector);
        let puzzles = whole_puzzles(line, layout);
        if !puzzles.is_empty() {
            self.is_list = true;
            collector.note_mention(said.variant.clone());
            for puzzle in puzzles {
                collector.add(number, puzzle.into());
            }
        } else if self.is_list && count_digits(line) >= layout.side() {
            collector.report(Cause::UnknownCode.at(number));
        } else if is_words && self.rows.is_empty() && count_digits(line) < layout.cell_count() {
            collector.note_mention(said.variant.clone());
            self.title = said.heading.or(self.title);
        } else if is_row(line, layout.side()) {
            self.rows.push(line);
        }
        if self.rows.len() == layout.side() {
            let puzzle = Puzzle::from(grid(&std::mem::take(&mut self.rows), layout)?);
            collector.add(number + 1 - layout.side(), puzzle.titled(self.title.take()));
        }
        Some(())
    }

    fn is_whole(&self) -> bool {
        self.rows.is_empty() && self.collector.count() > 0
    }
}

/// Anything but a rule or an empty line.
fn is_row(line: &str, side: usize) -> bool {
    line.contains(char::is_alphanumeric)
        || line.matches('.').count() == side
        || line.matches(DELIMITERS).count() + 1 == side
}

/// Each run of as many symbols as there are squares, or else as many words.
fn whole_puzzles(line: &str, layout: &Arc<Layout>) -> Vec<Sudoku> {
    if line.len() < layout.cell_count() {
        return Vec::new();
    }
    let runs = words(line).filter(|word| word.len() == layout.cell_count());
    let squares = runs
        .map(|run| Cut::Symbols.cells(run))
        .chain([words(line).collect()]);
    squares
        .filter_map(|squares| sudoku(&squares, layout))
        .collect()
}

fn grid(rows: &[&str], layout: &Arc<Layout>) -> Option<Sudoku> {
    Cut::ALL.into_iter().find_map(|cut| {
        let table = Vec::from_iter(rows.iter().map(|row| cut.cells(row)));
        let is_square = table.iter().all(|row| row.len() == layout.side());
        sudoku(&table.concat(), layout).filter(|_| is_square)
    })
}

/// A digit above 9 is a number or a letter. Beside another blank, `0` would be a digit too, of a
/// puzzle that counts from it.
fn sudoku(squares: &[&str], layout: &Arc<Layout>) -> Option<Sudoku> {
    if squares.len() != layout.cell_count() {
        return None;
    }
    let (mut sudoku, mut blank) = (Sudoku::blank(layout.clone()), None);
    for (cell, &word) in layout.cells().iter().zip(squares) {
        sudoku[cell] = match word.parse::<u8>() {
            Ok(number @ 1..) => Some(layout.digit(number)?),
            _ if word.len() <= 1 && word.chars().all(is_symbol) => {
                (*blank.get_or_insert(word) == word).then_some(None)?
            }
            _ => Some(layout.digit_from_char(word.parse().ok()?)?),
        };
    }
    (!sudoku.is_blank() && !sudoku.has_conflict()).then_some(sudoku)
}
