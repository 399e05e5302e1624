//! Where to look for a step, without giving it away.

use super::prelude::*;

/// The words, and the squares to shade.
pub fn look(pattern: &Pattern, position: &Position) -> (Text, Cells) {
    let at_digit = |digit: Digit| {
        (
            say!("Look at the places left for {digit}.", digit),
            position.places(digit),
        )
    };
    match *pattern {
        Pattern::LastSquare(house, _) => within(house, "the one digit that is missing"),
        Pattern::HiddenSingle(house, _) => within(house, "a digit that has only one place left"),
        Pattern::NakedSingle(single) => {
            around(Cells::of(single.cell), "a square that only one digit fits")
        }
        Pattern::Basic(basic) | Pattern::Direct { basic, .. } => match basic {
            Basic::Locked { base, .. } if sets::is_block(base) => {
                within(base, "a digit whose places all lie in one line")
            }
            Basic::Locked { base, .. } => within(base, "a digit whose places all lie in one box"),
            Basic::NakedSet(house, ..) => {
                within(house, "a few squares that share just as few candidates")
            }
            Basic::HiddenSet(house, ..) => {
                within(house, "a few digits that share just as few places")
            }
            Basic::Fish(fish) => at_digit(fish.digit),
        },
        Pattern::FinnedFish { fish, .. } => at_digit(fish.digit),
        Pattern::Colouring { digit, .. } => at_digit(digit),
        Pattern::Wing { pivot, pincers, .. } => around(
            pincers.with(pivot),
            "three linked squares with three digits among them",
        ),
        Pattern::WWing { wings, .. } => around(
            Cells::from_iter(wings),
            "two squares with the same two candidates",
        ),
        Pattern::UniqueLoop { cells, .. } => {
            around(cells, "squares in which two digits could swap")
        }
        Pattern::Bug { .. } => (
            say!("Look at how many candidates each empty square has."),
            position.open(),
        ),
        Pattern::AlignedPair { tried, partner, .. } => around(
            Cells::of(tried.cell).with(partner),
            "two squares that limit each other",
        ),
        Pattern::AlmostLocked { sets, .. } => {
            around(sets[0] | sets[1], "sets of squares with one digit to spare")
        }
        Pattern::Chain(ref chain) => match chain.only_digit() {
            Some(digit) => at_digit(digit),
            None => around(chain.ends()[0].cells, "the start of a chain"),
        },
        Pattern::Forcing(ref argument) => {
            let tested = match argument.cases {
                Cases::Places(house, _) => {
                    return within(house, "a digit to try in each of its places");
                }
                Cases::Opposite => argument.conclusion.candidate.cell,
                Cases::Truths(candidate) => candidate.cell,
                Cases::Digits(cell) => cell,
            };
            around(
                Cells::of(tested),
                "a square to test: suppose each candidate, and follow what it forces",
            )
        }
    }
}

fn within(house: House, sought: &str) -> (Text, Cells) {
    (
        say!("Look in {house} for {sought}.", house, sought),
        house.cells(),
    )
}

fn around(cells: Cells, sought: &str) -> (Text, Cells) {
    let words = say!(
        "Look in {blocks} for {sought}.",
        blocks = and(cells.blocks()),
        sought
    );
    (words, sets::cells_of(cells.blocks()))
}
