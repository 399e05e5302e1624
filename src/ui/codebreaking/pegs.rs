//! Codes and answers, drawn as pegs. In Bulls and Cows the same markup is styled as tiles.

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;

use super::words;
use crate::rules::codebreaking::mastermind::colour;
use crate::rules::codebreaking::{Answer, Code, Mark, Marks, Part, Sentence, Symbol, Variant};

/// A peg with its digit, or an empty hole.
#[component]
pub fn Peg(
    #[prop(into)] symbol: Option<Symbol>,
    #[prop(optional_no_strip)] mark: Option<Mark>,
) -> impl IntoView {
    let digit = symbol.map(char::from);
    view! {
        <span class="peg" data-symbol=digit data-mark=mark.map(Mark::to_char)>
            {digit}
        </span>
    }
}

#[component]
pub fn Pegs(code: Code, #[prop(optional_no_strip)] marks: Option<Marks>) -> impl IntoView {
    let peg = |(place, symbol): (usize, Symbol)| {
        view! { <Peg symbol mark=marks.map(|marks| marks.at(place)) /> }
    };
    view! { <span class="pegs">{code.iter().enumerate().map(peg).collect_view()}</span> }
}

/// A guess and its answer. Marks sit on their pegs, as do those that a meaning has `named`.
#[component]
pub fn Answered(
    variant: Variant,
    guess: Code,
    answer: Answer,
    #[prop(optional_no_strip)] named: Option<Marks>,
) -> impl IntoView {
    let (marks, key_pegs, in_words) = match answer {
        Answer::Marks(marks) => {
            let say = |(symbol, mark)| format!("{} {}", colour(symbol), words::mark_name(mark));
            let places: Vec<_> = guess.iter().zip(marks.iter()).map(say).collect();
            (Some(marks), Vec::new(), places.join(", "))
        }
        Answer::Counts(counts) => {
            let mut keys = vec![Mark::Bull; counts.bulls.into()];
            keys.resize((counts.bulls + counts.cows).into(), Mark::Cow);
            keys.resize(guess.length(), Mark::Miss);
            (named, keys, words::counts(variant, counts))
        }
    };
    let key_peg = |mark: Mark| view! { <i data-mark=mark.to_char()></i> };
    view! {
        <Pegs code=guess marks />
        " "
        <span class="answer">
            <span class="key-pegs">{key_pegs.into_iter().map(key_peg).collect_view()}</span>
            <b>{answer.to_string()}</b>
            " "
            <small class:unseen=variant == Variant::Mastermind>{in_words}</small>
            " "
        </span>
    }
}

/// A code within a line of text.
#[component]
pub fn InlineCode(variant: Variant, code: Code) -> impl IntoView {
    match variant {
        Variant::BullsAndCows => Either::Left(code.to_string()),
        Variant::Mastermind => Either::Right(view! { <Pegs code /> }),
    }
}

/// The coach's words. In Mastermind its symbols are colours, and its codes are rows of pegs.
#[component]
pub fn Said(variant: Variant, sentence: Sentence) -> impl IntoView {
    let part = |part| match part {
        Part::Symbol(symbol) if variant == Variant::Mastermind => EitherOf3::A(view! {
            <span class="colour">
                <span aria-hidden="true">
                    <Peg symbol />
                </span>
                " "
                <span>{colour(symbol)}</span>
            </span>
        }),
        Part::Code(code) => EitherOf3::B(view! { <InlineCode variant code /> }),
        Part::Symbol(symbol) => EitherOf3::C(symbol.to_string()),
        Part::Words(words) => EitherOf3::C(words.to_owned()),
    };
    let opens_with_words = sentence.parts().next() != Some(Part::Words(""));
    view! {
        <span class="said" class:capital=!opens_with_words>
            {sentence.parts().map(part).collect_view()}
        </span>
    }
}
