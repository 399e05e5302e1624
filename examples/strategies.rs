//! Regrows or replays the computer's strategy trees, which docs/strategies.md describes.

use std::error::Error;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use parlour::rules::codebreaking::strategy::{Replay, Tree};

const FOLDER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/rules/codebreaking/strategy/trees"
);

/// Regrows or replays the computer's strategy trees.
#[derive(Parser)]
struct Arguments {
    action: Action,
    /// The trees to do; all of them, if none is named.
    #[arg(value_name = "TREE", value_parser = tree_called)]
    trees: Vec<&'static Tree>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Action {
    /// Search for each tree again, and rewrite its file.
    Grow,
    /// Play every secret, and print the totals.
    Replay,
}

fn main() -> ExitCode {
    let result = match Arguments::try_parse() {
        Ok(arguments) => run(arguments),
        Err(help) if !help.use_stderr() => help.exit(),
        // Every failure has status 1, where clap's own would be 2.
        Err(error) => Err(error.into()),
    };
    if let Err(error) = &result {
        eprintln!("{error}");
    }
    ExitCode::from(u8::from(result.is_err()))
}

fn run(Arguments { action, mut trees }: Arguments) -> Result<(), Box<dyn Error>> {
    if trees.is_empty() {
        trees.extend(Tree::all());
    }
    for tree in trees {
        match action {
            Action::Grow => write_tree(tree)?,
            Action::Replay => println!("{}: {}", tree.name(), Replay::of(&tree.start())),
        }
    }
    Ok(())
}

fn tree_called(name: &str) -> Result<&'static Tree, String> {
    Tree::called(name).ok_or_else(|| {
        let names: Vec<_> = Tree::all().iter().map(Tree::name).collect();
        let known = names.join(", ");
        format!("There is no tree called {name}. The trees are {known}.")
    })
}

fn write_tree(tree: &Tree) -> Result<(), Box<dyn Error>> {
    let text = tree.grow().ok_or("The search found no strategy.")?;
    let path = format!("{FOLDER}/{}.txt", tree.name());
    std::fs::write(&path, &text).map_err(|error| format!("Cannot write {path}: {error}"))?;
    println!("{}: {} positions", tree.name(), text.lines().count());
    Ok(())
}
