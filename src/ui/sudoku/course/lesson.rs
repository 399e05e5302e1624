//! A lesson: the idea, its words, a worked example, and the ways to practise.

use leptos::prelude::*;
use rand::Rng;

use super::parts::{Heading, WorkedStep, leave};
use crate::browser::{entropy, location};
use crate::rules::sudoku::Technique;
use crate::rules::sudoku::board::Board;
use crate::rules::sudoku::course::{Example, Lesson, Practice, Term, Topic, glossary};
use crate::rules::sudoku::game::{Game, Origin, Replacement};
use crate::ui::job::JobSlot;
use crate::ui::route::Page;
use crate::ui::sudoku::address::Address;
use crate::ui::sudoku::state::{Errors, Loader};
use crate::ui::widgets::Button;
use crate::ui::words::{Translate, t};
use crate::worker::jobs::course::{DealNeeding, WorkExample};

#[component]
pub fn LessonPage(topic: Topic, practice: RwSignal<Practice>) -> impl IntoView {
    Effect::new(move || practice.write().note_reading(topic));
    // It needs the engine, which the words should not wait for.
    let example = JobSlot::new().resource(move || Some(WorkExample(topic)));
    let has_puzzle = Signal::derive(move || Some(example.read().as_ref()?.has_puzzle));
    let worked =
        |Example { step, givens, .. }| view! { <WorkedStep step givens=givens.filled() /> };
    let (chapter, lesson) = Lesson::of(topic);
    let example_title = match topic.technique() {
        Some(technique) => t!(course_example_of, technique),
        None => t!(course_example),
    };
    let term = |term: Term| {
        let (word, meaning) = term.entry();
        view! {
            <div>
                <dt>{word.text()}</dt>
                <dd>{meaning.text()}</dd>
            </div>
        }
    };
    view! {
        <article class="course lesson">
            <Heading
                title=(lesson.title)().text()
                back=(t!(course_all_lessons), Address::Overview.href())
                note=(chapter.title)().text()
            />
            <div class="idea">
                <p>{(lesson.idea)().text()}</p>
                <p>{(lesson.tip)().text()}</p>
                <Relatives topics=lesson.topics current=topic />
                <WaysToPractise topic has_puzzle />
            </div>
            <section class="example">
                <h3>{example_title}</h3>
                {move || example.get().map(worked)}
            </section>
            <section class="terms">
                <h3>{t!(course_terms)}</h3>
                <dl>{glossary(lesson.terms).into_iter().map(term).collect_view()}</dl>
            </section>
            <nav class="neighbours" aria-label=t!(course_lessons)>
                <Neighbour lesson=lesson.previous() rel="prev" label=t!(course_previous) />
                <Neighbour lesson=lesson.next() rel="next" label=t!(course_next) />
            </nav>
        </article>
    }
}

/// Chooses among the techniques that share the lesson.
#[component]
fn Relatives(topics: &'static [Topic], current: Topic) -> impl IntoView {
    let link = move |&topic: &Topic| {
        view! {
            <a href=Address::Lesson(topic).href() aria-current=(topic == current).then_some("page")>
                {topic.name().text()}
            </a>
        }
    };
    (topics.len() > 1).then(|| {
        view! {
            <nav class="relatives" aria-label=t!(course_relatives)>
                {topics.iter().map(link).collect_view()}
            </nav>
        }
    })
}

#[component]
fn WaysToPractise(topic: Topic, has_puzzle: Signal<Option<bool>>) -> impl IntoView {
    let loader: Loader = expect_context();
    let errors: Errors = expect_context();
    let drill = topic.drilled().map(|technique| {
        let begin = move || location::go(&Address::Drill(technique).href());
        view! { <Button label=t!(course_practise) class="primary" on_press=begin /> }
    });
    let puzzle = move || {
        let technique = topic
            .technique()
            .filter(|_| has_puzzle.get() == Some(true))?;
        let play = move || play(technique, loader, errors);
        Some(view! { <Button label=t!(course_play) on_press=play /> })
    };
    let lacks_puzzle = move || topic.technique().is_some() && has_puzzle.get() == Some(false);
    view! {
        <div class="actions">{drill} {puzzle}</div>
        <Show when=lacks_puzzle>
            <p class="note">{t!(course_no_puzzle)}</p>
        </Show>
    }
}

/// Goes to the board, where the wait shows and the player is asked about the game that is there.
fn play(technique: Technique, loader: Loader, errors: Errors) {
    location::go(&Page::Sudoku.href());
    let seed = entropy::rng().next_u64();
    loader.slot.start(async move {
        let Some(givens) = loader.slot.run(DealNeeding { technique, seed }).await else {
            return errors.show(t!(course_no_puzzle));
        };
        let game = Game::new(Board::new(&givens).into(), Origin::Needing(technique));
        loader.offer(Replacement::Fresh, game);
    });
}

#[component]
fn Neighbour(lesson: Option<&'static Lesson>, rel: &'static str, label: String) -> impl IntoView {
    let lesson = lesson?;
    let first = *lesson.topics.first()?;
    Some(view! {
        <a href=Address::Lesson(first).href() rel=rel on:click=leave>
            <small>{label}</small>
            " "
            {(lesson.title)().text()}
        </a>
    })
}
