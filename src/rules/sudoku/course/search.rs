//! Finds the positions of the lessons among generated puzzles.

use std::collections::BTreeMap;

use super::{Lesson, POSITIONS, practised_as};
use crate::rules::sudoku::hint::{Position, Technique, ladder};
use crate::rules::sudoku::testing::grid;
use crate::rules::sudoku::{Cell, Grid, Level, generate};

/// The hardest techniques are too rare to wait for. These were bred from generated puzzles, a
/// given or two at a time.
const BRED: [&str; 2] = [
    ".5...9..4..9.7..2.3.....9...2.6..3.......4.1.7...1...6.3.8....58...4..6...6..28..",
    "..1.3....56.7......4...27.........9.2.4...8...1..7.2.3..64....5.....9..8.5..1.3..",
];

/// Each technique's line, with how cluttered its step is.
type Best = BTreeMap<Technique, (usize, String)>;

#[test]
#[ignore = "rewrites positions.tsv, and may take minutes"]
fn find_missing_positions() {
    let mut best = Best::new();
    for &technique in Technique::ALL {
        let kept = POSITIONS.lines().find(|line| works(technique, line));
        best.extend(kept.map(|line| (technique, (0, line.to_string()))));
    }
    let generated = (0..).map(|seed| generate(Level::Diabolical, seed));
    for puzzle in BRED.map(grid).into_iter().chain(generated) {
        let found = |&technique: &Technique| best.contains_key(&practised_as(technique));
        if Technique::ALL.iter().all(found) {
            break;
        }
        survey(&puzzle, &mut best);
    }
}

/// Keeps each step of the puzzle that is the plainest of its kind so far.
fn survey(givens: &Grid, best: &mut Best) {
    let mut position = Position::new(givens);
    while let Some(finding) = ladder::next_hint(&position, &mut |_| {}) {
        let (technique, effect) = (finding.technique, finding.effect);
        let line = write(technique, givens, &position);
        let step = finding.step(&position);
        let clutter = 100 * usize::from(step.rating.tenths()) + step.to_string().len() + line.len();
        let is_plainer = best
            .get(&technique)
            .is_none_or(|&(least, _)| clutter < least);
        if is_plainer && works(technique, &line) {
            best.insert(technique, (clutter, line));
            let file: String = best.values().map(|(_, line)| format!("{line}\n")).collect();
            std::fs::write("src/rules/sudoku/course/positions.tsv", file).unwrap();
        }
        position.apply(&effect);
    }
}

fn works(technique: Technique, line: &str) -> bool {
    Lesson::read(technique, line).is_some_and(|lesson| lesson.is_apt())
}

fn write(technique: Technique, givens: &Grid, position: &Position) -> String {
    let symbol = |cell| match (givens[cell], position.grid()[cell]) {
        (Some(given), _) => given.to_char(),
        (None, Some(entry)) => char::from(b'a' + entry.index() as u8),
        (None, None) => '.',
    };
    let squares: String = Cell::all().map(symbol).collect();
    let removed = Position::new(position.grid()).candidates() - position.candidates();
    let codes = removed
        .iter()
        .map(|c| format!("{}{}{}", c.cell.row() + 1, c.cell.column() + 1, c.digit));
    let line = format!(
        "{technique}\t{squares}\t{}",
        codes.collect::<Vec<_>>().join(" ")
    );
    line.trim_end().into()
}
