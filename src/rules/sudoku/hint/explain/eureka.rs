//! Chains in Eureka notation: `(1=2)r1c1 - (2)r1c5 = (2)r4c5 => r4c1<>1`.

use crate::rules::sudoku::hint::candidate::Candidate;
use crate::rules::sudoku::hint::effect::Effect;
use crate::rules::sudoku::hint::finding::Finding;
use crate::rules::sudoku::hint::pattern::{Chain, Node, Pattern, Proof, StrongLink};
use crate::rules::sudoku::hint::position::Position;
use crate::rules::sudoku::hint::technique::Technique;
use crate::rules::sudoku::{Cell, Cells, Digit, Layout};

/// A branching proof has no such form.
pub fn of(finding: &Finding, position: &Position) -> Option<String> {
    use Technique::{CellForcingChain, RegionForcingChain};
    let layout = position.layout();
    let links = match &finding.pattern {
        Pattern::Forcing(argument)
            if matches!(finding.technique, CellForcingChain | RegionForcingChain) =>
        {
            let cases: Vec<String> = argument
                .proofs
                .iter()
                .map(|proof| case(proof, layout))
                .collect();
            cases.join("\n") + "\n"
        }
        pattern => {
            let chain = as_chain(pattern, position)?;
            let nodes = chain
                .links
                .iter()
                .flat_map(|link| [(link.from, false), (link.to, true)]);
            write(nodes, |cells| squares(cells, layout))
                + if chain.is_cycle { " - loop " } else { " " }
        }
    };
    Some(format!("{links}=> {}", conclusion(finding.effect, layout)))
}

/// The pattern as an alternating chain, if it is one.
fn as_chain(pattern: &Pattern, position: &Position) -> Option<Chain> {
    let node = |cell, digit| Node::from(Candidate::new(cell, digit));
    let in_square = |cell: Cell, from: Digit, to: Digit| StrongLink {
        from: node(cell, from),
        to: node(cell, to),
        house: None,
    };
    let links = match *pattern {
        Pattern::Chain(ref chain) => return Some(chain.clone()),
        Pattern::Wing { pivot, pincers, z } if !position.digits(pivot).contains(z) => {
            let (first, second) = (pincers.first()?, pincers.iter().last()?);
            let other = |pincer| position.digits(pincer).without(z).only();
            let (x, y) = (other(first)?, other(second)?);
            [
                in_square(first, z, x),
                in_square(pivot, x, y),
                in_square(second, y, z),
            ]
        }
        Pattern::WWing {
            wings,
            bridge,
            house,
            x,
            z,
        } => {
            let [from, to] = bridge.map(|cell| node(cell, x));
            let house = Some(house);
            let bridge = StrongLink { from, to, house };
            [in_square(wings[0], z, x), bridge, in_square(wings[1], x, z)]
        }
        _ => return None,
    };
    Some(Chain {
        links: links.into(),
        is_cycle: false,
    })
}

fn case(proof: &Proof, layout: &Layout) -> String {
    let claims = proof.facts.iter().map(|fact| fact.claim);
    write(
        claims.map(|claim| (claim.candidate.into(), claim.truth)),
        |cells| squares(cells, layout),
    )
}

/// A true node comes after a strong link, and a false one after a weak link. The links within a
/// square share its brackets. `squares` names a node's squares.
pub fn write(
    nodes: impl Iterator<Item = (Node, bool)>,
    squares: impl Fn(Cells) -> String,
) -> String {
    let nodes: Vec<(Node, bool)> = nodes.collect();
    let mut text = String::new();
    for run in nodes.chunk_by(|(first, _), (second, _)| first.cells == second.cells) {
        for (place, &(node, truth)) in run.iter().enumerate() {
            let link = if truth { '=' } else { '-' };
            text += &match place {
                0 if text.is_empty() => format!("({}", node.digit),
                0 => format!(" {link} ({}", node.digit),
                _ => format!("{link}{}", node.digit),
            };
        }
        text += &format!("){}", squares(run[0].0.cells));
    }
    text
}

/// `r1c2`, `r1c23` or `r12c3`; otherwise each square, with commas. On a board with a twelfth row
/// `r12` is that row, so there each square is named.
fn squares(cells: Cells, layout: &Layout) -> String {
    let numbers = |of: fn(Cell) -> usize| -> String {
        let is_used = |&n: &usize| cells.iter().any(|cell| of(cell) == n);
        (0..layout.side())
            .filter(is_used)
            .map(|n| (n + 1).to_string())
            .collect()
    };
    let (rows, columns) = (numbers(Cell::row), numbers(Cell::column));
    if layout.side() < 10 && (rows.len() == 1 || columns.len() == 1) {
        return format!("r{rows}c{columns}");
    }
    each_square(cells)
}

pub fn each_square(cells: Cells) -> String {
    let each: Vec<String> = cells.iter().map(|cell| cell.to_string()).collect();
    each.join(",")
}

pub fn conclusion(effect: Effect, layout: &Layout) -> String {
    match effect {
        Effect::Place(placed) => format!("{}={}", placed.cell, placed.digit),
        Effect::Remove(removed) => {
            let digits = removed.digits().iter();
            let each: Vec<String> = digits
                .map(|d| format!("{}<>{d}", squares(removed[d], layout)))
                .collect();
            each.join(", ")
        }
    }
}
