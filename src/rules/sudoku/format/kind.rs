//! Signs of puzzles that are not classic 9×9 Sudoku.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Size(usize),
    Killer,
    Jigsaw,
    Samurai,
    Diagonal,
    ExtraRules,
}

/// Names of kinds, in lower case and without the word “sudoku”.
const NAMES: &[(Kind, &[&str])] = &[
    (
        Kind::Killer,
        &[
            "killer",
            "cage",
            "cages",
            "killercage",
            "killercages",
            "sumocuev1",
        ],
    ),
    (
        Kind::Jigsaw,
        &["jigsaw", "irregular", "squiggly", "nonomino", "regions"],
    ),
    (Kind::Samurai, &["samurai", "gattai"]),
    (Kind::Diagonal, &["diagonal", "diagonals"]),
    (
        Kind::ExtraRules,
        &[
            "windoku",
            "hyper",
            "thermo",
            "thermos",
            "thermometer",
            "thermometers",
            "kropki",
            "arrow",
            "arrows",
            "sandwich",
            "antiknight",
            "antiking",
            "nonconsecutive",
            "renban",
            "futoshiki",
            "kakuro",
            "kenken",
        ],
    ),
];

/// What a text says of the kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mention {
    /// As in “Killer Sudoku no. 4” or “Type: jigsaw”.
    Declared(Kind),
    /// As in “a real killer”.
    Passing(Kind),
}

impl Mention {
    pub const fn kind(self) -> Kind {
        let (Self::Declared(kind) | Self::Passing(kind)) = self;
        kind
    }
}

impl Kind {
    /// The kind of a square grid with this many rows, if people play it.
    pub const fn of_side(side: usize) -> Option<Self> {
        match side {
            4 | 6 | 8 | 12 | 16 | 25 => Some(Self::Size(side)),
            21 => Some(Self::Samurai),
            _ => None,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let is_it = |known: &&str| name.eq_ignore_ascii_case(known);
        NAMES
            .iter()
            .find(|(_, names)| names.iter().any(is_it))
            .map(|&(kind, _)| kind)
    }
}

/// Looks for the name of a kind among the first words of a title, a comment or an address.
pub fn mention(text: &str) -> Option<Mention> {
    let text = &text[..text.floor_char_boundary(200)];

    if text.len() < 4 {
        return None;
    }
    let text = text
        .to_ascii_lowercase()
        .replace("anti-", "anti")
        .replace("sudoku", " sudoku ");
    let words = text.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words
        .filter(|word| word.contains(char::is_alphabetic))
        .collect();
    let is_label = |word: &&str| matches!(*word, "sudoku" | "type" | "variant" | "kind" | "rules");
    let mentions = words.iter().enumerate().filter_map(|(place, &word)| {
        let beside = &words[place.saturating_sub(1)..words.len().min(place + 2)];
        let is_labelled = beside.iter().any(is_label);
        // “Sudoku X”, but not “Sudoku: X is a blank” or “Sudoku 9 x 9”.
        let is_x = word == "x" && is_labelled && is_x_sudoku(&text, &words[place + 1..]);
        let kind = if is_x {
            Kind::Diagonal
        } else {
            Kind::named(word)?
        };
        let is_heading = words.len() == 1 || (is_labelled && words.len() <= 8);
        Some(if is_heading {
            Mention::Declared(kind)
        } else {
            Mention::Passing(kind)
        })
    });
    mentions.min_by_key(|mention| matches!(mention, Mention::Passing(_)))
}

fn is_x_sudoku(text: &str, after: &[&str]) -> bool {
    let explains =
        |word: &&str| matches!(*word, "is" | "for" | "means" | "marks" | "blank" | "empty");
    !after.iter().take(2).any(explains) && !text.contains("9 x 9")
}

/// Whether 81 symbols draw nine regions of nine squares, each square touching its own region.
pub fn is_region_map(symbol: impl Fn(usize) -> u8) -> bool {
    let touches = |index: usize| {
        let (row, column) = (index / 9, index % 9);
        let same = |other| symbol(other) == symbol(index);
        (column > 0 && same(index - 1))
            || (column < 8 && same(index + 1))
            || (row > 0 && same(index - 9))
            || (row < 8 && same(index + 9))
    };
    let has_nine = |index| {
        (0..81)
            .filter(|&other| symbol(other) == symbol(index))
            .count()
            == 9
    };
    (0..81).all(touches) && (0..81).all(has_nine)
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size(8) => "an 8×8 puzzle",
            Self::Size(side) => return write!(f, "a {side}×{side} puzzle"),
            Self::Killer => "a killer Sudoku",
            Self::Jigsaw => "a jigsaw Sudoku",
            Self::Samurai => "a samurai Sudoku",
            Self::Diagonal => "an X-Sudoku, whose diagonals count",
            Self::ExtraRules => "a puzzle with other rules",
        })
    }
}
