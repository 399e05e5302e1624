//! A lesson: the idea, its words, a worked example, and the ways to practise.

use leptos::prelude::*;
use rand::Rng;

use super::example::WorkedStep;
use super::heading::Heading;
use crate::browser::{entropy, location};
use crate::rules::sudoku::Technique;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::course::{LessonOutline, LessonPage, Term, Topic};
use crate::rules::sudoku::game::{Game, Origin, Replacement, Snapshot};
use crate::ui::job::JobSlot;
use crate::ui::route::Page;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::state::{CourseState, Errors, Loader};
use crate::ui::widgets::Button;
use crate::worker::jobs::course::{DealNeeding, OpenLesson};

const NO_PUZZLE: &str = "Parlour knows no puzzle whose hardest step is this technique.";

#[component]
pub fn Lesson(topic: Topic) -> impl IntoView {
    let page = JobSlot::new().resource(move || Some(OpenLesson(topic)));
    view! {
        <article class="course lesson">
            {move || page.get().map(|page| view! { <Contents page /> })}
        </article>
    }
}

#[component]
fn Contents(page: LessonPage) -> impl IntoView {
    let LessonPage {
        topic,
        lesson,
        example,
        ..
    } = page;
    let course: CourseState = expect_context();
    Effect::new(move || course.note_reading(topic));

    let example_title = match topic.technique() {
        Some(technique) => format!("Worked example: {technique}"),
        None => "Worked example".into(),
    };
    let term = |Term { word, meaning }| {
        view! {
            <div>
                <dt>{word}</dt>
                <dd>{meaning}</dd>
            </div>
        }
    };
    view! {
        <Heading
            title=lesson.title
            back=("All lessons", Address::Overview.href())
            note=page.chapter
        />
        <div class="idea">
            <p>{page.idea}</p>
            <p>{page.tip}</p>
            <Relatives topics=lesson.topics current=topic />
            <WaysToPractise topic has_puzzle=page.has_puzzle />
        </div>
        <section class="example">
            <h3>{example_title}</h3>
            <WorkedStep step=example.step givens=example.givens />
        </section>
        <section class="terms">
            <h3>"Words used here"</h3>
            <dl>{page.terms.into_iter().map(term).collect_view()}</dl>
        </section>
        <nav class="neighbours" aria-label="Lessons">
            {page
                .previous
                .map(|lesson| view! { <Neighbour lesson rel="prev" label="Before this" /> })}
            {page.next.map(|lesson| view! { <Neighbour lesson rel="next" label="After this" /> })}
        </nav>
    }
}

/// Chooses among the techniques that share the lesson.
#[component]
fn Relatives(topics: Vec<Topic>, current: Topic) -> impl IntoView {
    let link = move |topic: Topic| {
        view! {
            <a href=Address::Lesson(topic).href() aria-current=(topic == current).then_some("page")>
                {topic.name()}
            </a>
        }
    };
    (topics.len() > 1).then(|| {
        view! {
            <nav class="relatives" aria-label="Techniques in this lesson">
                {topics.into_iter().map(link).collect_view()}
            </nav>
        }
    })
}

#[component]
fn WaysToPractise(topic: Topic, has_puzzle: bool) -> impl IntoView {
    let loader: Loader = expect_context();
    let errors: Errors = expect_context();
    let drill = topic.drilled().map(|technique| {
        let begin = move || location::go(&Address::Drill(technique).href());
        view! { <Button label="Practise" class="primary" on_press=begin /> }
    });
    let puzzle = topic.technique().filter(|_| has_puzzle).map(|technique| {
        let play = move || play(technique, loader, errors);
        view! { <Button label="Play a puzzle that needs this" on_press=play /> }
    });
    let lacks_puzzle = topic.technique().is_some() && !has_puzzle;
    view! {
        <div class="actions">{drill} {puzzle}</div>
        {lacks_puzzle.then(|| view! { <p class="note">{NO_PUZZLE}</p> })}
    }
}

/// Goes to the board, where the wait shows and the player is asked about the game that is there.
fn play(technique: Technique, loader: Loader, errors: Errors) {
    location::go(&Page::Sudoku.href());
    let seed = entropy::rng().next_u64();
    loader.slot.start(async move {
        let Some(givens) = loader.slot.run(DealNeeding { technique, seed }).await else {
            return errors.show(NO_PUZZLE);
        };
        let snapshot = Snapshot {
            title: format!("{technique} puzzle"),
            ..Board::new(&givens).into()
        };
        loader.offer(Replacement::Fresh, Game::new(snapshot, Origin::Dealt));
    });
}

#[component]
fn Neighbour(lesson: LessonOutline, rel: &'static str, label: &'static str) -> impl IntoView {
    let first = *lesson.topics.first()?;
    Some(view! {
        <a href=Address::Lesson(first).href() rel=rel>
            <small>{label}</small>
            " "
            {lesson.title}
        </a>
    })
}
