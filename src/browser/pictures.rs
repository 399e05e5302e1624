//! Picture files, which the browser decodes and scales, and canvases to show them on.

use gloo_file::ObjectUrl;
use js_sys::Promise;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, ImageBitmap,
    ImageBitmapOptions, ImageData, ResizeQuality,
};

use super::{document, window};
use crate::words::{Message, msg};

const MOST_MIB: u32 = 32;
const MOST_MEGAPIXELS: u32 = 100;

/// What shows through a transparent picture. Both black and white digits stand out on it.
const BACKDROP: &str = "#ccc";

#[derive(Debug)]
pub enum DecodeError {
    TooManyBytes,
    TooManyPixels,
    Undecodable,
}

impl DecodeError {
    pub fn message(&self) -> Message {
        match self {
            Self::TooManyBytes => msg!(picture_too_many_bytes, mib = MOST_MIB),
            Self::TooManyPixels => msg!(picture_too_many_pixels, megapixels = MOST_MEGAPIXELS),
            Self::Undecodable => msg!(picture_undecodable),
        }
    }
}

impl From<JsValue> for DecodeError {
    fn from(_: JsValue) -> Self {
        Self::Undecodable
    }
}

/// The picture in `file`, upright by its tags, and scaled down to at most `megapixels`.
pub async fn decode(file: &File, megapixels: f64) -> Result<ImageData, DecodeError> {
    if file.size() > f64::from(MOST_MIB << 20) {
        return Err(DecodeError::TooManyBytes);
    }
    // An image element learns the size from the header, before any memory is spent on pixels.
    let url = ObjectUrl::from(gloo_file::File::from(file.clone()));
    let image = HtmlImageElement::new()?;
    image.set_src(&url);
    Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    })
    .await?;
    let size = [image.natural_width(), image.natural_height()].map(f64::from);
    let actual = size[0] * size[1] / 1e6;
    if actual > f64::from(MOST_MEGAPIXELS) {
        return Err(DecodeError::TooManyPixels);
    }

    let scale = (megapixels / actual).sqrt().min(1.0);
    let [width, height] = size.map(|side| (side * scale).ceil());
    let options = ImageBitmapOptions::new();
    options.set_resize_width(width as u32);
    options.set_resize_height(height as u32);
    options.set_resize_quality(ResizeQuality::Medium);
    // A file is decoded off the page's thread, but only an element can draw a vector picture.
    let bitmap = if file.type_() == "image/svg+xml" {
        window()
            .create_image_bitmap_with_html_image_element_and_image_bitmap_options(&image, &options)
    } else {
        window().create_image_bitmap_with_blob_and_image_bitmap_options(file, &options)
    };
    let bitmap: ImageBitmap = bitmap?.await?.unchecked_into();

    let canvas = document().create_element("canvas")?.unchecked_into();
    let context = context(&canvas, bitmap.width(), bitmap.height())?;
    context.set_fill_style_str(BACKDROP);
    context.fill_rect(0.0, 0.0, width, height);
    context.draw_image_with_image_bitmap(&bitmap, 0.0, 0.0)?;
    bitmap.close();
    Ok(context.get_image_data(0.0, 0.0, width, height)?)
}

/// Gives `canvas` these pixels, in rows of `width`.
pub fn paint(canvas: &HtmlCanvasElement, width: usize, rgba: &[u8]) -> Result<(), JsValue> {
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(rgba), width as u32)?;
    context(canvas, pixels.width(), pixels.height())?.put_image_data(&pixels, 0.0, 0.0)
}

fn context(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    Ok(canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into())
}
