//! Text on a page. The printer's font is not known, so widths are judged with room to spare.

use quick_xml::escape::escape;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

/// A Latin letter's mean width, in parts of the font's size. Those of East Asia take twice that.
const LETTER: f32 = 0.55;
/// From one baseline to the next, in the same parts.
pub const LEADING: f32 = 1.3;

/// The lines of a paragraph, as markup.
pub fn wrapped(text: &str, width: f32, font_size: f32) -> Vec<String> {
    let options = Options::new((width / font_size / LETTER) as usize);
    let lines = textwrap::wrap(text, options.word_separator(WordSeparator::Custom(words)));
    lines.into_iter().map(|line| escape(line).into()).collect()
}

/// What no line parts. Japanese and Chinese have no spaces, and break beside any of their letters.
fn words(text: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    const BEGINS_NO_LINE: &str = " 、。，：；！？）」”・ーっゃゅょァィゥェォッャュョ";
    const ENDS_NO_LINE: &str = "（「“";
    let pairs = text.chars().zip(text.char_indices().skip(1));
    let breaks = pairs.filter_map(|(before, (at, after))| {
        let is_gap = before == ' ' || is_wide(before) || is_wide(after);
        (is_gap && !ENDS_NO_LINE.contains(before) && !BEGINS_NO_LINE.contains(after)).then_some(at)
    });
    let mut start = 0;
    let up_to = move |end| Word::from(&text[std::mem::replace(&mut start, end)..end]);
    Box::new(breaks.chain([text.len()]).map(up_to))
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// In parts of the font's size.
pub fn letter_width(letter: char) -> f32 {
    if is_wide(letter) { 1.0 } else { LETTER }
}

/// The text as markup, cut to this width.
pub fn fitted(text: &str, width: f32, font_size: f32) -> String {
    let mut room = width / font_size - 1.0;
    let overflows = |&(_, letter): &(usize, char)| {
        room -= letter_width(letter);
        room < 0.0
    };
    match text.char_indices().find(overflows) {
        Some((end, _)) => format!("{}…", escape(&text[..end])),
        None => escape(text).into(),
    }
}

/// Lines of markup, one under another, from this top left corner.
pub fn block(lines: &[String], x: f32, top: f32, font_size: f32) -> String {
    let line = |(row, text): (u16, &String)| {
        let y = top + font_size * (1.0 + LEADING * f32::from(row));
        format!(r#"<text x="{x}" y="{y}" font-size="{font_size}">{text}</text>"#)
    };
    (0..).zip(lines).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_ends_at_a_space_or_beside_a_wide_letter_but_never_before_its_punctuation() {
        let lines = |text| wrapped(text, 4.5, 1.0);
        assert_eq!(lines("Fill the board."), ["Fill the", "board."]);
        assert_eq!(lines("埋めます。次に"), ["埋めま", "す。次に"]);
        assert_eq!(lines("数字は「10」です"), ["数字は", "「10」で", "す"]);
    }
}
