//! Draws a booklet's pages.

use quick_xml::escape::escape;

use super::contents::{Booklet, PrintedPuzzle};
use super::layout::{self, CODE_SIDE, MARGIN, Point, Slot};
use super::qr_code::{QrCode, is_public};
use crate::rules::sudoku::snapshot::puzzle_link;
use crate::rules::sudoku::{Cell, Grid};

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
        let slots = layout::slots(self.paper, self.per_page.columns_and_rows(), has_codes);
        let answer_slots =
            layout::slots(self.paper, self.typeface().answer_columns_and_rows, false);
        let answered = if self.answers { &self.puzzles[..] } else { &[] };
        let code_note = if has_codes {
            "Stuck? Scan a puzzle’s code for hints."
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
            ("Answers", "", drawn.collect())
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

    fn code(&self, givens: &Grid) -> Option<QrCode> {
        QrCode::of_link(&format!(
            "{}{}",
            self.address,
            puzzle_link(&(*givens).into())
        ))
    }

    fn page(&self, heading: &str, body: &str, note: &str, number: &str) -> String {
        let Point {
            x: width,
            y: height,
        } = self.paper.size();
        let (middle, right, foot) = (width / 2.0, width - MARGIN, height - MARGIN + 2.0);
        let heading = fitted(heading, width - 2.0 * MARGIN, TITLE_SIZE);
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
                &format!("No single answer: {caption}"),
                givens,
                givens,
            ),
        }
    }

    /// A grid under its caption. It is drawn in units of one square.
    fn grid(&self, slot: &Slot, caption: &str, givens: &Grid, digits: &Grid) -> String {
        let Typeface {
            digit: size,
            weight,
            caption: caption_size,
            ..
        } = self.typeface();
        let lines = |step| {
            (0..=9)
                .step_by(step)
                .map(|at| format!("M{at} 0v9M0 {at}h9"))
                .collect::<String>()
        };
        let digit = |cell: Cell| {
            // A digit is about seven tenths as tall as its font's size.
            let (x, y) = (
                cell.column() as f32 + 0.5,
                cell.row() as f32 + 0.5 + 0.35 * size,
            );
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
        let (thin, thick) = (lines(1), lines(3));
        let digits: String = Cell::all().filter_map(digit).collect();
        let caption = fitted(caption, slot.caption_width, caption_size);
        let (Point { x, y }, scale) = (slot.grid, slot.side / 9.0);
        let (baseline, thin_width, thick_width) = (y - 2.0, 0.2 / scale, 0.25 / scale + 0.035);
        format!(
            r##"<text x="{x}" y="{baseline}" font-size="{caption_size}">{caption}</text>
<g class="grid" transform="translate({x} {y}) scale({scale})" stroke-linecap="square" font-size="{size}" font-weight="{weight}" text-anchor="middle">
<path d="{thin}" stroke="#555" stroke-width="{thin_width}"/>
<path d="{thick}" stroke="#000" stroke-width="{thick_width}"/>
{digits}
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
