//! The chapters and their lessons, with the player's ticks.

use leptos::prelude::*;

use super::parts::{Heading, leave};
use super::progress::{Meter, Suggestion, assess_mastery};
use crate::rules::sudoku::course::{CHAPTERS, Chapter, Lesson, Practice, Topic, topics};
use crate::rules::sudoku::review::Mastery;
use crate::ui::job::JobSlot;
use crate::ui::route::Page;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::controls::Busy;
use crate::ui::widgets::flag;
use crate::ui::words::{Translate, t};

#[component]
pub fn Overview(
    practice: RwSignal<Practice>,
    /// Whether it shows in place of a lesson that does not exist.
    is_stand_in: bool,
) -> impl IntoView {
    let assessing = JobSlot::new();
    let mastery = assess_mastery(practice, assessing, None);
    let ticks = Signal::derive(move || {
        let ticked = topics().filter(|&topic| practice.read().is_ticked(topic));
        t!(
            course_ticks,
            ticked = ticked.count(),
            total = topics().count()
        )
    });
    let alert = is_stand_in.then(|| {
        view! {
            <div class="alert" role="alert">
                <p>{t!(course_no_such_lesson)}</p>
            </div>
        }
    });
    let chapter = |chapter| view! { <ChapterCard chapter practice mastery /> };
    view! {
        <div class="course overview">
            <Heading
                title=t!(course_title)
                back=(t!(course_your_game), Page::Sudoku.href())
                note=ticks
            />
            {alert}
            <div class="next-up">
                <Busy job=assessing text=t!(course_assessing) />
                <Suggestion mastery />
            </div>
            <ol class="chapters" aria-label=t!(course_chapters)>
                {CHAPTERS.iter().map(chapter).collect_view()}
            </ol>
        </div>
    }
}

#[component]
fn ChapterCard(
    chapter: &'static Chapter,
    practice: RwSignal<Practice>,
    mastery: Memo<Option<Mastery>>,
) -> impl IntoView {
    let lesson = |lesson: &Lesson| {
        let (title, is_shared) = ((lesson.title)().text(), lesson.topics.len() > 1);
        let link = |&topic: &Topic| {
            let label = if is_shared {
                topic.name().text()
            } else {
                title.clone()
            };
            view! { <TopicLink topic label practice mastery /> }
        };
        let links = lesson.topics.iter().map(link).collect_view();
        let heading = is_shared.then(|| view! { <h4>{title}</h4> });
        view! { <li class:shared=is_shared>{heading} {links}</li> }
    };
    view! {
        <li>
            <h3>{(chapter.title)().text()}</h3>
            <p class="note">{(chapter.summary)().text()}</p>
            <ul>{chapter.lessons.iter().map(lesson).collect_view()}</ul>
        </li>
    }
}

#[component]
fn TopicLink(
    topic: Topic,
    label: String,
    practice: RwSignal<Practice>,
    mastery: Memo<Option<Mastery>>,
) -> impl IntoView {
    let is_ticked = move || practice.read().is_ticked(topic);
    let meter = move || {
        let tally = mastery.read().as_ref()?.tally(topic.technique()?);
        Some(view! { <Meter tally /> })
    };
    view! {
        <a href=Address::Lesson(topic).href() data-ticked=move || flag(is_ticked()) on:click=leave>
            <span>{label}</span>
            <span class="unseen">{move || is_ticked().then(|| t!(course_ticked))}</span>
            {meter}
        </a>
    }
}
