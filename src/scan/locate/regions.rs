//! The areas that lines enclose.

use std::ops::Range;

use crate::scan::geometry::Point;
use crate::scan::grey::Grey;

/// A pixel is compared with those up to this far from it.
const REACH: usize = 4;
/// The pixels of the smallest square that could hold a legible digit.
const SMALLEST: usize = 100;

/// Connected pixels with no line on them.
#[derive(Default)]
pub struct Region {
    pub area: usize,
    /// Both ends of each of its runs, which include its outline.
    pub ends: Vec<Point>,
}

/// Pixels side by side in one row.
struct Run {
    row: usize,
    columns: Range<usize>,
    /// An earlier run of the same region, or this one if it is the first.
    parent: usize,
}

/// The regions between the pixels for which `on_line` is true, in rows of `width`.
pub fn regions(on_line: &[bool], width: usize) -> Vec<Region> {
    let mut runs = connected_runs(on_line, width);
    let mut areas = vec![0; runs.len()];
    for index in 0..runs.len() {
        runs[index].parent = runs[runs[index].parent].parent;
        areas[runs[index].parent] += runs[index].columns.len();
    }
    let mut regions = Vec::new();
    let mut places = vec![None; runs.len()];
    for run in runs.iter().filter(|run| areas[run.parent] >= SMALLEST) {
        let place = *places[run.parent].get_or_insert_with(|| {
            regions.push(Region::default());
            regions.len() - 1
        });
        let end = |column: usize| Point::new(column as f32, run.row as f32 + 0.5);
        regions[place].area += run.columns.len();
        regions[place]
            .ends
            .extend([run.columns.start, run.columns.end].map(end));
    }
    regions
}

/// How many levels each pixel is darker than its surroundings. A little smoothing bridges the gaps
/// that grain makes in a line.
pub fn darkness(grey: &Grey) -> Vec<f32> {
    let means = |reach: usize| {
        let share = ((2 * reach + 1).pow(2) as f32).recip();
        box_sums(grey, reach)
            .into_iter()
            .map(move |sum| f32::from(sum) * share)
    };
    means(REACH)
        .zip(means(1))
        .map(|(around, here)| around - here)
        .collect()
}

/// For each pixel, the sum of the levels up to `reach` from it. The edges are repeated.
fn box_sums(grey: &Grey, reach: usize) -> Vec<u16> {
    let width = grey.width;
    let mut sums = vec![0; grey.levels.len()];
    let mut columns = vec![0; width + 2 * reach];
    for (y, row) in sums.chunks_exact_mut(width).enumerate() {
        columns.fill(0);
        for below in y..=y + 2 * reach {
            let start = below.saturating_sub(reach).min(grey.height - 1) * width;
            for (sum, &level) in columns[reach..]
                .iter_mut()
                .zip(&grey.levels[start..][..width])
            {
                *sum += u16::from(level);
            }
        }
        let (first, last) = (columns[reach], columns[reach + width - 1]);
        columns[..reach].fill(first);
        columns[reach + width..].fill(last);
        for shifted in columns.windows(width) {
            for (sum, column) in row.iter_mut().zip(shifted) {
                *sum += column;
            }
        }
    }
    sums
}

/// The runs between lines, joined to those that they touch in the row above.
fn connected_runs(mask: &[bool], width: usize) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (row, pixels) in mask.chunks_exact(width).enumerate() {
        let first = runs.len();
        let mut columns = 0..0;
        for stretch in pixels.chunk_by(|a, b| a == b) {
            columns = columns.end..columns.end + stretch.len();
            if stretch[0] {
                continue;
            }
            let index = runs.len();
            runs.push(Run {
                row,
                columns: columns.clone(),
                parent: index,
            });
            for other in above.clone() {
                if runs[other].columns.end <= columns.start {
                    above.start += 1;
                } else if runs[other].columns.start < columns.end {
                    let (a, b) = (root(&mut runs, index), root(&mut runs, other));
                    runs[a.max(b)].parent = a.min(b);
                } else {
                    break;
                }
            }
        }
        above = first..runs.len();
    }
    runs
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent != index {
        runs[index].parent = runs[runs[index].parent].parent;
        index = runs[index].parent;
    }
    index
}
