//! Every layout that holds one puzzle's givens, as other programs and people write it.

use super::{rows, table};

/// Rows with `wall` between boxes and `rule` between bands, each row put through `frame`.
fn ruled(
    line: &str,
    blank: &str,
    gap: &str,
    wall: &str,
    rule: &str,
    frame: impl Fn(usize, &str) -> String,
) -> String {
    let mut text = String::new();
    for (number, row) in rows(line, blank, "\0").iter().enumerate() {
        let squares: Vec<&str> = row.split('\0').collect();
        let boxes: Vec<String> = squares.chunks(3).map(|three| three.join(gap)).collect();
        text += if number == 3 || number == 6 { rule } else { "" };
        text += &(frame(number, &boxes.join(wall)) + "\n");
    }
    text
}

fn each(rows: Vec<String>, write: impl Fn(usize, &str) -> String) -> String {
    rows.iter()
        .enumerate()
        .map(|(number, row)| write(number, row) + "\n")
        .collect()
}

fn letter(number: usize) -> char {
    char::from(b'A' + number as u8)
}

pub fn every_layout(line: &str) -> Vec<String> {
    [
        bare(line),
        framed(line),
        labelled(line),
        tables(line),
        one_line(line),
        structured(line),
    ]
    .concat()
}

fn bare(line: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for blank in ["X", "x", ".", "0", "_", "*", "-", "?", "·", "+"] {
        for between in ["", " ", "\u{a0}", "\t", ",", ", ", ";", "|"] {
            texts.push(table(line, blank, between));
        }
    }
    let dots = table(line, ".", "");
    texts.extend([
        format!("Puzzle no. 12 of 2026\n\n{dots}\nRating: 7.2, 28 givens\n"),
        format!("#AMe\n#DNumber 123456789\n#B25-12-2026\n{dots}"),
        format!("2026-12-25\n{dots}5.12.2026\n"),
        format!("1\n9 9\n{dots}"),
        format!("Sudoku 9 x 9 - 17 May - No 5\n{dots}Date,25,Dec,,,,,,\n"),
        format!("--- 12 ---\n{dots}"),
        format!("Sunday\n---------\n{dots}*********\n"),
        format!("[Puzzle]\n{dots}"),
        format!("[code]{}[/code]", dots.trim_end()),
        format!("<pre>\n{dots}</pre>"),
        format!("```text\n{dots}```"),
        dots.replace("...", "…"),
        dots.replace('\n', "\r"),
        dots.replace('\n', " # a row\n"),
        each(rows(line, ".", " "), |_, row| format!("> {row}")),
        each(rows(line, "0", ", "), |_, row| format!("[{row}]")),
        each(rows(line, ".", ""), |_, row| format!("\"{row}\",")),
        format!("board = [[{}]]", rows(line, "None", ", ").join("],\n  [")),
        format!(
            "int grid[9][9] = {{\n{{{}}}\n}};",
            rows(line, "0", ",").join("},\n{")
        ),
        format!(
            "var monday = new int[9, 9] {{ {{ {} }} }};",
            rows(line, "0", ", ").join(" },\n  { ")
        ),
        format!(
            "grid := [9][9]int{{{{{}}}}}",
            rows(line, "0", ", ").join("},\n\t{")
        ),
        format!("int grid[81] {{{}}};", rows(line, "0", ",").join(",\n")),
        format!("[[{}]]", rows(line, "0", " ").join("]\n [")),
        format!("[['{}']]", rows(line, ".", "', '").join("'],\n ['")),
    ]);
    texts
}

pub fn framed(line: &str) -> Vec<String> {
    let plain = |_, row: &str| row.to_owned();
    let bars = |_, row: &str| format!("| {row} |");
    let boxed = |rule: &str, grid: String| format!("{rule}{grid}{rule}");
    let plus = "+-------+-------+-------+\n";
    let stars = "*************************\n";
    vec![
        ruled(line, ".", "", "|", "-----------\n", plain),
        ruled(line, ".", "", "!", "---!---!---\n", plain),
        ruled(line, ".", "", " ", "\n", plain),
        ruled(line, "0", " ", " | ", "- - - + - - - + - - -\n", plain),
        ruled(line, "-", " ", " | ", "------+-------+------\n", plain),
        ruled(line, "_", " ", " : ", "=====================\n", plain),
        ruled(line, ".", " ", " │ ", "──────┼───────┼──────\n", plain),
        boxed(
            " *-----------*\n",
            ruled(line, ".", "", "|", " |---+---+---|\n", |_, row| {
                format!(" |{row}|")
            }),
        ),
        boxed(
            ".-------.-------.-------.\n",
            ruled(line, ".", " ", " | ", ":-------+-------+-------:\n", bars),
        ),
        boxed(plus, ruled(line, " ", " ", " | ", plus, bars)),
        boxed(
            stars,
            ruled(line, ".", " ", " * ", stars, |_, row| format!("* {row} *")),
        ),
        boxed(
            "╔═══╤═══╗\n",
            ruled(
                line,
                " ",
                " │ ",
                " ║ ",
                "╠═══╪═══╣\n",
                |_, row| format!("║ {row} ║\n╟───┼───╢"),
            ),
        ),
        ruled(line, " ", " | ", " || ", "", bars),
        ruled(line, ".", "", " * ", "", |_, row| format!("* {row} *")),
        ruled(line, "0", " ", " + ", "", plain),
    ]
}

fn labelled(line: &str) -> Vec<String> {
    let spaced = || rows(line, ".", " ");
    vec![
        format!(
            "    1 2 3 4 5 6 7 8 9\n{}",
            each(spaced(), |n, row| format!("{} | {row}", letter(n)))
        ),
        format!(
            "  A B C D E F G H I\n{}",
            each(spaced(), |n, row| format!("{} {row}", n + 1))
        ),
        format!(
            "  0 1 2 3 4 5 6 7 8\n{}",
            each(spaced(), |n, row| format!("{n} {row}"))
        ),
        format!(
            "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}",
            each(spaced(), |n, row| format!("r{} {row}", n + 1))
        ),
        format!(
            "1 2 3 4 5 6 7 8 9\n-----------------\n{}",
            table(line, ".", " ")
        ),
        format!(
            "  123 456 789\n{}  123 456 789",
            ruled(line, ".", "", "|", "", |n, row| format!(
                "{0}|{row}|{0}",
                letter(n)
            ))
        ),
        ruled(line, "X", "", " || ", "", |n, row| {
            format!("| {} | {row} |", n + 1)
        }),
        each(spaced(), |n, row| format!("Row {}: {row}", n + 1)),
        each(spaced(), |n, row| format!("{}. {row}", n + 1)),
        each(spaced(), |n, row| format!("> R{}: {row}", n + 1)),
        each(spaced(), |n, row| format!("\trow_{}\t{row}", n + 1)),
        each(rows(line, ".", ""), |n, row| {
            format!("{}. {row}", letter(n))
        }),
    ]
}

fn tables(line: &str) -> Vec<String> {
    let csv = || rows(line, "", ",");
    let rule = "|---|---|---|---|---|---|---|---|---|\n";
    let markdown = each(rows(line, " ", " | "), |_, row| format!("| {row} |"));
    let with_suffix = |text: String, suffix: &str| {
        let digits = '0'..='9';
        let number = |c| format!("{c}{}", if digits.contains(&c) { suffix } else { "" });
        text.chars().map(number).collect()
    };
    vec![
        table(line, "", ","),
        table(line, "", ";"),
        table(line, "", "\t"),
        table(line, "", "|"),
        table(line, " ", ", "),
        each(rows(line, "", "\",\""), |_, row| format!("\"{row}\"")),
        format!(
            "\\begin{{sudoku}}\n{}\\end{{sudoku}}",
            each(rows(line, "", "|"), |_, row| format!("|{row}|."))
        ),
        with_suffix(table(line, "", ","), ".0"),
        with_suffix(table(line, "", ","), "E+00"),
        with_suffix(table(line, "0", " "), ".000000000000000000e+00"),
        format!("sep=;\n{}", table(line, "", ";")),
        format!("Sunday puzzle,,,,,,,,\n{}", table(line, "", ",")),
        format!("A,B,C,D,E,F,G,H,I\n{}", table(line, "", ",")),
        format!("1,2,3,4,5,6,7,8,9\n{}", table(line, "", ",")),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            each(csv(), |n, row| format!("{n},{row}"))
        ),
        format!(
            "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n{}",
            each(csv(), |n, row| format!("\"{}\",{row}", n + 1))
        ),
        format!(
            "\t1\t2\t3\t4\t5\t6\t7\t8\t9\n{}",
            each(rows(line, "", "\t"), |n, row| format!(
                "{}\t{row}",
                letter(n)
            ))
        ),
        format!(
            ",,,,,,,,,,\n{},,,,,,,,,,\n",
            each(rows(line, "0", ","), |_, row| format!(",{row},"))
        ),
        format!("| A | B | C | D | E | F | G | H | I |\n{rule}{markdown}"),
        format!("|   |   |   |   |   |   |   |   |   |\n{rule}{markdown}"),
        markdown.replacen('\n', &format!("\n{rule}"), 1),
        format!(
            "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|:-:{rule}{}",
            each(rows(line, " ", " | "), |n, row| format!(
                "| **{}** | {row} |",
                letter(n)
            ))
        ),
    ]
}

fn one_line(line: &str) -> Vec<String> {
    let zeros = line.replace('.', "0");
    vec![
        line.to_owned(),
        line.replace('.', "-"),
        line.replace('.', "x"),
        format!("# 81 squares\n{line} # a name"),
        format!("00015097c6c3 {zeros}  7.2"),
        format!("7,{zeros}.0"),
        format!("{line} ED=11.9/11.9/3.4"),
        format!("{line};11.90;1.20;champagne;2012_03;22;"),
        format!("id,puzzle,clues,difficulty\n7,\"{line}\",27,2.2"),
        format!(":0000:x:{line}:::"),
        format!("https://example.org/sudoku.htm?bd={zeros}&level=3"),
        format!(
            "See [this one](https://example.org/#{}).",
            line.replace('.', "%2E")
        ),
        format!("https://example.org/play/{zeros}"),
        format!("Try **https://example.org/play/{zeros}**."),
        format!("https://example.org/#/sudoku/v1/{zeros}"),
        rows(line, "0", ",").join(","),
        rows(line, "", ",").join(","),
        rows(line, "0", " ").join(" "),
        rows(line, ".", "").join(" "),
        rows(line, ".", "").join("/"),
        rows(line, "-", "").join("|"),
        format!("[[{}]]", rows(line, "None", ", ").join("], [")),
    ]
}

fn structured(line: &str) -> Vec<String> {
    let nested = |blank| format!("[[{}]]", rows(line, blank, ",").join("],\n["));
    let zeros = line.replace('.', "0");
    vec![
        nested("0"),
        nested("null"),
        nested("NaN"),
        nested("NaN").replace('\n', ""),
        format!("// Exported\n{{\"puzzle\": {}}}", nested("null")),
        format!("```json\n{{\"puzzle\": {}}}\n```", nested("null")),
        format!("[{}]", nested("\"\"")),
        format!("[{}]", rows(line, "\".\"", ",").join(",")),
        format!("[[\"{}\"]]", rows(line, ".", "\",\"").join("\"],[\"")),
        format!("[\"{}\"]", rows(line, ".", "").join("\",\"")),
        format!("\"{line}\""),
        format!("[\"{line}\"]"),
        format!("{{\"id\": 7, \"tags\": [1, 2], \"puzzle\": \"{zeros}\", \"cages\": []}}"),
        format!("{{\"board\": \"{}\"}}", rows(line, ".", " ").join("\\n")),
        format!(
            "{{\"newboard\": {{\"grids\": [{{\"value\": {}}}], \"results\": 1}}}}",
            nested("0")
        ),
        format!(
            "{{\"kind\": [\"http://ipuz.org/sudoku#1\"], \"puzzle\": {}, \"saved\": null}}",
            nested("0")
        ),
        format!("{{\"data\": {{\"easy\": {}}}}}", nested("0")),
        format!("<?xml version=\"1.0\"?>\n<opensudoku><game data='{zeros}'/></opensudoku>"),
    ]
}
