//! Nine bits for each of the nine boxes, in one vector.

use std::ops::{BitAnd, BitOr, Sub};

use wide::u32x4;

use crate::rules::sudoku::Cell;

/// A lane for each band, and in it a field for each of the band's boxes: nine bits, and a guard
/// bit above them that stops a borrow. The fourth lane stays zero.
#[derive(Clone, Copy)]
pub struct Plane(u32x4);

const FIELD: u32 = 10;

impl Plane {
    pub const NONE: Self = Self::each(0);
    pub const ALL: Self = Self::each(0x1ff);
    const ONES: Self = Self::each(1);
    const GUARDS: Self = Self::each(0x200);

    const fn each(field: u32) -> Self {
        let band = field | field << FIELD | field << (2 * FIELD);
        Self(u32x4::from_array([band, band, band, 0]))
    }

    /// Takes each box's field by its band and stack.
    #[inline(always)]
    pub fn from_fn(field: impl Fn(usize, usize) -> u16) -> Self {
        let shifted = |band, stack| u32::from(field(band, stack)) << (stack as u32 * FIELD);
        let lane = |band| shifted(band, 0) | shifted(band, 1) | shifted(band, 2);
        Self(u32x4::from_array([lane(0), lane(1), lane(2), 0]))
    }

    pub const fn from_bits(bits: u128) -> Self {
        Self(u32x4::from_array([
            bits as u32,
            (bits >> 32) as u32,
            (bits >> 64) as u32,
            0,
        ]))
    }

    #[inline(always)]
    pub fn bits(self) -> u128 {
        let [a, b, c, d] = self.0.to_array().map(u128::from);
        a | b << 32 | c << 64 | d << 96
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == Self::NONE.0
    }

    /// Gives each box the field of the box one stack, and two stacks, to its right, wrapping
    /// round. Stray bits are left above the fields, for the next `&` to drop.
    #[inline(always)]
    pub fn across(self) -> [Self; 2] {
        let turn = |by: u32| Self(self.0 >> (by * FIELD) | self.0 << ((3 - by) * FIELD));
        [turn(1), turn(2)]
    }

    /// Gives each box the field of the box one band, and two bands, below it, wrapping round.
    #[inline(always)]
    pub fn down(self) -> [Self; 2] {
        [
            Self(self.0.shuffle_consts::<1, 2, 0, 3>()),
            Self(self.0.shuffle_consts::<2, 0, 1, 3>()),
        ]
    }

    /// Clears the lowest bit of each field. None may be empty.
    #[inline(always)]
    pub fn without_lowest(self) -> Self {
        self & Self(self.0 - Self::ONES.0)
    }

    /// The lowest bit of each field.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        self & Self(Self::GUARDS.0 - self.0)
    }

    /// Something, if any field is empty.
    #[inline(always)]
    pub fn gaps(self) -> Self {
        Self(self.0 - Self::ONES.0) & Self::GUARDS
    }

    /// Fills the fields that are empty, and empties the others.
    #[inline(always)]
    pub fn where_empty(self) -> Self {
        let guards = (Self::GUARDS.0 - self.0) & Self::GUARDS.0;
        Self(guards - (guards >> 9))
    }

    /// Sets bit `bit` in the fields that are empty, and nothing else.
    #[inline(always)]
    pub fn flag_empty(self, bit: usize) -> Self {
        let guards = (Self::GUARDS.0 - self.0) & Self::GUARDS.0;
        Self(guards >> (9 - bit as u32))
    }
}

macro_rules! operator {
    ($trait:ident $method:ident |$a:ident, $b:ident| $result:expr) => {
        impl $trait for Plane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }
    };
}

operator!(BitAnd bitand |a, b| a & b);
operator!(BitOr bitor |a, b| a | b);
operator!(Sub sub |a, b| a & !b);

/// A cell as the planes see it: its box's field, and its place in the box.
#[derive(Clone, Copy)]
pub struct Spot {
    /// The first bit of the field.
    pub field: u8,
    pub row: u8,
    pub column: u8,
}

impl Spot {
    pub const fn of(cell: Cell) -> Self {
        Self {
            field: (cell.row() / 3 * 32 + cell.column() / 3 * FIELD as usize) as u8,
            row: (cell.row() % 3) as u8,
            column: (cell.column() % 3) as u8,
        }
    }

    /// Its bit in a plane that holds a set of cells.
    pub const fn bit(self) -> usize {
        (self.field + self.row * 3 + self.column) as usize
    }
}
