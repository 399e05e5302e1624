//! The rules that a setter only draws or tells, read as custom has them.
//!
//! Shapes of one style are read together or not at all. A reading that is not customary needs a
//! word for it in the rules, and any reading must fit the solution that the setter states.

mod lines;
mod marks;
mod outside;
mod reader;
mod sketch;
mod words;

use super::Draft;
use crate::rules::sudoku::Sudoku;
use reader::Reader;

/// More shapes than this are a picture, and comparing each with each would take long.
const MOST_SHAPES: usize = 600;

/// The ways to take a draft, in the order in which to trust them: with its drawings as clues, as it
/// stands, and then with the rules in its words too, as a solution may keep such a rule by chance.
pub fn readings(draft: &Draft, stated: Option<&Sudoku>) -> Vec<Draft> {
    if draft.shown.shapes.len() > MOST_SHAPES {
        return vec![draft.clone()];
    }
    let mut reader = Reader::new(draft, stated);
    reader.arrows();
    reader.lines();
    reader.marks_on_edges();
    reader.quadruples();
    reader.parities();
    reader.little_killers();
    reader.sandwiches();
    reader.diagonals();
    let mut is_read = reader.is_read.iter();
    reader
        .read
        .shown
        .shapes
        .retain(|_| is_read.next() == Some(&false));
    let drawn = reader.read.clone();
    reader.rules_in_words();

    let differ = |a: &Draft, b: &Draft| a.clues != b.clues || a.layout != b.layout;
    // With no solution to hold it against, a reading must account for every shape.
    let is_sure = stated.is_some() || drawn.shown.shapes.is_empty();
    let told = differ(&reader.read, &drawn).then_some(reader.read);
    let drawn = (is_sure && differ(&drawn, draft)).then_some(drawn);
    [drawn, Some(draft.clone()), told]
        .into_iter()
        .flatten()
        .collect()
}
