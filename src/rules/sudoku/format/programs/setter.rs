//! What a setter's program says of a puzzle beside its squares: words, colours and a solution.

use serde_json::Value;

use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::lines::excerpt;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant};
use crate::rules::sudoku::{Digit, Digits, Grid};

/// Rules that are made of these words alone add nothing.
const CLASSIC_WORDS: &str = "normal standard classic regular usual sudoku rules apply";

/// What other programs call Parlour's nine colours.
const COLOURS: [&str; 9] = [
    "blue", "green", "orange", "purple", "pink", "teal", "lime", "brown", "grey",
];

/// What may add a rule to a puzzle, and may as well be decoration.
#[derive(Default)]
pub struct Remarks {
    pub title: Option<String>,
    pub rules: String,
    pub solution: Option<Grid>,
    pub is_shaded: bool,
}

impl Remarks {
    /// Takes in a named value, such as `title` or `antiknight`.
    ///
    /// # Errors
    /// If it switches a rule on.
    pub fn note(&mut self, name: &str, value: &Value) -> Result<(), Cause> {
        let text = value.as_str().unwrap_or_default().trim();
        match name {
            "title" | "t" | "puzzleName" if !text.is_empty() => self.title = Some(text.into()),
            "solution" => {
                let digits = value.to_string().replace(['[', ']', ',', '"', ' '], "");
                self.solution = Grid::from_line(&digits);
            }
            _ if *value == true || text == "true" => {
                return Variant::named(name).map_or(Ok(()), |variant| Err(variant.into()));
            }
            _ if name.to_ascii_lowercase().contains("rule") || name == "description" => {
                let lines = value.as_array().into_iter().flatten();
                for line in lines.filter_map(Value::as_str).chain([text]) {
                    self.rules.extend([line, " "]);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes in the text of a cage with no squares, such as `title: Sunday`.
    pub fn note_cage(&mut self, text: &Value) -> Result<(), Cause> {
        match text.as_str().and_then(|text| text.split_once(':')) {
            Some((name, value)) => self.note(name.trim(), &value.into()),
            None => Ok(()),
        }
    }

    /// The board as a classic puzzle. Where the classic rules alone give the setter's solution and
    /// no other, the remarks are decoration. Otherwise any of them may be the rule that is missing.
    pub fn puzzle(self, board: Board) -> Result<Puzzle, Cause> {
        let puzzle = Puzzle::from(board).titled(self.title.as_deref());
        let full = |solution: &Grid| solution.filled().len() == 81;
        let stated = self.solution.filter(full);
        let suspected = self.suspected_variant();
        if suspected.is_none() && stated.is_none() {
            return Ok(puzzle);
        }
        match (puzzle.givens().solution(), suspected) {
            (Some(only), _) if stated.is_none_or(|stated| stated == only) => Ok(puzzle),
            (_, Some(variant)) => Err(variant.into()),
            (Some(_), None) => Err(Variant::OtherSolution.into()),
            (None, None) => Ok(puzzle),
        }
    }

    fn suspected_variant(&self) -> Option<Variant> {
        let is_classic = |word: &str| {
            word.is_empty()
                || CLASSIC_WORDS
                    .split(' ')
                    .any(|known| word.eq_ignore_ascii_case(known))
        };
        if !self
            .rules
            .split(|c: char| !c.is_alphanumeric())
            .all(is_classic)
        {
            return Some(Variant::InWords(excerpt(self.rules.trim(), 300)));
        }
        let named = self.title.as_deref().and_then(Variant::mentioned);
        named.or(self.is_shaded.then_some(Variant::Shaded))
    }
}

/// Gives each of another program's colours one of Parlour's: its namesake, or else one that is free.
#[derive(Default)]
pub struct Palette {
    names: [Option<String>; 9],
}

impl Palette {
    pub fn colour(&mut self, name: &str) -> Digit {
        let is_free = |index: &usize| self.names[*index].is_none();
        let known = (0..9).find(|&index| self.names[index].as_deref() == Some(name));
        let namesake = COLOURS.iter().position(|&own| own == name).filter(is_free);
        let index = known.or(namesake).or((0..9).find(is_free)).unwrap_or(8);
        self.names[index].get_or_insert_with(|| name.into());
        Digit::from_index(index)
    }
}

/// The marks in a list of numbers or strings.
pub fn marks(list: &[Value]) -> Digits {
    let digit = |mark: &Value| Digit::new(mark.to_string().trim_matches('"').parse().ok()?);
    list.iter().filter_map(digit).collect()
}
