//! Searching for a tree.

use std::fmt::Write;

use super::position::{Position, possible_secrets};
use super::probe::perfect_guess;
use super::search::Search;
use super::symmetry::Symmetry;
use super::table::Table;
use super::tree::Tree;
use crate::rules::codebreaking::Code;

impl Tree {
    /// Searches for it again, with no limit on the work, and gives the text of its file.
    pub fn grow(&self) -> Option<String> {
        let secrets = possible_secrets(self.space, &[]);
        let mut search = Search::new(Table::new(self.feedback, &secrets, secrets.clone())?);
        let mut text = String::new();
        write_lines(&mut text, &mut search, &self.start(), &secrets)?;
        Some(text)
    }
}

fn write_lines(
    text: &mut String,
    search: &mut Search,
    position: &Position,
    secrets: &[Code],
) -> Option<()> {
    // The player finds these for itself, which keeps most positions out of the file.
    if perfect_guess(position.feedback, secrets).is_some() {
        return Some(());
    }
    let symmetry = Symmetry::of(position.space, &position.clues, secrets);
    let guess = search.best(secrets, &symmetry, position.left())?;
    for clue in &position.clues {
        write!(text, "{} ", clue.answer).ok()?;
    }
    writeln!(text, "{guess}").ok()?;
    let mut branches = position.branches(guess, secrets).into_iter();
    branches.try_for_each(|(next, secrets)| write_lines(text, search, &next, &secrets))
}
