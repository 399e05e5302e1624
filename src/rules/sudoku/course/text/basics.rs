//! From the rules to pairs, triples and quads.

use super::chapter::{Chapter, Lesson};
use crate::rules::sudoku::Technique::*;
use crate::rules::sudoku::course::topic::Topic::{Candidates, Rules, Technique};

pub const FIRST_STEPS: Chapter = Chapter {
    title: "First steps",
    summary: "The rules, and all that an easy puzzle needs.",
    lessons: &[
        Lesson {
            title: "The rules",
            topics: &[Rules],
            idea: "Fill the open squares so that every row, every column and every box holds the \
                   digits 1 to 9 once. The givens cannot be changed. There are no sums: the \
                   digits are just nine different signs.",
            tip: "A proper puzzle has exactly one solution, and reasoning always finds it. Enter \
                  a digit when you can say why nothing else would do. Each lesson from here on \
                  teaches one such reason.",
        },
        Lesson {
            title: "Last square",
            topics: &[Technique(LastSquare)],
            idea: "A house holds each of the digits 1 to 9 once. So when it has only one open \
                   square, that square takes the digit that is missing.",
            tip: "Look for the fullest row, column or box, and count from 1 to 9 through it. Look \
                  again after each digit that you enter, as it may leave a new last square.",
        },
        Lesson {
            title: "Hidden single",
            topics: &[Technique(HiddenSingle)],
            idea: "Pick a digit, and a house that lacks it. The digit cannot go in a square that \
                   sees the same digit. If that leaves just one square of the house, the digit \
                   goes there.",
            tip: "Start with a digit that is already on the board many times. Run your eye along \
                  the row and the column of each, and watch for a box in which they block all \
                  the open squares but one.",
        },
        Lesson {
            title: "Naked single",
            topics: &[Technique(NakedSingle)],
            idea: "Pick a square, and go through the digits that it sees in its row, its column \
                   and its box. If there are eight different ones, the square takes the ninth.",
            tip: "Try the squares where a well-filled row crosses a well-filled column, and count \
                  from 1 to 9.",
        },
    ],
};

pub const LOOKING_AHEAD: Chapter = Chapter {
    title: "Looking ahead",
    summary: "Two thoughts in a row, with nothing written down.",
    lessons: &[
        Lesson {
            title: "Direct pointing and claiming",
            topics: &[Technique(DirectPointing), Technique(DirectClaiming)],
            idea: "A digit can block squares before you know just where it goes. If all of its \
                   places in a box lie in one line, the rest of that line cannot have it: that \
                   is pointing. If all of its places in a line lie in one box, the rest of that \
                   box cannot have it: that is claiming. Either is called direct when it leaves \
                   another house with one place for the digit.",
            tip: "When you look for a hidden single and find two places side by side, treat them \
                  as if the digit stood there, and carry on to the next house.",
        },
        Lesson {
            title: "Direct hidden pairs and triples",
            topics: &[Technique(DirectHiddenPair), Technique(DirectHiddenTriple)],
            idea: "If two digits of a house fit only in the same two squares, or three in the \
                   same three, those squares are taken, in one order or another. Treat them as \
                   filled, and another digit of the house may have one place left.",
            tip: "Watch for two or three digits that stand together in a line. They block the \
                  same squares of the boxes that the line runs through.",
        },
    ],
};

pub const PENCIL_MARKS: Chapter = Chapter {
    title: "Pencil marks",
    summary: "Write down what is possible, then rule it out.",
    lessons: &[
        Lesson {
            title: "Candidates",
            topics: &[Candidates],
            idea: "In a harder puzzle there comes a time when no digit can be placed at once. \
                   Then write each square’s candidates in it, as small pencil marks. From here \
                   on, a step seldom places a digit: it removes candidates, until a square has \
                   one left, or a house has one place left for a digit.",
            tip: "In a game, Fill marks writes all the candidates for you, as centre marks. Keep \
                  each list complete, and remove a mark only for a reason.",
        },
        Lesson {
            title: "Pointing",
            topics: &[Technique(Pointing)],
            idea: "If all of a digit’s places in a box lie in one line, the box supplies that \
                   line’s copy of the digit. Remove the candidate from the rest of the line.",
            tip: "Go through the boxes, one digit at a time, for two or three marks that line up. \
                  Then follow their line out of the box.",
        },
        Lesson {
            title: "Claiming",
            topics: &[Technique(Claiming)],
            idea: "If all of a digit’s places in a line lie in one box, the line supplies that \
                   box’s copy of the digit. Remove the candidate from the rest of the box.",
            tip: "This is pointing the other way round. Go along each row and column, for a digit \
                  whose marks keep to one third of it.",
        },
        Lesson {
            title: "Naked pair",
            topics: &[Technique(NakedPair)],
            idea: "If two squares of a house have the same two candidates and no others, they \
                   take one each. Remove both digits from the rest of the house.",
            tip: "Look only at the squares with two marks, for twins that see each other. Twins \
                  that share both a line and a box clear both.",
        },
        Lesson {
            title: "Hidden pair",
            topics: &[Technique(HiddenPair)],
            idea: "If two digits of a house fit only in the same two squares, they fill those \
                   squares. Remove every other candidate from the two.",
            tip: "The pair hides among other marks. In each house, note the digits that have just \
                  two places, and compare those places.",
        },
        Lesson {
            title: "Naked triples and quads",
            topics: &[Technique(NakedTriple), Technique(NakedQuad)],
            idea: "If three squares of a house have only three candidates among them, or four \
                   only four, they use those digits up. No square needs to have them all: 12, 23 \
                   and 13 make a triple. Remove the digits from the rest of the house.",
            tip: "In a house with many open squares, start from a square with few marks, and add \
                  squares that bring in no new digit, or only one.",
        },
        Lesson {
            title: "Hidden triples and quads",
            topics: &[Technique(HiddenTriple), Technique(HiddenQuad)],
            idea: "If three digits of a house fit only in three squares, or four only in four, \
                   they fill those squares. No digit needs to fit in them all. Remove every other \
                   candidate from those squares.",
            tip: "Try the emptiest houses. Set aside the digits that fit almost anywhere, and \
                  check whether the rest crowd into the same few squares.",
        },
    ],
};
