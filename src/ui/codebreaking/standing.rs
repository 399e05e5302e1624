//! The words of the status line.

use crate::rules::codebreaking::{Origin, Phase, Round};
use crate::ui::table::Standing;

pub fn of(round: &Round) -> Standing {
    let (taken, left) = (round.clues().len(), round.left());
    let (computer, real) = (
        round.origin() == Origin::Player,
        round.origin() == Origin::RealBoard,
    );
    let allowance = || format!("{} left.", guesses(left));
    let secret = round
        .revealed()
        .map(|secret| format!("The secret was {secret}."));
    let (headline, detail) = match round.phase() {
        Phase::Setting if computer => (
            "Think of a secret.".into(),
            "Enter it, or keep it in your head.".into(),
        ),
        Phase::Setting => (
            "Set a secret for a friend.".into(),
            "It stays hidden as you type.".into(),
        ),
        Phase::Guessing if real => (
            format!("Enter guess {}.", taken + 1),
            "Play it on your board too.".into(),
        ),
        Phase::Guessing => (allowance(), format!("Find {}.", round.rules().space)),
        Phase::Thinking => ("The computer is thinking…".into(), allowance()),
        Phase::Answering(guess) if real => (
            format!("What did {guess} get?"),
            "Copy the answer from your board.".into(),
        ),
        Phase::Answering(guess) => (
            format!("Is it {guess}?"),
            format!("Answer guess {} of {}.", taken + 1, taken + left),
        ),
        Phase::Contradiction => (
            "The answers contradict each other.".into(),
            "No secret fits them all.".into(),
        ),
        Phase::Won => {
            let breaker = if computer { "The computer" } else { "You" };
            (
                format!("{breaker} won in {}!", guesses(taken)),
                secret.unwrap_or_default(),
            )
        }
        Phase::Lost => {
            let headline = match left {
                _ if computer => "The computer lost.",
                0 => "No guesses left: you lost.",
                _ => "You gave up.",
            };
            (
                headline.into(),
                secret.unwrap_or_else(|| "Your secret is safe.".into()),
            )
        }
    };
    let state = match round.phase() {
        Phase::Won => "won",
        Phase::Lost => "lost",
        _ => "playing",
    };
    let detail = match round.occasion() {
        Some(occasion) => format!("{occasion} · {detail}"),
        None => detail,
    };
    Standing {
        state,
        headline,
        detail,
    }
}

pub fn guesses(count: usize) -> String {
    format!("{count} {}", if count == 1 { "guess" } else { "guesses" })
}
