//! The colour in which a digit is written.

use super::patch::middle_of;
use crate::rules::sudoku::Cell;
use crate::scan::geometry::Point;
use crate::scan::locate::Mesh;
use crate::scan::picture::{Colour, Picture, brightness};

/// Samples along the side of a square's middle.
const SAMPLES: usize = 28;
/// How many of the strongest make the ink: few, so that they lie within a thin stroke.
const STRONGEST: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Ink {
    colour: Colour,
    paper: Colour,
}

impl Ink {
    pub fn of(picture: &Picture, mesh: &Mesh, cell: Cell) -> Self {
        let offset = |index: usize| ((index as f32 + 0.5) / SAMPLES as f32 - 0.5) * 0.62;
        let mut samples: Vec<Colour> = (0..SAMPLES * SAMPLES)
            .map(|index| Point::new(offset(index % SAMPLES), offset(index / SAMPLES)))
            .map(|point| picture.colour_at(mesh.at(middle_of(cell) + point)))
            .collect();
        samples.sort_unstable_by(|&a, &b| brightness(a).total_cmp(&brightness(b)));
        let paper = samples[samples.len() / 2];
        let darkest = mean(&samples[..STRONGEST]);
        let lightest = mean(&samples[samples.len() - STRONGEST..]);
        let is_dark = distance(darkest, paper) > distance(lightest, paper);
        let colour = if is_dark { darkest } else { lightest };
        Self { colour, paper }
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
        distance(self.paper, other.paper) < 3.0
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
        let grey = brightness(self.colour);
        (grey - brightness(self.paper)).abs() - distance(self.colour, [grey; 3])
    }
}

fn mean(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|channel| colours.iter().map(|c| c[channel]).sum::<f32>() / colours.len() as f32)
}

fn distance(a: Colour, b: Colour) -> f32 {
    let squares = a.iter().zip(b).map(|(a, b)| (a - b).powi(2));
    squares.sum::<f32>().sqrt()
}
