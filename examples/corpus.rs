//! Measures the hints and ratings on the corpus in the folder that `PARLOUR_CORPUS` names.
//! It fails if a step is unsound or a puzzle is left unsolved.

use std::error::Error;
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use parlour::rules::sudoku::{Grid, Step};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each set, with the number of its puzzles to take.
const SETS: [(&str, usize); 6] = [
    ("rated-below-5.tsv", usize::MAX),
    ("rated-from-5.tsv", usize::MAX),
    ("speed/17-clue.txt", usize::MAX),
    ("speed/top1465.txt", usize::MAX),
    ("speed/hardest-1106.txt", 50),
    ("speed/hardest-11plus.txt", 50),
];

/// Each band of the corpus's ratings, with the difference that still agrees, all in tenths.
const BANDS: [(&str, Range<u8>, u8); 3] = [
    ("below 2.5, the same", 0..25, 0),
    ("2.5 to 4.9, the same", 25..50, 0),
    ("from 5.0, within 0.3", 50..u8::MAX, 3),
];

fn main() -> Result<()> {
    let ratings = [read(SETS[0].0)?, read(SETS[1].0)?].concat();
    println!("Agreement with the corpus's ratings");
    for (name, band, tolerance) in BANDS {
        let (mut agreed, mut total) = (0, 0);
        for &(puzzle, expected) in &ratings {
            if let Some(expected) = expected.filter(|expected| band.contains(expected)) {
                let rating = puzzle.rating().ok_or("a rated puzzle has no rating")?;
                agreed += u32::from(rating.tenths().abs_diff(expected) <= tolerance);
                total += 1;
            }
        }
        let share = 100.0 * f64::from(agreed) / f64::from(total);
        println!("{name:26}{share:5.1}% ({agreed} of {total})");
    }

    println!(
        "\n{:26}{:>8}{:>8}{:>8}{:>9}{:>10}{:>10}{:>10}",
        "Hints", "puzzles", "steps", "unsound", "unsolved", "median", "95th", "slowest"
    );
    let mut all = Tally::default();
    for (name, count) in SETS {
        let mut tally = Tally::default();
        for (puzzle, _) in read(name)?.iter().take(count) {
            tally.solve(puzzle)?;
        }
        tally.print(name);
        all.add(tally);
    }
    all.print("all");
    match all.unsound + all.unsolved {
        0 => Ok(()),
        _ => Err("the hints are unsound or incomplete".into()),
    }
}

/// The puzzles of a set, each with its rating in tenths if the set gives one.
fn read(name: &str) -> Result<Vec<(Grid, Option<u8>)>> {
    let folder = std::env::var_os("PARLOUR_CORPUS").ok_or("PARLOUR_CORPUS is not set")?;
    let path = PathBuf::from(folder).join(name);
    let text = std::fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?;
    let parse = |line: &str| {
        let mut fields = line.split('\t');
        let puzzle = fields.next().unwrap_or_default().parse()?;
        let tenths = fields.next().map(|rating| rating.replace('.', "").parse());
        Ok((puzzle, tenths.transpose()?))
    };
    text.lines().map(parse).collect()
}

#[derive(Default)]
struct Tally {
    puzzles: usize,
    unsound: usize,
    unsolved: usize,
    /// How long each step took to find and explain.
    times: Vec<Duration>,
}

impl Tally {
    fn solve(&mut self, puzzle: &Grid) -> Result<()> {
        let (solution, steps) = puzzle
            .solution()
            .zip(puzzle.steps())
            .ok_or("improper puzzle")?;
        let mut grid = *puzzle;
        let mut started = Instant::now();
        for step in steps {
            self.times.push(started.elapsed());
            self.unsound += usize::from(!is_sound(&step, &solution));
            if let Some(placed) = step.place {
                grid[placed.cell] = Some(placed.digit);
            }
            started = Instant::now();
        }
        self.puzzles += 1;
        self.unsolved += usize::from(grid != solution);
        Ok(())
    }

    fn add(&mut self, other: Self) {
        self.puzzles += other.puzzles;
        self.unsound += other.unsound;
        self.unsolved += other.unsolved;
        self.times.extend(other.times);
    }

    fn print(&mut self, name: &str) {
        self.times.sort();
        let Self {
            puzzles,
            unsound,
            unsolved,
            times,
        } = self;
        let steps = times.len();
        let at = |percent| times.get(steps.saturating_sub(1) * percent / 100).copied();
        let [median, high, slowest] = [50, 95, 100].map(|p| at(p).unwrap_or_default());
        println!(
            "{name:26}{puzzles:8}{steps:8}{unsound:8}{unsolved:9}\
             {median:>10.1?}{high:>10.1?}{slowest:>10.1?}"
        );
    }
}

fn is_sound(step: &Step, solution: &Grid) -> bool {
    step.place.iter().all(|c| solution[c.cell] == Some(c.digit))
        && step
            .remove
            .iter()
            .all(|c| solution[c.cell] != Some(c.digit))
}
