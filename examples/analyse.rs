//! Solves, rates, explains and generates Sudoku puzzles. `--help` says how.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgGroup, Parser};
use parlour::rules::sudoku::{self, Candidate, Grid, Level, Puzzle, Step};
use serde::Serialize;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Prints a line for each Sudoku: its givens, its number of solutions (2 for several), its
/// solution and its rating.
#[derive(Parser)]
#[command(name = "analyse", args_override_self = true)]
#[command(group = ArgGroup::new("puzzles").required(true))]
struct Options {
    /// Any file that the page opens, or - for standard input
    #[arg(group = "puzzles")]
    file: Option<PathBuf>,
    /// Take new puzzles in place of a file: easy, medium, hard, expert or diabolical
    #[arg(long, value_name = "LEVEL", group = "puzzles")]
    generate: Option<Level>,
    /// How many puzzles to generate
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "file")]
    count: u64,
    /// The same seed always gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 0, conflicts_with = "file")]
    seed: u64,
    /// Skip the rating
    #[arg(long)]
    no_rating: bool,
    /// Print the explained steps instead, as a line of JSON
    #[arg(long)]
    steps: bool,
}

fn main() -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match run() {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            eprintln!("{}", error.to_string().trim_end());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run() -> Result<()> {
    let options = match Options::try_parse() {
        Ok(options) => options,
        // Every failure has status 1, where clap would give 2.
        Err(error) if error.use_stderr() => return Err(error.into()),
        Err(help) => return Ok(help.print()?),
    };
    let mut out = io::stdout().lock();
    let mut print = |givens: Grid| -> Result<()> {
        let line = if options.steps {
            serde_json::to_string(&Solution::of(&givens))?
        } else {
            summary(&givens, !options.no_rating)
        };
        Ok(writeln!(out, "{line}")?)
    };
    if let Some(path) = &options.file {
        let bytes = contents(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let collection = sudoku::read(&bytes)?;
        for fault in collection.skipped() {
            eprintln!("{fault}");
        }
        let puzzles = collection.puzzles().iter();
        puzzles.map(Puzzle::givens).try_for_each(&mut print)?;
    }
    if let Some(level) = options.generate {
        // A large odd stride, so that runs with neighbouring seeds share no puzzle.
        const STRIDE: u64 = 0x2545_f491_4f6c_dd1d;
        for n in 0..options.count {
            let seed = options.seed.wrapping_add(n.wrapping_mul(STRIDE));
            print(sudoku::generate(level, seed))?;
        }
    }
    Ok(())
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    if path != "-" {
        return std::fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn summary(givens: &Grid, rated: bool) -> String {
    fn or_dash(value: Option<impl Display>) -> String {
        value.map_or("-".into(), |value| value.to_string())
    }
    let solution = givens.solution();
    let count = solution.map_or_else(|| givens.count_solutions(2), |_| 1);
    let rating = rated.then(|| givens.rating()).flatten();
    format!(
        "{givens}\t{count}\t{}\t{}",
        or_dash(solution),
        or_dash(rating)
    )
}

#[derive(Serialize)]
struct Solution {
    puzzle: String,
    solved: bool,
    steps: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    technique: String,
    rating: f64,
    text: String,
    place: Vec<(usize, u8)>,
    remove: Vec<(usize, u8)>,
}

impl Solution {
    fn of(givens: &Grid) -> Self {
        let steps: Vec<Step> = givens.steps().into_iter().flatten().collect();
        let mut grid = *givens;
        for placed in steps.iter().filter_map(|step| step.place) {
            grid[placed.cell] = Some(placed.digit);
        }
        Self {
            puzzle: givens.to_string(),
            solved: givens.solution() == Some(grid),
            steps: steps.iter().map(Move::of).collect(),
        }
    }
}

impl Move {
    fn of(step: &Step) -> Self {
        let pair = |candidate: &Candidate| (candidate.cell.index(), candidate.digit.get());
        Self {
            technique: step.technique.to_string(),
            rating: f64::from(step.rating.tenths()) / 10.0,
            text: step.to_string(),
            place: step.place.iter().map(pair).collect(),
            remove: step.remove.iter().map(pair).collect(),
        }
    }
}
