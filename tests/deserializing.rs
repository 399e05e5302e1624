//! What was serialized reads back, and no input gives a value that its type rules out.

use parlour::rules::sudoku::{Candidate, Cell, Cells, Digit, Digits, Grid, House, Layout, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The numbers up to 1,000 that deserialize. Each must serialize to the same text again.
fn accepted<T: Serialize + DeserializeOwned>() -> Vec<u32> {
    let is_accepted = |number: &u32| {
        let json = number.to_string();
        let value = serde_json::from_str::<T>(&json);
        value.is_ok_and(|value| serde_json::to_string(&value).unwrap() == json)
    };
    (0..=1000).filter(is_accepted).collect()
}

#[test]
fn numbers_out_of_range_are_refused() {
    assert_eq!(accepted::<Cell>(), Vec::from_iter(0..81));
    assert_eq!(accepted::<Digit>(), Vec::from_iter(1..10));
    assert_eq!(accepted::<House>(), Vec::from_iter(0..27));
    assert_eq!(accepted::<Digits>(), Vec::from_iter(0..512));
    assert!(serde_json::from_str::<Cells>(&((1_u128 << 81) - 1).to_string()).is_ok());
    assert!(serde_json::from_str::<Cells>(&(1_u128 << 81).to_string()).is_err());
}

#[test]
fn the_error_names_the_range() {
    let error = serde_json::from_str::<Candidate>(r#"{"cell": 200, "digit": 1}"#).unwrap_err();
    assert!(error.to_string().contains("at most 80, found 200"));
}

#[test]
fn a_grid_needs_81_squares() {
    let parse = |squares| serde_json::from_str::<Grid>(&format!("{:?}", ".".repeat(squares)));
    assert_eq!(parse(81).unwrap(), Grid::BLANK);
    assert!(parse(80).is_err());
}

#[test]
fn what_lies_beyond_the_classic_board_is_written_by_name() {
    let layout = Layout::of_side(16).unwrap().with_diagonals();
    let (cell, digit) = (layout.cell(9, 11).unwrap(), layout.digit(16).unwrap());
    let house = *layout.houses().last().unwrap();
    let values = (cell, digit, house, Cells::of(cell), layout.digits(), layout);
    let json = serde_json::to_string(&values).unwrap();
    assert_eq!(
        json,
        r#"["r10c12","G","diagonal 2",["r10c12"],"123456789ABCDEFG","4x4-x"]"#
    );
    assert_eq!(serde_json::from_str(&json).ok(), Some(values));
}

#[test]
fn a_step_reads_back_whole() {
    let chained =
        "1......6....5....89.62.857...98....1.7.....3.2....18...187.62.94....5....6......3";
    for step in chained.parse::<Grid>().unwrap().steps().unwrap() {
        let json = serde_json::to_string(&step).unwrap();
        assert_eq!(serde_json::from_str::<Step>(&json).unwrap(), step);
    }
}
