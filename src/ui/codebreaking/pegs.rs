//! Codes and answers, drawn as pegs. In Bulls and Cows the same markup is styled as tiles.

use leptos::prelude::*;

use crate::rules::codebreaking::{Answer, Code, Counts, Game, Mark, Marks, Symbol};

/// What a screen reader calls a symbol.
pub const fn noun(game: Game) -> &'static str {
    match game {
        Game::BullsAndCows => "Digit ",
        Game::Mastermind => "Colour ",
    }
}

pub const fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Bull => "right place",
        Mark::Cow => "elsewhere",
        Mark::Miss => "no match",
    }
}

/// A peg with its digit, or an empty hole.
pub fn peg(symbol: Option<Symbol>, mark: Option<Mark>) -> AnyView {
    let digit = symbol.map(|symbol| symbol.to_string());
    view! { <span class="peg" data-symbol=digit.clone() data-mark=mark.map(Mark::to_char)>{digit.clone()}</span> }.into_any()
}

pub fn row(pegs: Vec<AnyView>) -> AnyView {
    view! { <span class="pegs">{pegs}</span> }.into_any()
}

pub fn code(code: Code, named: Option<Marks>) -> AnyView {
    let marked = |place| peg(Some(code.at(place)), named.map(|marks| marks.at(place)));
    row((0..code.length()).map(marked).collect())
}

pub fn holes(length: usize) -> AnyView {
    row((0..length).map(|_| peg(None, None)).collect())
}

/// Key pegs: one for each place with marks, and sorted with counts.
pub fn answer(answer: Answer, length: usize) -> AnyView {
    let Counts { bulls, cows } = answer.counts();
    let (marks, text, spoken): (Vec<_>, _, _) = match answer {
        Answer::Marks(marks) => {
            let names: Vec<_> = marks.iter().map(mark_name).collect();
            (marks.iter().collect(), String::new(), names.join(", "))
        }
        Answer::Counts(_) => {
            let sorted = (0..length as u8).map(|place| match place {
                _ if place < bulls => Mark::Bull,
                _ if place < bulls + cows => Mark::Cow,
                _ => Mark::Miss,
            });
            (
                sorted.collect(),
                answer.to_string(),
                format!("{bulls} in the right place, {cows} elsewhere"),
            )
        }
    };
    let glyphs = text.is_empty();
    let key =
        |mark: Mark| view! { <i data-mark=mark.to_char()>{glyphs.then_some(mark.to_char())}</i> };
    view! {
        <span class=if glyphs { "answer marks" } else { "answer counts" }>
            <span class="key-pegs" aria-hidden="true">{marks.into_iter().map(key).collect_view()}</span>
            <b>{text}</b>
            <span class="unseen">" ("{spoken}") "</span>
        </span>
    }
    .into_any()
}
