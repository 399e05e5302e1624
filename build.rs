//! Reads the English catalogue, so that a message's id and arguments are checked by the compiler,
//! and links the page in a way that lets it be split.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "locales/en";

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm")
        && env::var("PROFILE")? == "release"
    {
        // scripts/lib/split.sh needs to know what refers to what.
        println!("cargo::rustc-link-arg-bin=parlour=--emit-relocs");
    }
    let (mut english, mut signatures) = (String::new(), String::new());
    println!("cargo::rerun-if-changed={ENGLISH}");
    let files = fs::read_dir(ENGLISH)?.map(|entry| entry.map(|entry| entry.path()));
    for file in files.collect::<Result<BTreeSet<_>, _>>()? {
        let source = fs::read_to_string(&file)?;
        signatures += &declare(&source).map_err(|why| format!("{}: {why}", file.display()))?;
        writeln!(english, "{source}")?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("english.ftl"), english)?;
    fs::write(Path::new(&out).join("signatures.rs"), signatures)?;
    Ok(())
}

/// A struct for each message, with a field for each of its arguments.
fn declare(source: &str) -> Result<String, String> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("line {line}: {}", errors[0].kind)
    })?;
    let declaration = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else {
            return None;
        };
        let mut names = BTreeSet::new();
        in_pattern(message.value.as_ref()?, &mut names);
        // The catalogue itself supplies this one.
        names.remove("case");
        let fields: String = names
            .iter()
            .map(|name| format!(" pub {name}: (),"))
            .collect();
        Some(format!("pub struct {} {{{fields} }}\n", message.id.name))
    };
    Ok(resource.body.iter().filter_map(declaration).collect())
}

type Variables<'a> = BTreeSet<&'a str>;

fn in_pattern<'a>(pattern: &Pattern<&'a str>, found: &mut Variables<'a>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression<'a>(expression: &Expression<&'a str>, found: &mut Variables<'a>) {
    match expression {
        Expression::Inline(inline) => in_inline(inline, found),
        Expression::Select { selector, variants } => {
            in_inline(selector, found);
            for variant in variants {
                in_pattern(&variant.value, found);
            }
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>, found: &mut Variables<'a>) {
    match inline {
        InlineExpression::VariableReference { id } => _ = found.insert(id.name),
        InlineExpression::Placeable { expression } => in_expression(expression, found),
        InlineExpression::FunctionReference { arguments, .. } => {
            for argument in &arguments.positional {
                in_inline(argument, found);
            }
        }
        _ => {}
    }
}
