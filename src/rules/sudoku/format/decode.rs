//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Cause, LineFinder, ReadError};

/// Files in which people keep puzzles, by their first bytes.
const DOCUMENTS: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a workbook, a document or a ZIP archive"),
    (b"\xd0\xcf\x11\xe0", "an Office document"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "an RTF document"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// The file's text, in which every line ends with `\n`.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if let Some((_, name)) = DOCUMENTS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Cause::Document(name).at(1));
    }
    let (mut text, ..) = encoding(bytes).decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
    }
    if text.contains(is_line_end) {
        text = text.replace(is_line_end, "\n").into();
    }
    if text.contains(is_invisible) {
        text = text.replace(is_invisible, "").into();
    }
    if let Some(offset) = text.find(|c| matches!(c, '\0'..='\x08')) {
        Err(Cause::Binary.at(LineFinder::new(&text).at(offset)))
    } else if text.trim().is_empty() && !text.contains("\t\t") {
        Err(Cause::Empty.into())
    } else {
        Ok(text)
    }
}

/// The encoding of a file that has no byte-order mark to say otherwise.
fn encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Marks of no width, which come with text copied from a web page, and the end mark of DOS.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a'
    )
}
