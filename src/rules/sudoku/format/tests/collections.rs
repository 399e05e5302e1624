//! Files of several puzzles.

use super::{givens, open, reports, rows, table};
use crate::rules::sudoku::format::Puzzle;
use crate::rules::sudoku::testing::{PUZZLE, SOLVED, grid};

fn other() -> String {
    PUZZLE.chars().rev().collect()
}

#[test]
fn grids_may_be_parted_by_empty_lines_rules_or_titles() {
    let expected = [grid(PUZZLE), grid(&other()), grid(PUZZLE)];
    for (blank, between) in [(".", ""), ("0", " "), ("", ",")] {
        let [first, second] = [PUZZLE, &other()].map(|line| table(line, blank, between));
        for parting in [
            "",
            "\n",
            "========\n",
            "Grid 02\n",
            "2\n",
            "# 2\n",
            "%\n",
            ",,,,,,,,\n",
        ] {
            let collection = open(&format!("{first}{parting}{second}{parting}{first}"));
            assert_eq!(givens(&collection), expected, "{parting}");
            assert_eq!(reports(&collection), [""; 0]);
        }
    }
}

#[test]
fn a_rule_below_the_first_line_of_a_table_parts_nothing() {
    let markdown = |line: &str, header: &str| {
        let rows = rows(line, " ", " | ").into_iter();
        let rows: String = rows.map(|row| format!("| {row} |\n")).collect();
        format!("{header}{rows}").replacen('\n', "\n|---|---|\n", 1)
    };
    for (header, parting) in [("", ""), ("|1|2|3|4|5|6|7|8|9|\n", "====\n")] {
        let text = [PUZZLE, SOLVED, &other()].map(|line| markdown(line, header));
        let collection = open(&text.join(parting));
        assert_eq!(givens(&collection), [grid(PUZZLE), grid(&other())]);
        assert_eq!(reports(&collection), [""; 0]);
    }
}

#[test]
fn other_puzzles_in_the_object_of_a_puzzle_are_listed() {
    let (first, second) = (PUZZLE, other());
    let hints = format!("{:?}", Vec::from_iter(0..60));
    for text in [
        format!("{{\"board1\": \"{first}\", \"board2\": \"{second}\"}}"),
        format!("{{\"puzzle\": \"{first}\", \"hints\": {hints}, \"bonus\": [\"{second}\"]}}"),
    ] {
        let collection = open(&text);
        assert_eq!(givens(&collection), [grid(first), grid(&second)]);
        assert_eq!(reports(&collection), [""; 0]);
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_not_listed() {
    let (puzzle, solved) = (table(PUZZLE, ".", " "), table(SOLVED, "", " "));
    for text in [
        format!("{puzzle}\n{solved}"),
        format!("Solution\n{solved}Puzzle\n{puzzle}"),
        format!("{SOLVED},{PUZZLE}"),
        format!("{PUZZLE}\n{SOLVED}"),
        format!("[\"{PUZZLE}\", \"{SOLVED}\"]"),
        format!("{{\"solution\": \"{SOLVED}\", \"board\": \"{PUZZLE}\"}}"),
    ] {
        assert_eq!(givens(&open(&text)), [grid(PUZZLE)], "{text}");
    }
}

#[test]
fn a_row_of_dashes_is_a_row_even_with_the_solution_directly_below() {
    let puzzle = format!("{}.........{}", &PUZZLE[..36], &PUZZLE[45..]);
    let text = table(&puzzle, "-", "") + &table(SOLVED, "", "");
    assert_eq!(givens(&open(&text)), [grid(&puzzle)]);
}

#[test]
fn solutions_at_the_end_are_not_listed() {
    let solved: String = SOLVED.chars().rev().collect();
    let text = format!("{PUZZLE}\n{}\n\nSolutions\n{SOLVED}\n{solved}", other());
    assert_eq!(givens(&open(&text)), [grid(PUZZLE), grid(&other())]);
}

#[test]
fn a_solution_that_is_left_out_or_out_of_turn_lists_no_other() {
    let solved: String = SOLVED.chars().rev().collect();
    let unanswered = PUZZLE.replace('4', ".").replacen('.', "9", 1);
    let lines: [&str; 4] = [&unanswered, PUZZLE, &other(), &unanswered];
    for answers in [[SOLVED, &solved], [&solved, SOLVED]] {
        let text = format!("{}\n\n{}", lines.join("\n"), answers.join("\n"));
        assert_eq!(givens(&open(&text)), lines.map(grid));
    }
}

#[test]
fn a_full_grid_alone_is_a_solved_puzzle() {
    for text in [
        SOLVED.into(),
        table(SOLVED, "", ","),
        format!("{{\"solution\": \"{SOLVED}\"}}"),
    ] {
        assert_eq!(givens(&open(&text)), [grid(SOLVED)]);
    }
}

#[test]
fn one_bad_part_is_reported_and_loses_no_other() {
    let (good, short) = (
        table(PUZZLE, ".", ""),
        rows(PUZZLE, ".", "")[1..].join("\n"),
    );
    let game = |data: &str| format!("<game data='{data}'/>\n");
    for (text, report) in [
        (
            format!("{PUZZLE}\n{}\n{PUZZLE}", &PUZZLE[1..]),
            "Line 2 has 80 squares",
        ),
        (
            format!("{PUZZLE}\n7 {} hard\n{PUZZLE}", &PUZZLE[40..]),
            "Line 2 has 41 squares",
        ),
        (
            format!("{PUZZLE}\nQ{},{SOLVED}\n{PUZZLE}", &PUZZLE[1..]),
            "Line 2 has “Q”",
        ),
        (
            format!("{PUZZLE}\nnot a puzzle\n{PUZZLE}"),
            "Line 2 holds no puzzle",
        ),
        (
            format!("{good}\n{short}\n\n{good}"),
            "Line 18 ends the puzzle after 8 rows",
        ),
        (
            format!("{good}\n48..\n{short}\n\n{good}"),
            "Line 11 has 4 squares",
        ),
        (
            format!("[\"{PUZZLE}\",\n\"{}\",\n\"{PUZZLE}\"]", &PUZZLE[1..]),
            "Line 2 has 80 squares",
        ),
        (
            format!("{{\"puzzle\": \"{PUZZLE}\"}}\n{{\"puzzle\": \"{PUZZLE}\"}}\n{{\"puz"),
            "Line 3 is not valid JSON",
        ),
        (
            format!(
                "<opensudoku>{}{}{}</opensudoku>",
                game(PUZZLE),
                game("12"),
                game(PUZZLE)
            ),
            "Line 2 has 2 squares",
        ),
        (
            format!("<opensudoku>{}{}<game da", game(PUZZLE), game(PUZZLE)),
            "Line 3 is not valid XML",
        ),
    ] {
        let collection = open(&text);
        assert_eq!(givens(&collection), [grid(PUZZLE); 2], "{text}");
        let reports = reports(&collection);
        assert!(
            reports.len() == 1 && reports[0].starts_with(report),
            "{reports:?}\n{text}"
        );
    }
}

#[test]
fn titles_are_kept_as_text() {
    let dots = table(PUZZLE, ".", "");
    let zeros = PUZZLE.replace('.', "0");
    let titles = |text: String| -> Vec<Option<String>> {
        let collection = open(&text);
        let titles = collection.puzzles().iter().map(Puzzle::title);
        [collection.title()]
            .into_iter()
            .chain(titles)
            .map(|title| title.map(Into::into))
            .collect()
    };
    let some = |title: &str| Some(title.to_owned());
    assert_eq!(
        titles(format!(
            "Grid 01\n{dots}Difficulty: Easy\n{dots}#AMe\n#DThird\n{dots}"
        )),
        [None, some("Grid 01"), None, some("Third")]
    );
    assert_eq!(
        titles(format!(
            "# Hard ones\n{PUZZLE} # Golden Nugget\n{PUZZLE} 7.2"
        )),
        [some("Hard ones"), some("Golden Nugget"), None]
    );
    assert_eq!(
        titles(format!(
            "<opensudoku><name>A &amp; B</name><folder name='&lt;b&gt;'><game data='{zeros}'/></folder></opensudoku>"
        )),
        [some("A & B"), some("<b>")]
    );
    assert_eq!(
        titles(format!(
            "{{\"name\": \"Set\", \"puzzles\": [{{\"title\": \"One\", \"grid\": \"{zeros}\"}}]}}"
        )),
        [some("Set"), some("One")]
    );
}
