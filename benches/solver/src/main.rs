//! Times Parlour's solver natively, as run.js does in wasm: `solver-bench FILE BATCH ROUNDS`.

use std::error::Error;
use std::time::{Duration, Instant};

use parlour::rules::sudoku::Grid;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, batch, rounds] = arguments.as_slice() else {
        return Err("run.js runs this".into());
    };
    let text = std::fs::read_to_string(path)?;
    let puzzles: Vec<Grid> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
    let batches = puzzles.chunks(batch.parse()?);
    let mut best = vec![Duration::MAX; batches.len()];
    for _ in 0..rounds.parse::<usize>()? {
        for (batch, best) in batches.clone().zip(&mut best) {
            let start = Instant::now();
            let solutions: usize = batch.iter().map(|grid| grid.count_solutions(2)).sum();
            *best = start.elapsed().min(*best);
            assert_eq!(solutions, batch.len());
        }
    }
    let seconds = best.iter().sum::<Duration>().as_secs_f64();
    println!("{}", 1e6 * seconds / puzzles.len() as f64);
    Ok(())
}
