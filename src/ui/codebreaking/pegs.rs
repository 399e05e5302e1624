//! Codes and answers, drawn as pegs. In Bulls and Cows the same markup is styled as tiles.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::rules::codebreaking::words::{answer_in_words, colour};
use crate::rules::codebreaking::{Answer, Code, Mark, Marks, Part, Symbol, Variant};
use crate::ui::words::Translate;
use crate::words::{Message, Span};

/// A peg with its digit, or an empty hole.
#[component]
pub fn Peg(
    #[prop(into)] symbol: Option<Symbol>,
    #[prop(optional_no_strip)] mark: Option<Mark>,
) -> impl IntoView {
    let written = symbol.map(char::from);
    view! {
        <span class="peg" data-symbol=written data-mark=mark.map(Mark::to_char)>
            {written}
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
    let (marks, key_pegs) = match answer {
        Answer::Marks(marks) => (Some(marks), Vec::new()),
        Answer::Counts(counts) => {
            let mut keys = vec![Mark::Bull; counts.bulls.into()];
            keys.resize((counts.bulls + counts.cows).into(), Mark::Cow);
            keys.resize(guess.length(), Mark::Miss);
            (named, keys)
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
            <small class:unseen=variant
                == Variant::Mastermind>{answer_in_words(variant, guess, answer).text()}</small>
            " "
        </span>
    }
}

/// A message about a round. In Mastermind its symbols are colours, and its codes are rows of pegs.
pub fn with_pegs(variant: Variant, message: &Message) -> impl IntoView + use<> {
    let is_in_pegs = variant == Variant::Mastermind;
    let part = |span: Span| match Part::from(&span) {
        Part::Symbol(symbol) if is_in_pegs => EitherOf3::A(view! {
            <span class="colour">
                <span aria-hidden="true">
                    <Peg symbol />
                </span>
                " "
                <span>{colour(symbol).text()}</span>
            </span>
        }),
        Part::Code(code) if is_in_pegs => EitherOf3::B(view! { <Pegs code /> }),
        _ => EitherOf3::C(span.words),
    };
    message.spans().into_iter().map(part).collect_view()
}

/// The coach's words, which may begin with the name of a colour.
#[component]
pub fn Said(variant: Variant, #[prop(into)] message: Message) -> impl IntoView {
    let opens_with_name = message
        .spans()
        .first()
        .is_some_and(|it| it.subject.is_some());
    view! {
        <span class="said" class:capital=opens_with_name>
            {with_pegs(variant, &message)}
        </span>
    }
}
