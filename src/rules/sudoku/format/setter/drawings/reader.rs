//! What has been read so far, and the test that each further clue must pass.

use super::sketch::{Sketch, distance};
use crate::rules::sudoku::format::setter::Draft;
use crate::rules::sudoku::{Clue, Layout, Point, Sudoku};

/// A clue, and the shapes that show it.
pub type Found = (Clue, Vec<usize>);

pub struct Reader<'a> {
    pub sketch: Sketch<'a>,
    /// The title and the rules, in lower case.
    words: String,
    stated: Option<&'a Sudoku>,
    /// The draft, with the clues that have been taken.
    pub read: Draft,
    /// For each shape.
    pub is_read: Vec<bool>,
}

impl<'a> Reader<'a> {
    pub fn new(draft: &'a Draft, stated: Option<&'a Sudoku>) -> Self {
        Self {
            sketch: Sketch::new(&draft.layout, &draft.shown.shapes),
            words: format!(" {} {}", draft.shown.title, draft.shown.rules).to_lowercase(),
            stated,
            read: draft.clone(),
            is_read: vec![false; draft.shown.shapes.len()],
        }
    }

    /// Whether the rules have one of these stems, and there is a solution to bear them out.
    pub fn says(&self, stems: &[&str]) -> bool {
        self.stated.is_some() && stems.iter().any(|stem| self.words.contains(stem))
    }

    pub fn fits(&self, layout: Layout) -> bool {
        let is_kept = |it: &Sudoku| !Sudoku::from_fn(layout, |cell| it[cell]).has_conflict();
        self.stated.is_none_or(is_kept)
    }

    /// Takes all of these, if there are any and they all fit.
    pub fn accept(&mut self, found: Vec<Found>) -> bool {
        let new = found.iter().map(|(clue, _)| clue);
        let clues = self.read.clues.iter().chain(new).cloned();
        let layout = self.read.layout.clone().with_clues(clues);
        let fits = !found.is_empty() && layout.is_ok_and(|layout| self.fits(layout));
        for (clue, shapes) in found.into_iter().filter(|_| fits) {
            self.read.clues.push(clue);
            for shape in shapes {
                self.is_read[shape] = true;
            }
        }
        fits
    }

    /// The shapes that lie at a point, such as a letter and the patch behind it.
    pub fn shapes_at(&self, at: Point, reach: i16) -> Vec<usize> {
        let spots = self.sketch.spots.iter().filter(|spot| spot.width < 90);
        let spots = spots.map(|spot| (spot.shape, spot.centre));
        let all = spots.chain(self.sketch.texts.iter().map(|text| (text.0, text.1)));
        let near = all.filter(|&(_, centre)| distance(centre, at) <= reach);
        near.map(|(shape, _)| shape).collect()
    }
}
