//! The sixteen characters from which a booklet can be made again.

use std::fmt;
use std::str::FromStr;

use data_encoding::{Encoding, Specification};

use super::pages::Style;
use super::paper::PerPage;
use super::recipe::{Genre, Recipe};
use crate::rules::numerals::{digit_value, half_width};
use crate::rules::sudoku::Level;
use crate::rules::sudoku::symbols::Symbols;
use crate::words::{Message, msg};

const VERSION: u32 = 1;
const LENGTH: usize = 16;
/// The bits of each field, highest first: the seed, genres, levels, count, pupils, puzzles to a
/// page, large print, answers, symbols and version. The check follows.
const WIDTHS: [u32; 10] = [Recipe::SEED_WIDTH, 16, 6, 8, 6, 2, 1, 1, 2, 2];
const CHECK_WIDTH: u32 = 13;
/// A whole code is a multiple of this prime, which no wrong or swapped character leaves it.
const PRIME: u128 = 8191;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It has this many characters.
    Length(usize),
    Mistyped,
    /// It is of a later version.
    Unknown,
}

impl CodeError {
    pub fn message(self) -> Message {
        match self {
            Self::Length(found) => msg!(booklet_code_length, needed = LENGTH, found),
            Self::Mistyped => msg!(booklet_code_mistyped),
            Self::Unknown => msg!(booklet_code_unknown),
        }
    }
}

/// All that makes a booklet what it is, but its title and its paper. The recipe is a checked one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookletCode {
    pub recipe: Recipe,
    pub style: Style,
}

/// Crockford's Base32, which has no letter that looks like a digit.
fn base32() -> Encoding {
    let mut specification = Specification::new();
    specification.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    specification.translate.from = "ILO".into();
    specification.translate.to = "110".into();
    specification.encoding().expect("it has 32 symbols")
}

impl fmt::Display for BookletCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { recipe, style } = self;
        let per_page = PerPage::ALL.iter().position(|&it| it == style.per_page);
        let fields = [
            recipe.seed,
            recipe.genres.iter().map(|it| 1 << it.number()).sum(),
            recipe.levels.iter().map(|it| 1 << it.index()).sum(),
            recipe.count as u32,
            recipe.pupils as u32,
            per_page.unwrap_or(0) as u32,
            style.large_print.into(),
            style.answers.into(),
            style.symbols as u32,
            VERSION,
        ];
        let pack = |word: u128, (field, width): (u32, u32)| word << width | u128::from(field);
        let word = fields.into_iter().zip(WIDTHS).fold(0, pack) << CHECK_WIDTH;
        let text = base32().encode(&word.next_multiple_of(PRIME).to_be_bytes()[6..]);
        let [a, b, c, d] = [0, 4, 8, 12].map(|start| &text[start..start + 4]);
        write!(f, "{a}-{b}-{c}-{d}")
    }
}

/// Case, width, spaces and dashes do not matter.
impl FromStr for BookletCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let plain =
            |it: char| digit_value(it).map_or(it.to_ascii_uppercase(), |it| (b'0' + it).into());
        let text: String = text
            .chars()
            .map(half_width)
            // A Japanese keyboard's dash counts as a letter.
            .filter(|&it| it.is_alphanumeric() && it != 'ー')
            .map(plain)
            .collect();
        match text.chars().count() {
            LENGTH => {}
            found => return Err(CodeError::Length(found)),
        }
        let bytes = base32()
            .decode(text.as_bytes())
            .or(Err(CodeError::Mistyped))?;
        let word = bytes
            .into_iter()
            .fold(0, |word, byte| word << 8 | u128::from(byte));
        if word == 0 || !word.is_multiple_of(PRIME) {
            return Err(CodeError::Mistyped);
        }
        unpack(word).ok_or(CodeError::Unknown)
    }
}

fn unpack(word: u128) -> Option<BookletCode> {
    let mut below = WIDTHS.iter().sum::<u32>() + CHECK_WIDTH;
    let [
        seed,
        genres,
        levels,
        count,
        pupils,
        per_page,
        large_print,
        answers,
        symbols,
        version,
    ] = WIDTHS.map(|width| {
        below -= width;
        ((word >> below) % (1 << width)) as u32
    });
    let has_level = |level: &Level| levels >> level.index() & 1 == 1;
    let recipe = Recipe {
        genres: Vec::from_iter(Genre::all().filter(|it| genres >> it.number() & 1 == 1)),
        levels: Vec::from_iter(Level::WITH_BEGINNER.into_iter().filter(has_level)),
        count: count as usize,
        pupils: pupils as usize,
        seed,
    };
    (version == VERSION && recipe.genres.len() == genres.count_ones() as usize).then_some(())?;
    let style = Style {
        per_page: PerPage::ALL[per_page as usize],
        large_print: large_print == 1,
        answers: answers == 1,
        symbols: *Symbols::ALL.get(symbols as usize)?,
    };
    let recipe = recipe.checked().ok()?;
    Some(BookletCode { recipe, style })
}
