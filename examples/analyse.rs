//! Prints the givens, number of solutions, solution and rating of each puzzle in a file.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use parlour::rules::sudoku;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: analyse FILE")?;
    let collection = sudoku::read(&std::fs::read(path)?)?;
    for fault in collection.skipped() {
        eprintln!("{fault}");
    }
    let mut out = io::stdout().lock();
    for puzzle in collection.puzzles() {
        let givens = puzzle.givens();
        let solution = givens
            .solution()
            .map_or("-".into(), |grid| grid.to_string());
        writeln!(
            out,
            "{givens}\t{}\t{solution}\t-",
            givens.count_solutions(2)
        )?;
    }
    Ok(())
}
