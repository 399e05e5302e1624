//! The plain format.

use crate::rules::sudoku::Grid;
use crate::rules::sudoku::format::plain::write;
use crate::rules::sudoku::testing::{PUZZLE, any_grid, grid, rng};

#[test]
fn any_board_survives_saving_and_loading() {
    let mut rng = rng(1);
    for _ in 0..500 {
        let grid = any_grid(&mut rng);
        assert_eq!(write(&grid.into()).parse(), Ok(grid));
    }
}

#[test]
fn spacing_case_line_endings_and_a_byte_order_mark_make_no_difference() {
    let text = write(&grid(PUZZLE).into());
    for variant in [
        text.replace(' ', ""),
        text.replace(' ', "\t"),
        text.replace('\n', " \r\n\r\n"),
        text.to_lowercase(),
        text.trim_end().to_owned(),
        format!("\u{feff}{text}"),
    ] {
        assert_eq!(variant.parse(), Ok(grid(PUZZLE)), "{variant:?}");
    }
}

#[test]
fn a_fault_names_its_line_and_cause() {
    let row = "XXXXXXXXX\n";
    let fault = |text: String| text.parse::<Grid>().unwrap_err().to_string();
    assert!(fault(format!("{row}XXXXXXXX\n{}", row.repeat(7))).contains("Line 2 has 8"));
    assert!(fault(format!("{row}XXXXQXXXX\n{}", row.repeat(7))).contains("Line 2 has “Q”"));
    assert!(fault(row.repeat(8)).contains("8 rows"));
    assert!(fault(row.repeat(10)).contains("Line 10"));
    assert!(fault(String::new()).contains("empty"));
    assert!(fault("\u{1}".into()).contains("not a text file"));
}
