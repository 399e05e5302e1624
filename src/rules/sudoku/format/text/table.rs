//! Rows cut into cells together. Where blanks are empty fields, one line alone cannot show whether
//! it begins with a label, a frame or a square.

use super::row;

pub type Table<'a> = Vec<Vec<&'a str>>;

/// The cells of each line: as it is cut alone, unless another cut makes a grid of them all.
pub fn cut<'a>(lines: &[&'a str]) -> Table<'a> {
    let usual = Vec::from_iter(lines.iter().copied().map(row::cut));
    let better = match (width(&usual), without_labels(lines)) {
        (None | Some(9), Some(rest)) => cut_evenly(&rest),
        (None, None) => cut_evenly(lines),
        _ => None,
    };
    better.unwrap_or(usual)
}

/// Rows of nine cells, or of eleven with spacers between the boxes.
fn cut_evenly<'a>(lines: &[&'a str]) -> Option<Table<'a>> {
    let cuts: [fn(&str) -> Vec<&str>; 2] = [row::cut, row::cut_at_bars];
    cuts.into_iter()
        .map(|cut| Vec::from_iter(lines.iter().copied().map(cut)))
        .find(|table| matches!(width(table), Some(9 | 11)))
}

/// The length of the rows, if they agree.
fn width(table: &[Vec<&str>]) -> Option<usize> {
    let width = table.first()?.len();
    table.iter().all(|row| row.len() == width).then_some(width)
}

/// The lines after their labels, if those share a field with the first square, as in `A 4 | 8 |`.
fn without_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let split = |line: &&'a str| {
        let (label, rest) = from_label(line).split_once([' ', '\t'])?;
        Some((label.trim_end_matches([':', ')']), rest))
    };
    let (labels, rest): (Vec<_>, Vec<_>) = lines.iter().map(split).collect::<Option<_>>()?;
    // A first column that happens to count from 1 to 9 is no wider than the second.
    let fields = from_label(lines.first()?).split([',', ';', '|']);
    let mut widths = fields.map(str::len);
    let (first, second) = (widths.next(), widths.next());
    (first > second && are_labels(&labels)).then_some(rest)
}

fn from_label(line: &str) -> &str {
    row::without_row_name(line).trim_start()
}

/// Whether the words count up or down, in digits or letters. Many leave out the letter I.
pub fn are_labels(words: &[&str]) -> bool {
    let labels = words
        .concat()
        .replace('.', "")
        .to_ascii_lowercase()
        .into_bytes();
    let is_step = |pair: &[u8]| pair[0].abs_diff(pair[1]) == 1 || pair == b"hj";
    let is_sorted = labels.is_sorted() || labels.iter().rev().is_sorted();
    labels.len() == words.len() && labels.len() > 2 && is_sorted && labels.windows(2).all(is_step)
}
