//! Solves, rates, explains and generates Sudoku puzzles. See [`USAGE`].

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::str::FromStr;

use parlour::rules::sudoku::{self, Candidate, Grid, Level, Puzzle, Step};
use serde::Serialize;

const USAGE: &str = "\
usage: analyse [--no-rating | --steps] FILE
       analyse [--no-rating | --steps] --generate LEVEL [--count N] [--seed S]

Prints a line for each puzzle: its givens, its number of solutions (2 for several), its solution
and its rating. With --steps, the line is the explained steps, as JSON.";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Options {
    file: Option<String>,
    level: Option<Level>,
    count: Option<u64>,
    seed: Option<u64>,
    no_rating: bool,
    steps: bool,
    help: bool,
}

fn main() -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match run() {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run() -> Result<()> {
    let options = parse(std::env::args().skip(1))?;
    let mut out = io::stdout().lock();
    if options.help {
        return Ok(writeln!(out, "{USAGE}")?);
    }
    for givens in puzzles(&options)? {
        let line = if options.steps {
            serde_json::to_string(&Solution::of(&givens))?
        } else {
            summary(&givens, !options.no_rating)
        };
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Options> {
    let mut options = Options::default();
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--help" | "-h" => options.help = true,
            "--no-rating" => options.no_rating = true,
            "--steps" => options.steps = true,
            "--generate" => options.level = Some(value(&argument, arguments.next())?),
            "--count" => options.count = Some(value(&argument, arguments.next())?),
            "--seed" => options.seed = Some(value(&argument, arguments.next())?),
            _ if argument.starts_with("--") || options.file.is_some() => {
                return Err(format!("unexpected argument “{argument}”\n{USAGE}").into());
            }
            _ => options.file = Some(argument),
        }
    }
    Ok(options)
}

fn value<T: FromStr<Err: Display>>(option: &str, text: Option<String>) -> Result<T> {
    let text = text.ok_or_else(|| format!("{option} needs a value"))?;
    text.parse()
        .map_err(|error| format!("{option} {text}: {error}").into())
}

fn puzzles(options: &Options) -> Result<Box<dyn Iterator<Item = Grid>>> {
    match (&options.file, options.level) {
        (Some(path), None) if options.count.is_none() && options.seed.is_none() => {
            let bytes = std::fs::read(path).map_err(|error| format!("{path}: {error}"))?;
            let collection = sudoku::read(&bytes)?;
            for fault in collection.skipped() {
                eprintln!("{fault}");
            }
            let givens: Vec<Grid> = collection.puzzles().iter().map(Puzzle::givens).collect();
            Ok(Box::new(givens.into_iter()))
        }
        (None, Some(level)) => {
            // A large odd stride, so that runs with neighbouring seeds share no puzzle.
            const STRIDE: u64 = 0x2545_f491_4f6c_dd1d;
            let first = options.seed.unwrap_or(0);
            let seed = move |n: u64| first.wrapping_add(n.wrapping_mul(STRIDE));
            let numbers = 0..options.count.unwrap_or(1);
            Ok(Box::new(
                numbers.map(move |n| sudoku::generate(level, seed(n))),
            ))
        }
        _ => Err(USAGE.into()),
    }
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
