//! Times solving or rating some puzzles: `beside_release solve|rate FILE COUNT`. It prints the
//! seconds that each took. beside-release.js builds it against this code and against the last
//! release, so it may use only what both have.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use parlour::rules::sudoku::Grid;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [task, path, count] = arguments.as_slice() else {
        return Err("beside-release.js runs this".into());
    };
    let text = std::fs::read_to_string(path)?;
    let lines = text.lines().take(count.parse()?);
    let puzzles = lines.map(|line| line.split('\t').next().unwrap_or(line).parse::<Grid>());
    let mut times = Vec::new();
    for puzzle in puzzles.collect::<Result<Vec<_>, _>>()? {
        let start = Instant::now();
        match task.as_str() {
            "solve" => _ = black_box(puzzle.count_solutions(2)),
            _ => _ = black_box(puzzle.rating()),
        }
        times.push(start.elapsed());
    }
    for time in times {
        println!("{}", time.as_secs_f64());
    }
    Ok(())
}
