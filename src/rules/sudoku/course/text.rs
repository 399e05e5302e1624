//! The words of the lessons. Close relatives share theirs.

use crate::rules::sudoku::Technique::{self, *};

pub fn of(technique: Technique) -> &'static str {
    match technique {
        LastSquare => {
            "Every row, column and box, each called a house, holds the digits 1 to 9 once. When a \
             house has one open square, it takes the digit that is missing."
        }
        HiddenSingle => {
            "Pick a digit and a row, column or box that lacks it. Cross out each open square \
             there that already sees the digit in its own row, column or box. If one square is \
             left, the digit goes in it. Boxes are the easiest place to start."
        }
        DirectPointing | DirectClaiming => {
            "If all of a digit’s places in a box lie in one line, the rest of that line cannot \
             have it, even before you know which place is right. The same goes for the rest of a \
             box that holds all of a line’s places. Count those squares out as you scan, and a \
             neighbouring house may have one place left."
        }
        DirectHiddenPair | DirectHiddenTriple => {
            "If two digits of a house fit only in the same two squares, or three in the same \
             three, those squares are taken. Treat them as filled, and another digit of the house \
             may have one place left."
        }
        NakedSingle => {
            "Pick a square and go through the digits in its row, column and box. If eight \
             different digits are ruled out, the square takes the ninth. Try squares where \
             well-filled houses cross."
        }
        Pointing => {
            "If all of a digit’s places in a box lie in one row or column, the box supplies that \
             line’s copy of the digit. Remove it from the rest of the line."
        }
        Claiming => {
            "If all of a digit’s places in a row or column lie in one box, the line supplies that \
             box’s copy of the digit. Remove it from the rest of the box."
        }
        NakedPair => {
            "If two squares of a house have the same two candidates and no others, they take one \
             each. Remove both digits from the rest of the house."
        }
        NakedTriple | NakedQuad => {
            "If three squares of a house have only three candidates among them, or four only \
             four, they use those digits up. No square needs to have them all: 12, 23 and 13 make \
             a triple. Remove the digits from the rest of the house."
        }
        HiddenPair => {
            "If two digits of a house fit only in the same two squares, they fill those squares. \
             Remove every other candidate from the two."
        }
        HiddenTriple | HiddenQuad => {
            "If three digits of a house fit only in three squares, or four only in four, they \
             fill those squares. No digit needs to fit in them all. Remove every other candidate \
             from those squares."
        }
        XWing => {
            "Find two rows in which a digit has only two places, in the same two columns. The \
             rows put it on one diagonal of that rectangle or the other, so both columns get \
             theirs. Remove the digit from the rest of the columns. It works with rows and \
             columns swapped, too."
        }
        Swordfish | Jellyfish => {
            "These are larger X-Wings. If a digit’s places in three rows lie in only three \
             columns (a Swordfish), or in four rows in only four (a Jellyfish), those rows supply \
             the digit to all of those columns. Remove it from the rest of the columns. It works \
             with rows and columns swapped, too."
        }
        Skyscraper => {
            "Find two parallel lines with just two places each for a digit, where one place of \
             each lies in the same crossing line. Those two cannot both hold the digit, so at \
             least one of the other two, the roofs, does. Remove it from every square that sees \
             both roofs."
        }
        TwoStringKite => {
            "Find a row and a column with just two places each for a digit, where one place of \
             each lies in the same box. Those two cannot both hold the digit, so at least one of \
             the far ends does. Remove it from the square that sees both far ends."
        }
        TurbotFish => {
            "A house with just two places for a digit makes a strong link: if one is not the \
             digit, the other is. Find one in a box and one in a line, with an end of each seeing \
             the other. At least one of the two far ends holds the digit, so remove it from every \
             square that sees both."
        }
        EmptyRectangle => {
            "Find a box where a digit’s places all lie on one row and one column, like a cross or \
             an L. If the digit is not on one arm, it is on the other. Now find a line with just \
             two places for the digit, one of them in line with an arm. Either its far end holds \
             the digit, or the other arm does. Remove it from the square that sees both."
        }
        GroupedStrongLinks => {
            "Two or three places of a digit that share a line and a box can act as one: the digit \
             is in the group or it is not. Build a Skyscraper, kite or Turbot fish with such a \
             group as an end of a link. Remove the digit from every square that sees all of both \
             far ends."
        }
        ThreeStrongLinks | FourStrongLinks | XChain => {
            "A house with just two places for a digit, or two groups of places, makes a strong \
             link: if it is not at one end, it is at the other. String three or four together, or \
             any number for an X-chain, so that the end of each sees the start of the next. If the \
             first square is not the digit, the last one is. Remove it from every square that sees \
             both."
        }
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            "Find an X-Wing, Swordfish or Jellyfish that is spoilt only by extra places in one \
             box, called the fin. Either the fin holds the digit, or the fish is real. Remove the \
             digit where both would: from the fish’s crossing lines, inside the fin’s box."
        }
        XyWing => {
            "Find a pivot with two candidates, x and y, that sees one square with only x and z, \
             and another with only y and z. Whichever digit the pivot takes, one of those two \
             pincers becomes z. Remove z from every square that sees both pincers."
        }
        XyzWing => {
            "Find a pivot with three candidates, x, y and z, that sees one square with only x and \
             z, and another with only y and z. Whichever digit the pivot takes, one of the three \
             squares is z. Remove z from every square that sees all three."
        }
        WWing => {
            "Find two squares that both have only x and z, and a house with two places for x, one \
             seeing each square. Wherever that house puts its x, one of the squares loses x and \
             becomes z. Remove z from every square that sees both."
        }
        UniqueRectangle => {
            "Four open squares in two rows, two columns and two boxes cannot end up with just two \
             digits, as those could swap for a second solution. So one of the other candidates \
             there is true. If they are all in one square, remove the pair from it. If they are \
             all one digit, remove it from the squares that see them all. They can also act as \
             one square of a naked set. This holds only for a puzzle with exactly one solution."
        }
        UniqueLoop => {
            "This is a unique rectangle with six or more squares: a loop that has two squares in \
             each house it enters, all with the same two candidates. With nothing else in them \
             the two digits could swap all the way round, so one of the other candidates is true. \
             This holds only for a puzzle with exactly one solution."
        }
        SimpleColouring => {
            "Pick a digit. Wherever a house has just two places for it, give them opposite \
             colours, and spread the colours from house to house. One colour is all true and the \
             other all false. A square that sees both colours cannot hold the digit, and a colour \
             that appears twice in a house is the false one."
        }
        WxyzWing | VwxyzWing | UvwxyzWing => {
            "Find a square with only x and z, and three, four or five squares of one house with \
             one more digit than squares, x and z among them. If the square sees every x in that \
             set, then either it is z, or it is x and the set needs all of its other digits, z \
             included. Remove z from every square that sees all of these z’s."
        }
        Bug => {
            "BUG stands for bivalue universal grave: every open square has two candidates, and \
             every candidate appears twice in each of its houses. Such a grid has two solutions \
             or none. If only a few candidates keep a puzzle from that state, one of them is \
             true. With one square of three candidates, it is the digit that appears three times \
             in the square’s row. This holds only for a puzzle with exactly one solution."
        }
        AlignedPair => {
            "Take two squares and list the ways to fill both. Strike out each way that repeats a \
             digit in a house, or takes both candidates of a square that the two can see. Remove \
             any candidate that is in none of the ways left."
        }
        AlsXz => {
            "An almost locked set is some squares of one house with one more digit than squares: \
             if it loses a digit, it needs all the others. Find two such sets that share x and z, \
             where every x of one sees every x of the other. One set must go without x, and so \
             holds z. Remove z from every square that sees all the z’s of both."
        }
        XyChain => {
            "Follow squares with two candidates. If the first is not z, it is its other digit; \
             that takes a candidate from the next square, which is then decided too; and so on. \
             If the last comes out as z, then one end or the other is z. Remove z from every \
             square that sees both ends."
        }
        AlternatingChain => {
            "A strong link joins the only two digits of a square, or the only two places of a \
             digit in a house: if one is false, the other is true. A weak link joins any two \
             candidates that clash: if one is true, the other is false. Take them by turns, with \
             a strong link first and last, and at least one end is true. Remove every candidate \
             that clashes with both ends."
        }
        XCycle | YCycle | AlternatingCycle => {
            "Take strong links (if not this, then that) and weak links (if this, then not that) \
             by turns until they close a loop. Every second candidate of the loop is then true, \
             one way round or the other, so each weak link has a true end. Remove every candidate \
             that clashes with both ends of one. An X-cycle keeps to one digit, and a Y-cycle to \
             squares with two candidates."
        }
        Nishio => {
            "Suppose that a square holds a digit, and follow that digit alone: cross out the \
             places that it sees, and fill each house that has one place left. If the digit can \
             no longer be put in every house, the supposition was false."
        }
        CellForcingChain => {
            "A square must take one of its candidates. Follow a chain from each of them in turn. \
             Whatever all the chains agree on is true, whichever digit the square takes."
        }
        RegionForcingChain => {
            "A house must have a digit in one of its places. Follow a chain from each place in \
             turn. Whatever all the chains agree on is true, wherever the digit goes."
        }
        DynamicChain => {
            "Suppose that a candidate is true, or false, and keep track of everything that this \
             removes, so that separate consequences can combine into new singles. If you reach a \
             contradiction, the supposition was wrong. If every case of a square or a house leads \
             to the same result, that result holds."
        }
        DynamicChainPlus => {
            "Follow a supposition as in a dynamic forcing chain. When the singles run out, go on \
             with the pointing, claiming, pairs and X-Wings that it has made. A contradiction \
             shows that it was wrong, and a result that every case agrees on holds."
        }
        NestedChain => {
            "Follow a supposition as in a dynamic forcing chain. When it stalls, make a second \
             supposition inside the first. If that one fails, remove its candidate for as long as \
             the first one stands, and go on. A contradiction in the end shows that the first was \
             wrong. Only the very hardest puzzles need this."
        }
    }
}

/// How to read the hint's drawing.
pub fn drawing(technique: Technique) -> &'static str {
    if technique < Skyscraper {
        "In a hint, blue marks the pattern, green the digit to place, and red what to remove."
    } else {
        "In a hint, blue marks the pattern, or what is supposed true. Orange marks a fin, an extra \
         digit, or what is supposed false. A solid arrow says “if not this, then that”, and a \
         dashed one “if this, then not that”. Green is placed, and red removed."
    }
}
