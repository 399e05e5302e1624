//! Regrows or replays the computer's strategy trees, which docs/strategies.md describes.

use std::error::Error;
use std::process::ExitCode;

use parlour::strategy_tool::{names, regrow, replay};

const FOLDER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/rules/codebreaking/strategy/trees"
);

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
    let mut arguments = std::env::args().skip(1);
    let action = match arguments.next().as_deref() {
        Some("grow") => write_tree,
        Some("replay") => print_totals,
        _ => return Err("usage: strategies grow|replay [TREE...]".into()),
    };
    let mut chosen: Vec<_> = arguments.collect();
    if let Some(name) = chosen.iter().find(|name| !names().any(|it| it == *name)) {
        let known = names().collect::<Vec<_>>().join(", ");
        return Err(format!("There is no tree called {name}. The trees are {known}.").into());
    }
    if chosen.is_empty() {
        chosen.extend(names().map(String::from));
    }
    chosen.iter().try_for_each(|name| action(name))
}

fn write_tree(name: &str) -> Result<(), Box<dyn Error>> {
    let text = regrow(name).ok_or("The search found no strategy.")?;
    let path = format!("{FOLDER}/{name}.txt");
    std::fs::write(&path, &text).map_err(|error| format!("Cannot write {path}: {error}"))?;
    println!("{name}: {} positions", text.lines().count());
    Ok(())
}

fn print_totals(name: &str) -> Result<(), Box<dyn Error>> {
    println!("{name}: {}", replay(name).ok_or("There is no such tree.")?);
    Ok(())
}
