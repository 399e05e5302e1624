//! The techniques by name.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::sudoku::Rating;
use crate::words::{Message, Value, msg};

macro_rules! techniques {
    ($($variant:ident = $slug:literal, $doc:literal, $tenths:literal;)*) => {
        /// A way to find a step. They are ordered from the easiest, and display as their names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $doc] $variant,)*
        }

        impl Technique {
            /// Every technique, from the easiest.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// What addresses and stored games call it, such as `x-wing`. It never changes.
            pub const fn slug(self) -> &'static str {
                match self {
                    $(Self::$variant => $slug,)*
                }
            }

            /// The technique with this [slug](Self::slug).
            pub fn from_slug(slug: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|technique| technique.slug() == slug)
            }

            pub(crate) fn title(self) -> Message {
                msg!(technique, slug = self.slug())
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
    LastSquare = "last-square", "Last square", 10;
    HiddenSingle = "hidden-single", "Hidden single", 12;
    DirectPointing = "direct-pointing", "Direct pointing", 17;
    DirectClaiming = "direct-claiming", "Direct claiming", 19;
    DirectHiddenPair = "direct-hidden-pair", "Direct hidden pair", 20;
    NakedSingle = "naked-single", "Naked single", 23;
    DirectHiddenTriple = "direct-hidden-triple", "Direct hidden triple", 25;
    Pointing = "pointing", "Pointing", 26;
    Claiming = "claiming", "Claiming", 28;
    NakedPair = "naked-pair", "Naked pair", 30;
    XWing = "x-wing", "X-Wing", 32;
    HiddenPair = "hidden-pair", "Hidden pair", 34;
    NakedTriple = "naked-triple", "Naked triple", 36;
    Swordfish = "swordfish", "Swordfish", 38;
    HiddenTriple = "hidden-triple", "Hidden triple", 40;
    Skyscraper = "skyscraper", "Skyscraper", 40;
    TwoStringKite = "two-string-kite", "Two-string kite", 41;
    TurbotFish = "turbot-fish", "Turbot fish", 41;
    XyWing = "xy-wing", "XY-Wing", 42;
    FinnedXWing = "finned-x-wing", "Finned X-Wing", 43;
    EmptyRectangle = "empty-rectangle", "Empty rectangle", 43;
    GroupedStrongLinks = "grouped-strong-links", "Grouped strong links", 43;
    XyzWing = "xyz-wing", "XYZ-Wing", 44;
    WWing = "w-wing", "W-Wing", 44;
    UniqueRectangle = "unique-rectangle", "Unique rectangle", 45;
    UniqueLoop = "unique-loop", "Unique loop", 46;
    NakedQuad = "naked-quad", "Naked quad", 50;
    SimpleColouring = "simple-colouring", "Simple colouring", 50;
    Jellyfish = "jellyfish", "Jellyfish", 52;
    HiddenQuad = "hidden-quad", "Hidden quad", 54;
    FinnedSwordfish = "finned-swordfish", "Finned Swordfish", 54;
    ThreeStrongLinks = "three-strong-links", "Three strong links", 54;
    WxyzWing = "wxyz-wing", "WXYZ-Wing", 55;
    Bug = "bug", "BUG", 56;
    FinnedJellyfish = "finned-jellyfish", "Finned Jellyfish", 58;
    FourStrongLinks = "four-strong-links", "Four strong links", 58;
    VwxyzWing = "vwxyz-wing", "VWXYZ-Wing", 62;
    AlignedPair = "aligned-pair-exclusion", "Aligned pair exclusion", 62;
    AlsXz = "als-xz", "ALS-XZ", 65;
    XCycle = "x-cycle", "X-cycle", 65;
    YCycle = "y-cycle", "Y-cycle", 65;
    UvwxyzWing = "uvwxyz-wing", "UVWXYZ-Wing", 66;
    XChain = "x-chain", "X-chain", 66;
    AlternatingCycle = "alternating-cycle", "Alternating cycle", 70;
    XyChain = "xy-chain", "XY-chain", 70;
    AlternatingChain = "alternating-chain", "Alternating chain", 70;
    Nishio = "nishio", "Nishio", 75;
    CellForcingChain = "cell-forcing-chain", "Cell forcing chain", 80;
    RegionForcingChain = "region-forcing-chain", "Region forcing chain", 80;
    DynamicChain = "dynamic-forcing-chain", "Dynamic forcing chain", 85;
    DynamicChainPlus = "dynamic-forcing-chain-with-patterns", "Dynamic forcing chain with patterns", 90;
    NestedChain = "nested-forcing-chain", "Nested forcing chain", 95;
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.title().fmt(f)
    }
}

impl From<Technique> for Value {
    fn from(technique: Technique) -> Self {
        technique.title().into()
    }
}
