//! What the engine says of the puzzle: its solutions and its grade.

use leptos::prelude::*;

use super::actions::Action;
use super::sheets::Sheet;
use super::state::use_state;
use crate::rules::sudoku::grade::Grade;
use crate::rules::sudoku::{Grid, Status};
use crate::ui::effect::effect;
use crate::ui::lane::Lane;
use crate::worker::jobs::sudoku::{Rate, Solutions, Solve};

pub const NO_SOLUTION: &str = "This puzzle has no solution.";
pub const SEVERAL_SOLUTIONS: &str = "This puzzle has several solutions.";

#[derive(Clone, Copy)]
pub struct Verdict {
    pub solutions: RwSignal<Option<Solutions>>,
    pub grade: RwSignal<Option<Grade>>,
    lane: Lane,
}

impl Verdict {
    pub fn follow(givens: Memo<Grid>) -> Self {
        let verdict = Self {
            solutions: RwSignal::new(None),
            grade: RwSignal::new(None),
            lane: Lane::new(),
        };
        effect(move || {
            let givens = givens.get();
            verdict.lane.cancel();
            verdict.solutions.set(None);
            verdict.grade.set(None);
            if givens != Grid::BLANK && givens.status() == Status::Normal {
                verdict.lane.run(&Solve(givens), move |solutions| {
                    verdict.solutions.set(Some(solutions));
                    if let Solutions::One(_) = solutions {
                        verdict.rate(givens);
                    }
                });
            }
        });
        verdict
    }

    /// Whether it has no more to say. A rating that was cancelled may yet be asked for.
    pub fn is_final(self) -> bool {
        !self.is_pending() && (!self.is_proper() || self.grade.read().is_some())
    }

    fn is_proper(self) -> bool {
        matches!(self.solutions.get(), Some(Solutions::One(_)))
    }

    fn is_pending(self) -> bool {
        self.lane.progress().is_some()
    }

    fn rate(self, givens: Grid) {
        self.lane
            .run(&Rate(givens), move |grade| self.grade.set(grade));
    }
}

/// The verdict in a few words.
#[component]
pub fn VerdictLine() -> impl IntoView {
    let state = use_state();
    let verdict = state.verdict;
    let note = move || match (verdict.solutions.get(), verdict.lane.progress()) {
        (Some(Solutions::None), _) => NO_SOLUTION.into(),
        (Some(Solutions::Several), _) => SEVERAL_SOLUTIONS.into(),
        (Some(_), Some(percent)) => format!("Rating… {percent}%"),
        _ if !state.has_givens() => "Type the givens, then press Start.".into(),
        _ => String::new(),
    };
    let label = move || match &*verdict.grade.read() {
        Some(Grade { rating, .. }) => format!("{} · {rating}", rating.level().title()),
        None if verdict.is_pending() => "Cancel".into(),
        None => "Rate it".into(),
    };
    let press = move |_| {
        if verdict.is_pending() {
            verdict.lane.cancel();
        } else if verdict.grade.read().is_some() {
            state.act(Action::Open(Sheet::Rating));
        } else {
            verdict.rate(state.givens.get());
        }
    };
    view! {
        <span class="title">{note}</span>
        <button type="button" class="link" hidden=move || !verdict.is_proper() on:click=press>{label}</button>
    }
}
