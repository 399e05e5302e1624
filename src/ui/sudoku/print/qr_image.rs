use leptos::prelude::*;

use crate::rules::sudoku::booklet::QrCode;

#[component]
pub fn QrImage(code: QrCode) -> impl IntoView {
    // A reader needs four modules of white around the code.
    let view_box = format!("-4 -4 {0} {0}", code.size + 8);
    view! {
        <svg
            class="qr-code"
            role="img"
            aria-label="QR code of the puzzle’s link"
            viewBox=view_box
        >
            <path d=code.path />
        </svg>
    }
}
