//! Draws a booklet's pages.

use quick_xml::escape::escape;
use serde::{Deserialize, Serialize};

use super::paper::{self, CODE_SIDE, MARGIN, Paper, PerPage, Point, Slot};
use super::qr_code::{QrCode, is_public};
use crate::rules::sudoku::lines::Lines;
use crate::rules::sudoku::snapshot::puzzle_link;
use crate::rules::sudoku::{Cell, Sudoku};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Booklet {
    pub title: String,
    pub puzzles: Vec<PrintedPuzzle>,
    pub paper: Paper,
    pub per_page: PerPage,
    pub large_print: bool,
    pub answers: bool,
    /// What a puzzle's link begins with.
    pub address: String,
    pub labels: Labels,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrintedPuzzle {
    pub givens: Sudoku,
    /// It stands above the puzzle, and above its answer.
    pub caption: String,
}

/// The booklet's own words, in the player's language.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Labels {
    /// The heading of the answers' pages.
    pub answers: String,
    /// Stands in the place of the answer of a puzzle that has none, or several.
    pub no_answer: String,
    /// Stands at the foot of a page with QR codes.
    pub about_codes: String,
}

/// A grid is drawn in units of which a square has this many.
const SQUARE: usize = 100;
const TITLE_SIZE: f32 = 7.0;

/// The sizes that large print changes.
struct Typeface {
    /// In parts of a square.
    digit: f32,
    weight: u16,
    caption: f32,
    answer_columns_and_rows: (u8, u8),
}

const ORDINARY: Typeface = Typeface {
    digit: 0.6,
    weight: 600,
    caption: 3.6,
    answer_columns_and_rows: (3, 4),
};
const LARGE: Typeface = Typeface {
    digit: 0.86,
    weight: 700,
    caption: 5.6,
    answer_columns_and_rows: (2, 2),
};

impl Booklet {
    /// The puzzles' pages, and then the answers', each an `<svg>` element.
    pub fn pages(&self) -> Vec<String> {
        let has_codes = is_public(&self.address);
        let slots = paper::slots(self.paper, self.per_page.columns_and_rows(), has_codes);
        let answer_slots = paper::slots(self.paper, self.typeface().answer_columns_and_rows, false);
        let answered = if self.answers { &self.puzzles[..] } else { &[] };
        let code_note = if has_codes {
            self.labels.about_codes.as_str()
        } else {
            ""
        };

        let puzzles = self.puzzles.chunks(slots.len()).map(|puzzles| {
            let drawn = puzzles
                .iter()
                .zip(&slots)
                .map(|(puzzle, slot)| self.puzzle(puzzle, slot));
            (self.title.as_str(), code_note, drawn.collect::<String>())
        });
        let answers = answered.chunks(answer_slots.len()).map(|puzzles| {
            let drawn = puzzles
                .iter()
                .zip(&answer_slots)
                .map(|(puzzle, slot)| self.answer(puzzle, slot));
            (self.labels.answers.as_str(), "", drawn.collect())
        });
        let pages: Vec<_> = puzzles.chain(answers).collect();
        let page = |(number, (heading, note, body)): (usize, &(&str, &str, String))| {
            let number = (pages.len() > 1).then(|| number.to_string());
            self.page(heading, body, note, &number.unwrap_or_default())
        };
        (1..).zip(&pages).map(page).collect()
    }

    const fn typeface(&self) -> Typeface {
        if self.large_print { LARGE } else { ORDINARY }
    }

    fn code(&self, givens: &Sudoku) -> Option<QrCode> {
        QrCode::of_link(&format!("{}{}", self.address, puzzle_link(givens)))
    }

    fn page(&self, heading: &str, body: &str, note: &str, number: &str) -> String {
        let Point {
            x: width,
            y: height,
        } = self.paper.size();
        let (middle, right, foot) = (width / 2.0, width - MARGIN, height - MARGIN + 2.0);
        let heading = fitted(heading, width - 2.0 * MARGIN, TITLE_SIZE);
        let note = escape(note);
        let baseline = MARGIN + TITLE_SIZE - 1.0;
        format!(
            r#"<svg viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif">
<text x="{middle}" y="{baseline}" font-size="{TITLE_SIZE}" font-family="Georgia, serif" text-anchor="middle">{heading}</text>
{body}
<text x="{MARGIN}" y="{foot}" font-size="3">{note}</text>
<text x="{right}" y="{foot}" font-size="3" text-anchor="end">{number}</text>
</svg>"#
        )
    }

    fn puzzle(&self, puzzle: &PrintedPuzzle, slot: &Slot) -> String {
        let code = self.code(&puzzle.givens).map(|QrCode { size, path }| {
            let (Point { x, y }, scale) = (slot.code, CODE_SIDE / size as f32);
            format!(
                r#"<path class="code" transform="translate({x} {y}) scale({scale})" d="{path}"/>"#
            )
        });
        self.grid(slot, &puzzle.caption, &puzzle.givens, &puzzle.givens) + &code.unwrap_or_default()
    }

    fn answer(&self, PrintedPuzzle { givens, caption }: &PrintedPuzzle, slot: &Slot) -> String {
        match givens.solution() {
            Some(solution) => self.grid(slot, caption, givens, &solution),
            None => self.grid(
                slot,
                &format!("{} · {caption}", self.labels.no_answer),
                givens,
                givens,
            ),
        }
    }

    /// A grid under its caption.
    fn grid(&self, slot: &Slot, caption: &str, givens: &Sudoku, digits: &Sudoku) -> String {
        let Typeface {
            digit,
            weight,
            caption: caption_size,
            ..
        } = self.typeface();
        let (square, layout) = (SQUARE as f32, givens.layout());
        let size = digit * square;
        let corner = |cell: Cell| (cell.column() as f32 * square, cell.row() as f32 * square);
        let digit = |cell: Cell| {
            // A digit is about seven tenths as tall as its font's size.
            let (left, top) = corner(cell);
            let (x, y) = (left + square / 2.0, top + square / 2.0 + 0.35 * size);
            let ink = if givens[cell].is_some() {
                ""
            } else {
                r##" font-weight="400" fill="#555""##
            };
            Some(format!(
                r#"<text x="{x}" y="{y}"{ink}>{}</text>"#,
                digits[cell]?
            ))
        };
        let total = |(cell, total): (Cell, u16)| {
            let (left, top) = corner(cell);
            let (x, y) = (left + 12.0, top + 31.0);
            format!(r#"<text x="{x}" y="{y}" font-size="24" text-anchor="start">{total}</text>"#)
        };
        let Lines {
            squares,
            regions,
            diagonals,
            shaded,
            cages,
            totals,
        } = Lines::of(layout, SQUARE);
        let digits: String = layout.cells().iter().filter_map(digit).collect();
        let totals: String = totals.into_iter().map(total).collect();
        let caption = fitted(caption, slot.caption_width, caption_size);
        let width = layout.side() * SQUARE;
        let (Point { x, y }, scale) = (slot.grid, slot.side / width as f32);
        let (baseline, thin, thick) = (y - 2.0, 0.2 / scale, 0.25 / scale + 3.5);
        format!(
            r##"<text x="{x}" y="{baseline}" font-size="{caption_size}">{caption}</text>
<g class="grid" transform="translate({x} {y}) scale({scale})" font-size="{size}" font-weight="{weight}" text-anchor="middle">
<path d="{shaded}" fill="#e4e4e4"/>
<g fill="none" stroke="#555" stroke-width="{thin}">
<path d="{diagonals}" stroke="#aaa"/>
<path d="{squares}"/>
<path d="{cages}" stroke-dasharray="6 5"/>
<path d="M0 0H{width}V{width}H0Z{regions}" stroke="#000" stroke-width="{thick}" stroke-linecap="square"/>
</g>
{totals}{digits}
</g>"##
        )
    }
}

/// The text as markup, cut to about this width.
fn fitted(text: &str, width: f32, font_size: f32) -> String {
    // Half the font's size is an average Latin letter; those of East Asia take all of it.
    let mut room = width / font_size - 1.0;
    let overflows = |&(_, letter): &(usize, char)| {
        room -= if letter < '\u{2e80}' { 0.55 } else { 1.0 };
        room < 0.0
    };
    match text.char_indices().find(overflows) {
        Some((end, _)) => format!("{}…", escape(&text[..end])),
        None => escape(text).into(),
    }
}
