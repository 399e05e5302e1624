//! One try at reading a grid as a Sudoku, and whether it is one.

use super::error::ScanError;
use super::geometry::Corners;
use super::guess::Guess;
use super::layout::Seen;
use super::reading::{OtherRules, Reading, SquareReading};
use super::recognise::{self, Squares};
use super::settle::{Settled, Solutions, settle};
use super::sheet::Sheet;

/// The pixels along the side of [`Reading::straightened`], up to 9×9 and beyond.
const STRAIGHTENED: [usize; 2] = [576, 768];
/// With fewer digits and no other clues, a grid is taken for something else.
const FEWEST_DIGITS: usize = 4;
/// A square with less confidence than this is all but illegible.
const LEGIBLE: f32 = 0.9;
/// A reading with no solution is not worth correcting if more than this share of it is illegible.
const MOST_ILLEGIBLE: f32 = 0.37;
/// With no solution, no regions to be seen and more doubt than this, a grid was not truly found.
const MOST_UNRULED_DOUBT: f32 = 0.15;

pub struct Attempt<'a> {
    /// As it was found.
    corners: Corners,
    /// Upright.
    sheet: Sheet<'a>,
    seen: Seen,
    settled: Settled,
}

impl<'a> Attempt<'a> {
    pub fn at(sheet: &Sheet<'a>) -> Result<Self, ScanError> {
        let corners = sheet.mesh.corners();
        let upright = |sheet: &Sheet<'a>, turns| Self::upright(sheet.turned(turns), corners);
        let by_boxes = sheet.by_boxes();
        let by_sums = recognise::turns_by_sums(by_boxes.as_ref().unwrap_or(sheet));
        if let Some(turns) = by_sums {
            let sheets = by_boxes.iter().chain([sheet]);
            let best = Self::best(sheets.map(|sheet| upright(sheet, turns)));
            // Pencil marks can pass for a row of sums.
            if best
                .as_ref()
                .is_ok_and(|best| best.is_proper() || !best.seen.cages.is_empty())
            {
                return best;
            }
        }
        let by_digits = |sheet: &Sheet<'a>| upright(sheet, recognise::turns_by_digits(sheet));
        let first = by_digits(sheet)?;
        // A front camera, or a wrong orientation tag, mirrors a picture.
        if first.settled.solutions == Solutions::None && first.seen.cages.is_empty() {
            let mirrored = by_digits(&sheet.mirrored());
            return Ok(mirrored.ok().filter(Self::is_proper).unwrap_or(first));
        }
        Ok(first)
    }

    /// The first of `attempts` that gives a puzzle with one solution, or else the whole grid
    /// with the least doubt.
    pub fn best(
        attempts: impl Iterator<Item = Result<Self, ScanError>>,
    ) -> Result<Self, ScanError> {
        let doubt = |tried: &Result<Self, _>| match tried {
            Ok(attempt) => (!attempt.is_whole(), attempt.doubt()),
            Err(_) => (true, f32::MAX),
        };
        let mut best = None;
        for next in attempts {
            if next.as_ref().is_ok_and(Self::is_proper) {
                return next;
            } else if best.as_ref().is_none_or(|best| doubt(&next) < doubt(best)) {
                best = Some(next);
            }
        }
        best.unwrap_or(Err(ScanError::NoGrid))
    }

    fn upright(sheet: Sheet<'a>, corners: Corners) -> Result<Self, ScanError> {
        let squares = Squares::of(&sheet);
        let seen = Seen::on(&sheet, &squares);
        let guesses = recognise::guesses(&sheet, &squares, !seen.cages.is_empty());
        let digits = guesses.iter().filter_map(Guess::likeliest).count();
        if digits < FEWEST_DIGITS && seen.cages.is_empty() && seen.drawings < sheet.side() {
            return Err(ScanError::NoDigits);
        }
        let (columns, rows) = (sheet.side(), sheet.side());
        let other_size = ScanError::OtherSize { columns, rows };
        let mut settled = settle(&seen, &guesses).ok_or(other_size)?;
        for (square, reading) in settled.squares.iter_mut().enumerate() {
            reading.doubtful |= sheet.is_cut_off(square);
        }
        Ok(Self {
            settled,
            corners,
            sheet,
            seen,
        })
    }

    fn is_proper(&self) -> bool {
        self.settled.is_proper()
    }

    /// The share of its squares that are in doubt.
    fn doubt(&self) -> f32 {
        let squares = &self.settled.squares;
        squares.iter().filter(|square| square.doubtful).count() as f32 / squares.len() as f32
    }

    /// Refuses what is no whole Sudoku, or is not worth correcting.
    pub fn if_legible(self) -> Result<Self, ScanError> {
        let (columns, rows) = (self.sheet.side(), self.sheet.side());
        if !self.is_whole() {
            Err(ScanError::OtherSize { columns, rows })
        } else if !self.is_proper() && !self.is_worth_correcting() {
            Err(ScanError::Illegible)
        } else {
            Ok(self)
        }
    }

    /// Whether it is a Sudoku's own grid, and no part of a larger one, a calendar or a table.
    fn is_whole(&self) -> bool {
        let (
            seen,
            Settled {
                layout, squares, ..
            },
        ) = (&self.seen, &self.settled);
        let has_regions = layout
            .cells()
            .iter()
            .all(|cell| layout.region_of(cell).is_some());
        let shows_regions = seen.shows_boxes || seen.jigsaw.is_some() && has_regions;
        // A digit that is too high for the board leaves no confidence at all.
        let too_high = squares
            .iter()
            .filter(|square| square.confidence < 0.05)
            .count();
        let is_in_place = self.is_proper() || self.seems_in_place();
        is_in_place
            && match layout.side() {
                9 => true,
                side => too_high < 3 && (shows_regions || side > 9),
            }
    }

    /// Whether the mesh lies on the grid's own lines, and has no row outside the picture.
    fn seems_in_place(&self) -> bool {
        let (sheet, seen) = (&self.sheet, &self.seen);
        let cut_off = sheet.squares().filter(|&at| sheet.is_cut_off(at));
        // Where thin lines have been taken for box lines, the rest cross its squares like drawings.
        let is_crossed = sheet.mesh.has_only_box_lines() && seen.has_drawings(false);
        (sheet.mesh.is_even || !seen.cages.is_empty())
            && !is_crossed
            && cut_off.count() < sheet.side()
    }

    fn is_worth_correcting(&self) -> bool {
        let (seen, squares) = (&self.seen, &self.settled.squares);
        let (legible, illegible): (Vec<&SquareReading>, Vec<_>) = squares
            .iter()
            .partition(|square| square.confidence >= LEGIBLE);
        let digits = legible.iter().filter_map(|square| square.digit).count();
        let clues = digits + seen.cages.len() + seen.drawings;
        let bearable = clues.min((MOST_ILLEGIBLE * squares.len() as f32) as usize);
        let is_ruled = seen.shows_boxes || seen.jigsaw.is_some();
        illegible.len() <= bearable && (is_ruled || self.doubt() < MOST_UNRULED_DOUBT)
    }

    pub fn into_reading(self, others: Vec<Corners>) -> Reading {
        let side = self.sheet.side();
        let other_rules = if self.seen.has_drawings(self.is_proper()) {
            OtherRules::Drawn
        } else if self.settled.solutions == Solutions::Several {
            OtherRules::Suspected
        } else {
            OtherRules::None
        };
        Reading {
            layout: (*self.settled.layout).clone(),
            other_rules,
            squares: self.settled.squares,
            corners: self.corners,
            others,
            straightened: self
                .sheet
                .straightened(STRAIGHTENED[usize::from(side > 9)] / side),
        }
    }
}
