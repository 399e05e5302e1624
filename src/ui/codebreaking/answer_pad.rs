//! Keys that write an answer into the field.

use leptos::prelude::*;

use super::pegs::Peg;
use super::state::{Entry, Game};
use super::words::mark_name;
use crate::rules::codebreaking::{Answer, Counts, Feedback, Mark, Phase, Variant};
use crate::ui::widgets::true_or_false;

/// A key, and the answer that pressing it gives.
struct Choice {
    text: String,
    label: String,
    answer: Answer,
}

#[component]
pub fn AnswerPad(game: Game, entry: Entry) -> impl IntoView {
    let rows = move || {
        let text = entry.field.text.get();
        let draft = Answer::draft(game.rules.get(), &text);
        let key = |Choice {
                       text: caption,
                       label,
                       answer,
                   }| {
            view! {
                <button
                    type="button"
                    aria-label=label
                    aria-pressed=true_or_false(answer == draft && !text.is_empty())
                    on:click=move |_| entry.fill(answer.to_string())
                >
                    {caption}
                </button>
            }
        };
        let row = |(name, choices): (&'static str, Vec<Choice>)| {
            view! {
                <div class="choices">
                    <span aria-hidden="true">{name}</span>
                    {choices.into_iter().map(key).collect_view()}
                </div>
            }
        };
        choices(game.variant, game.length(), draft)
            .into_iter()
            .map(row)
            .collect_view()
    };
    let heads = move || {
        let peg = |place| match game.phase.get() {
            Phase::Answering(guess) => view! { <Peg symbol=guess.at(place) /> },
            _ => view! { <Peg symbol=None /> },
        };
        (0..game.length()).map(peg).collect_view()
    };
    view! {
        <div class="answer-pad" on:mousedown=move |event| entry.field.keep_focus(&event)>
            <Show when=move || game.rules.get().feedback() == Feedback::Marks>
                <div class="choices" aria-hidden="true">
                    <span></span>
                    <span class="pegs">{heads}</span>
                </div>
            </Show>
            {rows}
        </div>
    }
}

/// Named rows of keys: one for each count, or one for each mark with a key under each peg.
fn choices(variant: Variant, length: usize, draft: Answer) -> Vec<(&'static str, Vec<Choice>)> {
    match draft {
        Answer::Counts(Counts { bulls, cows }) => {
            let names = match variant {
                Variant::BullsAndCows => ["Bulls (A)", "Cows (B)"],
                Variant::Mastermind => ["Right place", "Elsewhere"],
            };
            let row = |name, counts: &dyn Fn(u8) -> Counts| {
                let choice = |count: u8| Choice {
                    text: count.to_string(),
                    label: format!("{name}: {count}"),
                    answer: Answer::Counts(counts(count)),
                };
                (name, (0..=length as u8).map(choice).collect())
            };
            vec![
                row(names[0], &|bulls| Counts { bulls, cows }),
                row(names[1], &|cows| Counts { bulls, cows }),
            ]
        }
        Answer::Marks(marks) => {
            let row = |mark: Mark| {
                let choice = |place: usize| {
                    let marked =
                        (0..length).map(|at| if at == place { mark } else { marks.at(at) });
                    Choice {
                        text: mark.to_char().into(),
                        label: format!("Peg {}: {}", place + 1, mark_name(mark)),
                        answer: Answer::Marks(marked.collect()),
                    }
                };
                (mark_name(mark), (0..length).map(choice).collect())
            };
            [Mark::Bull, Mark::Cow, Mark::Miss].map(row).into()
        }
    }
}
