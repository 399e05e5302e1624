//! The words of the status line.

use leptos::either::Either;
use leptos::prelude::*;

use super::pegs::InlineCode;
use super::state::Game;
use super::words::{goal, guesses};
use crate::rules::codebreaking::session::Occasion;
use crate::rules::codebreaking::{Code, Mode, Phase, Round};
use crate::ui::widgets::StatusLine;

#[component]
pub fn Status(game: Game) -> impl IntoView {
    let state = Signal::derive(move || match game.phase.get() {
        Phase::Won => "won",
        Phase::Lost => "lost",
        _ => "playing",
    });
    let words = Memo::new(move |_| words(&game.round.read()));
    let headline = move || {
        let pieces = words.get().0;
        let piece = |piece| match piece {
            Piece::Words(words) => Either::Left(words),
            Piece::Code(code) => Either::Right(view! { <InlineCode variant=game.variant code /> }),
        };
        pieces.into_iter().map(piece).collect_view()
    };
    let occasion = move || match (game.session.read().occasion(), game.mode()) {
        (Some(Occasion::Daily(date)), _) => Some(format!("Daily, {} · ", date.label())),
        (Some(Occasion::Challenge(_)), _) => Some("Challenge · ".into()),
        (None, Mode::RealBoard) => Some("Real board · ".into()),
        (None, _) => None,
    };
    let secret = move || {
        let code = game.round.read().revealed()?;
        Some(view! {
            "The secret was "
            <InlineCode variant=game.variant code />
            "."
        })
    };
    view! {
        <StatusLine state headline>
            {occasion}
            {move || words.get().1}
            {secret}
        </StatusLine>
    }
}

/// A stretch of the headline. Mastermind draws a code as pegs.
#[derive(Clone, PartialEq)]
enum Piece {
    Words(String),
    Code(Code),
}

/// The headline, and the small print apart from the secret.
fn words(round: &Round) -> (Vec<Piece>, String) {
    let (taken, left, rules) = (round.clues().len(), round.left(), round.rules());
    let (next, allowance) = (taken + 1, format!("{} left.", guesses(left)));
    let about = |before: &str, guess, after: &str| {
        vec![
            Piece::Words(before.into()),
            Piece::Code(guess),
            Piece::Words(after.into()),
        ]
    };
    let (headline, detail): (&str, &str) = match (round.phase(), round.mode()) {
        (Phase::Setting, Mode::Computer) => {
            ("Think of a secret.", "Enter it, or keep it in your head.")
        }
        (Phase::Setting, _) => (
            "Set a secret for a friend.",
            "Then hand over, or send a challenge link.",
        ),
        (Phase::Guessing, Mode::RealBoard) => (
            &format!("Enter guess {next}."),
            "Play it on your board too.",
        ),
        (Phase::Guessing, _) => (
            &allowance,
            &format!("Find {}.", goal(rules.variant(), rules.space())),
        ),
        (Phase::Thinking, _) => ("The computer is thinking…", &allowance),
        (Phase::Answering(guess), Mode::RealBoard) => {
            let detail = "Copy the answer from your board.";
            return (about("What did ", guess, " get?"), detail.into());
        }
        (Phase::Answering(guess), _) => {
            let detail = format!("Answer guess {next} of {}.", taken + left);
            return (about("Is it ", guess, "?"), detail);
        }
        (Phase::Contradiction, _) => (
            "The answers contradict each other.",
            "No secret fits them all.",
        ),
        (Phase::Won, Mode::Computer) => (&format!("The computer won in {}!", guesses(taken)), ""),
        (Phase::Won, _) => (&format!("You won in {}!", guesses(taken)), ""),
        (Phase::Lost, _) if round.is_withheld() => ("The computer lost.", "Your secret is safe."),
        (Phase::Lost, Mode::Computer) => ("The computer lost.", ""),
        (Phase::Lost, _) if left == 0 => ("No guesses left: you lost.", ""),
        (Phase::Lost, _) => ("You gave up.", ""),
    };
    (vec![Piece::Words(headline.into())], detail.into())
}
