//! Where the player points a grid out, by moving its four corners.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html;
use leptos::prelude::*;
use web_sys::Element;

use super::canvas::{PictureCanvas, thousandths};
use super::loader::PictureLoader;
use crate::scan::Point;
use crate::ui::sudoku::state::{Photo, PictureState};
use crate::ui::widgets::{Button, Dialog, ShowControls};
use crate::ui::words::t;

/// Where the corners start, clockwise from the top left, in shares of the picture's width and height.
const CORNERS: [Point; 4] = [
    Point::new(0.15, 0.15),
    Point::new(0.85, 0.15),
    Point::new(0.85, 0.85),
    Point::new(0.15, 0.85),
];

/// The offer that goes with the error for a picture in which no Sudoku was found.
#[component]
pub fn MarkCorners() -> impl IntoView {
    let pictures: PictureState = expect_context();
    view! {
        <ShowControls when=move || pictures.refused().is_some()>
            <Button
                label=t!(picture_mark_corners)
                on_press=move || pictures.marking.set(pictures.refused())
            />
        </ShowControls>
    }
}

#[component]
pub fn CornersDialog() -> impl IntoView {
    let marking = expect_context::<PictureState>().marking;
    let loader = PictureLoader::from_context();
    let close = move || marking.set(None);
    let read = move |photo| {
        close();
        loader.load_marked(photo);
    };
    move || {
        marking.get().map(|photo| {
            view! {
                <Dialog title=t!(picture_mark_corners) class="corners" on_close=close>
                    <CornerEditor photo on_done=read />
                </Dialog>
            }
        })
    }
}

#[component]
fn CornerEditor(photo: Photo, #[prop(into)] on_done: Callback<(Photo,)>) -> impl IntoView {
    let (picture, corners) = (photo.picture.clone(), photo.corners);
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let as_share = |Point { x, y }| within_picture(Point::new(x / width, y / height));
    let shares = corners
        .map_or(CORNERS, |corners| corners.map(as_share))
        .map(RwSignal::new);
    let pixels =
        move || shares.map(|share| Point::new(share.get().x * width, share.get().y * height));

    let frame = NodeRef::<html::Div>::new();
    let outline = move || {
        shares
            .map(|share| thousandths(share.get()).join(","))
            .join(" ")
    };
    let names = [
        t!(picture_top_left),
        t!(picture_top_right),
        t!(picture_bottom_right),
        t!(picture_bottom_left),
    ];
    let handle = |(name, share)| view! { <Handle name share frame /> };
    let shown = Some(picture);
    let done = move || {
        on_done.run((Photo {
            corners: Some(pixels()),
            ..photo.clone()
        },));
    };
    view! {
        <p>{t!(picture_how_to_mark)}</p>
        <div class="frame" node_ref=frame>
            <PictureCanvas picture=Signal::stored(shown) />
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
                <polygon points=outline />
            </svg>
            {names.into_iter().zip(shares).map(handle).collect_view()}
        </div>
        <div class="actions">
            <Button label=t!(picture_read_grid) class="primary" on_press=done />
        </div>
    }
}

#[component]
fn Handle(name: String, share: RwSignal<Point>, frame: NodeRef<html::Div>) -> impl IntoView {
    let pointer = move |event: &PointerEvent| {
        let bounds = frame.get_untracked()?.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        let y = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
        Some(Point::new(x as f32, y as f32))
    };
    // From the pointer to the ring's middle, which a finger on its rim then does not hide.
    let grip = StoredValue::new(None::<Point>);
    let grab = move |event: PointerEvent| {
        let _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        grip.set_value(pointer(&event).map(|pointer| share.get() - pointer));
    };
    let drag = move |event: PointerEvent| {
        if let (Some(grip), Some(pointer)) = (grip.get_value(), pointer(&event)) {
            share.set(within_picture(pointer + grip));
        }
    };
    let nudge = move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowLeft" => Point::new(-1.0, 0.0),
            "ArrowRight" => Point::new(1.0, 0.0),
            "ArrowUp" => Point::new(0.0, -1.0),
            "ArrowDown" => Point::new(0.0, 1.0),
            _ => return,
        };
        event.prevent_default();
        let step = if event.shift_key() { 0.05 } else { 0.01 };
        share.set(within_picture(share.get() + direction * step));
    };
    let offset = move |axis: usize| format!("calc({}% / 10)", thousandths(share.get())[axis]);
    view! {
        <button
            type="button"
            class="handle"
            aria-label=name
            style:left=move || offset(0)
            style:top=move || offset(1)
            on:pointerdown=grab
            on:pointermove=drag
            on:lostpointercapture=move |_| grip.set_value(None)
            on:keydown=nudge
        />
    }
}

fn within_picture(Point { x, y }: Point) -> Point {
    Point::new(x.clamp(0.0, 1.0), y.clamp(0.0, 1.0))
}
