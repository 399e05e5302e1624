//! Geometry and counting that several techniques share.

use crate::rules::sudoku::{Cell, Cells, House};

impl Cells {
    /// The squares that see every one of these.
    pub(super) fn common_peers(self) -> Cells {
        self.iter().fold(Cells::ALL, |all, cell| all & cell.peers())
    }

    /// The houses that hold all of these squares: row, column, box.
    pub(super) fn shared_houses(self) -> impl Iterator<Item = House> {
        let houses = self.first().into_iter().flat_map(Cell::houses);
        houses.filter(move |house| self.is_subset(house.cells()))
    }

    /// The boxes that hold any of these squares.
    pub(super) fn blocks(self) -> impl Iterator<Item = House> {
        blocks().filter(move |block| block.cells().intersects(self))
    }
}

pub fn blocks() -> impl Iterator<Item = House> + Clone {
    (0..9).map(House::block)
}

/// The rows, then the columns.
pub fn lines() -> impl Iterator<Item = House> + Clone {
    House::all().take(18)
}

/// Every house, with the boxes first as they are the easiest to take in.
pub fn houses() -> impl Iterator<Item = House> + Clone {
    blocks().chain(lines())
}

pub fn is_block(house: House) -> bool {
    house >= House::block(0)
}

pub fn is_row(house: House) -> bool {
    house < House::column(0)
}

pub fn cells_of(houses: impl IntoIterator<Item = House>) -> Cells {
    let each = houses.into_iter().map(House::cells);
    each.fold(Cells::NONE, |all, cells| all | cells)
}

/// The ways to choose `size` of the bits of `set`, in ascending order.
fn choices(set: u128, size: usize) -> impl Iterator<Item = u128> {
    // The lowest `count` bits of the set, if it has as many.
    let lowest = move |count| {
        let rest = (0..count).try_fold(set, |rest, _| Some(rest & rest.checked_sub(1)?))?;
        Some(set ^ rest)
    };
    std::iter::successors(lowest(size), move |&chosen| {
        // Adding the lowest chosen bit carries through its run, to the next free bit of the set.
        let carried = (chosen | !set).checked_add(chosen & chosen.wrapping_neg())? & set;
        Some(carried | lowest(size - carried.count_ones() as usize)?).filter(|_| size > 0)
    })
}

/// The ways to choose `size` of these squares.
pub fn choose_cells(cells: Cells, size: usize) -> impl Iterator<Item = Cells> {
    choices(cells.bits(), size).map(Cells::from_bits)
}

/// The ways to choose `size` of the bits of `set`.
pub fn choose_bits(set: u16, size: usize) -> impl Iterator<Item = u16> {
    choices(set.into(), size).map(|bits| bits as u16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_is_made_once() {
        for set in 0..512_u16 {
            for size in 0..=5 {
                let is_choice = |bits: &u16| bits & !set == 0 && bits.count_ones() == size;
                assert!(choose_bits(set, size as usize).eq((0..512).filter(is_choice)));
            }
        }
    }
}
