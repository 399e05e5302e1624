//! Text: grids of nine rows and puzzles of one line, among titles, comments and rules.

mod block;
mod labels;
mod line;
mod other_size;
mod rows;
mod shape;
mod split;

use super::collection::{Collection, Puzzle};
use super::error::{Cause, ReadError};
use super::finds::Finds;
use super::kind::{self, Kind, Mention};
use super::squares::{Square, Squares};
use crate::rules::sudoku::Digits;
use block::Block;
use shape::Shape;

pub fn read(text: &str) -> Result<Collection, ReadError> {
    let mut reader = Reader::default();
    for (number, line) in (1..).zip(text.lines()) {
        reader.line(number, line);
    }
    reader.finish().map_err(|error| match error.cause {
        Cause::OtherKind(_) => error,
        _ => other_size::find(text).unwrap_or(error),
    })
}

/// Reads a string from a structured file as one board. `None` if it is not like one.
pub fn board(text: &str) -> Option<Result<Squares, Cause>> {
    if text.len() < 16 {
        return None;
    }
    if !text.trim().contains('\n') {
        let boards = line::boards(&split::tidy(text))?;
        return Some(boards.map(|boards| boards[0]));
    }
    let mut block = Block::default();
    for line in text.lines() {
        block.push(1, line, shape::of(&split::tidy(line)));
    }
    let mut grids = Vec::new();
    block.drain(false, &mut |_, grid| {
        grids.extend((grids.len() < 2).then_some(grid));
    });
    let [grid] = <[_; 1]>::try_from(grids).ok()?;
    Some(grid.map_err(|error| error.cause))
}

/// The part of an `.sdk` file that is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Section {
    /// The file has no sections.
    #[default]
    None,
    Puzzle,
    State,
    Marks,
    Other,
}

#[derive(Default)]
struct Reader<'a> {
    finds: Finds,
    block: Block<'a>,
    section: Section,
    /// The heading that stands above the next puzzle.
    title: Option<&'a str>,
    /// The first passing mention of another kind of puzzle.
    suspicion: Option<(Kind, usize)>,
    /// The letters of the last few lines, if they might draw the regions of a jigsaw.
    map: Vec<u8>,
    /// The last line that held a whole puzzle, and the last that held words.
    last_puzzle: usize,
    last_words: usize,
    /// Lines of words with a one-line puzzle directly above and below.
    interruptions: Vec<usize>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, number: usize, text: &'a str) {
        let trimmed = text.trim();
        if let Some(comment) = shape::comment(trimmed) {
            self.block.push(number, text, Shape::Rule);
            return self.comment(number, comment);
        }
        if let Some(section) = self.section_named(trimmed) {
            self.end_block();
            self.section = section;
            return self.look_for_kind(number, trimmed);
        }
        if self.section == Section::Other {
            return;
        }
        let tidy = split::tidy(text);
        if let Some(puzzles) = line::puzzles(&tidy) {
            self.end_block();
            return self.one_line(number, text, puzzles);
        }
        if !self.block.push(number, text, shape::of(&tidy)) {
            self.end_block();
            self.words(number, trimmed);
        }
    }

    fn section_named(&self, line: &str) -> Option<Section> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?;
        match name.to_ascii_lowercase().as_str() {
            "puzzle" => Some(Section::Puzzle),
            _ if self.section == Section::None => None,
            "state" => Some(Section::State),
            "pencilmarks" => Some(Section::Marks),
            _ => name
                .starts_with(char::is_alphabetic)
                .then_some(Section::Other),
        }
    }

    fn comment(&mut self, number: usize, comment: &'a str) {
        // In an `.sdk` header the first letter says what follows; `D` is the description.
        let (code, rest) = comment.split_at_checked(1).unwrap_or(("", comment));
        let is_header = "ADCBSLU".contains(code) && !rest.starts_with(char::is_lowercase);
        let text = if is_header { rest } else { comment };
        if !(is_header && "ASLU".contains(code)) {
            self.look_for_kind(number, text);
        }
        if !is_header || code == "D" {
            if self.block.is_whole() {
                self.end_block();
            }
            self.title = self.title.filter(|_| !is_header).or(heading(text));
        }
    }

    fn words(&mut self, number: usize, text: &'a str) {
        self.look_for_kind(number, text);
        self.look_for_map(number, text);
        let continues = self.last_words + 1 == number;
        self.title = match heading(text) {
            Some(_) if continues && self.title.is_some() => self.title,
            heading => heading.or(self.title),
        };
        self.last_words = number;
    }

    fn look_for_kind(&mut self, number: usize, text: &str) {
        match kind::mention(text) {
            Some(Mention::Declared(kind)) => self.finds.refuse(Cause::OtherKind(kind).at(number)),
            Some(Mention::Passing(kind)) => _ = self.suspicion.get_or_insert((kind, number)),
            None => {}
        }
    }

    fn look_for_map(&mut self, number: usize, text: &str) {
        let letters = text.bytes().filter(u8::is_ascii_alphabetic);
        if !matches!(letters.clone().count(), 9 | 81) || self.map.len() >= 81 {
            self.map.clear();
        }
        self.map.extend(letters.take(82));
        if self.map.len() == 81 && kind::is_region_map(|index| self.map[index]) {
            self.finds.refuse(Cause::OtherKind(Kind::Jigsaw).at(number));
        } else if !self.map.len().is_multiple_of(9) {
            self.map.clear();
        }
    }

    fn one_line(&mut self, number: usize, text: &str, puzzles: Result<Vec<Puzzle>, Cause>) {
        let is_first = self.last_puzzle == 0;
        if !is_first && (self.last_puzzle + 2, self.last_words + 1) == (number, number) {
            self.interruptions.push(number - 1);
        }
        self.last_puzzle = number;
        if let Some(title) = self.title.take().filter(|_| is_first) {
            self.finds.name(title);
        }
        match puzzles {
            Ok(puzzles) => {
                let name = line::name(text);
                for puzzle in puzzles {
                    self.found(number, puzzle.titled(name));
                }
            }
            Err(cause) => self.finds.skip(cause.at(number)),
        }
    }

    fn found(&mut self, number: usize, puzzle: Puzzle) {
        if self.section == Section::State {
            let digits = puzzle.givens();
            let square = |cell| digits[cell].map_or(Square::Blank, Square::Entry);
            let state =
                std::array::from_fn(|index| square(crate::rules::sudoku::Cell::from_index(index)));
            self.finds.advance(&state, number);
        } else {
            self.finds.add(puzzle, number);
        }
    }

    fn end_block(&mut self) {
        let Self {
            block,
            finds,
            section,
            title,
            ..
        } = self;
        block.drain(*section == Section::Marks, &mut |number, grid| {
            let title = title.take();
            match (grid, *section) {
                (Err(error), _) => finds.skip(error),
                (Ok(state), Section::State) => finds.advance(&state, number),
                (Ok(marks), Section::Marks) => finds.advance(&marks.map(as_marks), number),
                (Ok(squares), _) => finds.add(Puzzle::from(squares).titled(title), number),
            }
        });
    }

    fn finish(mut self) -> Result<Collection, ReadError> {
        self.end_block();
        // Words above every puzzle are titles; above a few, they are bad lines.
        if 2 * self.interruptions.len() <= self.finds.count() && !self.finds.has_title() {
            for &number in &self.interruptions {
                self.finds.skip(Cause::NoPuzzle.at(number));
            }
        }
        let found = self.finds.finish(Cause::NoPuzzle.at(1));
        // A grid with one solution by the classic rules is classic, whatever is said of it.
        let is_classic = |found: &Collection| found.puzzles()[0].givens().count_solutions(2) == 1;
        match (self.suspicion, &found) {
            (Some((kind, line)), Ok(found)) if !is_classic(found) => {
                Err(Cause::OtherKind(kind).at(line))
            }
            (Some((kind, line)), Err(error)) if error.cause == Cause::NoPuzzle => {
                Err(Cause::OtherKind(kind).at(line))
            }
            _ => found,
        }
    }
}

/// In a section of marks, a lone digit is a mark too.
fn as_marks(square: Square) -> Square {
    square
        .digit()
        .map_or(square, |digit| Square::Marks(Digits::of(digit)))
}

/// The text as a title, unless it is a statistic, a table's header, markup or a sentence.
fn heading(text: &str) -> Option<&str> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "#*=-_,;:\"".contains(c));
    let text = ["Title:", "Name:"]
        .iter()
        .find_map(|key| text.strip_prefix(key))
        .unwrap_or(text);
    let is_header = text.contains([';', '\t', '|']) || (text.contains(',') && !text.contains(", "));
    let is_other = text.contains(": ")
        || text.contains('=')
        || text.ends_with('.')
        || text.starts_with(['[', '<', '`']);
    let has_word = text
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.len() > 1);
    (has_word && !is_header && !is_other).then_some(text)
}
