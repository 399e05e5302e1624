//! The rule of 45: the total of some houses, less that of the cages in them, leaves a new sum.

use super::options::value;
use crate::rules::sudoku::patch::around;
use crate::rules::sudoku::{
    Cell, Cells, Clue, Constraint, House, HouseKind, Layout, Relation, Sudoku,
};

/// No more regions than this are added up together.
const MOST_REGIONS: usize = 4;

/// Squares with a known total: a cage, a little killer, an X or a V.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Piece {
    pub cells: Cells,
    pub total: i32,
    /// How many clues it has been joined from.
    pub count: u16,
    /// Whether any of them is no cage.
    pub is_mixed: bool,
}

impl Piece {
    fn of((clue, constraint): &(usize, Constraint), layout: &Layout) -> Option<Self> {
        let total = match constraint {
            Constraint::Sum { terms, total } if terms.iter().all(|term| term.1 == 1) => *total,
            Constraint::Pair(_, Relation::Total(total)) => (*total).into(),
            _ => return None,
        };
        Some(Self {
            cells: constraint.cells(),
            total,
            count: 1,
            is_mixed: !matches!(layout.clues().get(*clue), Some(Clue::Cage(_))),
        })
    }

    fn join(&mut self, other: &Self) {
        self.cells |= other.cells;
        self.total += other.total;
        self.count += other.count;
        self.is_mixed |= other.is_mixed;
    }
}

/// Houses that share no square, set against pieces that share none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ledger {
    /// A bit for the slot of each house.
    houses: u128,
    pub area: Cells,
    pub pieces: Piece,
}

impl Ledger {
    pub fn house_count(&self) -> usize {
        self.houses.count_ones() as usize
    }

    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        let houses = self.houses;
        let slots = (0..House::SLOTS).filter(move |slot| houses >> slot & 1 == 1);
        slots.map(House::from_slot)
    }

    /// The squares of the houses that are in none of the pieces.
    pub fn innies(&self) -> Cells {
        self.area - self.pieces.cells
    }

    /// The squares of the pieces that stick out of the houses.
    pub fn outies(&self) -> Cells {
        self.pieces.cells - self.area
    }

    pub fn area_total(&self, layout: &Layout) -> i32 {
        (self.area.len() * (layout.side() + 1) / 2) as i32
    }

    /// The terms and the total of what it says of the open squares: the innies less the outies, or
    /// the outies alone.
    pub fn sum(&self, grid: &Sudoku) -> (Vec<(Cell, i32)>, i32) {
        let mut total = self.area_total(grid.layout()) - self.pieces.total;
        let mut terms: Vec<(Cell, i32)> = Vec::new();
        for (cells, weight) in [(self.innies(), 1), (self.outies(), -1)] {
            for cell in cells {
                match grid[cell] {
                    Some(digit) => total -= weight * value(digit),
                    None => terms.push((cell, weight)),
                }
            }
        }
        if terms.iter().all(|term| term.1 < 0) {
            terms.iter_mut().for_each(|term| term.1 = 1);
            total = -total;
        }
        (terms, total)
    }
}

/// Some houses, with the pieces that lie in them and those that cross their edge.
#[derive(Debug)]
pub struct Area {
    inner: Ledger,
    crossing: Vec<Piece>,
}

impl Area {
    /// The areas worth adding up, from the smallest.
    pub fn all(layout: &Layout) -> Vec<Self> {
        let constraints = layout.constraints().iter();
        let pieces = Vec::from_iter(constraints.filter_map(|stated| Piece::of(stated, layout)));
        if pieces.is_empty() {
            return Vec::new();
        }
        let mut areas: Vec<Self> = Vec::new();
        for (houses, area) in unions(layout) {
            if areas.iter().all(|other| other.inner.area != area) {
                areas.push(Self::new(houses, area, &pieces));
            }
        }
        areas.sort_by_key(Self::house_count);
        areas
    }

    fn new(houses: u128, area: Cells, all: &[Piece]) -> Self {
        let mut pieces = Piece::default();
        for piece in all {
            if piece.cells.is_subset(area - pieces.cells) {
                pieces.join(piece);
            }
        }
        let (mut crossing, mut taken) = (Vec::new(), pieces.cells);
        for piece in all {
            if piece.cells.intersects(area) && !piece.cells.intersects(taken) {
                taken |= piece.cells;
                crossing.push(*piece);
            }
        }
        let inner = Ledger {
            houses,
            area,
            pieces,
        };
        Self { inner, crossing }
    }

    pub fn house_count(&self) -> usize {
        self.inner.house_count()
    }

    /// Up to three: for the innies, for the outies, and for as few squares as can be of both.
    pub fn ledgers(&self, open: Cells) -> impl Iterator<Item = Ledger> + use<> {
        let [mut innies, mut outies, mut fewest] = [self.inner; 3];
        for piece in &self.crossing {
            let (cells, area) = (piece.cells & open, self.inner.area);
            let (inside, outside) = ((cells & area).len(), (cells - area).len());
            if inside > 0 && outside == 0 {
                innies.pieces.join(piece);
            }
            if inside > 0 {
                outies.pieces.join(piece);
            }
            if inside > outside {
                fewest.pieces.join(piece);
            }
        }
        let is_new = |ledger: &Ledger| ledger.pieces != innies.pieces;
        let outies = Some(outies).filter(is_new);
        let fewest = Some(fewest).filter(|fewest| is_new(fewest) && Some(*fewest) != outies);
        let ledgers = [Some(innies), outies, fewest].into_iter().flatten();
        ledgers.filter(move |ledger| ledger.pieces.cells.intersects(open))
    }
}

/// Each house, each run of rows or of columns, and each few regions that touch.
fn unions(layout: &Layout) -> Vec<(u128, Cells)> {
    let one = |house: House| (1_u128 << house.slot(), layout.cells_of(house));
    let join = |a: (u128, Cells), b: (u128, Cells)| (a.0 | b.0, a.1 | b.1);
    let mut unions = Vec::from_iter(layout.houses().iter().copied().map(one));
    for kind in [HouseKind::Row, HouseKind::Column] {
        for first in 0..layout.side() {
            let mut run = one(House::new(kind, first));
            for next in first + 1..layout.side() {
                run = join(run, one(House::new(kind, next)));
                unions.push(run);
            }
        }
    }
    let regions = layout.houses().iter().filter(|house| house.is_region());
    let border = |region| around(layout.cells_of(region), layout.side());
    let regions = Vec::from_iter(regions.map(|&region| (one(region), border(region))));
    let mut clusters = Vec::from_iter(regions.iter().map(|region| region.0));
    for _ in 1..MOST_REGIONS {
        let mut larger = Vec::new();
        for &cluster in &clusters {
            for &(region, around) in &regions {
                let joined = join(cluster, region);
                if around.intersects(cluster.1) && joined != cluster && !larger.contains(&joined) {
                    larger.push(joined);
                }
            }
        }
        unions.extend(&larger);
        clusters = larger;
    }
    unions
}
