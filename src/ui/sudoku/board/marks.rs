//! Pencil marks. Each kind is one run of monospaced text, so that a mark is no element. The
//! highlight and the tints are spots in its background, so that they need no layout at all.

use leptos::prelude::*;

use crate::rules::sudoku::board::Square;
use crate::rules::sudoku::{Digit, Digits};

const LONGEST_LINE: usize = 5;

/// Where marks stand in their square. Each has its rule in style/sudoku/marks.css.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Three by three, each digit in a place of its own.
    InPlace,
    /// Side by side in the middle.
    Line,
    TwoLines,
    /// The four corners first, then between them along the top and the bottom.
    Corners,
}

/// The marks of one kind in one square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Marks {
    digits: Digits,
    layout: Layout,
    tints: [Option<Digit>; Digit::MOST],
}

impl Marks {
    pub fn corner(square: &Square) -> Self {
        Self::new(square, square.corner, Layout::Corners)
    }

    /// Corner marks need the edges, so a square that has them keeps its centre marks in the middle.
    pub fn centre(square: &Square, in_place: bool) -> Self {
        let is_crowded = square.centre.len() > LONGEST_LINE;
        let layout = match (square.corner.is_empty(), is_crowded) {
            (true, _) if in_place || is_crowded => Layout::InPlace,
            (_, true) => Layout::TwoLines,
            (_, false) => Layout::Line,
        };
        Self::new(square, square.centre, layout)
    }

    fn new(square: &Square, digits: Digits, layout: Layout) -> Self {
        Self {
            digits,
            layout,
            tints: square.tints,
        }
    }

    fn text(&self) -> String {
        let in_order: Vec<char> = self.digits.iter().map(Digit::to_char).collect();
        let fill = |pattern: &str, mark: &dyn Fn(Digit) -> Option<char>| {
            let number = |symbol: char| Digit::new(symbol.to_digit(10)? as u8);
            let write = |symbol| number(symbol).map_or(symbol, |n| mark(n).unwrap_or(' '));
            pattern.chars().map(write).collect::<String>()
        };
        let own = |digit: Digit| self.digits.contains(digit).then(|| digit.to_char());
        let nth = |n: Digit| in_order.get(n.index()).copied();
        match self.layout {
            Layout::InPlace => fill("123\n456\n789", &own),
            Layout::Line => in_order.iter().collect(),
            Layout::TwoLines => fill("12345\n6789", &nth).trim_end().to_owned(),
            Layout::Corners => fill("15962\n \n37 84", &nth),
        }
    }

    /// A spot behind each mark that is tinted, or else highlighted. None reaches a neighbour.
    fn background(&self, text: &str, highlight: Option<Digit>) -> Option<String> {
        let lit = highlight.and_then(|digit| spot(text, digit, "highlight"));
        let tinted = self.digits.iter().filter_map(|digit| {
            let tint = self.tints[digit.index()]?;
            spot(text, digit, &format!("colour-{tint}"))
        });
        let layers: Vec<_> = tinted.chain(lit).collect();
        (!layers.is_empty()).then(|| layers.join(","))
    }

    fn layout_name(&self) -> &'static str {
        match self.layout {
            Layout::InPlace => "in-place",
            Layout::Line => "line",
            Layout::TwoLines => "two-lines",
            Layout::Corners => "corners",
        }
    }
}

/// A layer of background behind the digit in this centred text. `colour` names a variable.
fn spot(text: &str, digit: Digit, colour: &str) -> Option<String> {
    // In half steps from the middle.
    let offset = |index: usize, count: usize| (2 * index + 1) as isize - count as isize;
    let (x, y) = text.lines().enumerate().find_map(|(row, line)| {
        let column = line.find(digit.to_char())?;
        Some((
            offset(column, line.len()),
            offset(row, text.lines().count()),
        ))
    })?;
    Some(format!(
        "radial-gradient(closest-side, var(--{colour}) 90%, transparent) \
         calc(50% + {x} * var(--pitch) / 2) calc(50% + {y} * var(--line) / 2) / \
         var(--pitch) var(--line) no-repeat"
    ))
}

#[component]
pub fn MarksView(
    class: &'static str,
    marks: Marks,
    highlight: ReadSignal<Option<Digit>>,
) -> impl IntoView {
    (!marks.digits.is_empty()).then(|| {
        let text = marks.text();
        let background = {
            let text = text.clone();
            move || marks.background(&text, highlight.get())
        };
        view! {
            <span class=class data-layout=marks.layout_name() style:background=background>
                {text}
            </span>
        }
    })
}
