//! Four 32-bit lanes: a `v128` where wasm has `simd128`, and an array anywhere else.

pub use backend::Lanes;

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod backend {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct Lanes(v128);

    macro_rules! lane_wise {
        ($($name:ident: $instruction:ident),*) => {$(
            #[inline(always)]
            pub fn $name(self, other: Self) -> Self {
                Self($instruction(self.0, other.0))
            }
        )*};
    }

    impl Lanes {
        lane_wise!(and: v128_and, or: v128_or, and_not: v128_andnot, sub: u32x4_sub);

        #[inline(always)]
        pub const fn new([a, b, c, d]: [u32; 4]) -> Self {
            Self(u32x4(a, b, c, d))
        }

        #[inline(always)]
        pub fn halves(self) -> [u64; 2] {
            [
                u64x2_extract_lane::<0>(self.0),
                u64x2_extract_lane::<1>(self.0),
            ]
        }

        #[inline(always)]
        pub fn shl(self, bits: u32) -> Self {
            Self(u32x4_shl(self.0, bits))
        }

        #[inline(always)]
        pub fn shr(self, bits: u32) -> Self {
            Self(u32x4_shr(self.0, bits))
        }

        /// Rearranges the first three lanes.
        #[inline(always)]
        pub fn shuffle<const A: usize, const B: usize, const C: usize>(self) -> Self {
            Self(u32x4_shuffle::<A, B, C, 3>(self.0, self.0))
        }

        #[inline(always)]
        pub fn is_zero(self) -> bool {
            !v128_any_true(self.0)
        }
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod backend {
    #[derive(Clone, Copy)]
    #[repr(align(16))]
    pub struct Lanes([u32; 4]);

    macro_rules! lane_wise {
        ($($name:ident: |$a:ident, $b:ident| $result:expr),*) => {$(
            #[inline(always)]
            pub fn $name(self, other: Self) -> Self {
                let lane = |$a: u32, $b: u32| $result;
                let (a, b) = (self.0, other.0);
                Self([lane(a[0], b[0]), lane(a[1], b[1]), lane(a[2], b[2]), lane(a[3], b[3])])
            }
        )*};
    }

    impl Lanes {
        lane_wise!(
            and: |a, b| a & b,
            or: |a, b| a | b,
            and_not: |a, b| a & !b,
            sub: |a, b| a.wrapping_sub(b)
        );

        #[inline(always)]
        pub const fn new(lanes: [u32; 4]) -> Self {
            Self(lanes)
        }

        #[inline(always)]
        pub fn halves(self) -> [u64; 2] {
            let join = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
            [join(self.0[0], self.0[1]), join(self.0[2], self.0[3])]
        }

        #[inline(always)]
        pub fn shl(self, bits: u32) -> Self {
            let [a, b, c, d] = self.0;
            Self([a << bits, b << bits, c << bits, d << bits])
        }

        #[inline(always)]
        pub fn shr(self, bits: u32) -> Self {
            let [a, b, c, d] = self.0;
            Self([a >> bits, b >> bits, c >> bits, d >> bits])
        }

        /// Rearranges the first three lanes.
        #[inline(always)]
        pub fn shuffle<const A: usize, const B: usize, const C: usize>(self) -> Self {
            Self([self.0[A], self.0[B], self.0[C], self.0[3]])
        }

        #[inline(always)]
        pub fn is_zero(self) -> bool {
            self.0 == [0; 4]
        }
    }
}
