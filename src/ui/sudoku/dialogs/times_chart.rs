//! The latest solving times, as bars.

use leptos::prelude::*;

use crate::rules::sudoku::game::{Time, Times};

const MOST_BARS: usize = 30;

#[component]
pub fn TimesChart(title: String, times: Times) -> impl IntoView {
    let latest = &times.all[times.all.len().saturating_sub(MOST_BARS)..];
    let longest = latest.iter().max().copied().unwrap_or_default();
    let bar = |&time: &Time| {
        let height = format!("{}%", 100 * u64::from(time.0) / u64::from(longest.0.max(1)));
        let is_best = times.best == Some(time);
        view! { <i class:best=is_best style:height=height title=time.to_string() /> }
    };
    let figures = match times.best.zip(times.average()) {
        Some((best, average)) => format!("best {best}, average {average}"),
        None => "no times yet".into(),
    };
    let listed: Vec<String> = latest.iter().map(Time::to_string).collect();
    let name = format!("Chart of times, oldest first: {}", listed.join(", "));
    view! {
        <figure class="times-chart">
            <figcaption>
                <b>{title}</b>
                <span class="note">{figures}</span>
            </figcaption>
            <div role="img" aria-label=name data-top=longest.to_string() hidden=latest.is_empty()>
                {latest.iter().map(bar).collect_view()}
            </div>
        </figure>
    }
}
