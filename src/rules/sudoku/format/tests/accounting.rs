//! The reader's rule: whatever looks like part of a puzzle is used, or is reported with its line.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::layouts::any_puzzle;
use super::programs::every_code;
use super::writers::every_layout;
use super::{assert_refused, givens, open, read, reports, rows, table};
use crate::rules::sudoku::Grid;
use crate::rules::sudoku::format::ReadError;
use crate::rules::sudoku::testing::{PUZZLE, SOLVED, grid, rng};

/// Damages one line that has a digit, in a way that leaves no whole puzzle.
fn damage(text: &str, rng: &mut impl Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(Into::into).collect();
    let is_squares = |line: &str| line.matches(|c| matches!(c, '1'..='9')).count() > 1;
    let candidates: Vec<_> = (0..lines.len())
        .filter(|&n| is_squares(&lines[n]))
        .collect();
    let line = &mut lines[*candidates.choose(rng).unwrap()];
    let digits: Vec<_> = line
        .match_indices(|c| matches!(c, '1'..='9'))
        .map(|(at, _)| at)
        .collect();
    let at = *digits.choose(rng).unwrap();
    match rng.random_range(0..5) {
        0 => line.replace_range(at..=at, "Q"),
        1 => line.replace_range(at..=at, "#NAME?"),
        2 => line.replace_range(at..=at, "seven"),
        3 => line.insert(at, '~'),
        _ => *line = "lost in the post".into(),
    }
    lines.join("\n") + "\n"
}

#[test]
fn a_damaged_puzzle_is_reported_and_its_solution_never_opens() {
    let mut rng = rng(11);
    let solution = table(SOLVED, "", " ");
    for _ in 0..15 {
        for whole in every_layout(PUZZLE) {
            let damaged = damage(&whole, &mut rng);
            // With its only line lost, nothing is left to look like a puzzle.
            let has_remains = damaged.matches(char::is_numeric).count() > 20;
            let text = format!("{damaged}\n{solution}");
            match read(text.as_bytes()) {
                Ok(found) if has_remains => assert_eq!(givens(&found), [grid(PUZZLE)], "\n{text}"),
                Ok(_) => {}
                Err(error) => assert!(error.line().is_some(), "{error}\n{text}"),
            }
        }
    }
}

#[test]
fn in_a_collection_a_damaged_puzzle_is_reported_at_its_lines_and_costs_no_other() {
    let mut rng = rng(12);
    let writers: [fn(&str) -> String; 6] = [
        |line| format!("{line}\n"),
        |line| format!("{},hard\n", line.replace('.', "0")),
        |line| format!("Next grid\n{}", table(line, "0", "")),
        |line| format!("\n{}", table(line, ".", " ")),
        |line| format!("\n{}", table(line, "", ";")),
        |line| format!("# Next\n{}", table(line, "X", "\t")),
    ];
    for _ in 0..600 {
        let write = writers.choose(&mut rng).unwrap();
        let puzzles: [Grid; 3] = std::array::from_fn(|_| {
            // An empty row beside a garbled one may as well be a margin.
            let mut puzzles = std::iter::repeat_with(|| any_puzzle(&mut rng, 30..=50));
            puzzles
                .find(|puzzle| !puzzle.to_string().contains("........."))
                .unwrap()
        });
        let [first, second, third] = puzzles.map(|puzzle| write(&puzzle.to_string()));
        let text = format!("{first}{}{third}", damage(&second, &mut rng));
        let collection = open(&text);
        assert_eq!(givens(&collection), [puzzles[0], puzzles[2]], "\n{text}");
        let lines = first.lines().count() + 1..=2 * first.lines().count();
        let mut reported = collection
            .skipped()
            .iter()
            .map(|error| error.line().unwrap());
        assert!(
            reported.len() > 0 && reported.all(|line| lines.contains(&line)),
            "{:?}\n{text}",
            reports(&collection)
        );
    }
}

#[test]
fn a_solution_whose_puzzle_is_missing_does_not_open() {
    let cell = |c: char| format!("{{\"digit\": {}}}", c.to_digit(10).unwrap_or(0));
    let objects = PUZZLE.chars().map(cell).collect::<Vec<_>>().join(",");
    let moves = PUZZLE.char_indices().filter(|&(_, c)| c != '.');
    let moves: String = moves.map(|(n, c)| format!("put {c} at {n}, ")).collect();
    for text in [
        format!("puzzle,solution\n,{SOLVED}"),
        format!("id,puzzle,solution\n1,N/A,{SOLVED}"),
        format!("{{\"puzzle\": [{objects}], \"solution\": \"{SOLVED}\"}}"),
        format!("{{\"tiles\": [{objects}], \"solution\": \"{SOLVED}\"}}"),
        format!("{{\"puzzle\": null, \"solution\": \"{SOLVED}\"}}"),
        format!("puzzle,solution\n#REF!,{SOLVED}"),
        format!("1,,{SOLVED}"),
        format!("1\t#N/A\t{SOLVED}"),
        format!("N/A,{SOLVED}"),
        format!("{};{SOLVED}", rows(&PUZZLE[..36], ".", "").join("|")),
        format!("Try https://sudokupad.app/k3x9w2m1qa today\nSolution\n{SOLVED}"),
        format!("{moves}\n{SOLVED}"),
        format!(
            "{}\nAnswer\n{}",
            table(PUZZLE, " ", ""),
            table(SOLVED, "", " ")
        ),
        format!("{},{SOLVED}", PUZZLE.replace('.', "o")),
    ] {
        assert_refused(&text, "Line ");
    }
    let collection = open(&format!(
        "1,{PUZZLE},{SOLVED}\n2,,{}",
        SOLVED.chars().rev().collect::<String>()
    ));
    assert_eq!(givens(&collection), [grid(PUZZLE)]);
    assert!(reports(&collection)[0].starts_with("Line 2 has a solution"));
}

#[test]
fn a_puzzle_in_an_unknown_layout_beside_another_is_reported() {
    let code = rows(PUZZLE, "0", "").join(";\nnext_row = ");
    let latex = rows(PUZZLE, " ", " & ").join(" \\\\\n");
    for unknown in [
        format!("next_row = {code};"),
        latex,
        table(PUZZLE, " ", ""),
        table(PUZZLE, "o", ""),
    ] {
        let collection = open(&format!(
            "One\n{}\nTwo\n{}",
            unknown.trim_end(),
            table(PUZZLE, ".", "")
        ));
        assert_eq!(givens(&collection), [grid(PUZZLE)]);
        let line = collection.skipped().first().and_then(ReadError::line);
        assert!(
            line.is_some_and(|line| (2..=10).contains(&line)),
            "{unknown}"
        );
    }
    let collection = open(&format!("1,{PUZZLE},\"Hard, this\"\n2,,Lost\n3,{PUZZLE},"));
    assert!(reports(&collection)[0].starts_with("Line 2 holds no puzzle"));
    let collection = open(&format!("[{{\"puzzle\": \"{PUZZLE}\"}},\n{{\"id\": 2}}]"));
    assert!(reports(&collection)[0].starts_with("Line 2 holds no puzzle"));
}

/// Asserts that the puzzles around `part` open, and that it is reported at its own lines.
#[track_caller]
fn assert_reported_between(neighbour: &str, part: &str) {
    let text = format!("{neighbour}\n{part}\n{neighbour}");
    let collection = open(&text);
    assert_eq!(givens(&collection), [grid(PUZZLE); 2], "\n{text}");
    let first = neighbour.matches('\n').count() + 2;
    let lines = first..first + part.lines().count();
    let is_inside = |error: &ReadError| error.line().is_some_and(|line| lines.contains(&line));
    let skipped = collection.skipped();
    assert!(
        !skipped.is_empty() && skipped.iter().all(is_inside),
        "{skipped:?}\n{text}"
    );
}

#[test]
fn a_puzzle_with_an_unknown_blank_is_reported_among_others() {
    // With its first column blank, every row begins as a comment does.
    let blank_first = |row: &String| format!(".{}", &row[1..]);
    let open_left: String = rows(PUZZLE, ".", "").iter().map(blank_first).collect();
    for line in [PUZZLE, &open_left] {
        for blank in ["#", "~", "o", "@"] {
            for between in ["", " ", ","] {
                let neighbour = table(PUZZLE, ".", " ");
                assert_reported_between(&neighbour, &table(line, blank, between));
                assert_reported_between(&neighbour, &rows(line, blank, between).join(between));
            }
        }
    }
}

#[test]
fn a_code_that_was_cut_short_is_reported_among_others() {
    let neighbour = format!("Another\n{PUZZLE}\n");
    for code in every_code().iter().filter(|code| !code.contains('/')) {
        for end in 12..code.len() - 12 {
            assert_reported_between(&neighbour, &format!("{}\n", &code[..end]));
        }
    }
}

#[test]
fn a_damaged_line_of_spaced_squares_is_reported_among_others() {
    for between in [" ", "|", "/"] {
        let line = rows(PUZZLE, ".", "").join(between);
        for damaged in [&line[1..], &line[..40], &line.replacen('7', "seven", 1)] {
            assert_reported_between(&format!("Another\n{line}\n"), damaged);
        }
    }
}

#[test]
fn comments_and_ids_are_not_reported() {
    for words in [
        "### 12 ###",
        "#########",
        "#123456",
        "00015097c6c3",
        "SudokuNo12",
        "MyDailySudokuBook",
        "Sudoku_2026_05_12",
        &format!("#{PUZZLE}"),
        &format!("# {PUZZLE}"),
    ] {
        let collection = open(&format!("{words}\n{}", table(PUZZLE, ".", "")));
        assert_eq!(givens(&collection), [grid(PUZZLE)], "{words}");
        assert_eq!(reports(&collection), [""; 0], "{words}");
    }
}

#[test]
fn a_total_below_a_column_of_solutions_is_no_puzzle() {
    let total = "9081726354".repeat(9).split_off(9);
    let collection = open(&format!("1,{PUZZLE},{SOLVED}\nTotal,-,{total}"));
    assert_eq!(givens(&collection), [grid(PUZZLE)]);
    assert_eq!(collection.skipped()[0].line(), Some(2));
}
