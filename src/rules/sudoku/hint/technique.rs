//! The techniques by name.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::Rating;

macro_rules! techniques {
    ($($variant:ident = $name:literal, $tenths:literal;)*) => {
        /// A way to find a step. They are ordered from the easiest, and display as their names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            /// Every technique, from the easiest.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The rating of its plainest form.
            pub(crate) const fn rating(self) -> Rating {
                Rating::from_tenths(match self {
                    $(Self::$variant => $tenths,)*
                })
            }
        }
    };
}

techniques! {
    LastSquare = "Last square", 10;
    HiddenSingle = "Hidden single", 12;
    DirectPointing = "Direct pointing", 17;
    DirectClaiming = "Direct claiming", 19;
    DirectHiddenPair = "Direct hidden pair", 20;
    NakedSingle = "Naked single", 23;
    DirectHiddenTriple = "Direct hidden triple", 25;
    Pointing = "Pointing", 26;
    Claiming = "Claiming", 28;
    NakedPair = "Naked pair", 30;
    XWing = "X-Wing", 32;
    HiddenPair = "Hidden pair", 34;
    NakedTriple = "Naked triple", 36;
    Swordfish = "Swordfish", 38;
    HiddenTriple = "Hidden triple", 40;
    Skyscraper = "Skyscraper", 40;
    TwoStringKite = "Two-string kite", 41;
    TurbotFish = "Turbot fish", 41;
    XyWing = "XY-Wing", 42;
    FinnedXWing = "Finned X-Wing", 43;
    EmptyRectangle = "Empty rectangle", 43;
    GroupedStrongLinks = "Grouped strong links", 43;
    XyzWing = "XYZ-Wing", 44;
    WWing = "W-Wing", 44;
    UniqueRectangle = "Unique rectangle", 45;
    UniqueLoop = "Unique loop", 46;
    NakedQuad = "Naked quad", 50;
    SimpleColouring = "Simple colouring", 50;
    Jellyfish = "Jellyfish", 52;
    HiddenQuad = "Hidden quad", 54;
    FinnedSwordfish = "Finned Swordfish", 54;
    ThreeStrongLinks = "Three strong links", 54;
    WxyzWing = "WXYZ-Wing", 55;
    Bug = "BUG", 56;
    FinnedJellyfish = "Finned Jellyfish", 58;
    FourStrongLinks = "Four strong links", 58;
    VwxyzWing = "VWXYZ-Wing", 62;
    AlignedPair = "Aligned pair exclusion", 62;
    AlsXz = "ALS-XZ", 65;
    XCycle = "X-cycle", 65;
    YCycle = "Y-cycle", 65;
    UvwxyzWing = "UVWXYZ-Wing", 66;
    XChain = "X-chain", 66;
    AlternatingCycle = "Alternating cycle", 70;
    XyChain = "XY-chain", 70;
    AlternatingChain = "Alternating chain", 70;
    Nishio = "Nishio", 75;
    CellForcingChain = "Cell forcing chain", 80;
    RegionForcingChain = "Region forcing chain", 80;
    DynamicChain = "Dynamic forcing chain", 85;
    DynamicChainPlus = "Dynamic forcing chain with patterns", 90;
    NestedChain = "Nested forcing chain", 95;
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
