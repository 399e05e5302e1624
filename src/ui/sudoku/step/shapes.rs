//! SVG paths for a board whose squares are 100 units wide.

use crate::rules::sudoku::{Candidate, Cell, Cells, Digits, Drawing, House, Link, Role};

/// Where the candidates of a drawing stand in their squares.
#[derive(Clone, Copy)]
pub enum Layout {
    ThreeByThree,
    /// One digit alone has its square to itself, and can be larger.
    Centred,
}

impl Layout {
    pub fn of(drawing: &Drawing) -> Self {
        let digits: Digits = drawing
            .marks
            .iter()
            .map(|mark| mark.candidate.digit)
            .collect();
        if digits.len() == 1 {
            Self::Centred
        } else {
            Self::ThreeByThree
        }
    }

    pub fn point(self, candidate: Candidate) -> (i32, i32) {
        match self {
            Self::ThreeByThree => spot(candidate),
            Self::Centred => middle(candidate.cell),
        }
    }

    pub fn scale(self) -> &'static str {
        match self {
            Self::ThreeByThree => "1",
            Self::Centred => "1.5",
        }
    }

    /// From the middle of a candidate to just outside its badge.
    pub fn radius(self) -> i32 {
        match self {
            Self::ThreeByThree => 16,
            Self::Centred => 24,
        }
    }
}

pub fn middle(cell: Cell) -> (i32, i32) {
    (
        cell.column() as i32 * 100 + 50,
        cell.row() as i32 * 100 + 50,
    )
}

/// Candidates lie three by three.
pub fn spot(Candidate { cell, digit }: Candidate) -> (i32, i32) {
    let ((x, y), index) = (middle(cell), digit.index());
    let offset = |place: usize| place as i32 * 30 - 30;
    (x + offset(index % 3), y + offset(index / 3))
}

pub fn squares(cells: Cells) -> String {
    let each = cells.iter().map(middle);
    each.map(|(x, y)| format!("M{x} {y}m-50-50h100v100h-100z"))
        .collect()
}

pub fn rings(cells: Cells) -> String {
    let each = cells.iter().map(middle);
    each.map(|(x, y)| format!("M{x} {y}m-40 0a40 40 0 0 0 80 0a40 40 0 0 0-80 0"))
        .collect()
}

pub fn outlines(houses: &[House]) -> String {
    let outline = |house: &House| {
        let (left, top) = middle(house.cells().first()?);
        let (right, bottom) = middle(house.cells().iter().last()?);
        let (left, top, right, bottom) = (left - 48, top - 48, right + 48, bottom + 48);
        Some(format!("M{left} {top}H{right}V{bottom}H{left}z"))
    };
    houses.iter().filter_map(outline).collect()
}

/// A role's class, and its shape: roles differ in shape as well as in colour.
pub fn badge(role: Role) -> (&'static str, &'static str) {
    const ROUND: &str = "M-15 0a15 15 0 0 0 30 0a15 15 0 0 0-30 0";
    const SQUARE: &str = "M-14-14h28v28h-28z";
    match role {
        Role::Plain => ("plain", ""),
        Role::Pattern => ("pattern", ROUND),
        Role::On => ("on", ROUND),
        Role::Other => ("other", SQUARE),
        Role::Off => ("off", SQUARE),
        Role::Gone => ("gone", "M-14-14h28v28h-28zM-14 14L14-14"),
        Role::Place => ("place", "M-16-9l7-7h18l7 7v18l-7 7h-18l-7-7z"),
        Role::Remove => (
            "remove",
            "M-15 0a15 15 0 0 0 30 0a15 15 0 0 0-30 0M-11 11L11-11",
        ),
    }
}

/// A gentle curve, so that arrows along one line do not hide each other, and apart from it the
/// head, which is never dashed.
pub fn arrow(link: Link, layout: Layout) -> [String; 2] {
    let (from, to) = (layout.point(link.from), layout.point(link.to));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let span = (dx * dx + dy * dy).isqrt().max(1);
    // Between neighbours, only a wide bend leaves any of the arrow in view.
    let bend = (span / 10).clamp(30, 45);
    let via = (
        from.0 + dx / 2 + dy * bend / span,
        from.1 + dy / 2 - dx * bend / span,
    );

    let back = (via.0 - to.0, via.1 - to.1);
    let length = (back.0 * back.0 + back.1 * back.1).isqrt().max(1);
    let point = |along: i32, across: i32| {
        let x = to.0 + (back.0 * along - back.1 * across) / length;
        let y = to.1 + (back.1 * along + back.0 * across) / length;
        format!("{x} {y}")
    };
    let gap = layout.radius();
    let (tip, left, right) = (point(gap, 0), point(gap + 15, 7), point(gap + 15, -7));
    [
        format!("M{} {}Q{} {} {tip}", from.0, from.1, via.0, via.1),
        format!("M{left}L{tip}L{right}z"),
    ]
}
