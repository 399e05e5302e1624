//! Tables whose blanks are empty fields, beside labels, spacers and walls.

use super::{assert_refused, rows};
use crate::rules::sudoku::testing::{PUZZLE, grid};

/// The puzzle, with `gap` between squares and `wall` between boxes, and each row after its label.
fn write(line: &str, label: impl Fn(usize) -> String, gap: &str, wall: &str) -> String {
    let blank = if gap.contains(' ') { " " } else { "" };
    let write_row = |(number, row): (usize, String)| {
        let squares: Vec<&str> = row.split('/').collect();
        let boxes: Vec<String> = squares.chunks(3).map(|three| three.join(gap)).collect();
        label(number) + &boxes.join(wall) + "\n"
    };
    (1..).zip(rows(line, blank, "/")).map(write_row).collect()
}

const LABELS: [fn(usize) -> String; 5] = [
    |number| format!("{number}\t"),
    |number| format!("{number}: "),
    |number| format!("{number}. "),
    |number| format!("r{number} "),
    |number| format!("{} ", char::from(b'@' + number as u8)),
];

fn with_first_column(column: &str) -> String {
    let rows = column.chars().zip(rows(PUZZLE, ".", ""));
    rows.map(|(first, row)| format!("{first}{}", &row[1..]))
        .collect()
}

#[test]
fn a_label_may_share_a_field_with_the_first_square() {
    for line in [PUZZLE, &with_first_column(".........")] {
        for label in LABELS {
            for gap in [",", ";", ", ", " | "] {
                let text = write(line, label, gap, gap);
                assert_eq!(text.parse(), Ok(grid(line)), "\n{text}");
            }
        }
    }
}

#[test]
fn a_bar_may_part_a_label_from_the_fields() {
    for line in [PUZZLE, &with_first_column(".........")] {
        for gap in [",", ", ", "\t"] {
            let text = write(line, |number| format!("{number}|"), gap, gap);
            assert_eq!(text.parse(), Ok(grid(line)), "\n{text}");
        }
    }
}

#[test]
fn boxes_may_follow_a_label() {
    let framed = |gap, wall| write(PUZZLE, |number| format!("| {number} | "), gap, wall);
    for text in [
        write(PUZZLE, LABELS[0], " ", "|"),
        write(PUZZLE, LABELS[2], " ", "|"),
        framed(" ", " | ").replace('\n', " |\n"),
    ] {
        assert_eq!(text.parse(), Ok(grid(PUZZLE)), "\n{text}");
    }
}

#[test]
fn a_first_column_that_counts_is_not_taken_for_labels() {
    let line = with_first_column("123456789");
    for gap in [",", "\t", " | ", " , "] {
        let text = write(&line, |_| String::new(), gap, gap);
        assert_eq!(text.parse(), Ok(grid(&line)), "\n{text}");
    }
    let framed = write(&line, |_| "| ".into(), " | ", " | ").replace('\n', " |\n");
    assert_eq!(framed.parse(), Ok(grid(&line)));
}

#[test]
fn a_bar_beside_a_blank_outer_square_is_not_a_frame() {
    for wall in [" || ", " |  | "] {
        let text = write(PUZZLE, |_| String::new(), " | ", wall);
        assert_eq!(text.parse(), Ok(grid(PUZZLE)), "\n{text}");
    }
}

#[test]
fn labels_and_spacers_go_together() {
    for label in LABELS {
        for (gap, wall) in [(";", ";;"), (" | ", " || "), (" | ", " |  | ")] {
            let text = write(PUZZLE, label, gap, wall);
            assert_eq!(text.parse(), Ok(grid(PUZZLE)), "\n{text}");
        }
    }
}

#[test]
fn an_exclamation_mark_among_bars_ends_a_field() {
    let text = write(PUZZLE, |_| "| ".into(), " | ", " ! ").replace('\n', " |\n");
    assert_eq!(text.parse(), Ok(grid(PUZZLE)), "\n{text}");
}

#[test]
fn a_labelled_row_that_lacks_a_field_is_refused() {
    let text = write(PUZZLE, LABELS[0], ",", ",").replacen("7,,", "7,", 1);
    assert_refused(&text, "squares, but a row needs 9");
}
