//! What can be measured of the edges and the paper: heavy lines, tints and shading.

use std::array;

use crate::scan::picture::{Colour, brightness};
use crate::scan::recognise::Ink;
use crate::scan::sheet::{Edge, Sheet, edges};
use crate::scan::statistics::median;

/// The distance between samples across a line, in squares.
const STEP: f32 = 1.0 / 64.0;
/// How many samples from a line the paper beside it is.
const FLANK: i32 = 10;
/// A change of tint below this is grain, or uneven light.
pub const LEAST_TINT: f32 = 0.025;
/// The share of a shape's border that must show its shading. A highlight can hide the rest.
const SHADED: f32 = 0.72;

/// How much ink the line on each edge has, within `reach` of it.
pub fn heaviness(sheet: &Sheet, inks: &[Ink], reach: f32) -> Vec<f32> {
    let grey = sheet.greys(STEP);
    let steps = (reach / STEP) as i32;
    let level = |edge: Edge, along_it: f32, step: i32| {
        let (middle, across, along) = sheet.frame(edge);
        grey(middle + along * along_it + across * (step as f32 * STEP))
    };
    let darkness =
        |edge| level(edge, 0.0, -FLANK) + level(edge, 0.0, FLANK) - 2.0 * level(edge, 0.0, 0);
    let is_dark = edges(sheet.side()).map(darkness).sum::<f32>() > 0.0;
    // With light lines, everything is seen as its negative.
    let positive = |level: f32| if is_dark { level } else { 255.0 - level };
    let measure = |edge: Edge| {
        let [a, b] = [edge.0, edge.1].map(|square| positive(brightness(inks[square].paper())));
        let paper = a.min(b);
        let sections = [-0.24, -0.12, 0.0, 0.12, 0.24].map(|at| {
            let ink = |step| (paper - positive(level(edge, at, step))).max(0.0);
            (-steps..=steps).map(ink).sum()
        });
        median(sections) / (paper + 20.0)
    };
    edges(sheet.side()).map(measure).collect()
}

/// The step from one paper to another, in ratios. A shadow changes the brightness alone, so that
/// counts for less.
fn change(inks: &[Ink], from: usize, to: usize) -> Colour {
    let level = |square: usize, channel: usize| (inks[square].paper()[channel] + 40.0).ln();
    let steps: Colour = array::from_fn(|channel| level(to, channel) - level(from, channel));
    let mean = steps.iter().sum::<f32>() / 3.0;
    steps.map(|step| step - 0.6 * mean)
}

fn dot(a: Colour, b: Colour) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// How much the paper changes across each edge.
pub fn tints(side: usize, inks: &[Ink]) -> Vec<f32> {
    let changes = edges(side).map(|Edge(a, b)| change(inks, a, b));
    changes.map(|change| dot(change, change).sqrt()).collect()
}

/// Whether the paper of `shape` is of one shade, and that around it of another.
pub fn is_shaded(side: usize, inks: &[Ink], shape: &[usize]) -> bool {
    let inwards = |Edge(a, b)| match (shape.contains(&a), shape.contains(&b)) {
        (true, false) => Some(change(inks, b, a)),
        (false, true) => Some(change(inks, a, b)),
        _ => None,
    };
    let changes: Vec<Colour> = edges(side).filter_map(inwards).collect();
    let usual: Colour = array::from_fn(|channel| median(changes.iter().map(|c| c[channel])));
    let strength = dot(usual, usual);
    let alike = changes
        .iter()
        .filter(|&&change| dot(change, usual) > 0.4 * strength);
    strength.sqrt() > 0.6 * LEAST_TINT && alike.count() as f32 > SHADED * changes.len() as f32
}
