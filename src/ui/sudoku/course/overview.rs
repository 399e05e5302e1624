//! The chapters and their lessons, with the player's ticks.

use leptos::prelude::*;

use super::heading::Heading;
use super::mastery::{Meter, Suggestion, assess_mastery};
use crate::rules::sudoku::course::{ChapterOutline, LessonOutline, Topic};
use crate::rules::sudoku::review::Mastery;
use crate::ui::job::JobSlot;
use crate::ui::route::Page;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::controls::Busy;
use crate::ui::sudoku::state::CourseState;
use crate::ui::widgets::flag;
use crate::worker::jobs::course::ListChapters;

#[component]
pub fn Overview(
    /// Whether it shows in place of a lesson that does not exist.
    is_stand_in: bool,
) -> impl IntoView {
    let course: CourseState = expect_context();
    let chapters = JobSlot::new().resource(|| Some(ListChapters));
    let assessing = JobSlot::new();
    let mastery = assess_mastery(assessing, None);

    let ticks = Signal::derive(move || {
        let Some(chapters) = &*chapters.read() else {
            return String::new();
        };
        let lessons = chapters.iter().flat_map(|chapter| &chapter.lessons);
        let topics = lessons.flat_map(|lesson| &lesson.topics);
        let ticked = topics.clone().filter(|&&topic| course.is_ticked(topic));
        format!(
            "{} of {} ticked, from the rules to forcing chains.",
            ticked.count(),
            topics.count()
        )
    });
    let chapter = move |chapter| view! { <Chapter chapter mastery /> };
    view! {
        <div class="course overview">
            <Heading title="Learn Sudoku" back=("Your game", Page::Sudoku.href()) note=ticks />
            <Show when=move || is_stand_in>
                <div class="alert" role="alert">
                    <p>"There is no lesson of that name. Here are all of them."</p>
                </div>
            </Show>
            <div class="next-up">
                <Busy job=assessing text="Looking through your games…" />
                <Suggestion mastery />
            </div>
            <ol class="chapters" aria-label="Chapters">
                {move || chapters.get().into_iter().flatten().map(chapter).collect_view()}
            </ol>
        </div>
    }
}

#[component]
fn Chapter(chapter: ChapterOutline, mastery: Memo<Option<Mastery>>) -> impl IntoView {
    let lesson = move |LessonOutline { title, topics }| {
        let is_shared = topics.len() > 1;
        let link = |topic: Topic| {
            let label = if is_shared { topic.name() } else { &title }.to_owned();
            view! { <TopicLink topic label mastery /> }
        };
        let links = topics.into_iter().map(link).collect_view();
        view! { <li class:shared=is_shared>{is_shared.then(|| view! { <h4>{title}</h4> })} {links}</li> }
    };
    view! {
        <li>
            <h3>{chapter.title}</h3>
            <p class="note">{chapter.summary}</p>
            <ul>{chapter.lessons.into_iter().map(lesson).collect_view()}</ul>
        </li>
    }
}

#[component]
fn TopicLink(topic: Topic, label: String, mastery: Memo<Option<Mastery>>) -> impl IntoView {
    let course: CourseState = expect_context();
    let meter = move || {
        let tally = mastery.read().as_ref()?.tally(topic.technique()?);
        Some(view! { <Meter tally /> })
    };
    view! {
        <a href=Address::Lesson(topic).href() data-ticked=move || flag(course.is_ticked(topic))>
            <span>{label}</span>
            <span class="unseen">{move || course.is_ticked(topic).then_some(", ticked")}</span>
            {meter}
        </a>
    }
}
