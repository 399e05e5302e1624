//! The digits and candidates that a technique looks at.

use std::sync::Arc;

use super::candidate::{Candidate, Candidates};
use super::effect::Effect;
use super::geometry::{Geometry, Spots};
use super::rulebook::{Options, Rulebook};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, House, Layout, Sudoku};

/// The candidates are held three times, by square, by digit and by house, as techniques ask for
/// each.
#[derive(Clone, Debug)]
pub struct Position {
    grid: Sudoku,
    geometry: Arc<Geometry>,
    open: Cells,
    by_cell: [Digits; Cell::SLOTS],
    by_digit: Candidates,
    by_house: Vec<InHouse>,
}

#[derive(Clone, Copy, Debug, Default)]
struct InHouse {
    open: Spots,
    /// By digit.
    places: [Spots; Digit::MOST],
}

impl Position {
    /// Every candidate that the digits of a [`Sudoku`] or a `Grid` allow.
    pub fn new(digits: &(impl Clone + Into<Sudoku>)) -> Self {
        Self::of(digits.clone().into())
    }

    fn of(grid: Sudoku) -> Self {
        let (layout, filled) = (grid.layout().clone(), grid.filled());
        let open = layout.cells() - filled;
        let mut allowed = Candidates::of(open, layout.digits());
        for cell in filled {
            if let Some(digit) = grid[cell] {
                allowed[digit] -= layout.peers(cell);
            }
        }
        let geometry = Geometry::of(&layout);
        let open_spots = geometry.spots_of(open);
        let in_house = |&open| InHouse {
            open,
            ..InHouse::default()
        };
        let mut position = Self {
            by_house: open_spots[..geometry.house_slots()]
                .iter()
                .map(in_house)
                .collect(),
            grid,
            geometry,
            open,
            by_cell: [Digits::NONE; Cell::SLOTS],
            by_digit: Candidates::NONE,
        };
        allowed
            .iter()
            .for_each(|candidate| position.set(candidate, true));
        position
    }

    /// What the digits allow, less what the player's centre marks leave out.
    pub fn of_board(board: &Board) -> Self {
        let mut position = Self::of(board.digits());
        for cell in board.cells_where(|square| !square.centre.is_empty()) {
            for digit in position.digits(cell) - board[cell].centre {
                position.set(Candidate::new(cell, digit), false);
            }
        }
        position
    }

    /// The rules.
    pub fn layout(&self) -> &Layout {
        self.grid.layout()
    }

    pub(super) fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub(super) fn rulebook(&self) -> &Rulebook {
        let make = || Rulebook::new(self.layout());
        self.geometry.rulebook.get_or_init(make)
    }

    /// The candidates of each open square, and the digit of each filled one.
    pub(super) fn options(&self) -> Options {
        let own = |cell| self.grid[cell].map_or(self.digits(cell), Digits::of);
        Options::from_fn(self.layout().cells(), own)
    }

    /// The digits.
    pub fn grid(&self) -> &Sudoku {
        &self.grid
    }

    /// The squares with no digit yet.
    pub fn open(&self) -> Cells {
        self.open
    }

    /// The squares of a house with no digit yet.
    pub(super) fn open_spots(&self, house: House) -> Spots {
        self.by_house[house.slot()].open
    }

    /// Every candidate.
    pub fn candidates(&self) -> Candidates {
        self.by_digit
    }

    /// The candidates of a square.
    pub fn digits(&self, cell: Cell) -> Digits {
        self.by_cell[cell.slot()]
    }

    /// The candidates of any of these squares.
    pub fn digits_in(&self, cells: impl IntoIterator<Item = Cell>) -> Digits {
        let each = cells.into_iter().map(|cell| self.digits(cell));
        each.fold(Digits::NONE, |all, digits| all | digits)
    }

    /// The candidates of any of these squares of a house.
    pub(super) fn digits_at(&self, house: House, spots: Spots) -> Digits {
        self.digits_in(self.geometry.cells_at(house, spots))
    }

    /// The squares where a digit is a candidate.
    pub fn places(&self, digit: Digit) -> Cells {
        self.by_digit[digit]
    }

    /// The squares of a house where a digit is a candidate.
    pub fn places_in(&self, house: House, digit: Digit) -> Cells {
        self.by_digit[digit] & self.layout().cells_of(house)
    }

    /// The same, as spots.
    pub(super) fn spots(&self, house: House, digit: Digit) -> Spots {
        self.by_house[house.slot()].places[digit.index()]
    }

    /// The digits whose spots in a house pass a test, which must fail for no spots.
    pub(super) fn digits_where(&self, house: House, test: impl Fn(Spots) -> bool) -> Digits {
        let places = &self.by_house[house.slot()].places;
        // All sixteen at once, with no branch, so that it becomes a few vector instructions.
        let bit = |index: usize| if test(places[index]) { 1 << index } else { 0 };
        Digits::from_mask((0..Digit::MOST).fold(0, |bits, index| bits | bit(index)))
    }

    /// Those of these digits that are candidates of these squares.
    pub fn select(&self, cells: Cells, digits: Digits) -> Candidates {
        Candidates::from_fn(digits, |digit| self.by_digit[digit] & cells)
    }

    /// Every candidate of these squares.
    pub fn select_all(&self, cells: Cells) -> Candidates {
        self.select(cells, self.layout().digits())
    }

    /// The candidates of these squares, but for these digits.
    pub fn select_except(&self, cells: Cells, digits: Digits) -> Candidates {
        self.select(cells, self.layout().digits() - digits)
    }

    /// The squares that have exactly this many candidates.
    pub fn cells_with(&self, count: usize) -> Cells {
        // `more[n]` has the squares with more than `n` of the digits so far.
        let mut more = [Cells::NONE; Digit::MOST + 1];
        for digit in self.layout().digits() {
            for n in (0..=count).rev() {
                let had = if n == 0 { self.open } else { more[n - 1] };
                more[n] |= had & self.places(digit);
            }
        }
        count.checked_sub(1).map_or(self.open, |n| more[n]) - more[count]
    }

    /// Whether the candidate is the last of its square, or its digit's last place in a house.
    pub fn is_single(&self, candidate @ Candidate { cell, digit }: Candidate) -> bool {
        let mut houses = self.layout().houses_of(cell).iter();
        self.by_digit.contains(candidate)
            && (self.digits(cell).len() == 1
                || houses.any(|&house| self.spots(house, digit).is_power_of_two()))
    }

    /// The candidates that cannot be true together with this one, by digit and then by square.
    pub fn rivals(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let own = self.digits(cell).without(digit);
        let lower = own & Digits::up_to(digit.index());
        let in_square = move |digits: Digits| digits.iter().map(move |d| Candidate::new(cell, d));
        let peers = (self.places(digit) & self.layout().peers(cell)).iter();
        in_square(lower)
            .chain(peers.map(move |peer| Candidate::new(peer, digit)))
            .chain(in_square(own - lower))
    }

    /// The candidates that fall if one of these squares holds the digit, whichever it is.
    pub fn ruled_out_by(&self, cells: Cells, digit: Digit) -> Candidates {
        Candidates::of_digit(
            self.places(digit) & self.layout().common_peers(cells),
            digit,
        )
    }

    /// Gives a square a candidate, or takes it away.
    #[inline]
    pub fn set(&mut self, candidate @ Candidate { cell, digit }: Candidate, present: bool) {
        self.by_cell[cell.slot()].set(digit, present);
        self.by_digit.set(candidate, present);
        for seat in self.geometry.seats(cell) {
            let spots = &mut self.by_house[seat.house.slot()].places[digit.index()];
            *spots = if present {
                *spots | seat.spot
            } else {
                *spots & !seat.spot
            };
        }
    }

    /// Places a digit, or removes candidates.
    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            &Effect::Place(placed) => {
                self.rivals(placed).for_each(|rival| self.set(rival, false));
                self.set(placed, false);
                self.grid[placed.cell] = Some(placed.digit);
                self.open.set(placed.cell, false);
                for seat in self.geometry.seats(placed.cell) {
                    self.by_house[seat.house.slot()].open &= !seat.spot;
                }
            }
            Effect::Remove(removed) => removed.iter().for_each(|c| self.set(c, false)),
        }
    }
}
