//! Small sets as bits.

/// Declares a set of `$item`, whose `index` and `from_index` map it to `0..$size` and back.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty) of $size:literal $item:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize)]
        #[serde(transparent)]
        pub struct $name($bits);

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::rules::range::at_most(Self::ALL.0, deserializer).map(Self)
            }
        }

        impl $name {
            /// The full set.
            pub const ALL: Self = Self(<$bits>::MAX >> (<$bits>::BITS - $size));

            /// Bit `i` stands for the item of index `i`; higher bits are dropped.
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }
        }

        impl std::ops::Not for $name {
            type Output = Self;

            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }

        bit_set!(@one_word $name($bits) of $item);
    };
    // The methods of a set that is one integer.
    (@one_word $name:ident($bits:ty) of $item:ty) => {
        impl $name {
            /// The empty set.
            pub const NONE: Self = Self(0);

            /// The reverse of [`from_bits`](Self::from_bits).
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The set of this one item.
            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// The number of members.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has no member.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            pub const fn contains(self, item: $item) -> bool {
                self.intersects(Self::of(item))
            }

            /// Whether the two sets share a member.
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether `other` has every member of this set.
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Puts `item` in, or takes it out.
            pub const fn set(&mut self, item: $item, present: bool) {
                let bit = Self::of(item).0;
                self.0 = if present { self.0 | bit } else { self.0 & !bit };
            }

            /// The member of a set that has exactly one.
            pub fn only(self) -> Option<$item> {
                self.first().filter(|_| self.0.is_power_of_two())
            }

            #[inline]
            fn combine(self, other: Self, operator: impl Fn($bits, $bits) -> $bits) -> Self {
                Self(operator(self.0, other.0))
            }
        }

        impl Iterator for $crate::rules::bit_set::Members<$name> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let bits = self.0.0;
                (bits != 0).then(|| {
                    self.0.0 = bits & (bits - 1);
                    <$item>::from_index(bits.trailing_zeros() as usize)
                })
            }
        }

        bit_set!(@any_width $name of $item);
    };
    // What follows from `NONE`, `set`, `combine` and an iterator.
    (@any_width $name:ident of $item:ty) => {
        impl $name {
            /// This set, and `item`.
            #[must_use]
            pub const fn with(mut self, item: $item) -> Self {
                self.set(item, true);
                self
            }

            /// This set, less `item`.
            #[must_use]
            pub const fn without(mut self, item: $item) -> Self {
                self.set(item, false);
                self
            }

            /// The lowest member.
            pub fn first(self) -> Option<$item> {
                self.iter().next()
            }

            /// The members, in ascending order.
            pub fn iter(self) -> $crate::rules::bit_set::Members<Self> {
                $crate::rules::bit_set::Members(self)
            }
        }

        impl IntoIterator for $name {
            type Item = $item;
            type IntoIter = $crate::rules::bit_set::Members<Self>;

            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::NONE, Self::with)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@operator $name BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
        bit_set!(@operator $name BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
        bit_set!(@operator $name Sub sub SubAssign sub_assign |a, b| a & !b);
    };
    (@operator $name:ident $op:ident $method:ident $op_assign:ident $assign:ident $word:expr) => {
        impl std::ops::$op for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combine(other, $word)
            }
        }

        impl std::ops::$op_assign for $name {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = std::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(crate) use bit_set;

/// The members of a bit set that have not been visited yet.
#[derive(Clone, Debug)]
pub struct Members<Set>(pub(super) Set);
