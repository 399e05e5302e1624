//! What was serialized reads back, and no input gives a value that its type rules out.

use parlour::rules::sudoku::{Candidate, Cell, Cells, Digit, Digits, Grid, House, Step};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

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

/// Steps that release 9b82326 wrote, each with what it displayed.
const STEPS_1: &str = include_str!("fixtures/formats/steps-v1.json");

#[test]
fn steps_of_the_first_release_keep_their_fields_and_words() {
    let steps: Vec<(Step, String)> = serde_json::from_str(STEPS_1).unwrap();
    let written: Vec<(Value, String)> = serde_json::from_str(STEPS_1).unwrap();
    assert!(steps.iter().any(|(_, words)| words.contains('\n')));
    for ((step, words), (written, _)) in steps.iter().zip(&written) {
        assert_eq!(step.to_string(), *words);
        assert_eq!(
            json!([step.technique, step.rating, step.place, step.remove]),
            json!(["technique", "rating", "place", "remove"].map(|name| &written[name]))
        );
    }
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
