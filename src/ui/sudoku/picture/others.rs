//! Offers the other puzzles of a picture that has several.

use leptos::prelude::*;

use super::canvas::{PictureCanvas, thousandths};
use super::loader::PictureLoader;
use crate::scan::{Corners, Point};
use crate::ui::sudoku::state::{Photo, PictureState};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::words::t;

fn middle(corners: Corners) -> Point {
    corners
        .into_iter()
        .fold(Point::default(), |sum, at| sum + at * 0.25)
}

fn in_reading_order(puzzles: &[Corners]) -> Vec<Corners> {
    let place = |&corners: &Corners| {
        let middle = middle(corners);
        let is_above = |other: &&Corners| other.iter().all(|at| at.y < middle.y);
        (puzzles.iter().filter(is_above).count(), middle.x as i32)
    };
    let mut sorted = puzzles.to_vec();
    sorted.sort_by_key(place);
    sorted
}

#[component]
pub fn OtherPuzzles() -> impl IntoView {
    let pictures: PictureState = expect_context();
    let loader = PictureLoader::from_context();
    let is_open = RwSignal::new(false);
    let photo = move || pictures.photo().filter(|photo| photo.puzzles.len() > 1);
    let choice = move |photo: &Photo, number: usize, corners: Corners| {
        let middle = middle(corners);
        let (width, height) = (photo.picture.width() as f32, photo.picture.height() as f32);
        let [left, top] = thousandths(Point::new(middle.x / width, middle.y / height))
            .map(|offset| format!("calc({offset}% / 10)"));
        let is_on_board = photo.corners == Some(corners);
        let chosen = Photo {
            corners: Some(corners),
            ..photo.clone()
        };
        let choose = move |_| {
            is_open.set(false);
            if !is_on_board {
                loader.load_marked(chosen.clone());
            }
        };
        view! {
            <button
                type="button"
                class="choice"
                class:primary=is_on_board
                aria-current=is_on_board.then_some("true")
                style:left=left
                style:top=top
                on:click=choose
            >
                {t!(picture_puzzle, number)}
            </button>
        }
    };
    let dialog = move |photo: Photo| {
        let puzzles = (1..).zip(in_reading_order(&photo.puzzles));
        let choices = puzzles
            .map(|(number, at)| choice(&photo, number, at))
            .collect_view();
        view! {
            <Dialog title=t!(picture_others) class="corners" on_close=move || is_open.set(false)>
                <p>{t!(picture_how_to_choose)}</p>
                <div class="frame">
                    <PictureCanvas picture=Signal::stored(Some(photo.picture)) />
                    {choices}
                </div>
            </Dialog>
        }
    };
    view! {
        <Show when=move || photo().is_some()>
            <Button label=t!(picture_others) icon="grid" on_press=move || is_open.set(true) />
        </Show>
        {move || photo().filter(|_| is_open.get()).map(dialog)}
    }
}
