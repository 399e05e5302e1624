//! Chains, from one digit's to those that nest.

use super::chapter::{Chapter, Lesson};
use crate::rules::sudoku::Technique::*;
use crate::rules::sudoku::course::topic::Topic::Technique;

pub const CHAINS: Chapter = Chapter {
    title: "Chains",
    summary: "Follow links until both ends agree.",
    lessons: &[
        Lesson {
            title: "Chains on one digit",
            topics: &[
                Technique(ThreeStrongLinks),
                Technique(FourStrongLinks),
                Technique(XChain),
            ],
            idea: "A Skyscraper joins two strong links on one digit. Join three or four, or any \
                   number for an X-chain, so that the end of each sees the start of the next. If \
                   the first square is not the digit, the last one is. Remove the candidate from \
                   every square that sees both. With three or four links, an end may be a group.",
            tip: "Find all of one digit’s strong links first. Then walk along them, saying “not \
                  here, so there” at each.",
        },
        Lesson {
            title: "XY-chain",
            topics: &[Technique(XyChain)],
            idea: "Follow squares with two candidates, each of which sees the next. If the first \
                   is not z, it is its other digit. That takes a candidate from the next square, \
                   which is then decided too, and so on. If the last comes out as z, then one \
                   end or the other is z. Remove z from every square that sees both ends.",
            tip: "It is a longer XY-Wing. Each time that a square comes out as the digit that you \
                  began without, check what both ends see.",
        },
        Lesson {
            title: "Alternating chain",
            topics: &[Technique(AlternatingChain)],
            idea: "Take strong links and weak links by turns, with a strong one first and last, \
                   and change digit inside a square whenever that helps. If the first candidate \
                   is false, the last is true, so at least one end is true. Remove every \
                   candidate that has a weak link to both ends.",
            tip: "The ends need not be the same digit. If they differ and see each other, each \
                  one’s digit goes from the other’s square.",
        },
        Lesson {
            title: "Cycles",
            topics: &[
                Technique(XCycle),
                Technique(YCycle),
                Technique(AlternatingCycle),
            ],
            idea: "Take strong links and weak links by turns until they close a loop. Every \
                   second candidate of the loop is then true, one way round or the other, so \
                   each weak link has a true end. Remove every candidate that clashes with both \
                   ends of one. An X-cycle keeps to one digit, and a Y-cycle to squares with two \
                   candidates.",
            tip: "When the ends of a chain clash with each other, you have a cycle. Go round it \
                  again: every weak link may remove something.",
        },
    ],
};

pub const FORCING_CHAINS: Chapter = Chapter {
    title: "Forcing chains",
    summary: "Suppose something, and see what must follow.",
    lessons: &[
        Lesson {
            title: "Nishio",
            topics: &[Technique(Nishio)],
            idea: "Suppose that a square holds one of its candidates, and follow that digit \
                   alone: cross out the places that it sees, and fill each house that has one \
                   place left. If you reach a contradiction, remove the candidate.",
            tip: "Choose a digit with few places left, and a square that sees many of them.",
        },
        Lesson {
            title: "Cell and region forcing chains",
            topics: &[Technique(CellForcingChain), Technique(RegionForcingChain)],
            idea: "A square (a cell) must take one of its candidates, and a house (a region) must \
                   have a digit in one of its places. Follow a chain of strong links and weak \
                   links from each case in turn. Whatever all the cases agree on is true.",
            tip: "Start where there are three cases. With only two, the chains join into one \
                  alternating chain.",
        },
        Lesson {
            title: "Dynamic forcing chains",
            topics: &[Technique(DynamicChain), Technique(DynamicChainPlus)],
            idea: "Suppose that a candidate is true, or false, and keep track of everything that \
                   this removes, so that separate consequences can combine into new singles. If \
                   you reach a contradiction, the supposition was wrong. If every case of a \
                   square or a house leads to the same result, that result holds. When the \
                   singles run out, go on with the patterns that have appeared: pointing, \
                   claiming, pairs and X-Wings.",
            tip: "This is too much to hold in your head. In a game, colour the candidates as you \
                  go.",
        },
        Lesson {
            title: "Nested forcing chain",
            topics: &[Technique(NestedChain)],
            idea: "Follow a supposition as in a dynamic forcing chain. When it stalls, make a \
                   second supposition inside the first. If that one ends in a contradiction, \
                   remove its candidate for as long as the first one stands, and go on. A \
                   contradiction in the end shows that the first was wrong.",
            tip: "Only the very hardest puzzles need this, and few people solve those by hand.",
        },
    ],
};
