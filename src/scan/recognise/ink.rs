//! How a digit is written: its colour, its height and the width of its strokes.

use crate::scan::geometry::Point;
use crate::scan::picture::{Colour, brightness};
use crate::scan::sheet::Sheet;

/// Samples along the side of a square's middle.
const SAMPLES: usize = 28;
/// The share of a square's side that they span.
const SPAN: f32 = 0.62;
/// The same where a square may hold two figures, which leave no paper nearer the middle.
const WIDE_SPAN: f32 = 0.78;
/// How many of the strongest make the ink: few, so that they lie within a thin stroke.
const STRONGEST: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Ink {
    colour: Colour,
    paper: Colour,
    /// Of what stands in the middle of the square, in squares, up to the span.
    pub height: f32,
    /// The part of that height which lies below the middle.
    depth: f32,
    /// The mean width of its strokes, in squares.
    pub stroke: f32,
}

impl Ink {
    pub fn of(sheet: &Sheet, square: usize) -> Self {
        let span = if sheet.side() > 9 { WIDE_SPAN } else { SPAN };
        Self::around(sheet, sheet.middle(square), span, None)
    }

    /// The same, but clear of a cage's outline and its sum.
    pub fn in_cage(&self, sheet: &Sheet, square: usize) -> Self {
        let middle = sheet.middle(square) + Point::new(0.02, 0.12);
        let lower = Self::around(sheet, middle, 0.4, Some(self.paper));
        Self {
            height: 2.0 * self.depth,
            ..lower
        }
    }

    fn around(sheet: &Sheet, middle: Point, span: f32, paper: Option<Colour>) -> Self {
        let offset = |index: usize| ((index as f32 + 0.5) / SAMPLES as f32 - 0.5) * span;
        let samples: Vec<Colour> = (0..SAMPLES * SAMPLES)
            .map(|index| Point::new(offset(index % SAMPLES), offset(index / SAMPLES)))
            .map(|point| sheet.colour_at(middle + point))
            .collect();
        let mut sorted = samples.clone();
        sorted.sort_unstable_by(|&a, &b| brightness(a).total_cmp(&brightness(b)));
        // A wide, bold number can cover half of the middle, but not of its rim.
        let is_rim = |at: usize| at == 0 || at == SAMPLES - 1;
        let mut rim: Vec<_> = (samples.iter().enumerate())
            .filter(|(index, _)| is_rim(index % SAMPLES) || is_rim(index / SAMPLES))
            .map(|(_, &colour)| colour)
            .collect();
        rim.sort_unstable_by(|&a, &b| brightness(a).total_cmp(&brightness(b)));
        let paper = paper.unwrap_or(mean(&rim[rim.len() * 2 / 5..rim.len() * 3 / 5]));
        let darkest = mean(&sorted[..STRONGEST]);
        let lightest = mean(&sorted[sorted.len() - STRONGEST..]);
        let is_dark = distance(darkest, paper) > distance(lightest, paper);
        let colour = if is_dark { darkest } else { lightest };

        let (blank, full) = (brightness(paper), brightness(colour));
        let cover = |&sample| ((brightness(sample) - blank) / (full - blank)).clamp(0.0, 1.0);
        let covers: Vec<f32> = samples.iter().map(cover).collect();
        let [above, depth] = reach(&covers).map(|rows| rows as f32 * span / SAMPLES as f32);
        Self {
            colour,
            paper,
            height: above + depth,
            depth,
            stroke: stroke(&covers) * span / SAMPLES as f32,
        }
    }

    pub fn paper(&self) -> Colour {
        self.paper
    }

    /// How unlike two inks are, in levels. A highlight changes only the paper, and a shadow
    /// darkens ink and paper alike, so neither counts.
    pub fn difference(&self, other: &Self) -> f32 {
        let relit = [0, 1, 2].map(|channel| {
            let light = (self.paper[channel] + 1.0) / (other.paper[channel] + 1.0);
            other.colour[channel] * light
        });
        distance(self.colour, other.colour).min(distance(self.colour, relit))
    }

    /// Whether both papers are as alike as only a screen makes them.
    pub fn has_paper_of(&self, other: &Self) -> bool {
        self.paper_difference(other) < 3.0
    }

    /// How unlike both papers are, in levels.
    pub fn paper_difference(&self, other: &Self) -> f32 {
        distance(self.paper, other.paper)
    }

    pub fn is_light(&self) -> bool {
        brightness(self.colour) > brightness(self.paper)
    }

    /// From 0 to 1, and the same in light and in shadow.
    pub fn contrast(&self) -> f32 {
        let (ink, paper) = (brightness(self.colour), brightness(self.paper));
        (ink - paper).abs() / (ink.max(paper) + 1.0)
    }

    /// Highest for black on white, or white on black, in which apps show their givens.
    pub fn plainness(&self) -> f32 {
        (brightness(self.colour) - brightness(self.paper)).abs() - self.colourfulness()
    }

    /// How far it is from grey, in levels.
    pub fn colourfulness(&self) -> f32 {
        distance(self.colour, [brightness(self.colour); 3])
    }

    pub fn is_red(&self) -> bool {
        let [red, green, blue] = self.colour;
        red - green.max(blue) > (green - blue).abs().max(50.0)
    }
}

/// The rows of ink that adjoin the middle, above it and below.
fn reach(covers: &[f32]) -> [usize; 2] {
    let is_inked = |row: &&[f32]| row.iter().any(|&cover| cover > 0.4);
    let (upper, lower) = covers.split_at(covers.len() / 2);
    let above = upper.rchunks(SAMPLES).take_while(is_inked).count();
    [above, lower.chunks(SAMPLES).take_while(is_inked).count()]
}

/// A stroke has two sides, so its width is twice its area over its outline.
fn stroke(covers: &[f32]) -> f32 {
    let solid = |index: usize| (2.0 * covers[index] - 0.5).clamp(0.0, 1.0);
    let inner = (0..covers.len() - SAMPLES).filter(|index| index % SAMPLES < SAMPLES - 1);
    let slope = |at| Point::new(solid(at + 1) - solid(at), solid(at + SAMPLES) - solid(at));
    let outline: f32 = inner.clone().map(|at| slope(at).length()).sum();
    2.0 * inner.map(solid).sum::<f32>() / outline
}

fn mean(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| colours.iter().map(|c| c[channel]).sum::<f32>() / colours.len() as f32)
}

fn distance(a: Colour, b: Colour) -> f32 {
    let squares = a.iter().zip(b).map(|(a, b)| (a - b).powi(2));
    squares.sum::<f32>().sqrt()
}
