//! A puzzle as a link for f-puzzles or SudokuPad, with its rules as data.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::names::{name, usual_region};
use crate::rules::sudoku::{
    Cell, Clue, Diagonal, Digit, Digits, DotKind, House, HouseKind, Layout, Limit, LimitKind, Line,
    LineKind, Sudoku, Unmarked,
};
use crate::words::{Message, msg};

/// The title is used unless the setter has given one.
pub fn fpuzzles_link(givens: &Sudoku, title: &str) -> String {
    let code = code(givens, title, givens.stated_solution());
    format!("https://www.f-puzzles.com/?load={code}")
}

/// It holds the solution too, as SudokuPad checks most rules only by that.
pub fn sudokupad_link(givens: &Sudoku, title: &str) -> String {
    let code = code(givens, title, givens.solution());
    let code = utf8_percent_encode(&code, NON_ALPHANUMERIC);
    format!("https://sudokupad.app/fpuzzles{code}")
}

/// What neither link can hold of this puzzle, a sentence for each thing.
pub fn lost_in_link(givens: &Sudoku) -> Vec<Message> {
    let shown = givens.layout().presentation();
    let drawings = (!shown.shapes.is_empty()).then(|| msg!(link_loses_drawings));
    let rules = shown
        .unknown
        .as_ref()
        .map(|_| msg!(link_loses_unknown_rules));
    drawings.into_iter().chain(rules).collect()
}

fn code(givens: &Sudoku, title: &str, solution: Option<Sudoku>) -> String {
    let (layout, shown) = (givens.layout(), givens.layout().presentation());
    let mut document = json!({"size": layout.side(), "grid": grid(givens)});
    let title = if shown.title.is_empty() {
        title
    } else {
        &shown.title
    };
    for (key, text) in [
        ("title", title),
        ("author", &shown.author),
        ("ruleset", &shown.rules),
    ] {
        if !text.is_empty() {
            document[key] = text.into();
        }
    }
    for (key, is_on) in [
        ("diagonal-", layout.has_diagonal(Diagonal::Falling)),
        ("diagonal+", layout.has_diagonal(Diagonal::Rising)),
        ("disjointgroups", layout.has_disjoint_groups()),
    ] {
        if is_on {
            document[key] = true.into();
        }
    }
    for &cells in layout.extra_regions() {
        push(&mut document["extraregion"], json!({"cells": names(cells)}));
    }
    for clue in layout.clues() {
        write_clue(&mut document, clue, layout);
    }
    if let Some(solution) = solution {
        let digits = layout
            .cells()
            .iter()
            .map(|cell| solution[cell].map(Digit::get));
        document["solution"] = digits.collect();
    }
    lz_str::compress_to_base64(document.to_string().as_str())
}

fn grid(givens: &Sudoku) -> Value {
    let layout = givens.layout();
    let square = |cell: Cell| {
        let mut square = json!({});
        if let Some(digit) = givens[cell] {
            (square["value"], square["given"]) = (digit.get().into(), true.into());
        }
        let region = layout.region_of(cell).map(House::number);
        if region != Some(usual_region(cell, layout.side())) {
            square["region"] = region.into();
        }
        square
    };
    let squares = Vec::from_iter(layout.cells().iter().map(square));
    squares.chunks(layout.side()).collect()
}

fn write_clue(document: &mut Value, clue: &Clue, layout: &Layout) {
    let (key, item) = match clue {
        Clue::AntiKnight(_) => return document["antiknight"] = true.into(),
        Clue::AntiKing(_) => return document["antiking"] = true.into(),
        Clue::Unmarked(Unmarked::NotConsecutive) => {
            return document["nonconsecutive"] = true.into();
        }
        Clue::Unmarked(Unmarked::NotDouble) => ("negative", "ratio".into()),
        Clue::Unmarked(Unmarked::NotXv) => ("negative", "xv".into()),
        Clue::Line(line) => return write_line(document, line),
        Clue::Cage(cage) => ("killercage", valued(names(cage.cells), cage.total)),
        Clue::Arrow(arrow) => {
            let (bulb, line) = (names(arrow.bulb.clone()), names(arrow.line.clone()));
            ("arrow", json!({"cells": bulb, "lines": [line]}))
        }
        Clue::Dot(dot) => {
            let cells = names(dot.cells);
            match dot.kind {
                DotKind::White(gap) => ("difference", valued(cells, (gap != 1).then_some(gap))),
                DotKind::Black(times) => ("ratio", valued(cells, (times != 2).then_some(times))),
                DotKind::X => ("xv", valued(cells, Some('X'))),
                DotKind::V => ("xv", valued(cells, Some('V'))),
            }
        }
        Clue::LittleKiller(killer) => {
            let (first, (rows, columns)) = (killer.first, killer.direction.step());
            let mut cells = Vec::from_iter(clue.cells(layout));
            if rows < 0 {
                cells.reverse();
            }
            let mut item = valued(names(cells), Some(killer.total));
            item["cell"] = name(
                first.row() as isize - rows,
                first.column() as isize - columns,
            )
            .into();
            item["direction"] = killer.direction.initials().into();
            ("littlekillersum", item)
        }
        Clue::Sandwich(sandwich) => {
            let number = sandwich.line.number() as isize;
            let cell = match sandwich.line.kind() {
                HouseKind::Row => name(number, -1),
                _ => name(-1, number),
            };
            (
                "sandwichsum",
                json!({"cell": cell, "value": sandwich.total.to_string()}),
            )
        }
        Clue::Quadruple(quadruple) => {
            let values = Vec::from_iter(quadruple.digits.iter().map(|digit| digit.get()));
            (
                "quadruple",
                json!({"cells": names(quadruple.cells()), "values": values}),
            )
        }
        Clue::Limit(limit) => {
            let item = json!({"cell": names([limit.cell])[0]});
            match limit.kind {
                LimitKind::Even => ("even", item),
                LimitKind::Odd => ("odd", item),
                LimitKind::Only(_) => {
                    let digits = listed(limit.cell, layout).iter().map(Digit::get);
                    let square = &mut document["grid"][limit.cell.row()][limit.cell.column()];
                    return square["givenPencilMarks"] = digits.collect();
                }
            }
        }
    };
    push(&mut document[key], item);
}

/// A link has one list of digits for a square, so it gets those that are in all of the square's.
fn listed(cell: Cell, layout: &Layout) -> Digits {
    let lists = layout.clues().iter().filter_map(|clue| match clue {
        Clue::Limit(Limit {
            cell: own,
            kind: LimitKind::Only(digits),
        }) if *own == cell => Some(*digits),
        _ => None,
    });
    lists.fold(layout.digits(), |common, list| common & list)
}

/// Neither site draws the newer lines by their keys, so each gets a picture in its usual colour.
fn write_line(document: &mut Value, line: &Line) {
    let mut item = json!({"lines": [names(line.cells.clone())]});
    let (key, picture) = match line.kind {
        LineKind::Thermometer => ("thermometer", None),
        LineKind::Palindrome => ("palindrome", None),
        LineKind::Between => ("betweenline", None),
        LineKind::Whisper(_) => ("whispers", Some(("Whispers", "#67F067"))),
        LineKind::Renban => ("renban", Some(("Renban", "#F067F0"))),
        LineKind::RegionSum => ("regionsumline", Some(("Region Sum Line", "#2ECBFF"))),
    };
    if let Some((rule, colour)) = picture {
        let lines = &item["lines"];
        let picture =
            json!({"lines": lines, "outlineC": colour, "width": 0.3, "fromConstraint": rule});
        push(&mut document["line"], picture);
    }
    if let LineKind::Whisper(gap) = line.kind {
        item["value"] = gap.to_string().into();
    }
    push(&mut document[key], item);
}

fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    let named = |cell: Cell| name(cell.row() as isize, cell.column() as isize);
    cells.into_iter().map(named).collect()
}

fn valued(cells: Value, value: Option<impl ToString>) -> Value {
    let mut item = json!({"cells": cells});
    if let Some(value) = value {
        item["value"] = value.to_string().into();
    }
    item
}

/// Adds to a list, which is made if it is missing.
fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}
