//! Whether a setter's puzzle is known, or only partly known.

use std::sync::Arc;

use super::draft::{Draft, centre_of};
use super::drawings;
use super::values::GREY;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::progress::solves;
use crate::rules::sudoku::format::{Cause, Puzzle, Variant};
use crate::rules::sudoku::{
    Clue, House, HouseKind, Layout, LayoutError, Presentation, Sudoku, Unknown,
};

/// Rules that are made of these words alone add nothing.
const CLASSIC_WORDS: &str = "normal standard classic regular usual sudoku rules apply";

impl Draft {
    /// The puzzle, with the player's progress.
    ///
    /// Drawings, words and unknown keys may be decoration, and may as well be a rule. They are
    /// passed over only if the rest has exactly one solution, and that is the setter's.
    pub fn puzzle(mut self) -> Result<Puzzle, Cause> {
        self.draw_misfits()?;
        self.gather_disjoint_groups()?;
        self.shown.check(self.side())?;
        let givens = self.givens()?;
        let stated = self.stated(givens.layout());
        let fits = stated
            .as_ref()
            .is_none_or(|it| *it == givens || solves(it, &givens));
        if fits && !self.may_have_other_rules() {
            return self.finish();
        }
        if fits && self.has_lines {
            for draft in drawings::readings(&self, stated.as_ref()) {
                if draft.has_the_one_solution() {
                    return draft.finish();
                }
            }
        }
        self.partly_known(stated.as_ref())?.finish()
    }

    /// A setter often leaves the solution in the grid, where it would spoil the puzzle. A full board
    /// that cannot be the solution is a player's, and stays.
    pub fn hide_solution(&mut self) {
        let digits = Vec::from_iter(self.squares.iter().map(|square| square.digit));
        let breaks = |rules: Layout| Sudoku::from_digits(rules, &digits).has_conflict();
        let is_solution = !digits.contains(&None)
            && match &self.solution {
                Some(stated) => *stated == digits,
                None => self.may_have_other_rules() || !self.rules().is_ok_and(breaks),
            };
        if is_solution {
            self.solution = Some(digits);
            for square in self.squares.iter_mut().filter(|square| !square.given) {
                square.digit = None;
            }
        }
    }

    fn rules(&self) -> Result<Layout, LayoutError> {
        self.layout.clone().with_clues(self.clues.iter().cloned())
    }

    fn givens(&self) -> Result<Sudoku, LayoutError> {
        let square = |cell| self.squares[self.layout.index_of(cell)];
        let given = |cell| square(cell).digit.filter(|_| square(cell).given);
        Ok(Sudoku::from_fn(self.rules()?, given))
    }

    fn stated(&self, layout: &Arc<Layout>) -> Option<Sudoku> {
        let digits = self.solution.as_ref()?;
        Some(Sudoku::from_digits(layout.clone(), digits))
    }

    fn has_the_one_solution(&self) -> bool {
        let Some(only) = self.givens().ok().and_then(|givens| givens.solution()) else {
            return false;
        };
        self.stated(only.layout())
            .is_none_or(|stated| stated == only)
    }

    /// Whether the file holds any rule as data, beyond the usual boxes.
    pub fn is_variant(&self) -> bool {
        !self.clues.is_empty() || !self.layout.has_only_boxes()
    }

    fn has_words(&self) -> bool {
        let is_classic = |word: &str| {
            let mut known = CLASSIC_WORDS.split(' ');
            word.is_empty() || known.any(|known| word.eq_ignore_ascii_case(known))
        };
        let mut words = self.shown.rules.split(|c: char| !c.is_alphanumeric());
        !words.all(is_classic)
    }

    fn may_have_other_rules(&self) -> bool {
        let is_named = !self.is_variant() && Variant::mentioned(&self.shown.title).is_some();
        let has_more = !self.shown.shapes.is_empty() || !self.unknown.is_empty();
        is_named || has_more || self.has_words() || !self.has_lines
    }

    /// A cage or a line that is too long for its usual rule is a drawing, if there are words that
    /// can give it another.
    fn draw_misfits(&mut self) -> Result<(), Cause> {
        for clue in std::mem::take(&mut self.clues) {
            match (clue.rule().check(self.side()), clue) {
                (Ok(()), clue) => self.clues.push(clue),
                (Err(_), Clue::Cage(cage)) if self.has_words() => {
                    let total = cage.total.map(|total| total.to_string());
                    self.draw_cage(cage.cells, total.unwrap_or_default(), None);
                }
                (Err(_), Clue::Line(line)) if self.has_words() => {
                    self.draw_line(line.cells.into_iter().map(centre_of).collect(), GREY, 25);
                }
                (Err(error), _) => return Err(error.into()),
            }
        }
        Ok(())
    }

    /// It keeps the rule of rows and columns, and that of regions, unless its solution breaks them.
    fn partly_known(mut self, stated: Option<&Sudoku>) -> Result<Self, Cause> {
        let layout = self.layout.clone();
        let holds = |test: fn(House) -> bool| {
            let mut houses = layout.houses().iter().filter(|&&house| test(house));
            let is_whole =
                |it: &Sudoku, house| it.digits_in(layout.cells_of(house)) == layout.digits();
            stated.is_none_or(|stated| houses.all(|&house| is_whole(stated, house)))
        };
        if !holds(House::is_region) {
            self.set_region_cells(&[])?;
            let pieces = layout
                .houses()
                .iter()
                .filter(|it| it.kind() == HouseKind::Region);
            for &piece in pieces {
                self.draw_cage(layout.cells_of(piece), String::new(), None);
            }
        }
        self.shown.unknown = Some(Unknown {
            names: std::mem::take(&mut self.unknown),
            solution: self.solution.take(),
            has_lines: self.has_lines && holds(House::is_line),
        });
        Ok(self)
    }

    /// A puzzle with no rule but its boxes stays the same puzzle, whoever has set it.
    fn finish(self) -> Result<Puzzle, Cause> {
        let is_plain = !self.is_variant() && self.shown.unknown.is_none();
        let shown = if is_plain {
            Presentation::default()
        } else {
            self.shown.clone()
        };
        let layout = Arc::new(self.rules()?.with_presentation(shown)?);
        let mut board = Board::blank(layout.clone());
        for (cell, &square) in layout.cells().iter().zip(&self.squares) {
            board[cell] = square;
            board[cell].centre &= layout.digits();
            board[cell].corner &= layout.digits();
        }
        board.set_started(!layout.needs_givens());
        Ok(Puzzle::from(board).titled(Some(&self.shown.title)))
    }
}
