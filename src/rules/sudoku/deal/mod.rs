//! New puzzles of every kind. docs/dealing.md explains the method.

mod cages;
pub(super) mod givens;
mod marks;
mod regions;
mod solution;
pub(super) mod symmetry;
#[cfg(test)]
mod tests;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::solve::Solver;
use super::{AntiKnight, Cells, Clue, Kind, Layout, Level, Sudoku, generate};
use crate::rules::fingerprint::fingerprint;
use givens::{Givens, level_up_to};
use symmetry::Symmetry;

impl Kind {
    /// A puzzle of this kind with one solution, which the hints reach. Its hardest step is of the
    /// [nearest level](Self::nearest_level) that the kind has. A seed gives the same puzzle on
    /// every target.
    ///
    /// ```
    /// use parlour::rules::sudoku::{Kind, Level};
    ///
    /// let killer = Kind::Killer.generate(Level::Medium, 7);
    /// assert_eq!(killer.count_solutions(2), Ok(1));
    /// assert_eq!(killer.rating().unwrap().level(), Level::Medium);
    /// ```
    pub fn generate(self, level: Level, seed: u64) -> Sudoku {
        let level = self.nearest_level(level);
        if self == Self::Classic {
            return generate(level, seed).into();
        }
        let salt = fingerprint(&format!("{self} {level}"));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ salt);
        loop {
            if let Some(puzzle) = attempt(self, level, &mut rng) {
                return puzzle;
            }
        }
    }
}

/// Makes one puzzle, and gives it if it turns out to have this level.
fn attempt(kind: Kind, level: Level, rng: &mut impl Rng) -> Option<Sudoku> {
    let solution = solved(kind, level, rng)?;
    let mut solver = Solver::new(solution.layout());
    if kind == Kind::Killer && level > Level::Easy {
        let puzzle = Sudoku::blank(solution.layout().clone());
        let is_unique = matches!(solver.search(&puzzle, 2), Ok((1, _)));
        return (is_unique && level_up_to(&puzzle, level) == Ok(level)).then_some(puzzle);
    }
    let mut givens = Givens::all(&solution, Symmetry::HalfTurn);
    let fewest = fewest_givens(kind, level);
    let passes = |dug: &Sudoku| match level {
        Level::Beginner => level_up_to(dug, level).is_ok(),
        _ => dug.filled().len() >= fewest,
    };
    givens.dig(Cells::NONE, &mut solver, passes, rng);
    (givens.ease(level, rng) == level).then(|| givens.puzzle())
}

/// A full board, on a layout with all the clues of the puzzle to be.
fn solved(kind: Kind, level: Level, rng: &mut impl Rng) -> Option<Sudoku> {
    let boxes = Layout::of_side(kind.side()).ok()?;
    let layout = match kind {
        Kind::Jigsaw => regions::jigsaw(&boxes, rng)?,
        Kind::X => boxes.with_diagonals(),
        Kind::Windoku => boxes.with_windows().ok()?,
        Kind::AntiKnight => boxes.with_clues([Clue::AntiKnight(AntiKnight)]).ok()?,
        _ => boxes,
    };
    let full = solution::fill(layout, rng)?;
    let clues = match kind {
        Kind::Killer => (0..20).find_map(|_| cages::cages(&full, level, rng))?,
        Kind::Thermo => marks::thermometers(&full, rng),
        Kind::Kropki => marks::dots(&full, rng),
        _ => return Some(full),
    };
    let layout = Layout::clone(full.layout()).with_clues(clues).ok()?;
    Some(Sudoku::from_fn(layout, |cell| full[cell]))
}

/// The gentler levels keep spare givens, so that there is more than one way forward. So do the
/// large boards, whose last few would take long to prove needless.
fn fewest_givens(kind: Kind, level: Level) -> usize {
    let [easy, medium, harder] = match kind {
        Kind::Killer => [12, 0, 0],
        Kind::Thermo | Kind::Kropki => [22, 12, 0],
        Kind::X | Kind::Windoku | Kind::AntiKnight => [32, 22, 14],
        Kind::Classic | Kind::Jigsaw => [36, 26, 0],
        Kind::Four => [6, 0, 0],
        Kind::Six => [14, 0, 0],
        Kind::Eight => [28, 22, 0],
        Kind::Twelve => [72, 60, 0],
        Kind::Sixteen => [136, 116, 102],
    };
    match level {
        Level::Beginner | Level::Easy => easy,
        Level::Medium => medium,
        _ => harder,
    }
}
