//! Setters' rules: as data, as drawings and as words.

use serde_json::{Value, json};

use super::programs::{
    coach, coach_state, compressed, fpuzzles, ipuz, short_form, sudokupad, with,
};
use super::{assert_refused, open, reports};
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::format::export::{fpuzzles_link, lost_in_link, sudokupad_link};
use crate::rules::sudoku::testing::{PUZZLE, SOLVED, cell, grid};
use crate::rules::sudoku::{Form, Layout, Presentation, Status, Sudoku};

/// The one puzzle of a text.
#[track_caller]
pub fn opened(text: &str) -> Sudoku {
    let collection = open(text);
    assert_eq!(reports(&collection), [""; 0], "{text}");
    assert_eq!(collection.puzzles().len(), 1, "{text}");
    collection.puzzles()[0].sudoku()
}

/// The text of its layout, without the setter's words and drawings.
fn rules(givens: &Sudoku) -> String {
    let layout = Layout::clone(givens.layout());
    layout
        .with_presentation(Presentation::default())
        .unwrap()
        .to_string()
}

#[track_caller]
pub fn assert_survives_links(givens: &Sudoku) {
    for link in [fpuzzles_link(givens, ""), sudokupad_link(givens, "")] {
        let back = opened(&link);
        assert_eq!(
            (rules(&back), back.symbols()),
            (rules(givens), givens.symbols())
        );
        assert!(!back.layout().is_partly_known(), "{givens}");
    }
}

/// An f-puzzles 4×4 with one given, and these keys.
fn small(keys: Value) -> Value {
    let mut document = with(keys, "size", 4.into());
    document["grid"] = json!(vec![vec![json!({}); 4]; 4]);
    document["grid"][0][0] = json!({"value": 1, "given": true});
    document
}

/// A SudokuPad 4×4 whose givens leave two solutions, of which it states the first:
/// `1234 3412 2143 4321`. The other swaps the 1s and 2s of the two left columns.
fn drawn(keys: Value) -> Value {
    let rows = ["..34", "3412", "..43", "4321"].map(|row| {
        Vec::from_iter(
            row.chars()
                .map(|symbol| json!({"value": symbol.to_digit(10)})),
        )
    });
    let region = |n: usize| [0, 1, 2, 3].map(|k| [n / 2 * 2 + k / 2, n % 2 * 2 + k % 2]);
    let mut document = with(keys, "cells", json!(rows));
    document["regions"] = json!([0, 1, 2, 3].map(region));
    document["metadata"]["solution"] = "1234341221434321".into();
    document
}

#[test]
fn extra_regions_that_are_the_disjoint_groups_become_that_rule_and_leave_the_others() {
    let group = |(row, column): (u8, u8)| {
        let squares = [(0, 0), (0, 2), (2, 0), (2, 2)];
        let names = squares.map(|(down, across)| format!("R{}C{}", row + down, column + across));
        json!({"cells": names})
    };
    let groups = [(1, 1), (1, 2), (2, 1), (2, 2)].map(group);
    let document = small(json!({"extraregion": groups, "diagonal-": true}));
    assert_eq!(
        rules(&opened(&document.to_string())),
        "2x2-falling-disjoint"
    );
}

#[test]
fn every_kind_of_rule_survives_both_links() {
    let every = include_str!("../../../../../tests/fixtures/formats/layout-every-clue.txt");
    let (every, _) = every.split_once("-setter.").unwrap();
    for layout in [
        every,
        "3x2-rising",
        "j1112122233343444",
        "4x4-cage.31.fffe",
        "2x2-extra.11122122",
    ] {
        assert_survives_links(&Sudoku::blank(layout.parse::<Layout>().unwrap()));
    }
    let latin = format!("j{}-1{}", "0".repeat(25), ".".repeat(24));
    assert_survives_links(&latin.parse().unwrap());
}

#[test]
fn a_link_keeps_both_lists_of_one_square() {
    let layout: Layout = "2x2-only.00.123-only.00.234".parse().unwrap();
    let back = opened(&fpuzzles_link(&Sudoku::blank(layout), ""));
    assert_eq!(rules(&back), "2x2-only.00.23");
}

#[test]
fn each_program_gives_the_rules_that_it_holds_as_data() {
    let cage = json!([{"type": "cage", "segments": [{"cells": [2, 3], "parameters": {"sum": 9}}]}]);
    let zones = json!([{"rect": [2, 2, 4, 4]}]);
    let hidden =
        ",ca:[{hidden:t,unique:t,ce:[[0,0],[1,1],[2,2],[3,3],[4,4],[5,5],[6,6],[7,7],[8,8]]}]";
    for (text, expected) in [
        (
            small(json!({"whispers": [{"lines": [["R1C1", "R1C2"]]}]})).to_string(),
            "2x2-whisper.2.0001",
        ),
        (
            small(json!({"sandwichsum": [{"cell": "R0C2", "value": "0"}, {"cell": "R1C0"}]}))
                .to_string(),
            "2x2-sandwich.0.c1",
        ),
        (
            coach(&with(coach_state(), "givenConstraints", cage)),
            "3x3-cage.9.0203",
        ),
        (
            format!("scl{}", sudokupad(",ca:[{ce:[[0,2],[0,3]],v:9}]")),
            "3x3-cage.9.0203",
        ),
        (format!("scl{}", sudokupad(hidden)), "3x3-falling"),
        (
            format!("ctc{}", sudokupad(",metadata:{antiking:t}")),
            "3x3-king",
        ),
        (
            format!("https://sudokupad.app/scf{}x", short_form()),
            "3x3-x",
        ),
        (
            with(ipuz(), "zones", zones).to_string(),
            "3x3-extra.111213212223313233",
        ),
        (
            with(
                ipuz(),
                "cages",
                json!([{"cells": [[3, 1], [4, 1]], "value": 9}]),
            )
            .to_string(),
            "3x3-cage.9.0203",
        ),
    ] {
        let givens = opened(&text);
        assert_eq!(givens.layout().to_string(), expected);
    }
}

#[test]
fn whole_numbers_may_be_written_with_a_point() {
    let mut document = small(json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": 3.0}]}));
    document["grid"][0][0]["value"] = 1.0.into();
    let givens = opened(&document.to_string());
    assert_eq!(givens.to_string(), "2x2-cage.3.0001-1...............");
}

#[test]
fn a_link_whose_pluses_became_spaces_opens() {
    let classic = fpuzzles(&Board::new(&grid(PUZZLE)));
    let codes = (0..50).map(|n| compressed(with(classic.clone(), "author", n.into())));
    let code = codes.into_iter().find(|code| code.contains('+')).unwrap();
    let link = format!("https://f-puzzles.com/?load={}", code.replace('+', " "));
    assert_eq!(opened(&link), grid(PUZZLE));
}

#[test]
fn words_drawings_and_unknown_keys_are_decoration_only_beside_one_solution() {
    let line = json!([{"lines": [["R1C1", "R1C2"]], "outlineC": "#FFCCAA"}]);
    for (key, value) in [
        ("ruleset", "Squares a camel’s move apart differ.".into()),
        (
            "cage",
            json!([{"value": "rules: Squares a camel’s move apart differ."}]),
        ),
        ("title", "Anti-Knight".into()),
        ("line", line),
        ("maximum", json!([{"cell": "R2C2"}])),
        ("camel", json!({"reach": 3})),
    ] {
        let open_ended = with(small(json!({})), key, Value::clone(&value));
        assert!(
            opened(&open_ended.to_string()).layout().is_partly_known(),
            "{key}"
        );
        let proper = with(fpuzzles(&Board::new(&grid(PUZZLE))), key, value);
        assert_eq!(opened(&proper.to_string()), grid(PUZZLE), "{key}");
    }
    let usual = small(json!({"ruleset": "Normal sudoku rules apply."}));
    assert!(opened(&usual.to_string()).layout().has_only_boxes());
}

#[test]
fn a_partly_known_puzzle_is_judged_only_by_its_houses_and_its_stated_solution() {
    let liar = json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": 7}]});
    let mut board = opened(&drawn(liar).to_string());
    assert_eq!(board.layout().clues().len(), 1);
    assert_eq!(board.count_solutions(2).ok(), None);
    assert_eq!(board.solution().unwrap().status(), Status::Solved);
    let other = Sudoku::from_symbols(board.layout().clone(), "2134341212434321").unwrap();
    assert_eq!(other.status(), Status::Normal);
    board[cell("r1c1")] = board[cell("r1c3")];
    assert_eq!(board.status(), Status::Invalid);
    assert_eq!(lost_in_link(&board).len(), 1);
}

#[test]
fn a_stated_solution_that_the_rules_do_not_give_leaves_a_puzzle_partly_known() {
    let backwards: String = SOLVED.chars().rev().collect();
    let document = with(fpuzzles(&Board::new(&grid(PUZZLE))), "title", Value::Null);
    let givens = opened(&with(document, "solution", backwards.into()).to_string());
    assert!(givens.layout().is_partly_known());
}

#[test]
fn usual_drawings_become_clues_where_they_give_the_stated_solution() {
    let disc = |fill| json!([{"center": [0.5, 0.5], "width": 0.8, "height": 0.8, "rounded": true, "backgroundColor": fill}]);
    let line = |colour, end: [f64; 2]| json!([{"wayPoints": [[0.5, 0.5], end], "color": colour}]);
    let mark = |key: &str, value: &str| {
        let spot = json!({"center": [1, 0.5], "width": 0.3, "height": 0.3, "rounded": true});
        json!({"overlays": [with(spot, key, value.into())]})
    };
    for (keys, expected) in [
        (
            json!({"lines": line("#CFCFCF", [0.5, 1.5]), "underlays": disc("#CFCFCF")}),
            Some("2x2-thermo.0001"),
        ),
        (
            json!({"lines": line("#67F067", [1.5, 0.5])}),
            Some("2x2-whisper.2.0010"),
        ),
        (
            json!({"overlays": [{"center": [0.5, 2], "text": "V"}]}),
            Some("2x2-five.0102"),
        ),
        (mark("backgroundColor", "#000"), None),
        (json!({"lines": line("#FFAA00", [0.5, 1.5])}), None),
    ] {
        let givens = opened(&drawn(keys).to_string());
        let read = (!givens.layout().is_partly_known()).then(|| rules(&givens));
        assert_eq!(read.as_deref(), expected);
        assert_eq!(
            givens.layout().presentation().shapes.is_empty(),
            expected.is_some()
        );
    }
}

#[test]
fn a_margin_for_outside_clues_is_no_part_of_the_board() {
    let mut document = drawn(json!({}));
    let padded = |row: &Value| [vec![json!({})], row.as_array().unwrap().clone()].concat();
    let mut rows = Vec::from_iter(document["cells"].as_array().unwrap().iter().map(padded));
    rows[0][0] = json!({"value": "?"});
    document["cells"] = json!(rows);
    for place in document["regions"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .flat_map(|it| it.as_array_mut().unwrap())
    {
        place[1] = (place[1].as_u64().unwrap() + 1).into();
    }
    let givens = opened(&document.to_string());
    assert_eq!(givens.symbols(), "..343412..434321");
    let shapes = &givens.layout().presentation().shapes;
    assert!(matches!(shapes[0].form, Form::Text { centre, .. } if centre.x == -50));
}

#[test]
fn a_solution_that_a_setter_left_in_the_grid_is_hidden_but_a_full_board_with_a_mistake_is_kept() {
    const FULL: &str = "1234341221434321";
    for (key, shown) in [("even", "1..............."), ("odd", FULL)] {
        let mut document = small(json!({key: [{"cell": "R1C2"}]}));
        for (index, symbol) in FULL.chars().enumerate().skip(1) {
            document["grid"][index / 4][index % 4]["value"] = symbol.to_string().into();
        }
        let board = open(&document.to_string()).puzzles()[0].snapshot().board;
        assert_eq!(board.digits().symbols(), shown);
        assert!(!board.layout().is_partly_known());
    }
}

#[test]
fn a_rule_that_cannot_be_is_refused_by_name() {
    let mut uneven = small(json!({}));
    uneven["grid"][0][0]["region"] = 1.into();
    let evens = vec![json!({"cell": "R1C1"}); Layout::MAX_CLUES + 1];
    let five = ["R1C1", "R1C2", "R1C3", "R1C4", "R2C1"];
    for (document, cause) in [
        (
            small(json!({"killercage": [{"cells": ["R1C1", "R1C5"]}]})),
            "r1c5, which is off the board",
        ),
        (
            small(json!({"thermometer": [{"lines": [["R0C1", "R1C1"]]}]})),
            "r0c1, which is off the board",
        ),
        (
            drawn(json!({"cages": [{"cells": [[40, 0]]}]})),
            "r41c1, which is off the board",
        ),
        (uneven, "A region needs 4 squares, and one has 5"),
        (
            small(json!({"extraregion": [{"cells": ["R1C1"]}]})),
            "A region needs 4 squares",
        ),
        (
            small(json!({"killercage": [{"cells": five}]})),
            "A cage has the wrong number",
        ),
        (small(json!({"even": evens})), "at most 1000 clues"),
        (
            small(json!({"ruleset": "a".repeat(Presentation::MAX_BYTES)})),
            "100 KB",
        ),
        (
            json!({"size": 17, "grid": vec![vec![json!({}); 17]; 17]}),
            "17×17",
        ),
        (small(json!({"foglight": ["R1C1"]})), "fog"),
    ] {
        assert_refused(&document.to_string(), cause);
    }
}
