//! Shapes to look for: fish, linked pairs of places, wings, and those that rest on uniqueness.

use super::chapter::{Chapter, Lesson};
use crate::rules::sudoku::Technique::*;
use crate::rules::sudoku::course::topic::Topic::Technique;

pub const FISH: Chapter = Chapter {
    title: "Fish",
    summary: "One digit, in rows and columns at once.",
    lessons: &[
        Lesson {
            title: "X-Wing",
            topics: &[Technique(XWing)],
            idea: "Find two rows in which a digit has only two places, in the same two columns. \
                   The rows put it on one diagonal of that rectangle or on the other, so both \
                   columns get theirs. Remove the candidate from the rest of the columns. It \
                   works with rows and columns swapped, too.",
            tip: "Take one digit at a time. Note each line in which it has just two places, and \
                  look for a parallel line that matches.",
        },
        Lesson {
            title: "Swordfish and Jellyfish",
            topics: &[Technique(Swordfish), Technique(Jellyfish)],
            idea: "These are larger X-Wings. If a digit’s places in three rows lie in only three \
                   columns (a Swordfish), or in four rows in only four (a Jellyfish), those rows \
                   supply the digit to all of those columns. Remove the candidate from the rest \
                   of the columns. It works with rows and columns swapped, too.",
            tip: "A row need not have a place in each of the columns. Choose a digit that is \
                  seldom on the board, and compare the lines where it has the fewest places.",
        },
        Lesson {
            title: "Finned fish",
            topics: &[
                Technique(FinnedXWing),
                Technique(FinnedSwordfish),
                Technique(FinnedJellyfish),
            ],
            idea: "Find a fish that is spoilt only by its fin. Either the fin holds the digit, or \
                   the fish is real. Remove the candidate where both would: from the fish’s \
                   crossing lines, inside the fin’s box.",
            tip: "When a fish fails by a place or two, check whether those lie in one box. It \
                  still works if the fish’s own corner in that box is missing.",
        },
    ],
};

pub const STRONG_LINKS: Chapter = Chapter {
    title: "Strong links",
    summary: "One digit: if it is not here, it is there.",
    lessons: &[
        Lesson {
            title: "Skyscraper",
            topics: &[Technique(Skyscraper)],
            idea: "Find two parallel lines that each have a strong link on the same digit, with \
                   one end of each in the same crossing line. Those two ends cannot both hold \
                   the digit, so at least one of the other two, the roofs, does. Remove the \
                   candidate from every square that sees both roofs.",
            tip: "It is an X-Wing with one corner out of line. What it removes is in the roofs’ \
                  boxes.",
        },
        Lesson {
            title: "Two-string kite",
            topics: &[Technique(TwoStringKite)],
            idea: "Find a row and a column that each have a strong link on the same digit, with \
                   one end of each in the same box. Those two ends cannot both hold the digit, \
                   so at least one of the far ends does. Remove the candidate from the square \
                   that sees both far ends.",
            tip: "The box is the kite and the two lines are its strings. Look where the row of \
                  one far end crosses the column of the other.",
        },
        Lesson {
            title: "Turbot fish",
            topics: &[Technique(TurbotFish)],
            idea: "Find two strong links on the same digit, at least one of them in a box, where \
                   an end of one sees an end of the other. Those two ends cannot both hold the \
                   digit, so at least one of the far ends does. Remove the candidate from every \
                   square that sees both far ends.",
            tip: "Start from a box with two places that are not in line, and follow the row and \
                  the column of each.",
        },
        Lesson {
            title: "Empty rectangle",
            topics: &[Technique(EmptyRectangle)],
            idea: "Find a box where a digit’s places all lie on one row and one column, like a \
                   cross or an L. If the digit is not on one arm, it is on the other. Now find a \
                   line with a strong link on the digit, and one end in line with an arm. Either \
                   its far end holds the digit, or the other arm does. Remove the candidate from \
                   the square that sees both.",
            tip: "The name is for the four squares of the box that are off the cross: they make a \
                  rectangle, and none of them has the digit.",
        },
        Lesson {
            title: "Grouped strong links",
            topics: &[Technique(GroupedStrongLinks)],
            idea: "A group can act as one square: the digit is in it, or it is not. Build a \
                   Skyscraper, kite or Turbot fish with a group as an end of a strong link. \
                   Remove the candidate from every square that sees all of both far ends.",
            tip: "Look for lines in which a digit’s places lie in just two boxes.",
        },
        Lesson {
            title: "Simple colouring",
            topics: &[Technique(SimpleColouring)],
            idea: "Pick a digit. Give the two ends of a strong link opposite colours, and spread \
                   the colours along every strong link that joins on. The digit is in all the \
                   squares of one colour, and in none of the other. So a square that sees both \
                   colours loses the candidate, and a colour that appears twice in a house is \
                   the false one.",
            tip: "Choose a digit with many strong links. In a game, the colour tool does the \
                  remembering for you.",
        },
    ],
};

pub const WINGS: Chapter = Chapter {
    title: "Wings",
    summary: "A few squares that force the same digit either way.",
    lessons: &[
        Lesson {
            title: "XY-Wing",
            topics: &[Technique(XyWing)],
            idea: "Find a pivot with two candidates, call them x and y. It sees one pincer with \
                   only x and z, and another with only y and z. Whichever digit the pivot takes, \
                   one of the pincers becomes z. Remove z from every square that sees both \
                   pincers.",
            tip: "Among the squares with two marks, look for three that share three digits, such \
                  as 12, 13 and 23, and are not all in one house.",
        },
        Lesson {
            title: "XYZ-Wing",
            topics: &[Technique(XyzWing)],
            idea: "Find a pivot with three candidates, call them x, y and z. It sees one pincer \
                   with only x and z, and another with only y and z. Whichever digit the pivot \
                   takes, one of the three squares is z. Remove z from every square that sees \
                   all three.",
            tip: "One pincer shares the pivot’s box and the other its line. What it removes is \
                  where that box and that line overlap.",
        },
        Lesson {
            title: "W-Wing",
            topics: &[Technique(WWing)],
            idea: "Find two squares with the same two candidates, call them x and z, and a strong \
                   link on x with one end seeing each square. Whichever end is x, one of the \
                   squares loses x and becomes z. Remove z from every square that sees both.",
            tip: "Start from twins that do not see each other. Check first that there is \
                  something to remove, and only then look for the link.",
        },
    ],
};

pub const UNIQUENESS: Chapter = Chapter {
    title: "Uniqueness",
    summary: "Use the promise that there is only one solution.",
    lessons: &[
        Lesson {
            title: "Unique rectangle",
            topics: &[Technique(UniqueRectangle)],
            idea: "Four open squares in two rows, two columns and two boxes cannot end up with \
                   just two digits, as those could swap for a second solution. So one of the \
                   other candidates there is true. If they are all in one square, remove the \
                   pair from it. If they are all one digit, remove it from the squares that see \
                   them all. If two corners have them, they can act as one square of a naked \
                   pair or triple; and if those corners have a strong link on one digit of the \
                   pair, neither can be the other digit.",
            tip: "Start from two squares of a line with the same two marks. This holds only for a \
                  puzzle with exactly one solution, as all of Parlour’s own are.",
        },
        Lesson {
            title: "Unique loop",
            topics: &[Technique(UniqueLoop)],
            idea: "This is a unique rectangle with six or more squares: a loop that has two \
                   squares in each house that it enters, all with the same two candidates. With \
                   nothing else in them, the two digits could swap all the way round for a \
                   second solution. So one of the other candidates there is true.",
            tip: "Suspect one when the same two marks fill four or five squares. This holds only \
                  for a puzzle with exactly one solution.",
        },
        Lesson {
            title: "BUG",
            topics: &[Technique(Bug)],
            idea: "BUG stands for bivalue universal grave: every open square has two candidates, \
                   and every candidate appears twice in each of its houses. Such a grid has two \
                   solutions or none. So if only a few candidates keep a puzzle from that state, \
                   one of them is true.",
            tip: "Near the end of a puzzle, look for the only square with three marks. It takes \
                  the digit that is marked three times in its row. This holds only for a puzzle \
                  with exactly one solution.",
        },
    ],
};

pub const SETS: Chapter = Chapter {
    title: "Almost locked sets",
    summary: "Squares with just one digit to spare.",
    lessons: &[
        Lesson {
            title: "Larger wings",
            topics: &[
                Technique(WxyzWing),
                Technique(VwxyzWing),
                Technique(UvwxyzWing),
            ],
            idea: "Find a square with two candidates, call them x and z, and an almost locked set \
                   of three, four or five squares that has both. If the square sees every x of \
                   the set, then either it is z, or it is x and the set needs all of its other \
                   digits, z included. Remove z from every square that sees all of these z’s.",
            tip: "The name has a letter for each digit of the wing. Start from a square with two \
                  marks, and try the houses that cross its own.",
        },
        Lesson {
            title: "ALS-XZ",
            topics: &[Technique(AlsXz)],
            idea: "Find two almost locked sets (ALS) that share two candidates, call them x and \
                   z, where every x of one sees every x of the other. One set must go without x, \
                   and so holds z. Remove z from every square that sees all the z’s of both.",
            tip: "Begin with small sets: two squares of a house with three digits between them \
                  are common.",
        },
        Lesson {
            title: "Aligned pair exclusion",
            topics: &[Technique(AlignedPair)],
            idea: "Take two squares, and list the ways to fill both. Strike out each way that \
                   repeats a digit in a house, or takes both candidates of a square that the two \
                   can see. Remove any candidate that is in none of the ways left.",
            tip: "Choose two squares that both see several squares with two marks.",
        },
    ],
};
