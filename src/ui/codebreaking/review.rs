//! The review of a finished round: how far each guess narrowed the field, by skill or by luck.

use leptos::prelude::*;

use super::pegs;
use super::state::State;
use super::statistics::bar;
use crate::rules::codebreaking::Clue;
use crate::rules::codebreaking::coach::Review;
use crate::ui::lane::Lane;
use crate::ui::table;
use crate::ui::widgets::Dialog;
use crate::worker::jobs::codebreaking::ReviewRound;

#[component]
pub fn ReviewDialog(state: State, open: RwSignal<bool>) -> impl IntoView {
    let round = state.round.read_untracked();
    let (job, clues) = (
        ReviewRound {
            round: round.position(false),
            unaided: round.unaided(),
        },
        round.clues().to_vec(),
    );
    let (lane, review) = (Lane::new(), RwSignal::new(None));
    lane.run(&job, move |done| review.set(done));
    let body = move || match (review.get(), lane.progress()) {
        (Some(review), _) => report(review, &clues),
        (None, Some(percent)) => table::note(&format!("Weighing each guess… {percent}%")),
        (None, None) => table::note("This round could not be reviewed."),
    };
    view! {
        <Dialog title="Review" class="review" on_close=move || open.set(false)>
            <div class="stack" aria-live="polite" tabindex="0" role="group" aria-label="Report">{body}</div>
        </Dialog>
    }
}

fn report(review: Review, clues: &[Clue]) -> AnyView {
    let most = review.verdicts.first().map_or(1, |verdict| verdict.before);
    let lines = review.verdicts.into_iter().zip(clues).map(|(verdict, clue)| {
        let (before, after) = (verdict.before, verdict.after);
        view! {
            <li>
                <div class="played">{pegs::code(clue.guess, clue.named)}{pegs::answer(clue.answer, clue.guess.length())}</div>
                <div class="bars">
                    {bar("Possible", format!("{before} → {after}"), scale(after, most), Some(scale(before, most)))}
                    {bar("Skill", verdict.skill.to_string(), verdict.skill.into(), None)}
                    {bar("Luck", verdict.luck.to_string(), verdict.luck.into(), None)}
                </div>
                {table::note(&verdict.text)}
            </li>
        }
    });
    view! {
        {table::figures(vec![("Skill", review.skill.to_string()), ("Luck", review.luck.to_string())])}
        <p>{review.text}</p>
        <ol class="verdicts">{lines.collect_view()}</ol>
        {table::note("Skill judges a guess before its answer is known. Luck judges the answer, and 50 is even. The first bar has a logarithmic scale.")}
    }
    .into_any()
}

/// The length of a bar in percent, on a scale where each halving takes the same step.
fn scale(count: usize, most: usize) -> u64 {
    let steps = |count: usize| (count as f32).log2() + 0.5;
    (100.0 * steps(count) / steps(most)) as u64
}
