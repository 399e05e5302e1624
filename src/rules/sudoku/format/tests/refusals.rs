//! Files that must not open, and what is said of them.

use super::{assert_refused, rows, table};
use crate::rules::sudoku::testing::{PUZZLE, SOLVED, grid};

/// The puzzle with its fourth row replaced.
fn with_row(blank: &str, between: &str, row: &str) -> String {
    let mut rows = rows(PUZZLE, blank, between);
    rows[3] = row.into();
    rows.join("\n")
}

#[test]
fn a_damaged_row_is_named_and_never_skipped() {
    for (text, message) in [
        (with_row("X", " ", "1 2 3"), "Line 4 is not a row"),
        (with_row("X", " ", "X 9 X X 12 X X X 3"), "Line 4 has “12”"),
        (with_row("X", " ", "X Q Q Q 1 X X X 3"), "Line 4 has “Q”"),
        (with_row("X", " ", "O 9 X X 1 X X X 3"), "Line 4 has “O”"),
        (with_row(".", "", "........"), "Line 4 has 8 squares"),
        (with_row(".", "", ".9..1...3.."), "Line 4 has 11 squares"),
        (with_row(".", "", "---------"), "8 rows"),
        (with_row("", ",", ",9,,,1,,,3"), "Line 4 has 8 squares"),
        (with_row("", ",", ",9,,,1,,,,3,"), "Line 4 has 10 squares"),
        (with_row("", ",", ",9,,,12,,,,3"), "Line 4 has “12”"),
        (with_row("0", ",", "0,9,0,0,10,0,0,0,3"), "Line 4 has"),
        (
            with_row("", "\t", "\t9\t\t\t1\t\t\t3"),
            "Line 4 has 8 squares",
        ),
        (
            format!("[[{}]]", with_row("0", ",", "0,9").replace('\n', "],\n[")),
            "Line 4 has 2 squares",
        ),
        (
            format!("{}\n{}", with_row(".", "", ".9..1..3"), &PUZZLE[..9]),
            "Line 4 has 8 squares",
        ),
        (
            format!(
                "{}\n\n{}",
                with_row(".", "", ".9..1..3"),
                table(SOLVED, "", "")
            ),
            "Line 4 has 8 squares",
        ),
    ] {
        assert_refused(&text, message);
    }
}

#[test]
fn a_garbled_first_row_is_blamed_and_not_the_last() {
    let rest = |between| rows(PUZZLE, "", between)[1..].join("\n");
    assert_refused(
        &format!("#NAME?;8;;;;;;3;\n{}", rest(";")),
        "Line 1 has “#NAME?”",
    );
    assert_refused(
        &format!("4,eight,,,,,,3,\n{}", rest(",")),
        "Line 1 has “eight”",
    );
    assert_refused(
        &format!("\t#DIV/0!\t\t\t\t\t\t3\t1\n{}", rest("\t")),
        "Line 1 has “#DIV/0!”",
    );
    for row in ["4~", "48-Jul", "#VALUE!", "48ooooo3o"] {
        assert_refused(&format!("{row}\n{}", rest(",")), "Line 1 is not a row");
    }
}

#[test]
fn a_row_too_many_or_too_few_is_refused() {
    let dots = table(PUZZLE, ".", "");
    assert_refused(&format!("{dots}........."), "Line 10 is a tenth row");
    assert_refused(
        &format!("{dots}\n{}", &PUZZLE[..9]),
        "Line 11 is a tenth row",
    );
    assert_refused(&"1 2 3 4 5 6 7 8 9\n".repeat(10), "tenth row");
    assert_refused(&dots[10..], "8 rows");
    assert_refused(&format!("123456789\n{}", &dots[10..]), "8 rows");
    assert_refused(&table(PUZZLE, "0", ",").replace('\n', ",0\n"), "10 squares");
}

#[test]
fn eighty_one_symbols_in_uneven_rows_are_refused() {
    let rest = rows(&PUZZLE[18..], ".", "").join(" ");
    assert_refused(
        &format!("{} {} {rest}", &PUZZLE[..8], &PUZZLE[8..18]),
        "not in rows of 9",
    );
}

#[test]
fn a_table_whose_margin_could_be_blank_squares_is_refused() {
    let csv = rows(PUZZLE, "", ",");
    let empty = ",,,,,,,,\n";
    assert_refused(
        &format!("{empty}{}\n{empty}", csv[1..].join("\n")),
        "empty rows",
    );
    let shifted: Vec<String> = csv
        .iter()
        .map(|row| format!(",{},", &row[row.find(',').unwrap()..]))
        .collect();
    assert_refused(&shifted.join("\n"), "empty columns");
}

#[test]
fn two_different_boards_for_one_puzzle_are_refused() {
    let text = format!(
        "{{\"puzzle\": \"{PUZZLE}\", \"board\": \"1{}\"}}",
        &PUZZLE[1..]
    );
    assert_refused(&text, "disagrees");
}

#[test]
fn a_number_that_a_spreadsheet_rounded_is_explained() {
    let padded = format!("{:0<81},x", &PUZZLE.replace('.', "0")[..15]);
    for text in [
        "4.30021E+78",
        "1;4,30021E+78;8,64371E+80",
        "{\"puzzle\": 4.30021123456789e+78}",
        &padded,
    ] {
        assert_refused(text, "rounded number");
    }
}

#[test]
fn other_sizes_that_cannot_be_read_are_named() {
    let row = |symbols: &str, side: usize| format!("{}\n", &symbols[..side]).repeat(side);
    let letters = "P.C.M..A.K...H.B.........";
    for (text, size) in [
        (row(letters, 16), "16×16"),
        (row(letters, 25), "25×25"),
        (
            "{\"puzzle\": [[1,0,0,4],[0,4,0,0],[0,0,2,0],[2,0,0,3]]}".into(),
            "4×4",
        ),
        ("1..4..".repeat(6), "6×6"),
    ] {
        assert_refused(&text, size);
    }
}

#[test]
fn other_kinds_are_named() {
    // Too few givens for the classic rules alone.
    let sparse = format!("{}{}", &PUZZLE[..54], ".".repeat(27));
    let dots = table(&sparse, ".", "");
    let regions =
        "111122333111222333112222333444555666444555666444555666777888999777888999777888999";
    let samurai = |row: usize| match row {
        6..=8 | 12..=14 => "1.......2.........3..\n",
        9..=11 => "      .4.......\n",
        _ => "5........   ......6..\n",
    };
    for (text, kind) in [
        (format!("Killer Sudoku no. 4\n{dots}"), "killer"),
        (
            format!("{}cage 15: r1c1 r1c2", ".........\n".repeat(9)),
            "killer",
        ),
        (
            format!("{{\"grid\": \"{PUZZLE}\", \"cages\": [{{\"sum\": 3}}]}}"),
            "killer",
        ),
        ("3x3::k:3841:3841:2050:2050:".into(), "killer"),
        (format!("#DSudoku X\n{dots}"), "X-Sudoku"),
        (format!("{dots}X-Sudoku"), "X-Sudoku"),
        (
            format!("https://example.org/sudokux.htm?bd={sparse}"),
            "X-Sudoku",
        ),
        (
            format!("{{\"variant\": \"diagonal\", \"puzzles\": [\"{PUZZLE}\"]}}"),
            "X-Sudoku",
        ),
        (format!("{PUZZLE} {regions}"), "jigsaw"),
        (format!("{dots}\n{}", table(regions, "", "")), "jigsaw"),
        (
            format!(
                "{dots}\n{}",
                table(regions, "", "")
                    .bytes()
                    .map(|b| char::from(if b == b'\n' { b } else { b + 16 }))
                    .collect::<String>()
            ),
            "jigsaw",
        ),
        ((0..21).map(samurai).collect(), "samurai"),
    ] {
        assert_refused(&text, kind);
    }
}

#[test]
fn a_word_never_refuses_a_puzzle_with_one_classic_solution() {
    for title in [
        "This one is a real killer",
        "Sudoku (X is a blank)",
        "Sudoku 9 x 9",
        "Symmetry: diagonal",
        "Killer Sudoku no. 4",
        "#diagonal variant",
    ] {
        let text = format!("{title}\n{}", table(PUZZLE, "X", " "));
        assert_eq!(text.parse(), Ok(grid(PUZZLE)), "{title}");
    }
    for text in [
        format!("https://example.org/play?p={PUZZLE}&title=Killer+Monday"),
        format!("https://example.org/latin/play?p={PUZZLE}"),
        format!("https://killer.example.org/jigsaw/{PUZZLE}"),
        format!("{PUZZLE} https://example.org/anti-knight"),
        format!("{{\"rules\": \"No diagonal rule\", \"puzzle\": \"{PUZZLE}\"}}"),
    ] {
        assert_eq!(text.parse(), Ok(grid(PUZZLE)), "{text}");
        assert_refused(
            &text.replace(&PUZZLE[54..], &".".repeat(27)),
            "Parlour cannot",
        );
    }
}

#[test]
fn a_file_of_something_else_says_so() {
    assert_refused(" \n\n", "empty");
    assert_refused("Dear Ann,\nsee you on the 12th.", "holds no puzzle");
    assert_refused("{\"name\": \"Ann\"}", "JSON with no board");
    let cells = rows(PUZZLE, "&nbsp;", "</td><td>").join("</td></tr>\n<tr><td>");
    assert_refused(&format!("<table>\n<tr><td>{cells}</td></tr>"), "web page");
    assert_refused(
        &rows(PUZZLE, " ", "").join("\n"),
        "blanks seem to be spaces",
    );
    let givens = PUZZLE.char_indices().filter(|&(_, c)| c != '.');
    let triples: String = givens
        .map(|(n, c)| format!("{} {} {c}\n", n / 9 + 1, n % 9 + 1))
        .collect();
    assert_refused(&triples, "rows, columns and digits");
    assert_refused("<?xml version=\"1.0\"?><svg/>", "no OpenSudoku game");
    assert_refused("PK\x03\x04", "Save the puzzle as text or CSV");
    assert_refused("text\n\x01", "Line 2 holds binary data");
}

#[test]
fn spaces_as_blanks_are_blamed_and_not_the_number_of_squares() {
    let walled = |row: &String| format!("{}|{}|{}\n", &row[..5], &row[6..11], row[12..].trim_end());
    let ruled: String = rows(PUZZLE, " ", " ").iter().map(walled).collect();
    for text in [ruled, PUZZLE[..79].replace('.', " ")] {
        assert_refused(&text, "blanks seem to be spaces");
    }
}

#[test]
fn squares_that_are_listed_with_their_places_are_named_as_such() {
    let forms: [fn(usize, usize, char) -> String; 4] = [
        |row, column, digit| format!("{row}{column}:{digit}"),
        |row, column, digit| format!("r{row}c{column}={digit},"),
        |row, column, digit| format!("({row}, {column}, {digit})"),
        |row, column, digit| format!("{}{column}={digit}", char::from(b'@' + row as u8)),
    ];
    for form in forms {
        let square = |(n, c)| form(n / 9 + 1, n % 9 + 1, c) + if n % 9 == 8 { "\n" } else { " " };
        let text: String = PUZZLE
            .replace('.', "0")
            .char_indices()
            .map(square)
            .collect();
        assert_refused(&text, "rows, columns and digits");
    }
}

#[test]
fn the_refusal_of_a_pdf_advises_a_screenshot() {
    assert_refused("%PDF-1.7\n\x01", "screenshot");
}
