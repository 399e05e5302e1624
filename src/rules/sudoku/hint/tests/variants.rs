//! The techniques of variants: what each says, and that none is ever unsound.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};

use super::support::*;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::hint::*;
use crate::rules::sudoku::testing::clues::{BOARDS, CLUES, any_clue};
use crate::rules::sudoku::testing::{self, cell, digits, rng};
use crate::rules::sudoku::{Digits, Kind, Layout, Level, Presentation, Reader, Sudoku, Unknown};

/// A 9×9 with these clues. `r1c1=5` is a digit, and `r1c2:13` a square's marks.
fn position(clues: &str, squares: &str) -> Position {
    let mut board = Board::blank(format!("3x3-{clues}").parse::<Layout>().unwrap());
    for entry in squares.split_whitespace() {
        let (name, held) = entry.split_once(['=', ':']).unwrap();
        match entry.contains('=') {
            true => board[cell(name)].digit = digits(held).only(),
            false => board[cell(name)].centre = digits(held),
        }
    }
    Position::of_board(&board)
}

/// Each case in told.txt is a line with a technique, clues and squares, and then its first step.
#[test]
fn each_technique_is_told_in_words_that_a_newcomer_can_follow() {
    let mut faults = String::new();
    for case in include_str!("told.txt").split("\n\n") {
        let (head, expected) = case.trim_end().split_once('\n').unwrap();
        let [slug, clues, squares] = Vec::from_iter(head.split('|').map(str::trim))[..] else {
            panic!("{head}");
        };
        let position = position(clues, squares);
        let found = instances(&position, Technique::from_slug(slug).unwrap());
        let told = found
            .first()
            .map(|finding| finding.step(&position).to_string());
        if told.as_deref() != Some(expected) {
            faults += &format!("\n{head}\n{}\n", told.unwrap_or_default());
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

/// A windoku's regions are shaded on the board itself, with or without a hint.
fn about_the_drawing(words: &impl ToString) -> String {
    words.to_string().replace("shaded region", "region")
}

#[test]
fn a_legend_says_where_the_drawn_squares_are() {
    for case in include_str!("told.txt").split("\n\n") {
        let head = Vec::from_iter(case.lines().next().unwrap().split('|').map(str::trim));
        let position = position(head[1], head[2]);
        let found = instances(&position, Technique::from_slug(head[0]).unwrap());
        let why = found[0].step(&position).explanation;
        let links = why.stages.iter().map(|link| (&link.text, &link.legend));
        for (words, legend) in
            links.chain([(&why.look, &why.focus_legend), (&why.reason, &why.legend)])
        {
            let legend = legend.as_ref().map(|it| it.to_string().to_lowercase());
            let (words, legend) = (about_the_drawing(words), legend.unwrap_or_default());
            for drawn in [
                "highlighted",
                "outlined",
                "shaded",
                "striped",
                "ringed",
                "blue",
            ] {
                let is_told = legend.contains(drawn);
                assert!(!words.contains(drawn) || is_told, "{words} / {legend}");
            }
        }
    }
}

/// Follows the hints to their end. At every `stride`th removal, every other step is checked too.
fn walk(puzzle: &Sudoku, solution: &Sudoku, stride: usize, met: &mut BTreeSet<Technique>) -> bool {
    let (mut position, mut removals) = (Position::new(puzzle), 0);
    while let Some(next) = ladder::next_hint(&position, &mut |_| {}) {
        removals += usize::from(next.effect.placed().is_none());
        let rungs = ladder::rungs(&position).filter(|rung| {
            let is_due = next.effect.placed().is_none() && removals % stride == 0;
            is_due && !rung.easiest().is_classic() && rung.easiest() < Technique::Nishio
        });
        let others = Vec::from_iter(rungs.flat_map(|rung| (rung.find_all)(&position)));
        for finding in others.iter().chain([&next]) {
            let step = || finding.step(&position);
            assert!(is_sound(&finding.effect, solution), "{puzzle}: {}", step());
            met.insert(finding.technique);
        }
        for finding in others.iter().step_by(7).chain([&next]) {
            assert_is_explained(&finding.step(&position));
        }
        position.apply(&next.effect);
    }
    position.grid() == solution
}

fn assert_is_explained(step: &Step) {
    let Explanation {
        look,
        plain,
        drawing,
        stages,
        ..
    } = &step.explanation;
    let words = step.to_string();
    for words in [&words, &look.to_string(), &plain.look.to_string()] {
        assert!(
            is_well_formed(words) && !words.contains("variant_"),
            "{words}"
        );
    }
    if !step.technique.is_classic() {
        let reason = about_the_drawing(&plain.reason);
        for (word, is_drawn) in [
            ("striped", !drawing.striped.is_empty()),
            ("ringed", !drawing.ringed.is_empty()),
            ("shaded", !drawing.shaded.is_empty()),
            ("blue", !drawing.marked(Role::Pattern).is_empty()),
            (" red", !step.remove.is_empty()),
            ("green", step.place.is_some()),
        ] {
            assert!(
                is_drawn || !reason.contains(word),
                "nothing is {word}: {words}"
            );
        }
    }
    let is_refutation = matches!(
        step.technique,
        Technique::ShortContradiction
            | Technique::LongContradiction
            | Technique::NestedContradiction
    );
    assert!(
        !is_refutation || words.ends_with("cannot be.") || words.ends_with(": a contradiction."),
        "{words}"
    );
    assert!(
        step.technique != Technique::ClueChain || !words.contains("cannot be."),
        "{words}"
    );
    assert!(
        stages.first().is_none_or(|first| first.depth == 0),
        "{words}"
    );
}

/// A puzzle with clues of any kinds and as few givens as they allow, and its solution.
fn with_any_clues(board: &str, seed: u64) -> Option<(Sudoku, Sudoku)> {
    let (mut rng, mut layout) = (rng(seed), board.parse::<Layout>().unwrap());
    let symbols = Sudoku::blank(layout.clone())
        .search(1 + seed as usize % 40)
        .ok()?
        .1?
        .symbols();
    let full = |layout: &Layout| Sudoku::from_symbols(layout.clone(), &symbols).unwrap();
    for _ in 0..80 {
        let clue = any_clue(CLUES.choose(&mut rng)?, layout.side(), &mut rng);
        if let Ok(more) = format!("{layout}-{clue}").parse::<Layout>()
            && !full(&more).has_conflict()
        {
            layout = more;
        }
    }
    let (mut puzzle, mut cells) = (full(&layout), Vec::from_iter(layout.cells()));
    cells.shuffle(&mut rng);
    for cell in cells {
        let digit = puzzle[cell].take();
        if puzzle.count_solutions(2) != Ok(1) {
            puzzle[cell] = digit;
        }
    }
    Some((puzzle, full(&layout)))
}

#[test]
fn every_step_is_sound_and_the_hints_finish_whatever_the_clues() {
    let mut met = BTreeSet::new();
    for (seed, board) in BOARDS.repeat(12).into_iter().enumerate() {
        if let Some((puzzle, solution)) = with_any_clues(board, seed as u64) {
            assert!(walk(&puzzle, &solution, 2, &mut met), "{puzzle}");
        }
    }
    met.retain(|technique| !technique.is_classic());
    assert!(met.len() >= 20, "{met:?}");
}

#[test]
fn a_dealt_puzzle_is_hinted_soundly_and_rated_by_its_hardest_hint() {
    use Kind::*;
    for kind in [Killer, Jigsaw, X, Windoku, AntiKnight, Thermo, Kropki] {
        let puzzle = kind.generate(Level::Expert, 1);
        let solution = puzzle.solution().unwrap();
        assert!(
            walk(&puzzle, &solution, 5, &mut BTreeSet::new()),
            "{puzzle}"
        );
        let hardest = puzzle.steps().unwrap().map(|step| step.rating).max();
        assert_eq!(puzzle.rating(), hardest, "{puzzle}");
    }
}

#[test]
fn hints_that_are_applied_on_the_board_finish_a_puzzle_from_a_players_own_digits_and_marks() {
    for (seed, kind) in [Kind::Killer, Kind::Thermo, Kind::Kropki]
        .into_iter()
        .enumerate()
    {
        let puzzle = kind.generate(Level::Hard, seed as u64);
        let (solution, mut board) = (puzzle.solution().unwrap(), Board::new(&puzzle));
        for (n, cell) in (puzzle.layout().cells() - puzzle.filled())
            .iter()
            .enumerate()
        {
            match n % 17 {
                0 => board[cell].digit = solution[cell],
                1..4 => board[cell].centre = Digits::from_iter(solution[cell]) | digits("259"),
                _ => {}
            }
        }
        while let hint @ Hint::Step(_) = ask(&board) {
            let next = board.following(&hint, seed % 2 == 0);
            assert_ne!(next, board, "a hint was repeated");
            board = next;
        }
        assert_eq!((ask(&board), board.digits()), (Hint::Solved, solution));
    }
}

#[test]
fn a_coach_with_no_step_says_so_and_neither_guesses_nor_calls_the_puzzle_solved() {
    // Nothing tells the 1s from the 2s.
    let position = Position::new(
        &"2x2-cage.3.0001-..343412..434321"
            .parse::<Sudoku>()
            .unwrap(),
    );
    let next = ladder::next_hint(&position, &mut |_| {});
    assert_eq!(Hint::of(next.as_ref(), &position), Hint::NoStep);
}

#[test]
fn a_partly_known_puzzle_has_no_steps_and_no_rating() {
    let (puzzle, solution) = (testing::six(), testing::six_solved());
    let unknown = Unknown {
        names: vec!["nabner".into()],
        solution: Some(
            puzzle
                .layout()
                .cells()
                .iter()
                .map(|cell| solution[cell])
                .collect(),
        ),
        has_lines: true,
    };
    let presentation = Presentation {
        unknown: Some(unknown),
        ..Default::default()
    };
    let layout = Layout::clone(puzzle.layout())
        .with_presentation(presentation)
        .unwrap();
    let puzzle = Sudoku::from_fn(layout, |cell| puzzle[cell]);
    assert!(puzzle.steps().is_none() && puzzle.rating().is_none());
    assert_eq!(puzzle.hint(&[], &[]), Hint::PartlyKnown);
}

/// Walks every `stride`th puzzle of a corpus table that has one solution and no unknown rule, and
/// gives how many of those were finished, of how many.
fn finished(table: &str, keeps: impl Fn(&str) -> bool, stride: usize) -> (usize, usize) {
    let text = std::fs::read_to_string(testing::corpus().join("variants").join(table)).unwrap();
    let rows = text.lines().map(|line| Vec::from_iter(line.split('\t')));
    let is_known = |rules: &str| !rules.contains("other:") && !rules.contains("cosmetic");
    let sample = rows.filter(|row| row[3] == "1" && is_known(row[2]) && keeps(row[2]));
    let outcomes = Vec::from_iter(sample.step_by(stride).map(|row| {
        let puzzle = Reader::default().read(row[6].as_bytes()).unwrap().puzzles()[0].sudoku();
        let solution = Sudoku::from_symbols(puzzle.layout().clone(), row[4]).unwrap();
        walk(&puzzle, &solution, 40, &mut BTreeSet::new())
    }));
    (
        outcomes.iter().filter(|&&is_done| is_done).count(),
        outcomes.len(),
    )
}

#[test]
#[ignore = "needs the corpus"]
fn every_killer_of_solos_is_hinted_to_its_end() {
    assert_eq!(
        finished("solo.tsv", |rules| rules.contains("killer"), 1),
        (68, 68)
    );
}

#[test]
#[ignore = "needs the corpus"]
fn a_sample_of_published_puzzles_is_hinted_soundly_and_nearly_all_to_the_end() {
    let (done, all) = finished("published.tsv", |_| true, 25);
    assert!(all > 10 && 100 * done >= 85 * all, "{done} of {all}");
}
