//! Draws a booklet's pages: each sheet's puzzles under their rules, and then the answers.

use quick_xml::escape::escape;
use serde::{Deserialize, Serialize};

use super::guesses;
use super::paper::{self, CODE_SIDE, FOOTER, GUTTER, HEADER, MARGIN, Paper, PerPage, Point, Slot};
use super::qr_code::{QrCode, is_public};
use super::recipe::Puzzle;
use super::sheet::{Labels, PrintedPuzzle, Sheet};
use super::text::{LEADING, block, fitted, letter_width, wrapped};
use crate::rules::codebreaking::Variant;
use crate::rules::sudoku::Sudoku;
use crate::rules::sudoku::draw::{Figure, Palette};
use crate::rules::sudoku::snapshot::puzzle_link;
use crate::rules::sudoku::symbols::Symbols;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Booklet {
    pub title: String,
    pub sheets: Vec<Sheet>,
    pub paper: Paper,
    pub style: Style,
    /// What a puzzle's link begins with.
    pub address: String,
    pub labels: Labels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    pub per_page: PerPage,
    pub large_print: bool,
    pub answers: bool,
    pub symbols: Symbols,
}

const TITLE_SIZE: f32 = 7.0;
/// The room for a pupil's name.
const NAME_HEIGHT: f32 = 11.0;
/// A setter's rules may be longer than a page.
const MOST_RULES_HEIGHT: f32 = 90.0;
/// A phone cannot read a QR code of more modules than this, at the size that it is printed.
const MOST_MODULES: i32 = 61;

/// The sizes that large print changes.
struct Typeface {
    caption: f32,
    text: f32,
    answer_columns_and_rows: (u8, u8),
}

const ORDINARY: Typeface = Typeface {
    caption: 3.6,
    text: 3.2,
    answer_columns_and_rows: (3, 4),
};
const LARGE: Typeface = Typeface {
    caption: 5.6,
    text: 4.6,
    answer_columns_and_rows: (2, 2),
};

struct Page<'a> {
    heading: &'a str,
    body: String,
    has_qr_codes: bool,
}

impl Booklet {
    /// Each is an `<svg>` element.
    pub fn pages(&self) -> Vec<String> {
        let mut pages = Vec::from_iter(self.sheets.iter().flat_map(|it| self.puzzle_pages(it)));
        if self.style.answers {
            let answers = self.answer_grids().into_iter().chain(self.explanations());
            pages.extend(answers.map(|body| Page {
                heading: &self.labels.answers,
                body,
                has_qr_codes: false,
            }));
        }
        let page = |(number, page): (usize, &Page)| {
            let number = (pages.len() > 1).then(|| number.to_string());
            self.page(page, &number.unwrap_or_default())
        };
        (1..).zip(&pages).map(page).collect()
    }

    const fn typeface(&self) -> Typeface {
        if self.style.large_print {
            LARGE
        } else {
            ORDINARY
        }
    }

    fn page(&self, page: &Page, number: &str) -> String {
        let Point {
            x: width,
            y: height,
        } = self.paper.size();
        let (middle, right, foot) = (width / 2.0, width - MARGIN, height - MARGIN + 2.0);
        let heading = fitted(page.heading, width - 2.0 * MARGIN, TITLE_SIZE);
        let note = escape(if page.has_qr_codes {
            &self.labels.about_codes
        } else {
            ""
        });
        let (body, code, code_end) = (&page.body, escape(&self.labels.code), right - 10.0);
        let baseline = MARGIN + TITLE_SIZE - 1.0;
        format!(
            r#"<svg viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif">
<text x="{middle}" y="{baseline}" font-size="{TITLE_SIZE}" font-family="Georgia, serif" text-anchor="middle">{heading}</text>
{body}
<text x="{MARGIN}" y="{foot}" font-size="3">{note}</text>
<text x="{code_end}" y="{foot}" font-size="3" text-anchor="end">{code}</text>
<text x="{right}" y="{foot}" font-size="3" text-anchor="end">{number}</text>
</svg>"#
        )
    }

    /// All the grids of a sheet are of one size, so each page leaves the same room for its rules.
    fn puzzle_pages(&self, sheet: &Sheet) -> Vec<Page<'_>> {
        let (per_page, size) = (self.style.per_page, self.typeface().text);
        let pages = sheet.puzzles.chunks(per_page as usize);
        let rules = Vec::from_iter(pages.clone().map(|puzzles| self.rules(puzzles)));
        let lines = rules.iter().map(Vec::len).max().unwrap_or(0);
        let name = sheet.label.as_ref().map(|label| self.name_line(label));
        let name_height = if name.is_some() { NAME_HEIGHT } else { 0.0 };
        let above = name_height + lines as f32 * size * LEADING + if lines > 0 { 2.0 } else { 0.0 };
        let has_codes = is_public(&self.address);
        let slots = paper::slots(self.paper, per_page.columns_and_rows(), has_codes, above);

        let page = |(puzzles, rules): (&[PrintedPuzzle], Vec<String>)| {
            let mut body = name.clone().unwrap_or_default();
            body += &block(&rules, MARGIN, MARGIN + HEADER + name_height - 1.0, size);
            let placed = puzzles.iter().zip(&slots);
            body.extend(
                placed
                    .clone()
                    .map(|(puzzle, slot)| self.puzzle(puzzle, slot)),
            );
            let codes: String = placed
                .filter_map(|(it, slot)| self.qr_code(it, slot))
                .collect();
            Page {
                heading: &self.title,
                body: body + &codes,
                has_qr_codes: !codes.is_empty(),
            }
        };
        pages.zip(rules).map(page).collect()
    }

    fn name_line(&self, label: &str) -> String {
        let (y, right) = (MARGIN + HEADER + 5.0, self.paper.size().x - MARGIN);
        let (name, label, under) = (escape(&self.labels.name), escape(label), y + 1.5);
        format!(
            r##"<g class="name" font-size="4.6"><text x="{MARGIN}" y="{y}">{name}</text><path d="M{MARGIN} {under}h125" stroke="#000" stroke-width="0.25"/><text x="{right}" y="{y}" font-weight="600" text-anchor="end">{label}</text></g>"##
        )
    }

    /// The lines of these puzzles' rules, with each paragraph once.
    fn rules(&self, puzzles: &[PrintedPuzzle]) -> Vec<String> {
        let (width, size) = (self.paper.size().x - 2.0 * MARGIN, self.typeface().text);
        let mut lines = Vec::new();
        for (index, PrintedPuzzle { rules, .. }) in puzzles.iter().enumerate() {
            if !rules.is_empty() && puzzles[..index].iter().all(|it| it.rules != *rules) {
                lines.extend(wrapped(rules, width, size));
            }
        }
        let most = (MOST_RULES_HEIGHT / size / LEADING) as usize;
        if lines.len() > most {
            lines.splice(most - 1.., ["…".into()]);
        }
        lines
    }

    fn puzzle(&self, printed: &PrintedPuzzle, slot: &Slot) -> String {
        let (drawing, key): (_, Vec<_>) = match &printed.puzzle {
            Puzzle::Sudoku(givens) => {
                let (digits, symbols) = (givens.layout().digits(), self.symbols(givens));
                let key = symbols
                    .iter()
                    .flat_map(|it| digits.iter().map(|digit| it.markup(digit)));
                (self.grid(slot, givens, givens), key.collect())
            }
            Puzzle::Code(code, _) => {
                let pegs = code
                    .space
                    .keys()
                    .filter(|_| code.variant == Variant::Mastermind);
                let key = pegs.map(|peg| guesses::symbol(code.variant, peg));
                (guesses::puzzle(code, slot), key.collect())
            }
        };
        self.caption(slot, &printed.caption, &key) + &drawing
    }

    /// The line above a puzzle. The `key` has the symbols to choose from, which it may not all show.
    fn caption(&self, slot: &Slot, caption: &str, key: &[String]) -> String {
        const KEY_SIDE: f32 = 4.5;
        let room = slot.caption_width - KEY_SIDE * key.len() as f32;
        let (left, baseline) = (slot.grid.x, slot.grid.y - 2.0);
        let symbol = |(index, markup): (u8, &String)| {
            let (x, y) = (
                left + room + KEY_SIDE * (f32::from(index) + 0.5),
                baseline - 1.4,
            );
            format!(r#"<g transform="translate({x} {y}) scale(0.05)">{markup}</g>"#)
        };
        let key: String = (0..).zip(key).map(symbol).collect();
        // A long caption is set smaller before it is cut.
        let fitting = room / (caption.chars().map(letter_width).sum::<f32>() + 1.1);
        let size = fitting.clamp(2.6, self.typeface().caption);
        let caption = fitted(caption, room, size);
        format!(r#"<text x="{left}" y="{baseline}" font-size="{size}">{caption}</text>{key}"#)
    }

    fn qr_code(&self, printed: &PrintedPuzzle, slot: &Slot) -> Option<String> {
        let Puzzle::Sudoku(givens) = &printed.puzzle else {
            return None;
        };
        let code = QrCode::of_link(&format!("{}{}", self.address, puzzle_link(givens)));
        let QrCode { size, path } = code.filter(|code| code.size <= MOST_MODULES)?;
        let (Point { x, y }, scale) = (slot.code, CODE_SIDE / size as f32);
        Some(format!(
            r#"<path class="code" transform="translate({x} {y}) scale({scale})" d="{path}"/>"#
        ))
    }

    /// What this puzzle has in the place of digits, if anything.
    fn symbols(&self, givens: &Sudoku) -> Option<Symbols> {
        Some(self.style.symbols.on(givens.layout())).filter(|&it| it != Symbols::Digits)
    }

    fn grid(&self, slot: &Slot, givens: &Sudoku, digits: &Sudoku) -> String {
        let markup = |digit| self.style.symbols.markup(digit);
        let mut figure = Figure::new(givens, Palette::Paper)
            .with_digits(digits)
            .large_print(self.style.large_print);
        if self.symbols(givens).is_some() {
            figure = figure.with_symbols(&markup);
        }
        figure.svg_at(slot.grid.x, slot.grid.y, slot.side)
    }

    fn puzzles(&self) -> impl Iterator<Item = &PrintedPuzzle> {
        self.sheets.iter().flat_map(|sheet| &sheet.puzzles)
    }

    /// The bodies of the pages of solved Sudokus.
    fn answer_grids(&self) -> Vec<String> {
        let slots = paper::slots(
            self.paper,
            self.typeface().answer_columns_and_rows,
            false,
            0.0,
        );
        let sudokus = self.puzzles().filter_map(|it| match &it.puzzle {
            Puzzle::Sudoku(givens) => Some((&**givens, &it.answer_caption)),
            Puzzle::Code(..) => None,
        });
        let answer = |((givens, caption), slot): ((&Sudoku, &String), &Slot)| {
            let (digits, caption) = match givens.solution() {
                Some(solution) => (solution, caption.clone()),
                None => (
                    givens.clone(),
                    format!("{} · {caption}", self.labels.no_answer),
                ),
            };
            self.caption(slot, &caption, &[]) + &self.grid(slot, givens, &digits)
        };
        let answers = Vec::from_iter(sudokus.zip(slots.iter().cycle()).map(answer));
        answers
            .chunks(slots.len())
            .map(<[String]>::concat)
            .collect()
    }

    /// The bodies of the pages of secrets, each with its explanation, in two columns.
    fn explanations(&self) -> Vec<String> {
        let (paper, size) = (self.paper.size(), self.typeface().text);
        let width = (paper.x - 2.0 * MARGIN - GUTTER) / 2.0;
        let rows = ((paper.y - 2.0 * MARGIN - HEADER - FOOTER) / size / LEADING) as usize;
        let mut lines = Vec::new();
        for puzzle in self.puzzles().filter(|it| !it.explanation.is_empty()) {
            // A heading does not end a column.
            if lines.len() % rows + 3 > rows {
                lines.resize(lines.len().next_multiple_of(rows), String::new());
            }
            let bold = |line| format!(r#"<tspan font-weight="700">{line}</tspan>"#);
            lines.extend(
                wrapped(&puzzle.answer_caption, width, size)
                    .into_iter()
                    .map(bold),
            );
            for step in &puzzle.explanation {
                lines.extend(wrapped(&format!("• {step}"), width, size));
            }
            lines.push(String::new());
        }
        lines.pop();
        let page = |lines: &[String]| {
            let columns = lines.chunks(rows).zip([MARGIN, MARGIN + width + GUTTER]);
            columns
                .map(|(lines, x)| block(lines, x, MARGIN + HEADER, size))
                .collect()
        };
        lines.chunks(2 * rows).map(page).collect()
    }
}
